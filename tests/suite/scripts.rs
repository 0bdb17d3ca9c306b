//! The scripts that a player runs.

use std::process::Command;

/// `scripts/play` reads this file, and the game takes its language from the environment.
#[test]
fn the_shared_script_leaves_the_environment_as_it_is() {
    let environment_after = |file| {
        let mut bash = Command::new("bash");
        bash.args(["-ec", &format!("source {file}; export -p")]).env_remove("LANGUAGE");
        String::from_utf8_lossy(&bash.output().unwrap().stdout).into_owned()
    };
    assert_eq!(environment_after("scripts/common.sh"), environment_after("/dev/null"));
}
