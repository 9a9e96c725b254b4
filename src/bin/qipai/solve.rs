//! `qipai solve`.

use std::io::{self, BufRead, IsTerminal, Write};
use std::num::NonZeroUsize;

use anyhow::{Context, Result, anyhow};
use qipai::doudizhu::cards::{Hand, Letters, Rank};
use qipai::doudizhu::endgame::{
    DEFAULT_BUDGET, MAX_BUDGET, MAX_TABLE_BYTES, Puzzle, Solution, SolveError, Solver,
};
use qipai::doudizhu::rules::{Group, Play, Rules};

use crate::lines::Lines;

const HELP: &str = "Type the cards to play, or pass, hint, undo or quit.";

#[derive(clap::Args)]
#[command(after_help = "Example: qipai solve 3455KK 345522 --play")]
pub struct Args {
    /// Two or three hands in playing order. The first is the landlord's, against the rest
    #[arg(value_name = "HAND", required = true)]
    hands: Vec<String>,
    /// The hand to move
    #[arg(long, value_name = "N", default_value = "1")]
    turn: NonZeroUsize,
    /// The play to beat
    #[arg(long, value_name = "CARDS")]
    last: Option<String>,
    /// The hand that made it [default: the one before]
    #[arg(long, value_name = "N", requires = "last")]
    last_by: Option<NonZeroUsize>,
    /// A preset, switches or both, such as douzero,no_four_two
    #[arg(long, default_value = "tournament")]
    rules: Rules,
    /// More spellings of cards, such as X=B,D=R
    #[arg(long, value_name = "TEXT=CARD", value_delimiter = ',')]
    letters: Vec<String>,
    /// The most positions to visit for one answer
    #[arg(long, value_name = "N", default_value_t = DEFAULT_BUDGET)]
    #[arg(value_parser = clap::value_parser!(u64).range(1..=MAX_BUDGET))]
    budget: u64,
    /// Play the puzzle out against the solver, as the side to move
    #[arg(long)]
    play: bool,
    /// Play it out as the side of this hand
    #[arg(long, value_name = "N")]
    play_as: Option<NonZeroUsize>,
}

pub fn run(args: Args) -> Result<()> {
    let (rules, budget) = (args.rules, args.budget);
    let letters = read_letters(&args.letters).context("--letters")?;
    let puzzle = read_puzzle(&args, &letters)?;
    let user = args.play_as.map(|hand| hand.get() - 1).or(args.play.then_some(puzzle.turn));
    let solver = Solver::with_memory(rules, MAX_TABLE_BYTES);
    let mut session = Session { rules, letters, budget, solver, out: io::stdout() };
    let solution = session.solve(&puzzle)?;
    match user {
        None => session.report(&puzzle, &solution),
        Some(user) if user < puzzle.hands.len() => session.play_out(puzzle, user),
        Some(_) => Err(SolveError::NoSuchPlayer("--play-as", puzzle.hands.len()).into()),
    }
}

fn read_letters(entries: &[String]) -> Result<Letters> {
    let mut letters = Letters::default();
    for entry in entries {
        let meaning = entry.rsplit_once('=').and_then(|(text, card)| {
            let ranks: Vec<Rank> = card.parse::<Hand>().ok()?.cards().collect();
            (ranks.len() <= 1).then(|| (text, ranks.first().copied()))
        });
        let (text, rank) = meaning.with_context(|| format!("{entry:?} is not like X=B"))?;
        letters.add(text, rank)?;
    }
    Ok(letters)
}

fn read_cards(letters: &Letters, text: &str) -> Result<Hand> {
    letters.read(text).map_err(|error| {
        let advice = if error.needs_a_spelling() { ": name it with --letters" } else { "" };
        anyhow!("{error}{advice}")
    })
}

