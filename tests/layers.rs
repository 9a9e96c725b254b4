//! Imports point one way, and each layer keeps to its job.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::{Path, PathBuf};

const GAMES: [&str; 3] = ["doudizhu", "tichu", "mahjong"];

/// A module's path from the root of `src`.
type Module = Vec<String>;

/// The modules of `src/doudizhu`, as it declares them. Each may use only those before it.
fn order() -> Vec<&'static str> {
    let declarations = include_str!("../src/doudizhu/mod.rs").lines();
    declarations.filter_map(|line| line.strip_prefix("pub mod ")?.strip_suffix(';')).collect()
}

fn files(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files(&path) } else { vec![path] }).collect()
}

/// Each Rust file under `src` as its module path and its code, without comments and unit tests.
fn sources() -> Vec<(Vec<String>, String)> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let read = |path: PathBuf| {
        let name = path.strip_prefix(&root).unwrap().with_extension("");
        let module = name.iter().map(|part| part.to_str().unwrap().into());
        let text = fs::read_to_string(&path).unwrap();
        let lines = text.lines().take_while(|line| *line != "mod tests {");
        let code = lines.filter(|line| !line.trim_start().starts_with("//"));
        (
            module.filter(|part| part != "mod" && part != "main").collect(),
            code.collect::<Vec<_>>().join("\n"),
        )
    };
    let is_rust = |path: &PathBuf| path.extension().is_some_and(|ending| ending == "rs");
    let is_not_a_test = |(_, code): &(Module, String)| !code.contains("\n#[test]");
    files(&root).into_iter().filter(is_rust).map(read).filter(is_not_a_test).collect()
}

/// Every path in `code` that starts with `crate`, `super` or a module that it declares, from the
/// root and with braces expanded.
fn paths_used(module: &[String], code: &str) -> Vec<Vec<String>> {
    let spaced = ["{", "}", ",", ";", "(", ")", "<", ">", "[", "]", "&", "!", "::"]
        .iter()
        .fold(code.to_string(), |code, mark| code.replace(mark, &format!(" {mark} ")));
    let words: Vec<&str> = spaced.split_whitespace().collect();
    let is_child = |name: &str| code.contains(&format!("mod {name};"));
    let (mut paths, mut at) = (Vec::new(), 0);
    while at < words.len() {
        match words[at..] {
            ["crate", "::", ..] if module[0] == "bin" => {
                at += 2;
                follow(&words, &mut at, module[..2].to_vec(), &mut paths);
            }
            [first, "::", ..] if ["crate", "super"].contains(&first) || is_child(first) => {
                follow(&words, &mut at, module.to_vec(), &mut paths);
            }
            ["::", _, ..] => at += 2,
            _ => at += 1,
        }
    }
    paths
}

fn follow(words: &[&str], at: &mut usize, mut path: Vec<String>, paths: &mut Vec<Vec<String>>) {
    let word = words[*at];
    *at += 1;
    match word {
        "{" => {
            while words[*at] != "}" {
                follow(words, at, path.clone(), paths);
            }
            *at += 1;
            return;
        }
        "," => return,
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        name => path.push(name.into()),
    }
    if words.get(*at) == Some(&"::") {
        *at += 1;
        follow(words, at, path, paths);
    } else {
        paths.push(path);
    }
}

fn may_use(user: &[String], used: &[String]) -> bool {
    let [user, used] = [user, used].map(|path| path.iter().map(String::as_str).collect::<Vec<_>>());
    let place = |name| order().iter().position(|&known| known == name).expect(name);
    match (&user[..], &used[..]) {
        (["doudizhu", user, ..], ["doudizhu", used, ..]) => place(used) <= place(user),
        (["binding" | "lua" | "javascript", ..], ["doudizhu", "train", ..]) => false,
        (["binding", ..], ["lua" | "javascript", ..]) => false,
        (["lua", ..], ["javascript", ..]) | (["javascript", ..], ["lua", ..]) => false,
        (["binding" | "lua" | "javascript" | "bin" | "lib", ..], _) => true,
        (_, ["named" | "rng", ..]) => true,
        ([user, ..], [used, ..]) => user == used && GAMES.contains(user),
        _ => false,
    }
}

/// The file that defines what `path` names, through any re-exports.
fn defining_file(path: &[String], uses: &BTreeMap<Module, Vec<Module>>) -> Option<Module> {
    let depth = (1..=path.len()).rev().find(|&depth| uses.contains_key(&path[..depth]))?;
    let (file, name) = (&path[..depth], path.get(depth));
    let re_export = uses[file]
        .iter()
        .find(|used| name.is_some() && used.last() == name && used.as_slice() != path);
    match re_export {
        Some(used) => defining_file(used, uses),
        None => Some(file.to_vec()),
    }
}

/// The files that are in a cycle of imports.
fn tangled(sources: &[(Module, String)]) -> Vec<String> {
    let uses: BTreeMap<_, _> =
        sources.iter().map(|(file, code)| (file.clone(), paths_used(file, code))).collect();
    let imports_of = |(file, used): (&Module, &Vec<Module>)| {
        let files = used.iter().filter_map(|path| defining_file(path, &uses));
        (file.clone(), files.filter(|other| other != file).collect())
    };
    let mut imports: BTreeMap<Module, BTreeSet<Module>> = uses.iter().map(imports_of).collect();
    // What is left once no file can be taken from either end lies on a cycle.
    loop {
        let before = imports.clone();
        imports.retain(|file, imported| {
            imported.iter().any(|other| before.contains_key(other))
                && before.values().any(|others| others.contains(file))
        });
        if imports.len() == before.len() {
            return imports.keys().map(|file| file.join("::")).collect();
        }
    }
}

