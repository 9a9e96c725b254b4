//! Simulated accounts, some of which cheat, for the audit's tests and its benchmark.

pub mod cheat;
pub mod honest;
pub mod reported_on;
pub mod tuned_on;

use qipai::doudizhu::audit::{Account, Cheating, Evidence, GameLabel, Suspicion};
use qipai::doudizhu::referee::{Doubling, Game, Setup, Shuffle};
use qipai::doudizhu::robot::Robot;
use qipai::doudizhu::rules::Variant;
use qipai::rng::Rng;

use super::games::{dealt, usual_room};
use cheat::{Cheat, Turn};
use honest::Style;

/// The share of a feeder's games in which the accomplice is at the table.
const WITH_ACCOMPLICE: f32 = 1.0 / 3.0;
/// The share of honest accounts that have a friend, and the most of their games that they share.
const WITH_FRIENDS: f32 = 0.3;
const MOST_WITH_FRIEND: f32 = 0.9;
/// The share of tables that do not shuffle. A third of the friends always ask for one.
const NOT_SHUFFLED: f32 = 0.15;
/// A cheat's own skill is below this.
const MOST_SKILL_OF_CHEAT: f32 = 0.8;

pub struct Member<'w> {
    pub style: Style<'w>,
    pub cheat: Option<Cheat>,
    /// The number of a feeder's accomplice.
    pub accomplice: Option<usize>,
}

/// Two accounts that often share a table.
struct Companions {
    members: [usize; 2],
    share: f32,
    never_shuffle: bool,
}

pub struct Population<'w> {
    /// An account's number is its index.
    pub members: Vec<Member<'w>>,
    /// The games that each account plays, one in each round.
    pub rounds: usize,
    variant: Variant,
    companions: Vec<Companions>,
}

/// One game to be played.
pub struct Table {
    /// `None` is one of the server's robots.
    pub places: Vec<Option<usize>>,
    round: usize,
    shuffle: Shuffle,
    seed: u64,
}

impl Table {
    /// An account is its number, a game is known by its seed, and a round lasts a second.
    pub fn evidence(&self, game: &Game) -> Evidence {
        let accounts = self.places.iter().map(|&number| Some(Account::Number(number? as i64)));
        let label = GameLabel { id: Some(self.seed.to_string()), time: Some(self.round as i64) };
        Evidence::of(game, accounts.collect(), label).unwrap()
    }
}

pub fn number_of(account: &Account) -> usize {
    let Account::Number(number) = account else { panic!("{account} is no member") };
    *number as usize
}

impl<'w> Population<'w> {
    /// `accounts` in all, of which the first have the `cheats`. `others` have the weights of other runs.
    pub fn new(
        variant: Variant,
        [accounts, rounds]: [usize; 2],
        cheats: &[Cheat],
        others: &[Robot<'w>],
        rng: &mut Rng,
    ) -> Self {
        let mut members = Vec::from_iter((0..accounts).map(|number| {
            let cheat = cheats.get(number).copied();
            let needs_no_help = |style: &Style| {
                style.options.uses_networks()
                    && style.options.skill_in_force() > MOST_SKILL_OF_CHEAT
            };
            let mut styles = std::iter::repeat_with(|| Style::random(variant, others, rng));
            let style = styles.find(|style| cheat.is_none() || !needs_no_help(style)).unwrap();
            Member { style, cheat, accomplice: None }
        }));
        let (mut honest, mut companions) = (cheats.len()..accounts, Vec::new());
        for feeder in (0..cheats.len()).filter(|&at| cheats[at].method.kind == Cheating::Feeds) {
            let accomplice = honest.next().expect("there are more honest accounts than feeders");
            members[feeder].accomplice = Some(accomplice);
            let members = [feeder, accomplice];
            companions.push(Companions { members, share: WITH_ACCOMPLICE, never_shuffle: false });
        }
        for first in honest.step_by(2).filter(|first| first + 1 < accounts) {
            if rng.chance(WITH_FRIENDS) {
                let (share, never_shuffle) = (MOST_WITH_FRIEND * rng.unit(), rng.below(3) == 0);
                companions.push(Companions { members: [first, first + 1], share, never_shuffle });
            }
        }
        Self { members, rounds, variant, companions }
    }

    /// Whether the account does cheat as the finding says.
    pub fn confirms(&self, finding: &Suspicion) -> bool {
        let member = &self.members[number_of(&finding.account)];
        member.cheat.is_some_and(|cheat| cheat.method.kind == finding.kind)
            && member.accomplice == finding.other.as_ref().map(number_of)
    }

    /// A table for everybody.
    pub fn tables(&self, round: usize, rng: &mut Rng) -> Vec<Table> {
        let together = Vec::from_iter(self.companions.iter().filter(|each| rng.chance(each.share)));
        let is_alone = |member: &usize| together.iter().all(|each| !each.members.contains(member));
        let mut alone = Vec::from_iter((0..self.members.len()).filter(is_alone));
        rng.shuffle(&mut alone);
        let (mut together, mut tables) = (together.into_iter(), Vec::new());
        while together.len() > 0 || !alone.is_empty() {
            let pair = together.next();
            let mut places = Vec::from_iter(pair.iter().flat_map(|pair| pair.members).map(Some));
            places.resize_with(self.variant.deck().player_count(), || alone.pop());
            rng.shuffle(&mut places);
            let is_clumped =
                pair.is_some_and(|pair| pair.never_shuffle) || rng.chance(NOT_SHUFFLED);
            let shuffle = if is_clumped { Shuffle::Clumped } else { Shuffle::Fair };
            tables.push(Table { places, round, shuffle, seed: rng.next_u64() });
        }
        tables
    }

    /// The finished game, in the variant's usual room with doubling and a cap.
    pub fn play(&self, table: &Table) -> Game {
        let rng = &mut Rng::new(table.seed);
        let mut setup = Setup { doubling: Some(Doubling::default()), ..usual_room(self.variant) };
        setup.scoring.cap = Some(64);
        let mut game = dealt(setup, table.shuffle, rng);
        let members = Vec::from_iter(table.places.iter().map(|&at| Some(&self.members[at?])));
        let cheats = Vec::from_iter(members.iter().map(|&member| {
            member?.cheat.filter(|cheat| match cheat.method.kind {
                Cheating::Assisted => {
                    (self.rounds - table.round) as f32 <= cheat.share * self.rounds as f32
                }
                _ => rng.chance(cheat.share),
            })
        }));
        while let Some(player) = game.turn() {
            let (question, member) = (&game.question(player).unwrap(), members[player]);
            let style = member.map_or(Style::of_skill(self.variant, 1.0), |member| member.style);
            let usual = style.act(question, rng.next_u64());
            let accomplice = member.and_then(|member| {
                let mut players = game.deck().players().iter().copied();
                let number = member.accomplice?;
                players.find(|&other| table.places[other] == Some(number))
            });
            let turn = &mut Turn {
                game: &game,
                position: game.position(),
                player,
                question,
                usual,
                accomplice,
                game_seed: table.seed,
                rng,
            };
            let action = cheats[player].and_then(|cheat| (cheat.method.act)(turn));
            game.act(player, action.unwrap_or(usual)).unwrap();
        }
        game
    }
}