fn read_puzzle(args: &Args, letters: &Letters) -> Result<Puzzle> {
    let read_hand = |(text, number): (&String, usize)| {
        read_cards(letters, text).with_context(|| format!("hands[{number}]"))
    };
    let hands = args.hands.iter().zip(1..).map(read_hand).collect::<Result<_>>()?;
    let last = match read_cards(letters, args.last.as_deref().unwrap_or("")).context("--last")? {
        Hand::EMPTY => None,
        cards => {
            let group =
                args.rules.classify(cards).context("--last: those cards do not make a play")?;
            Some(Play { cards, group })
        }
    };
    let last_by = args.last_by.map(|hand| hand.get() - 1);
    Ok(Puzzle { hands, turn: args.turn.get() - 1, last, last_by })
}

/// At a terminal an empty line is a pass; in a file it is nothing.
enum Input {
    Terminal,
    File(Lines),
}

impl Input {
    fn open() -> Result<Self> {
        Ok(if io::stdin().is_terminal() { Self::Terminal } else { Self::File(Lines::open(None)?) })
    }

    fn next(&mut self, prompts: &mut impl Write) -> Result<Option<String>> {
        if let Self::File(lines) = self {
            return Ok(lines.next(prompts)?.map(|line| line.text));
        }
        prompts.flush()?;
        let line = io::stdin().lock().split(b'\n').next().transpose()?;
        Ok(line.map(|bytes| String::from_utf8_lossy(&bytes).trim().into()))
    }
}

/// What the user does with a turn.
enum Choice {
    Act(Option<Play>),
    Undo,
    Quit,
}

struct Session {
    rules: Rules,
    letters: Letters,
    budget: u64,
    solver: Solver,
    out: io::Stdout,
}

impl Session {
    fn solve(&mut self, puzzle: &Puzzle) -> Result<Solution> {
        self.solver.solve(puzzle, self.budget).map_err(with_advice)
    }

    fn report(&mut self, puzzle: &Puzzle, solution: &Solution) -> Result<()> {
        self.show(puzzle, None)?;
        let (hand, outcome) = (puzzle.turn + 1, if solution.win { "wins" } else { "loses" });
        let side = if hand > 1 && puzzle.hands.len() == 3 { "'s side" } else { "" };
        match puzzle.to_beat() {
            Some(last) => {
                writeln!(self.out, "On {}, hand {hand}{side} {outcome}.", describe(last))?
            }
            None => writeln!(self.out, "On the lead, hand {hand}{side} {outcome}.")?,
        }
        self.list(solution)
    }

    /// The user plays every hand of `user`'s side.
    fn play_out(&mut self, mut puzzle: Puzzle, user: usize) -> Result<()> {
        let mut input = Input::open()?;
        let mut earlier = Vec::new();
        let is_users = |hand| Puzzle::same_side(hand, user);
        let can_win = self.solve(&puzzle)?.win == is_users(puzzle.turn);
        let outlook = if can_win { "You can win this." } else { "You cannot win this." };
        writeln!(self.out, "{outlook} {HELP}")?;
        loop {
            let mover = puzzle.turn;
            let action = if is_users(mover) {
                match self.ask(&mut input, &puzzle, user, !earlier.is_empty())? {
                    Choice::Act(action) => {
                        earlier.push(puzzle.clone());
                        action
                    }
                    Choice::Undo => {
                        puzzle = earlier.pop().unwrap_or(puzzle);
                        continue;
                    }
                    Choice::Quit => return Ok(()),
                }
            } else {
                let action = self.solver.toughest(&puzzle, self.budget).map_err(with_advice)?;
                match action {
                    Some(_) => {
                        writeln!(self.out, "Hand {} plays {}.", mover + 1, self.name(action))?
                    }
                    None => writeln!(self.out, "Hand {} passes.", mover + 1)?,
                }
                action
            };
            puzzle.apply(action);
            if puzzle.hands[mover].is_empty() {
                let outcome = if is_users(mover) { "win" } else { "lose" };
                return Ok(writeln!(self.out, "Hand {} is out. You {outcome}.", mover + 1)?);
            }
        }
    }

