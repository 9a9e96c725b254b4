//! `qipai train`: starting, stopping and going on, without losing work.

use std::fs;
use std::path::PathBuf;
use std::process::Command;

use qipai::doudizhu::encoding::Weights;
use qipai::doudizhu::rules::Variant;
use qipai::doudizhu::train::{Recipe, RecipeError, Stage, Trainer, Widths, average};

use super::FIXTURE;
use super::weights::opening_moves;

const SMALL: &str = "--actor-width 128 --critic-width 128 --judge-width 128";

/// The folder of one run, removed at the end of the test.
struct Run(PathBuf);

impl Run {
    fn new(name: &str) -> Self {
        let name = format!("training-{name}-{}", std::process::id());
        Self(PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(name))
    }

    fn file(&self, name: &str) -> String {
        self.0.join(name).to_str().unwrap().into()
    }

    fn latest(&self) -> String {
        self.file("latest.weights")
    }

    fn bytes(&self) -> Vec<u8> {
        fs::read(self.latest()).unwrap()
    }

    fn weights(&self) -> Weights {
        Weights::from_bytes(&self.bytes()).unwrap()
    }

    /// The output, or the error.
    fn train(&self, flags: &str, from: &[&str]) -> Result<String, String> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_qipai"));
        command.args(["train", "--threads", "1", "--out"]).arg(&self.0);
        command.args(flags.split_whitespace()).args(from.iter().flat_map(|file| ["--from", file]));
        let output = command.output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
    }
}

impl Drop for Run {
    fn drop(&mut self) {
        _ = fs::remove_dir_all(&self.0);
    }
}

#[test]
fn only_a_runs_furthest_weights_may_go_on_in_its_folder() {
    let run = Run::new("taken");
    let line = "--games 128 --judge-games 0";
    run.train(&format!("--games 64 --judge-games 0 --checkpoint-every 32 {SMALL}"), &[]).unwrap();
    let (before, [earlier, last]) =
        (run.bytes(), ["000000032.weights", "000000064.weights"].map(|name| run.file(name)));
    for from in [&[][..], &[FIXTURE], &[&earlier]] {
        assert!(run.train(line, from).unwrap_err().contains("go on with --from"));
        assert!(run.bytes() == before);
    }
    fs::remove_file(run.latest()).unwrap();
    for from in [&[][..], &[FIXTURE], &[&earlier]] {
        assert!(run.train(line, from).unwrap_err().contains("000000064.weights"));
    }
    assert!(run.train(line, &[&last]).unwrap().contains("after 128 games"));
}

#[test]
fn the_same_line_with_from_resumes_at_any_point() {
    let run = Run::new("resumed");
    let line = |games: u64| format!("--games {games} --judge-games 32 {SMALL}");
    // Before anything was saved, then in the middle, and then after the end.
    assert!(run.train(&line(32), &[&run.latest()]).unwrap().contains("after 32 games"));
    assert!(run.train(&line(64), &[FIXTURE, &run.latest()]).unwrap().contains("after 64 games"));
    let finished = run.bytes();
    run.train(&line(64), &[&run.latest()]).unwrap();
    assert!(run.bytes() == finished);

    let other = Run::new("misspelt");
    assert!(other.train(&line(32), &[&run.file("lastest.weights")]).is_err());
}

#[test]
fn version_1_weights_grow_without_changing_a_move_and_never_shrink() {
    let (run, old) = (Run::new("grown"), Weights::open(FIXTURE.as_ref()).unwrap());
    run.train("--games 1 --judge-games 0 --actor-width 256", &[FIXTURE]).unwrap();
    assert_eq!(opening_moves(&run.weights()), opening_moves(&old));

    let refusal = |flags| run.train(flags, &[&run.latest()]).unwrap_err();
    assert!(refusal("--actor-width 128").contains("has 256 units"));

    let widest = Widths { actor: Some(768), critic: Some(768), judge: Some(768) };
    for variant in [Variant::Standard, Variant::FourPlayers] {
        let trainer = Trainer::new(Recipe { variant, widths: widest, ..Recipe::default() }, None);
        let fits = |trainer: Trainer| Weights::from_bytes(&trainer.weights().to_bytes()).is_ok();
        assert!(trainer.map_or_else(|error| error == RecipeError::TooLarge, fits), "{variant}");
    }
}

#[test]
fn a_resumed_run_keeps_its_judge_and_its_place_in_the_judges_games() {
    let widths = Widths { actor: Some(128), critic: Some(128), judge: Some(128) };
    let recipe = Recipe { games: 32, judge_games: 96, widths, ..Recipe::default() };
    let mut trainer = Trainer::new(recipe, None).unwrap();
    trainer.step();
    trainer.step();
    let saved = Weights::from_bytes(&trainer.weights().to_bytes()).unwrap();

    let resumed = Trainer::new(recipe, Some(&saved)).unwrap();
    assert!(*resumed.weights() == saved);
    assert_eq!((resumed.stage(), resumed.progress(Stage::Judge)), (Some(Stage::Judge), (32, 96)));

    // A judge speaks of one actor, so more play starts its count again.
    let mut longer = Trainer::new(Recipe { games: 64, ..recipe }, Some(&saved)).unwrap();
    assert!(*longer.weights() == saved);
    longer.step();
    assert_eq!(longer.progress(Stage::Judge), (0, 96));
}

#[test]
fn a_variant_trains_from_nothing_resumes_and_starts_another_but_not_the_standard_game() {
    let (first, second) = (Run::new("two"), Run::new("four"));
    let line = |more: &str| format!("--judge-games 0 {SMALL} {more}");
    first.train(&line("--variant two_players --games 64"), &[]).unwrap();
    first.train(&line("--games 96"), &[&first.latest()]).unwrap();
    assert_eq!((first.weights().variant(), first.weights().games()), (Variant::TwoPlayers, 96));

    let refusal = second.train(&line("--variant standard --games 32"), &[&first.latest()]);
    assert!(refusal.unwrap_err().contains("two_players cannot be trained for standard"));
    second.train(&line("--variant four_players --games 32"), &[&first.latest()]).unwrap();
    assert_eq!((second.weights().variant(), second.weights().games()), (Variant::FourPlayers, 32));
}

#[test]
fn an_average_is_neither_of_its_two_files_and_overwrites_none() {
    let run = Run::new("averaged");
    run.train("--games 20064 --judge-games 0 --rate 0.1", &[FIXTURE]).unwrap();
    let average_with = |start: &str| {
        let arguments = ["average", &run.latest(), start, "--out", &run.file("mean.weights")];
        let output = Command::new(env!("CARGO_BIN_EXE_qipai")).args(arguments).output().unwrap();
        String::from_utf8(output.stderr).unwrap()
    };
    assert!(average_with("models/wild.weights").contains("differ in their variant"));
    let second = Run::new("averaged-further");
    second.train("--games 20200 --judge-games 0 --rate 0.1", &[&run.latest()]).unwrap();
    assert_eq!(average_with(&second.latest()), "");
    assert!(average_with(&second.latest()).contains("cannot write"));

    let mean = Weights::open(run.file("mean.weights").as_ref()).unwrap();
    assert!(*mean != run.weights() && *mean != second.weights());
    assert!(average(&mean, &mean).unwrap() == *mean);
}
