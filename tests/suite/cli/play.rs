//! What happens before a window would open.

use super::{run, run_with};

#[test]
fn help_has_examples_and_version_has_the_name() {
    for words in ["--help", "deal --help", "check --help"] {
        let outcome = run(words);
        assert_eq!((outcome.status, outcome.stderr.as_str()), (0, ""));
        assert!(outcome.stdout.contains("Examples:\n  freecell"), "{words}");
    }
    assert_eq!(run("--version").stdout, format!("freecell {}\n", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_input_is_refused_before_a_window_opens() {
    run("--deal 0").assert_refused("1 to 8,589,934,591");
    run("--deal 1 --board -").assert_refused("cannot be used with");
    run("--game bisley --cells 1").assert_refused("it has no options");
    run("--deal 1 deal 2").assert_refused("cannot be used with");
    run_with("--board -", &[], ": AS ZZ").assert_refused("line 1: \"ZZ\" is not a card");
}

#[cfg(not(feature = "app"))]
#[test]
fn a_build_without_the_game_says_so() {
    for words in ["", "--deal -1", "--game klondike --draw 3"] {
        run(words).assert_refused("this build has no window");
    }
}

#[cfg(all(feature = "app", target_os = "linux"))]
#[test]
fn with_no_display_it_says_so_in_a_sentence_and_stores_nothing() {
    let data = tempfile::tempdir().unwrap();
    let mut program = assert_cmd::Command::new(super::PROGRAM);
    program.args(["--deal", "1"]).env_clear().env("FREECELL_DATA_DIR", data.path());
    let output = program.timeout(std::time::Duration::from_secs(60)).output().unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert!(message.contains("no display") && message.lines().count() == 1, "{message}");
    assert_eq!((output.status.code(), data.path().read_dir().unwrap().count()), (Some(2), 0));
}
