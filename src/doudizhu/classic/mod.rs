//! The classic bot (RHCP), after 九日王朝's design.
