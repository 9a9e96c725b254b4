//! `qipai bot`: one line in, one move out.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use qipai::doudizhu::cards::{Hand, Letters, Supply, narrow};
use qipai::doudizhu::robot::{Goal, Options};
use qipai::doudizhu::rules::{Play, Rules, Switch, Variant};
use qipai::doudizhu::trick::{Handicap, Seat, Turn, View, ViewError};
use qipai::named::Named;

use crate::common::{Character, one_of, open_weights, robot_with};
use crate::game_rules::GameRules;
use crate::lines::{Line, Lines};

/// Reads lines of SEAT HAND BOTTOM MOVE MOVE ..., and answers each with cards or "pass". The seats
/// are 0 landlord, 1 down and 2 up, and the moves start with the landlord's first lead.
///
/// In a variant the seats are numbered in playing order. A line starts with wild=RANKS if there are
/// wild cards, with out_at=N for two players, and with bombs_left=N for a seat that bomb_limit
/// binds. A move with wild cards is CARDS=FACE, as in 3337=3333.
#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    character: Character,
    /// What to play for
    #[arg(long, default_value = Goal::default().name(), value_parser = one_of::<Goal>())]
    goal: Goal,
    #[command(flatten)]
    rules: GameRules,
    /// Decides the weaker levels' mistakes and the imagined deals
    #[arg(long, default_value_t = Options::default().seed)]
    seed: u64,
    /// How long master searches for a move
    #[arg(long, default_value_t = Options::default().budget,
        value_parser = clap::value_parser!(u32).range(1..=i64::from(Options::MAX_BUDGET)))]
    budget: u32,
    /// A weight file to play with
    #[arg(long, value_name = "FILE")]
    weights: Option<PathBuf>,
}

pub fn run(Args { character, goal, rules, seed, budget, weights }: Args) -> Result<()> {
    let file = weights.as_deref().map(open_weights).transpose()?;
    let options = Options { goal, seed, budget, ..character.options() };
    let rules = rules.for_robots(&options)?;
    let robot = robot_with(&file, rules.variant())?;
    let (mut lines, mut output) = (Lines::open(None)?, std::io::stdout().lock());
    while let Some(Line { number, text }) = lines.next(&mut output)? {
        let view = read_view(&rules, &text).with_context(|| format!("line {number}"))?;
        match robot.choose(&view, &options) {
            Some(play) => writeln!(output, "{}", write_play(view.rules(), play))?,
            None => writeln!(output, "pass")?,
        }
    }
    Ok(())
}

fn write_play(rules: &Rules, Play { cards, group }: Play) -> String {
    match rules.face(cards, group).filter(|_| !cards.only(rules.wild()).is_empty()) {
        Some(face) => format!("{cards}={face}"),
        None => cards.to_string(),
    }
}

fn read_view(rules: &Rules, line: &str) -> Result<View> {
    let line: String = line.chars().map(narrow).collect();
    let words: Vec<&str> = line.split_whitespace().collect();
    let settings: Vec<_> = words.iter().map_while(|word| word.split_once('=')).collect();
    let [seat, hand, bottom, moves @ ..] = &words[settings.len()..] else {
        bail!("expected SEAT HAND BOTTOM MOVE MOVE ...");
    };
    let deck = rules.deck();
    let Some(&seat) = seat.parse().ok().and_then(|number: usize| deck.seats().get(number)) else {
        bail!("seat: must be {}", ["0 or 1", "0, 1 or 2", "0, 1, 2 or 3"][deck.player_count() - 2]);
    };
    let (rules, handicap) = read_settings(*rules, seat, &settings)?;
    let hand = read_cards(deck, hand).context("hand")?;
    let bottom = read_cards(deck, bottom).context("bottom")?;
    let view_under = |rules: Rules| -> Result<View> {
        let turn = |(word, number): (&&str, usize)| {
            read_turn(&rules, word).with_context(|| format!("history[{number}]"))
        };
        let turns: Vec<Turn> = moves.iter().zip(1..).map(turn).collect::<Result<_>>()?;
        Ok(View::from_history(&rules, Some(seat), hand, bottom, &turns)?.with_handicap(handicap)?)
    };
    // Another program referees, and may have let through more than these rules do.
    let view = view_under(rules).or_else(|_| view_under(rules.loosened()))?;
    view.require_turn()?;
    Ok(view)
}

/// What the moves do not tell of a variant's deal.
fn read_settings(
    mut rules: Rules,
    seat: Seat,
    settings: &[(&str, &str)],
) -> Result<(Rules, Handicap)> {
    let (mut handicap, is_for_two) = (Handicap::NONE, rules.variant() == Variant::TwoPlayers);
    for (at, &(name, value)) in settings.iter().enumerate() {
        ensure!(settings[..at].iter().all(|&(earlier, _)| earlier != name), "{name}: given twice");
        let count = |most: u8| {
            let count = value.parse().ok().filter(|&count| count <= most);
            count.with_context(|| format!("{name}: must be 0 to {most}"))
        };
        match name {
            "wild" => rules = rules.with_wild(value.parse().context("wild")?).context("wild")?,
            "out_at" if is_for_two => handicap.out_at = count(Handicap::MOST_OUT_AT)?,
            "bombs_left" if rules.has(Switch::BombLimit) => {
                ensure!(seat != Seat::Landlord, "bombs_left: the landlord has no limit");
                handicap.limit_bombs(seat, count(Handicap::MOST_BOMBS)?);
            }
            _ => bail!("{name:?} is no setting of this game"),
        }
    }
    let states_out_at = settings.iter().any(|&(name, _)| name == "out_at");
    ensure!(
        states_out_at || !is_for_two,
        "out_at: two players need the cards that the peasant may keep"
    );
    if !rules.knows_wild() {
        bail!(ViewError::NoWild { variant: rules.variant() });
    }
    Ok((rules, handicap))
}

fn read_turn(rules: &Rules, word: &str) -> Result<Turn> {
    let Some((cards, face)) = word.split_once('=').filter(|_| rules.has_wild_cards()) else {
        return Ok(read_cards(rules.deck(), word)?.into());
    };
    let (cards, face) = (read_cards(rules.deck(), cards)?, read_cards(Supply::Face, face)?);
    let reading = rules.reading_as(cards, face);
    let reading = reading.with_context(|| format!("{cards} cannot be played as {face}"))?;
    // Loose kickers give some faces several readings, and then the rest of the trick decides.
    let is_open = Hand::DECK.contains(face)
        && Rules::TOURNAMENT.with(rules.switches()).has_several_readings(face);
    Ok(Turn { cards, declared: (!is_open).then_some(reading) })
}

fn read_cards(supply: impl Into<Supply>, text: &str) -> Result<Hand> {
    Ok(Letters::default().read_from(supply, text)?)
}
