//! Running the command, and following what it prints.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use qipai::doudizhu::cards::Hand;
use qipai::doudizhu::referee::{Action, Bid, Bidding, Deal, Game, Phase, Player, Setup, Shuffle};
use qipai::doudizhu::rules::Play;

pub const YOU: Player = Player::STANDARD[0];
const NAMES: [&str; 3] = ["You", "East", "West"];
const ANOTHER: &str = "Another deal? y or n > ";

/// `qipai play` on pipes, without the machine's locale or colours.
pub fn command(args: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
    for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG", "CLICOLOR_FORCE"] {
        command.env_remove(name);
    }
    command.arg("play").args(args.split_whitespace());
    command.stdin(Stdio::piped()).stdout(Stdio::piped());
    command
}

/// All that the command prints for `answers`, which must fit in a pipe.
pub fn transcript(args: &str, answers: impl AsRef<[u8]>) -> String {
    let mut child = command(args).spawn().unwrap();
    child.stdin.take().unwrap().write_all(answers.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success());
    String::from_utf8(output.stdout).unwrap()
}

/// The command in English, and a referee that follows what it prints.
pub struct Session {
    child: Child,
    output: BufReader<ChildStdout>,
    pub game: Game,
    shuffle: Shuffle,
    /// What was printed since the last answer, up to the next question.
    pub screen: String,
}

impl Session {
    pub fn start(args: &str, setup: Setup, shuffle: Shuffle) -> Self {
        let mut child = command(args).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        let game = Game::new(setup, Deal::seeded(0, shuffle));
        let mut session = Self { child, output, game, shuffle, screen: String::new() };
        session.read();
        session
    }

    /// A deal in which the person is the landlord.
    pub fn as_landlord(seed: u64) -> Self {
        let setup = Setup { bidding: Bidding::None, ..Setup::default() };
        Self::start(&format!("--bidding none --seed {}", 3 * seed), setup, Shuffle::Fair)
    }

    pub fn answer(&mut self, line: impl AsRef<[u8]>) -> &str {
        self.child.stdin.as_mut().unwrap().write_all(&[line.as_ref(), b"\n"].concat()).unwrap();
        self.read();
        &self.screen
    }

    fn read(&mut self) {
        let mut bytes = Vec::new();
        self.output.read_until(b'>', &mut bytes).unwrap();
        self.screen = String::from_utf8(bytes).unwrap() + " ";
        self.screen.clone().lines().for_each(|line| self.follow(line));
    }

    fn follow(&mut self, line: &str) {
        let game = &mut self.game;
        if let Some(seed) = line.strip_prefix("Deal ") {
            let seed: u64 = seed.parse().unwrap();
            let setup = Setup { first: Player::STANDARD[seed as usize % 3], ..*game.setup() };
            *game = Game::new(setup, Deal::seeded(seed, self.shuffle));
        } else if let Some(cards) = line.strip_prefix("Your cards: ") {
            assert_eq!(cards.parse(), Ok(game.hand(YOU).ranks()));
        } else if let Some((name, cards)) = line.split_once(" shows: ") {
            let player =
                Player::STANDARD.into_iter().find(|&player| NAMES[player] == name).unwrap();
            assert!(game.is_shown(player), "{line}");
            assert_eq!(cards.parse(), Ok(game.hand(player).ranks()));
        } else if let Some(player) = game.turn()
            && line.starts_with(&format!("  {} ", NAMES[player]))
        {
            let words: Vec<_> = line[19..].split_whitespace().collect();
            let verdict = match (game.phase(), game.setup().bidding) {
                _ if words == ["show"] => game.act(player, Action::Show).map(drop),
                (Phase::Bidding, Bidding::Rob | Bidding::Call) => {
                    game.bid(player, Bid::Call(words[0] != "pass"))
                }
                (Phase::Bidding, _) => {
                    game.bid(player, Bid::Points(words.get(1).map_or(0, |n| n.parse().unwrap())))
                }
                (Phase::Doubling, _) => {
                    let factor = match words[..] {
                        ["no", "double"] => 1,
                        ["double"] => 2,
                        _ => words[1].trim_start_matches('x').parse().unwrap(),
                    };
                    game.double(player, factor)
                }
                _ => game.play(player, words[0].parse::<Hand>().unwrap(), None).map(|_| {
                    assert_eq!(words[1], game.hand(player).len().to_string(), "{line}");
                }),
            };
            verdict.unwrap_or_else(|refusal| panic!("{line}: {refusal}"));
        }
    }

    /// Plays to the end of a deal, and returns the screen that tells it.
    pub fn finish(&mut self, mut take_turn: impl FnMut(&mut Self)) -> String {
        for _ in 0..200 {
            if self.screen.ends_with(ANOTHER) {
                return self.screen.clone();
            }
            take_turn(self);
        }
        panic!("the deal does not end: {}", self.screen);
    }

    pub fn take_hint(&mut self) {
        assert!(self.answer("h").contains("Hint: "));
        assert!(!self.answer("").contains("Not allowed"), "{}", self.screen);
    }

    pub fn moves(&self) -> Vec<Play> {
        let view = self.game.robot_view().unwrap();
        self.game.setup().rules.moves(view.hand(), view.table().last())
    }

    pub fn ends_well(&mut self) -> bool {
        self.child.wait().unwrap().success()
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        let _ = self.child.wait();
    }
}
