//! The numbers in which the variants' robots differ.

use crate::doudizhu::encoding::ByGoal;
use crate::doudizhu::rules::Variant;

/// How long and how boldly the robot of one variant thinks.
#[derive(Clone, Copy)]
pub struct Settings {
    /// Guesses at the cards gone, where a view does not name them all.
    pub guesses: usize,
    /// Imagined deals in which the critic compares moves, for an analysis or for the manners.
    pub critic_deals: usize,
    pub second_look: ByGoal<SecondLookSettings>,
    /// The share of a look's worth that is given up without shuffling, where more turns would get one.
    pub look_saved_in_clumps: f32,
    /// The most hands whose plays are listed to prove a sure win. Wild cards make that slow.
    pub proof_listings: usize,
    /// Whether a pass counts as a sure win on an unbeatable play of a partner with one card.
    pub proves_partners_last_lead: bool,
    /// A persona may prefer a move whose score is no further below the best.
    pub taste_gap: f32,
    /// What is added to the chance from which a persona doubles as a peasant, where most peasants win.
    pub peasant_doubling_margin: f32,
    /// Whether the bidder doubles and shows. Where it has learned that from few games, the judge
    /// earns more, and the bidder makes those calls only in self-play.
    pub bidder_makes_later_calls: bool,
    /// For a deal that was shuffled, and for one that was not.
    pub chance_weights: [ChanceWeights; 2],
    pub search: SearchSettings,
}

/// What the log-odds of a move are made of.
#[derive(Clone, Copy)]
pub struct ChanceWeights {
    /// For the judge's log-odds of the position.
    pub judge: f32,
    /// For the critic's of the robot's own move.
    pub first: f32,
    /// For how far the critic's of this move differ from those.
    pub difference: f32,
    /// Taken off for each unit by which the actor's score of this move trails its best.
    pub behind: f32,
    pub constant: f32,
}

/// How far `strong` checks the actor's choice. Each variant has as much as keeps a mean move near 20 round trips.
#[derive(Clone, Copy)]
pub struct SecondLookSettings {
    /// With more cards in all hands, too little is known of them.
    pub most_cards: u8,
    /// With so many, a turn of an open game has a worth of 1. Each card fewer adds this share to that.
    pub usual_cards: f32,
    pub for_each_card: f32,
    /// The deals that are weighed by the other seats' moves, to play on in the likeliest; 0 to take any.
    /// A turn that promises more than usual gets more of both.
    pub deals_weighed: usize,
    pub deals_played_on: usize,
    /// The actor's choices for which a move is played on.
    pub depth: usize,
    /// The work of playing on after which no further deal is begun.
    pub work: u64,
    /// What a rival must gain, as a share of the stake.
    pub handicap: f32,
}

/// How `master` searches.
#[derive(Clone, Copy)]
pub struct SearchSettings {
    /// The actor's choices in a playout. Further ones add as much noise as they remove error.
    pub depth: usize,
    pub most_candidates: usize,
    /// With more cards in all hands, the game is in its opening.
    pub opening_cards: u8,
    /// `None` if that is not searched.
    pub opening: Option<SearchStage>,
    /// Once the hands can be read, even a move that the actor would never make may be the only one that wins.
    pub middle_game: SearchStage,
    /// What a move must gain more for each unit of score by which it trails.
    pub gain_per_score: f32,
    /// The work that each unit of budget allows in all, and for weighing the deals.
    pub work: u64,
    pub weighing_work: u64,
    /// The deals drawn for each unit of budget.
    pub deals_drawn: usize,
    /// So many units of budget allow one deal to be played out.
    pub played_out: usize,
    /// The chances that an enemy is skilled, careless or casual, before it has moved.
    pub enemy_styles: [f32; 3],
    /// A partner's, whom it costs more to underrate.
    pub partner_styles: [f32; 3],
}

/// How the search goes about one part of the game.
#[derive(Clone, Copy)]
pub struct SearchStage {
    /// Moves whose score is further below the best are not searched.
    pub widest_gap: f32,
    /// What a move must gain over the actor's best, against a result of ±1, to replace it.
    pub least_gain: f32,
    pub budget_divisor: usize,
}

const STANDARD_LOOK: SecondLookSettings = SecondLookSettings {
    most_cards: 40,
    usual_cards: 20.0,
    for_each_card: 0.08,
    deals_weighed: 56,
    deals_played_on: 12,
    depth: 8,
    work: 1500,
    handicap: 0.008,
};

const WILD_LOOK: SecondLookSettings = SecondLookSettings {
    most_cards: 36,
    usual_cards: 27.0,
    depth: 12,
    work: 3000,
    ..STANDARD_LOOK
};

const TWO_PLAYER_LOOK: SecondLookSettings =
    SecondLookSettings { usual_cards: 10.5, work: 3000, ..STANDARD_LOOK };

/// Few of the deals drawn explain the moves of three hidden hands.
const FOUR_PLAYER_LOOK: SecondLookSettings = SecondLookSettings {
    most_cards: 60,
    usual_cards: 34.0,
    for_each_card: 0.04,
    deals_weighed: 200,
    deals_played_on: 16,
    work: 3000,
    ..STANDARD_LOOK
};