    fn ask(
        &mut self,
        input: &mut Input,
        puzzle: &Puzzle,
        user: usize,
        can_undo: bool,
    ) -> Result<Choice> {
        writeln!(self.out)?;
        self.show(puzzle, Some(user))?;
        let task =
            puzzle.to_beat().map_or("lead".into(), |last| format!("beat {}", describe(last)));
        loop {
            write!(self.out, "Hand {} to {task}> ", puzzle.turn + 1)?;
            let Some(line) = input.next(&mut self.out)? else {
                writeln!(self.out)?;
                return Ok(Choice::Quit);
            };
            match line.to_lowercase().as_str() {
                "quit" | "exit" => return Ok(Choice::Quit),
                "undo" if can_undo => return Ok(Choice::Undo),
                "undo" => writeln!(self.out, "There is nothing to undo.")?,
                "help" | "?" => writeln!(self.out, "{HELP}")?,
                "hint" => match self.solve(puzzle) {
                    Ok(solution) => self.list(&solution)?,
                    Err(error) => writeln!(self.out, "No hint: {error}.")?,
                },
                _ => match self.read_action(puzzle, &line) {
                    Ok(action) => return Ok(Choice::Act(action)),
                    Err(error) => writeln!(self.out, "Not played: {error}.")?,
                },
            }
        }
    }

    /// Cards that have several readings are played in one that wins, if any does.
    fn read_action(&mut self, puzzle: &Puzzle, text: &str) -> Result<Option<Play>> {
        let is_pass =
            ["p", "过", "不要", "不出"].iter().any(|word| word.eq_ignore_ascii_case(text));
        let cards =
            self.letters.read(text).or_else(|error| is_pass.then_some(Hand::EMPTY).ok_or(error))?;
        let action = self.rules.check(puzzle.hands[puzzle.turn], cards, puzzle.to_beat())?;
        if self.rules.readings(cards).len() < 2 {
            return Ok(action);
        }
        let mut winning = self.solve(puzzle).into_iter().flat_map(|solution| solution.plays);
        Ok(winning.find(|&known| Play::cards_of(known) == cards).unwrap_or(action))
    }

    fn show(&mut self, puzzle: &Puzzle, user: Option<usize>) -> Result<()> {
        for (at, hand) in puzzle.hands.iter().enumerate() {
            let is_users = user.is_some_and(|user| Puzzle::same_side(at, user));
            writeln!(self.out, "Hand {}: {hand}{}", at + 1, if is_users { " (you)" } else { "" })?;
        }
        Ok(())
    }

    fn list(&mut self, solution: &Solution) -> Result<()> {
        let names: Vec<String> = solution.plays.iter().map(|&action| self.name(action)).collect();
        let names = if solution.win { names.join(", ") } else { "none".into() };
        Ok(writeln!(self.out, "Winning plays: {names}")?)
    }

    fn name(&self, action: Option<Play>) -> String {
        match action {
            None => "pass".into(),
            Some(play) if self.rules.readings(play.cards).len() < 2 => play.to_string(),
            Some(play) => format!("{play} as {}", describe(play.group)),
        }
    }
}

/// What decides which plays beat a group, such as `555 with a pair`.
fn describe(group: Group) -> String {
    let (body, kicker) =
        (group.body(), ["single", "pair"][usize::from(group.kind.kicker_width() / 2)]);
    match group.kickers() {
        0 => body.to_string(),
        1 => format!("{body} with a {kicker}"),
        count => format!("{body} with {count} {kicker}s"),
    }
}

fn with_advice(error: SolveError) -> anyhow::Error {
    match error {
        SolveError::Budget(..MAX_BUDGET) => anyhow!("{error}: raise it with --budget"),
        _ => error.into(),
    }
}
