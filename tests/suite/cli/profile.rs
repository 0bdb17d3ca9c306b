//! `saved` and `stats`, which look at the player's files.

use std::{
    collections::BTreeMap,
    fs,
    path::{Path, PathBuf},
};

use assert_cmd::Command;
use serde_json::{Value, json};
use tempfile::TempDir;

use super::{Outcome, PROGRAM, run};

const SAMPLES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/store/version-1");
const TABLE: &str = "games/freecell/table.ron";

fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let inside = |path: PathBuf| match fs::read(&path) {
        Ok(bytes) => BTreeMap::from([(path, bytes)]),
        Err(_) => contents(&path),
    };
    paths.flat_map(inside).collect()
}

fn copy_of_samples() -> TempDir {
    let folder = TempDir::new().unwrap();
    for (path, bytes) in contents(Path::new(SAMPLES)) {
        let path = folder.path().join(path.strip_prefix(SAMPLES).unwrap());
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// Runs a command, and checks that it changes no file.
fn run_in(folder: &TempDir, words: &str) -> Outcome {
    let before = contents(folder.path());
    let mut command = Command::new(PROGRAM);
    command.args(words.split(' ')).env("FREECELL_DATA_DIR", folder.path());
    let output = command.output().unwrap();
    assert_eq!(contents(folder.path()), before);
    output.into()
}

#[test]
fn before_the_first_game_there_is_no_save_and_no_result() {
    let folder = TempDir::new().unwrap();
    let saved = run_in(&folder, "saved");
    assert_eq!((saved.status, &*saved.stdout, &*saved.stderr), (1, "", "there is no saved game\n"));
    let stats = run_in(&folder, "stats --json");
    assert_eq!(
        (stats.status, &*stats.stdout),
        (0, "{\"played\":0,\"won\":0,\"assisted\":0,\"games\":[]}\n")
    );
}

#[test]
fn saved_prints_the_board_and_nothing_else() {
    assert_eq!(run_in(&copy_of_samples(), "saved"), run("deal 3"));
}

#[test]
fn stats_adds_up_every_rule_set() {
    let folder = copy_of_samples();
    let table = "\
Game               Played     Won  Assisted  Streak  Best streak  Best time  Fewest moves
FreeCell                3       1         0       0            1       2:54            88
Klondike (draw 3)       1       0         0       0            0          -             -
All games               4       1         0
";
    assert_eq!(run_in(&folder, "stats").stdout, table);
    let report: Value = serde_json::from_str(&run_in(&folder, "stats --json").stdout).unwrap();
    assert_eq!((&report["played"], &report["won"]), (&json!(4), &json!(1)));
    let classic = json!({
        "title": "FreeCell", "game": "freecell", "cells": 4, "columns": 8, "take_back": false,
        "draw": 0, "played": 3, "won": 1, "streak": 0, "best_streak": 1, "best_seconds": 174.0,
        "fewest_moves": 88, "classic_deals_won": 1, "assisted": 0, "suits": 4, "passes": null,
        "best_scores": {},
    });
    assert_eq!(report["games"][0], classic);
}

#[test]
fn a_damaged_save_is_read_from_its_copy_and_left_as_it_is() {
    let folder = copy_of_samples();
    let table = folder.path().join(TABLE);
    fs::copy(&table, table.with_extension("ron.bak")).unwrap();
    fs::write(table, "(version: 1, con").unwrap();
    let saved = run_in(&folder, "saved");
    assert_eq!((saved.status, saved.stdout), (0, run("deal 3").stdout));
    assert!(saved.stderr.contains("damaged"), "{}", saved.stderr);
}

#[test]
fn files_from_a_newer_version_give_no_answer() {
    let folder = copy_of_samples();
    fs::write(folder.path().join(TABLE), "(version: 3)").unwrap();
    run_in(&folder, "saved").assert_refused("newer version");
    run_in(&folder, "stats").assert_refused("newer version");
}

#[test]
fn a_profile_moves_between_folders_and_a_bad_one_is_refused() {
    let (from, to) = (copy_of_samples(), TempDir::new().unwrap());
    let import = |text: &str| -> Outcome {
        let mut command = Command::new(PROGRAM);
        command.env("FREECELL_DATA_DIR", to.path()).args(["profile", "import", "-"]);
        command.write_stdin(text).output().unwrap().into()
    };
    import("(version: 1,\ncontent: 7)").assert_refused("standard input: it is no profile");
    let imported = import(&run_in(&from, "profile export -").stdout);
    assert!(imported.stderr.contains("2 new results and 2 games in progress"), "{imported:?}");
    for words in ["stats --json", "saved"] {
        assert_eq!(run_in(&to, words).stdout, run_in(&from, words).stdout);
    }
}

#[test]
fn the_saved_game_has_a_link_and_a_bad_link_opens_no_window() {
    let link = run_in(&copy_of_samples(), "saved --link").stdout;
    assert!(link.starts_with("fc1-") && link.len() < 40, "{link}");
    let open = |link: &str| super::run_with("--link", &[link], "");
    open(&link[..link.len() - 2]).assert_refused("cut short or changed");
    open("https://example.org/").assert_refused("holds no game");
    open(&format!("fc1-{}", "A".repeat(20_000))).assert_refused("over the limit");
    run("--daily --deal 1").assert_refused("cannot be used with");
    run("--daily --cells 2")
        .assert_refused("that game is FreeCell, and cannot be played under other rules");
}

#[cfg(unix)]
#[test]
fn an_export_that_fails_part_way_leaves_the_old_backup() {
    let (data, backups) = (copy_of_samples(), TempDir::new().unwrap());
    let backup = backups.path().join("backup.ron");
    fs::write(&backup, "the old backup").unwrap();
    let export = |file_limit: &str| -> Outcome {
        let script =
            format!("trap '' XFSZ; ulimit -f {file_limit}; exec \"$0\" profile export \"$1\"");
        let mut shell = Command::new("sh");
        shell.args(["-c", &script, PROGRAM]).arg(&backup).env("FREECELL_DATA_DIR", data.path());
        shell.output().unwrap().into()
    };
    export("1").assert_refused("cannot write");
    assert_eq!(contents(backups.path()), [(backup.clone(), b"the old backup".to_vec())].into());
    assert_eq!(export("unlimited").status, 0);
    assert_eq!(fs::read_to_string(&backup).unwrap(), run_in(&data, "profile export -").stdout);
}
