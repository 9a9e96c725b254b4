//! Worked examples of a redouble against the doublers, doubling before the bottom, and showing by anyone.

use qipai::doudizhu::referee::{Happening, Viewer};
use qipai::doudizhu::trick::Reason;

use super::*;

/// The bottom is 2BR.
const HANDS: [&str; 3] = ["33344455566678999", "3456777888TTTTJJJ", "9JQQQQKKKKAAAA222"];
/// Player 1 wins by the rocket and a spring.
const PLAY: &str = "BR - - 333444555666 - - 7 - - 8 - - 999 - - 2";

fn doubling(doubling: Doubling) -> Setup {
    let scoring = Scoring { bottom: BottomBonus::USUAL, ..Scoring::USUAL };
    Setup { doubling: Some(doubling), scoring, showing: true, ..Setup::default() }
}

#[test]
fn a_redouble_against_the_doublers_spares_the_other_peasant() {
    let scores = |only_doublers| {
        let setup = doubling(Doubling { redouble: true, only_doublers, ..Doubling::default() });
        game_after(setup, deal(HANDS), &format!("3  y n y  {PLAY}")).outcome().unwrap().scores
    };
    assert_eq!([scores(false), scores(true)], [[288, -192, -96], [240, -192, -48]]);
}

#[test]
fn nobody_learns_of_the_bottom_until_the_last_has_doubled() {
    let setup = doubling(Doubling { before_bottom: true, ..Doubling::default() });
    let mut game = game_after(setup, deal(HANDS), "3  y n");
    let view = game.view(P1);
    assert_eq!((view.hand.len(), view.bottom.len(), view.multiplier), (17, 0, 3));
    assert_eq!((view.landlord, view.left), (Some(P1), vec![17; 3]));
    assert_eq!(game.act(P1, Action::Show), Err(Refusal::WrongPhase(Phase::Doubling)));

    act(&mut game, "n");
    let view = game.view(P2);
    assert_eq!((view.left[P1], view.bottom.ranks(), view.multiplier), (20, hand("2BR"), 12));
    let events = game.events(Some(Viewer::Spectator));
    assert_eq!(events[2].happening, Happening::Landlord { player: P1, bottom: None, wild: vec![] });
    assert_eq!(events[6].happening, Happening::Bottom { player: P1, bottom: Some(view.bottom) });
    assert_eq!(game.act(P1, Action::Show), Ok(Accepted::Show));
}

#[test]
fn anyone_shows_once_from_the_deal_until_the_first_lead() {
    let setup = Setup { doubling: None, anyone_shows: true, ..doubling(Doubling::default()) };
    let mut game = Game::new(setup, deal(HANDS));
    game.act(P3, Action::Show).unwrap();
    assert_eq!((game.turn(), game.view(P2).shown[P3]), (Some(P1), Some(game.hand(P3))));
    assert_eq!(game.act(P3, Action::Show), Err(Refusal::ShowsTooLate));
    act(&mut game, "3");
    assert_eq!(
        game_after(setup, deal(HANDS), "3 7").act(P2, Action::Show),
        Err(Refusal::ShowsTooLate)
    );
    game.act(P2, Action::Show).unwrap();
    act(&mut game, PLAY);
    let reasons: Vec<_> = game.outcome().unwrap().factors.iter().map(|each| each.reason).collect();
    use Reason::{Bottom, Rocket, Show, Spring};
    assert_eq!(reasons, [Reason::Bid, Show, Bottom, Show, Rocket, Spring]);
}
