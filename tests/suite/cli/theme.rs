//! `freecell theme`.

use std::fs;

use assert_cmd::Command;
use tempfile::TempDir;

use super::{Outcome, PROGRAM};

/// Runs in a folder that is also the player's, on a system with no decks.
fn theme(home: &TempDir, words: &str) -> Outcome {
    let output = Command::new(PROGRAM)
        .current_dir(home)
        .envs(
            ["FREECELL_DATA_DIR", "XDG_DATA_DIRS", "XDG_DATA_HOME"].map(|name| (name, home.path())),
        )
        .arg("theme")
        .args(words.split_whitespace())
        .output()
        .unwrap();
    output.into()
}

#[test]
fn a_new_theme_is_listed_checked_imported_and_previewed() {
    let home = TempDir::new().unwrap();
    let made = theme(&home, "new plum");
    assert!(fs::read_to_string(made.stdout.trim_end()).unwrap().contains("extend"), "{made:?}");
    assert_eq!(theme(&home, "import themes/plum --name pear").stdout, "pear\n");

    let list = theme(&home, "list").stdout;
    let rows: Vec<Vec<_>> = list.lines().map(|line| line.split_whitespace().collect()).collect();
    assert_eq!(rows[0], ["classic", "built-in", "Classic"]);
    assert_eq!(rows[rows.len() - 2..], [["pear", "yours", "plum"], ["plum", "yours", "plum"]]);

    for name in ["plum", "themes/plum", "themes/plum/theme.ron"] {
        let checked = theme(&home, &format!("check {name}"));
        assert_eq!((checked.status, checked.stdout.lines().next()), (0, Some("plum is valid.")));
    }
    assert_eq!(theme(&home, "preview pear --out sheet.png").status, 0);
    assert!(fs::read(home.path().join("sheet.png")).unwrap().starts_with(b"\x89PNG"));
}

#[test]
fn a_mistake_is_a_no_for_check_and_bad_input_for_the_rest() {
    let home = TempDir::new().unwrap();
    fs::write(home.path().join("theme.ron"), "(\n    titel: \"Plum\",\n)").unwrap();
    let message = "error: theme.ron:2:5: there is no field `titel`; did you mean `title`?\n";
    let expected = Outcome { status: 1, stdout: String::new(), stderr: message.to_owned() };
    assert_eq!(theme(&home, "check theme.ron"), expected);
    theme(&home, "preview theme.ron --out sheet.png").assert_refused(message);
    theme(&home, "import theme.ron").assert_refused(message);
    assert!(!home.path().join("sheet.png").exists());
}

#[test]
fn what_is_not_there_or_is_taken_is_bad_input() {
    let home = TempDir::new().unwrap();
    theme(&home, "check clasic").assert_refused("did you mean \"classic\"?");
    theme(&home, "check no/such").assert_refused("there is no such file");
    theme(&home, "import no.zip").assert_refused("there is no such file");
    theme(&home, "new classic").assert_refused("there is already a theme");
}
