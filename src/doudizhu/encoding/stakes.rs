//! What the outputs of the stakes network mean, in every encoding.
//!
//! It reads the critic's query, and says which of the bombs still held will be played if the
//! landlord wins, and if it loses. A room's own scoring turns that into points.

use arrayvec::ArrayVec;

use crate::doudizhu::cards::{Deck, Hand, RankSet};
use crate::doudizhu::net::{Interface, Outputs};
use crate::doudizhu::rules::{Rules, Switch};
use crate::doudizhu::trick::{Payout, PossibleBombs, Reason, Seat, VariantPosition};

/// What a bomb is made of. The order is that of the outputs.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Material {
    /// Four natural cards of a rank, or with two decks, four or five.
    Four,
    /// Six or more of two decks.
    Six,
    /// Fewer natural cards, made up with wild ones.
    Soft,
    Wilds,
    Jokers,
    /// The link between two fours of a chain bomb, each of which is also a bomb.
    Link,
}

const MATERIALS: [Material; 6] = [
    Material::Four,
    Material::Six,
    Material::Soft,
    Material::Wilds,
    Material::Jokers,
    Material::Link,
];

/// How many bombs of each [`Material`].
pub type BombCounts = [u8; MATERIALS.len()];

/// For each side that wins: each side's materials and its lengthened bombs, and then the spring.
const FOR_EACH_HOLDER: usize = MATERIALS.len() + 1;
const FOR_EACH_WINNER: usize = 2 * FOR_EACH_HOLDER + 1;
pub const OUTPUTS: usize = 2 * FOR_EACH_WINNER;

/// The landlord, and a seat that stands for the peasants.
pub const SIDES: [Seat; 2] = [Seat::Landlord, Seat::Down];

/// The stakes network of an encoding with this `critic`.
pub const fn interface(critic: Interface) -> Interface {
    Interface { outputs: OUTPUTS, ..critic }
}

/// Something that may happen in the rest of a game.
#[derive(Clone, Copy)]
pub enum StakeEvent {
    /// One of a side's bombs of this material is played.
    Played(Seat, Material),
    /// One of the bombs that a side plays is made longer with wild cards.
    Lengthened(Seat),
    Spring,
}

impl StakeEvent {
    /// The output for its chance, if the side of `winner` wins.
    pub fn output(self, winner: Seat) -> usize {
        let side = |seat: Seat| usize::from(seat != Seat::Landlord);
        side(winner) * FOR_EACH_WINNER
            + match self {
                Self::Played(holder, material) => {
                    side(holder) * FOR_EACH_HOLDER + material as usize
                }
                Self::Lengthened(holder) => side(holder) * FOR_EACH_HOLDER + MATERIALS.len(),
                Self::Spring => 2 * FOR_EACH_HOLDER,
            }
    }

    /// An output adds to the usual log-odds, so a file without this network gets a fair guess.
    pub fn chance(self, winner: Seat, outputs: Outputs) -> f32 {
        let usual = match self {
            Self::Played(_, Material::Link) | Self::Lengthened(_) => -1.5,
            Self::Played(holder, Material::Soft) if holder.sides_with(winner) => 0.0,
            Self::Played(holder, _) if holder.sides_with(winner) => 1.0,
            Self::Played(..) => -1.5,
            Self::Spring => -3.0,
        };
        1.0 / (1.0 + libm::expf(-usual - outputs.get(self.output(winner))))
    }
}

/// The bombs that one side could still play.
#[derive(Clone, Copy, Default)]
pub struct HeldBombs {
    counts: BombCounts,
    may_lengthen: bool,
    /// Whether its bombs of wild cards can be of one rank.
    has_pure_bomb: bool,
}

impl HeldBombs {
    /// Those of each of the [`SIDES`].
    pub fn of_sides(rules: &Rules, position: &VariantPosition) -> [Self; 2] {
        let mut sides = [Self::default(); 2];
        for &seat in position.table.deck.seats() {
            if position.table.handicap.may_bomb(seat) {
                sides[usize::from(seat != Seat::Landlord)].add(rules, position.hands[seat]);
            }
        }
        sides
    }

