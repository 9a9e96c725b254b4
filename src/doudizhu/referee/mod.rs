//! The referee: dealing, bidding, doubling, play, the result and saved games.