/// In a deal full of bombs, what one is worth matters from the start. There is time only for the critic to tell.
pub const LOOK_AT_BOMBS: SecondLookSettings = SecondLookSettings {
    most_cards: u8::MAX,
    for_each_card: 0.0,
    deals_weighed: 0,
    deals_played_on: 0,
    handicap: 0.015,
    ..STANDARD_LOOK
};

/// For points a playout cannot end early. So it is shorter, and a turn has its worth only with `fewer_cards`.
const fn under_each_goal(win: SecondLookSettings, fewer_cards: f32) -> ByGoal<SecondLookSettings> {
    let usual_cards = win.usual_cards - fewer_cards;
    ByGoal { win, points: SecondLookSettings { usual_cards, depth: 8, handicap: 0.018, ..win } }
}

const STANDARD: Settings = Settings {
    guesses: 8,
    critic_deals: 24,
    second_look: under_each_goal(STANDARD_LOOK, 2.0),
    look_saved_in_clumps: 0.0,
    proof_listings: usize::MAX,
    proves_partners_last_lead: false,
    taste_gap: 2.2,
    peasant_doubling_margin: 0.0,
    bidder_makes_later_calls: true,
    chance_weights: weights([[0.62, 0.44, 0.62, 0.012, -0.21], [0.57, 0.41, 0.56, 0.015, -0.22]]),
    search: SearchSettings {
        depth: 14,
        most_candidates: 8,
        opening_cards: 42,
        opening: Some(SearchStage { widest_gap: 1.5, least_gain: 0.15, budget_divisor: 3 }),
        middle_game: SearchStage { widest_gap: 30.0, least_gain: 0.045, budget_divisor: 1 },
        gain_per_score: 0.007,
        work: 130,
        weighing_work: 100,
        deals_drawn: 3,
        played_out: 4,
        enemy_styles: [0.4, 0.3, 0.3],
        partner_styles: [0.84, 0.08, 0.08],
    },
};

const WILD: Settings = Settings {
    guesses: 4,
    critic_deals: 12,
    second_look: under_each_goal(WILD_LOOK, 4.5),
    look_saved_in_clumps: 0.0,
    proof_listings: 64,
    proves_partners_last_lead: true,
    taste_gap: 4.5,
    peasant_doubling_margin: 0.0,
    bidder_makes_later_calls: false,
    chance_weights: weights([[0.72, 0.4, 0.69, 0.021, 0.03], [0.67, 0.35, 0.56, 0.008, -0.05]]),
    search: SearchSettings { opening_cards: 40, enemy_styles: [0.6, 0.2, 0.2], ..STANDARD.search },
};

const DOUBLE_WILD: Settings = Settings {
    second_look: under_each_goal(SecondLookSettings { usual_cards: 28.0, ..WILD_LOOK }, 6.5),
    taste_gap: 6.0,
    chance_weights: weights([[0.69, 0.48, 0.79, 0.016, 0.04], [0.66, 0.36, 0.66, 0.003, -0.35]]),
    search: SearchSettings { opening_cards: 36, ..WILD.search },
    ..WILD
};

const TWO_PLAYERS: Settings = Settings {
    second_look: under_each_goal(TWO_PLAYER_LOOK, 2.0),
    look_saved_in_clumps: 0.65,
    taste_gap: 2.5,
    chance_weights: weights([[0.77, 0.28, 0.62, 0.02, -0.2], [0.71, 0.3, 0.58, 0.018, -0.42]]),
    search: SearchSettings { opening_cards: 27, ..WILD.search },
    ..WILD
};

const FOUR_PLAYERS: Settings = Settings {
    second_look: under_each_goal(FOUR_PLAYER_LOOK, 3.0),
    taste_gap: 2.5,
    peasant_doubling_margin: 0.17,
    chance_weights: weights([[0.93, 0.22, 0.66, 0.006, -0.22], [0.68, 0.25, 0.51, 0.002, -0.4]]),
    search: SearchSettings {
        opening_cards: 60,
        // In the opening three hidden hands cannot be read, and later few deals explain their moves.
        opening: None,
        work: 290,
        weighing_work: 250,
        deals_drawn: 5,
        ..WILD.search
    },
    ..WILD
};

/// Each row has the fields of [`ChanceWeights`], in order.
const fn weights([shuffled, clumped]: [[f32; 5]; 2]) -> [ChanceWeights; 2] {
    const fn row([judge, first, difference, behind, constant]: [f32; 5]) -> ChanceWeights {
        ChanceWeights { judge, first, difference, behind, constant }
    }
    [row(shuffled), row(clumped)]
}

impl Settings {
    pub fn of(variant: Variant) -> &'static Self {
        match variant {
            Variant::Standard => &STANDARD,
            Variant::Wild => &WILD,
            Variant::DoubleWild => &DOUBLE_WILD,
            Variant::TwoPlayers => &TWO_PLAYERS,
            Variant::FourPlayers => &FOUR_PLAYERS,
        }
    }
}
