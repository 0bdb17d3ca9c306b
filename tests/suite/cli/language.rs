//! `freecell language`, and the other commands in a foreign locale.

use std::{fs, path::Path};

use assert_cmd::Command;
use tempfile::TempDir;

use super::{Outcome, PROGRAM};

fn run_in(folder: &Path, locale: &str, words: &str) -> Outcome {
    let mut command = Command::new(PROGRAM);
    command.envs(["LANG", "LC_ALL", "LANGUAGE"].map(|name| (name, locale)));
    command.args(words.split(' ')).current_dir(folder).env("FREECELL_DATA_DIR", folder);
    command.write_stdin("3a 32 7a").output().unwrap().into()
}

#[test]
fn a_new_language_is_listed_and_checked_line_by_line() {
    let folder = TempDir::new().unwrap();
    let run = |words| run_in(folder.path(), "C", words);
    let path = run("language new nl").stdout.trim().to_owned();
    let list = run("language list").stdout;
    assert!(
        list.contains("en      original          English\n") && list.contains("nl      yours"),
        "{list}"
    );
    assert_eq!(
        run("language check languages/nl.ftl --complete").stdout,
        "languages/nl.ftl is valid and complete.\n"
    );
    run("language new nl").assert_refused("cannot write");
    run("language new ../nl").assert_refused("tag is like de");
    run("language new dutch").assert_refused("tag is like de");

    fs::write(&path, "undo = Terug\n").unwrap();
    assert!(run("language check languages/nl.ftl").stdout.contains("is valid, and leaves out "));
    let incomplete = run("language check languages/nl.ftl --complete");
    assert!(incomplete.status == 1 && incomplete.stderr.contains("language-name is missing"));

    fs::write(&path, "undo = Terug\n\nnext-game = Volgende: { $spel }\n").unwrap();
    let checked = run("language check languages/nl.ftl");
    assert_eq!(
        checked.stderr,
        "error: languages/nl.ftl: line 3: next-game has no variable $spel\n"
    );
    assert_eq!(checked.status, 1);
    run("language check absent.ftl").assert_refused("cannot check absent.ftl");
    fs::rename(&path, folder.path().join("dutch.ftl")).unwrap();
    run("language check dutch.ftl").assert_refused("named after its tag");
}

#[test]
fn the_examples_in_the_help_work_as_they_are_typed() {
    let folder = TempDir::new().unwrap();
    let help = run_in(folder.path(), "C", "language --help").stdout;
    let examples = help.lines().filter_map(|line| line.strip_prefix("  freecell "));
    let subcommands = examples.filter(|words| words.starts_with("language "));
    let outcomes = Vec::from_iter(subcommands.map(|words| run_in(folder.path(), "C", words)));
    assert_eq!(Vec::from_iter(outcomes.iter().map(|it| it.status)), [0, 0]);
    assert!(outcomes[1].stdout.ends_with("nl.ftl is valid and complete.\n"));
}

#[test]
fn a_tag_names_the_players_file_and_a_newer_file_is_reported() {
    let folder = TempDir::new().unwrap();
    let run = |words| run_in(folder.path(), "C", words);
    run("language check cs-CZ").assert_refused("no file of your own for cs-CZ");
    let path = run("language new cs-CZ").stdout.trim().to_owned();
    assert_eq!(run("language check cs_cz").stdout, format!("{path} is valid and complete.\n"));

    fs::write(&path, "undo = Zpět\nlanguage-version = 2\n").unwrap();
    let checked = run("language check cs-CZ --complete");
    assert_eq!((checked.status, checked.stdout), (1, format!("{path} has 1 mistake.\n")));
    assert!(checked.stderr.starts_with(&format!("error: {path}: line 2: a newer release wrote")));
}

#[test]
fn an_unknown_language_is_refused_with_the_known_ones() {
    let folder = TempDir::new().unwrap();
    run_in(folder.path(), "C", "language new zu");
    let refused = run_in(folder.path(), "C", "--language xx");
    refused.assert_refused("there is no language \"xx\"; the languages are ");
    assert!(refused.stderr.contains(" en, ") && refused.stderr.ends_with(", zu\n"));
}

#[test]
fn subcommands_print_the_same_in_every_locale_and_with_any_setting_or_file() {
    let [plain, foreign] = [(); 2].map(|()| TempDir::new().unwrap());
    fs::create_dir(foreign.path().join("languages")).unwrap();
    for tag in ["en", "de"] {
        let text = "refusal-cell-taken = Besetzt\ngame-freecell = Freie Zelle\ncard = { $suit }-{ $rank }\n";
        fs::write(foreign.path().join(format!("languages/{tag}.ftl")), text).unwrap();
    }
    fs::write(
        foreign.path().join("settings.ron"),
        "(version: 2, content: (language: Some(\"de\")))",
    )
    .unwrap();
    for words in
        ["deal 1", "check 1 -", "hint 1", "hint 1 --json", "game list", "stats", "solve 11982"]
    {
        let expected = run_in(plain.path(), "C", words);
        assert!(!expected.stdout.is_empty());
        for locale in ["de_DE.UTF-8", "ru_RU.UTF-8"] {
            assert_eq!(run_in(foreign.path(), locale, words), expected, "{words}");
        }
    }
}
