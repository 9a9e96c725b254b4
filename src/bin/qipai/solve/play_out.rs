//! Playing a puzzle out between the user and the solver.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use qipai::doudizhu::cards::{Hand, Letters};
use qipai::doudizhu::endgame::Puzzle;
use qipai::doudizhu::rules::{Play, Rules};

use super::budgeted::BudgetedSolver;
use super::words;
use crate::lines::Lines;

const HELP: &str = "Type the cards to play, or pass, hint, undo or quit.";
const MORE_WORDS_FOR_PASS: [&str; 4] = ["p", "过", "不要", "不出"];

/// What the user does with a turn.
enum Choice {
    Act(Option<Play>),
    Undo,
    Quit,
}

pub struct PlayOut {
    pub rules: Rules,
    pub letters: Letters,
    pub solver: BudgetedSolver,
    /// The user plays every hand of this hand's side.
    pub user: usize,
    pub input: Lines,
    pub out: io::Stdout,
}

impl PlayOut {
    pub fn run(&mut self, mut puzzle: Puzzle) -> Result<()> {
        let can_win = self.solver.solve(&puzzle)?.win == self.is_users(puzzle.turn);
        let outlook = if can_win { "You can win this." } else { "You cannot win this." };
        writeln!(self.out, "{outlook} {HELP}")?;
        let mut earlier = Vec::new();
        loop {
            let mover = puzzle.turn;
            let action = if self.is_users(mover) {
                match self.ask(&puzzle, !earlier.is_empty())? {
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
                self.move_for_solver(&puzzle)?
            };
            puzzle.apply(action);
            if puzzle.hands[mover].is_empty() {
                let outcome = if self.is_users(mover) { "win" } else { "lose" };
                return Ok(writeln!(self.out, "Hand {} is out. You {outcome}.", mover + 1)?);
            }
        }
    }

    fn is_users(&self, hand: usize) -> bool {
        Puzzle::same_side(hand, self.user)
    }

    fn move_for_solver(&mut self, puzzle: &Puzzle) -> Result<Option<Play>> {
        let (action, hand) = (self.solver.toughest(puzzle)?, puzzle.turn + 1);
        match action {
            Some(play) => {
                writeln!(self.out, "Hand {hand} plays {}.", words::play(&self.rules, play))?
            }
            None => writeln!(self.out, "Hand {hand} passes.")?,
        }
        Ok(action)
    }

    fn ask(&mut self, puzzle: &Puzzle, can_undo: bool) -> Result<Choice> {
        writeln!(self.out, "\n{}", words::hands(puzzle, Some(self.user)))?;
        let task =
            puzzle.to_beat().map_or("lead".into(), |last| format!("beat {}", words::group(last)));
        loop {
            write!(self.out, "Hand {} to {task}> ", puzzle.turn + 1)?;
            let Some(line) = self.read_line()? else {
                writeln!(self.out)?;
                return Ok(Choice::Quit);
            };
            let reply = match line.to_lowercase().as_str() {
                "quit" | "exit" => return Ok(Choice::Quit),
                "undo" if can_undo => return Ok(Choice::Undo),
                "undo" => "There is nothing to undo.".into(),
                "help" | "?" => HELP.into(),
                "hint" => self.hint(puzzle),
                _ => match self.read_action(puzzle, &line) {
                    Ok(action) => return Ok(Choice::Act(action)),
                    Err(error) => format!("Not played: {error}."),
                },
            };
            writeln!(self.out, "{reply}")?;
        }
    }

    /// At a terminal an empty line is a pass; in a file it is nothing.
    fn read_line(&mut self) -> Result<Option<String>> {
        let line = if io::stdin().is_terminal() {
            self.input.next_even_if_blank(&mut self.out)?
        } else {
            self.input.next(&mut self.out)?
        };
        Ok(line.map(|line| line.text))
    }

    fn hint(&mut self, puzzle: &Puzzle) -> String {
        match self.solver.solve(puzzle) {
            Ok(solution) => words::winning_plays(&self.rules, &solution),
            Err(error) => format!("No hint: {error}."),
        }
    }

    /// Cards that have several readings are played in one that wins, if any does.
    fn read_action(&mut self, puzzle: &Puzzle, text: &str) -> Result<Option<Play>> {
        let is_pass = MORE_WORDS_FOR_PASS.iter().any(|word| word.eq_ignore_ascii_case(text));
        let cards = match self.letters.read(text) {
            Err(_) if is_pass => Hand::EMPTY,
            cards => cards?,
        };
        let action = self.rules.check(puzzle.hands[puzzle.turn], cards, puzzle.to_beat())?;
        if !self.rules.has_several_readings(cards) {
            return Ok(action);
        }
        let mut winning = self.solver.solve(puzzle).into_iter().flat_map(|solution| solution.plays);
        Ok(winning.find(|&known| Play::cards_of(known) == cards).unwrap_or(action))
    }
}