    fn add(&mut self, rules: &Rules, hand: Hand) {
        let (naturals, wilds) = rules.naturals_and_wilds(hand);
        let sixes = if rules.deck() == Deck::Two { naturals.at_least(6).size() } else { 0 };
        let links = match rules.has(Switch::ChainBombs) {
            true => rules.chain_bombs(hand).filter(|chain| chain.length == 2).count(),
            false => 0,
        };
        let more = [
            naturals.at_least(4).size() - sixes,
            sixes,
            soft_bombs(naturals, wilds.len()),
            wilds.len() / 4,
            hand.contains(rules.deck().rocket()).into(),
            links,
        ];
        self.counts.iter_mut().zip(more).for_each(|(count, more)| *count += more as u8);
        self.may_lengthen |= !wilds.is_empty() && rules.bomb_sizes().len() > 1;
        self.has_pure_bomb |= !wilds.at_least(4).is_empty();
    }

    /// Each material that is held, and how many bombs of it.
    pub fn materials(&self) -> impl Iterator<Item = (Material, u8)> {
        MATERIALS.into_iter().zip(self.counts).filter(|&(_, count)| count > 0)
    }

    /// Whether the side has wild cards with which to make a bomb of `material` longer.
    pub fn may_lengthen(&self, material: Material) -> bool {
        self.may_lengthen && matches!(material, Material::Four | Material::Soft | Material::Wilds)
    }

    fn factor(&self, material: Material, payout: &Payout) -> f32 {
        match material {
            Material::Four => payout.factor(Reason::Bomb),
            Material::Six => payout.factor(Reason::LongBomb),
            Material::Soft => payout.factor(Reason::SoftBomb),
            Material::Wilds if self.has_pure_bomb => payout.factor(Reason::PureBomb),
            Material::Wilds => payout.factor(Reason::MixedBomb),
            Material::Jokers => payout.factor(Reason::Rocket),
            Material::Link => {
                (payout.factor(Reason::ChainBomb) / payout.factor(Reason::Bomb).powi(2)).max(1.0)
            }
        }
    }
}

/// The most bombs that so many `wilds` can complete.
fn soft_bombs(naturals: Hand, mut wilds: usize) -> usize {
    let mut bombs = 0;
    for missing in 1..=wilds.min(3) {
        let ranks = naturals.exactly(4 - missing as u8) - RankSet::JOKERS;
        let completed = ranks.size().min(wilds / missing);
        (bombs, wilds) = (bombs + completed, wilds - completed * missing);
    }
    bombs
}

/// What the stake will be multiplied by from `position` on, if each of the [`SIDES`] wins.
pub fn expected_stakes(
    rules: &Rules,
    position: &VariantPosition,
    payout: &Payout,
    outputs: Outputs,
) -> [f32; 2] {
    let held = HeldBombs::of_sides(rules, position);
    SIDES.map(|winner| {
        let mut bombs = ArrayVec::<PossibleBombs, { 2 * MATERIALS.len() }>::new();
        for (holder, held) in SIDES.into_iter().zip(&held) {
            // Where bombs add up, a chain counts only as its fours.
            let counted =
                held.materials().filter(|&(each, _)| !payout.adds() || each != Material::Link);
            for (material, count) in counted {
                let mut factor = held.factor(material, payout);
                if held.may_lengthen(material) {
                    let share = StakeEvent::Lengthened(holder).chance(winner, outputs);
                    factor += share * (payout.factor(Reason::LongBomb) - factor);
                }
                let chance = StakeEvent::Played(holder, material).chance(winner, outputs);
                bombs.push(PossibleBombs { count, chance, factor });
            }
        }
        let may_spring = position.table.spring_for(winner);
        let spring = if may_spring { StakeEvent::Spring.chance(winner, outputs) } else { 0.0 };
        payout.expected(&bombs, spring, winner)
    })
}