#[test]
fn no_files_import_each_other() {
    assert_eq!(tangled(&sources()), [""; 0]);
}

#[test]
fn a_cycle_through_a_re_export_is_seen() {
    let file = |path: &str, code: &str| (path.split('/').map(String::from).collect(), code.into());
    let mut sources = vec![
        file("game", "mod seat; mod table; pub use seat::Seat; pub use table::Table;"),
        file("game/table", "use super::Seat;"),
        file("game/seat", ""),
    ];
    assert_eq!(tangled(&sources), [""; 0]);
    sources[2] = file("game/seat", "use super::Table;");
    assert_eq!(tangled(&sources), ["game::seat", "game::table"]);
}

#[test]
fn the_architecture_page_lists_the_modules_in_order() {
    let page = include_str!("../docs/architecture.md");
    let rows = page.lines().take_while(|line| !line.starts_with("## "));
    let listed: Vec<_> =
        rows.filter_map(|row| row.strip_prefix("| `")?.split('`').next()).collect();
    assert_eq!(listed, order());
}

#[test]
fn each_module_uses_only_those_before_it() {
    let mut checked = 0;
    for (module, code) in sources() {
        for used in paths_used(&module, &code) {
            assert!(may_use(&module, &used), "{} uses {}", module.join("::"), used.join("::"));
            checked += 1;
        }
    }
    assert!(checked > 100, "only {checked} paths were found");
}

#[test]
fn a_use_against_the_order_is_seen_however_it_is_written() {
    let module = ["doudizhu", "rules", "check"].map(String::from);
    let allowed = |code| paths_used(&module, code).iter().all(|used| may_use(&module, used));
    assert!(allowed("use super::{Group, Rules}; use crate::{doudizhu::cards::Hand, rng::Rng};"));
    assert!(!allowed("use crate::doudizhu::{cards::{Hand, Rank}, trick::View};"));
    assert!(!allowed("let best = f(&super::super::split::split(hand));"));
    assert!(!allowed("use crate::tichu;"));
    assert!(!allowed("use crate::lua::Arg;"));
}

#[test]
fn only_the_bindings_name_lua_and_only_the_command_prints() {
    for (module, code) in sources() {
        let is_for_lua =
            module[0] == "lua" || module.starts_with(&["binding".into(), "host".into()]);
        assert!(is_for_lua || !code.contains("mlua"), "{module:?} names mlua");
        let prints = ["print!", "println!", "dbg!"].iter().any(|name| code.contains(name));
        assert!(module[0] == "bin" || !prints, "{module:?} prints");
    }
}

/// The standard library takes these from the system, and each system rounds them in its own way.
#[test]
fn what_decides_a_move_takes_its_mathematics_from_libm() {
    let methods = ["exp", "exp2", "ln", "log2", "log10", "powf", "tanh", "cbrt"];
    let layers = ["trick", "referee", "endgame", "puzzles", "net", "encoding", "robot", "review"];
    for (module, code) in sources() {
        let decides = module.get(1).is_some_and(|layer| layers.contains(&layer.as_str()));
        if module[0] == "doudizhu" && decides && module[module.len() - 1] != "training" {
            let used = methods.iter().find(|method| code.contains(&format!(".{method}(")));
            assert_eq!(used, None, "in {module:?}");
        }
    }
}

#[test]
fn no_type_of_dou_dizhu_shares_its_name() {
    let mut files_by_name: BTreeMap<String, Vec<Module>> = BTreeMap::new();
    for (module, code) in sources().into_iter().filter(|(module, _)| module[0] == "doudizhu") {
        for line in code.lines().filter(|line| !line.starts_with(' ')) {
            let mut words = line.split(|letter: char| !letter.is_alphanumeric());
            if words.any(|word| ["struct", "enum", "trait", "type"].contains(&word)) {
                files_by_name.entry(words.next().unwrap().into()).or_default().push(module.clone());
            }
        }
    }
    assert!(files_by_name.contains_key("Robot"));
    files_by_name.retain(|_, files| files.len() > 1);
    assert_eq!(files_by_name, BTreeMap::new());
}

#[test]
fn the_robot_and_the_trainer_name_a_variant_only_in_their_settings() {
    let names = ["is_standard", "::Standard", "Variant::Wild", "::DoubleWild", "Players"];
    let naming: BTreeSet<_> = sources()
        .into_iter()
        .filter(|(module, _)| module.len() > 2 && ["robot", "train"].contains(&module[1].as_str()))
        .filter(|(_, code)| names.iter().any(|name| code.contains(name)))
        .map(|(module, _)| module[1..].join("::"))
        .collect();
    assert_eq!(
        naming,
        ["robot::call_settings", "robot::settings", "train::variant_recipe"]
            .map(String::from)
            .into()
    );
}
