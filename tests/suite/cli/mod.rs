//! The program, run as a script would run it.

mod check;
mod completions;
mod deal;
mod game;
mod hint;
mod language;
mod play;
mod profile;
mod solve;
mod streams;
mod survey;
#[cfg(feature = "themes")]
mod theme;

use std::{io::Write, process::Output, time::Duration};

use assert_cmd::Command;
use freecell::rules::Rules;
use tempfile::NamedTempFile;

pub const PROGRAM: &str = env!("CARGO_BIN_EXE_freecell");

#[derive(Debug, PartialEq, Eq)]
pub struct Outcome {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Outcome {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code().unwrap(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Checks for bad input: status 2, a message and no result.
    #[track_caller]
    pub fn assert_refused(&self, message: &str) {
        assert!(self.stderr.contains(message), "{self:?}");
        assert_eq!((self.status, self.stdout.as_str()), (2, ""));
    }
}

/// Runs the program with words, then with arguments that may have spaces in them.
pub fn run_with(words: &str, paths: &[&str], input: impl Into<Vec<u8>>) -> Outcome {
    let output = Command::new(PROGRAM)
        .args(words.split_whitespace())
        .args(paths)
        .write_stdin(input)
        .timeout(Duration::from_secs(60))
        .output()
        .unwrap();
    output.into()
}

pub fn run(words: &str) -> Outcome {
    run_with(words, &[], "")
}

/// The flags that ask for these rules.
pub fn flags(rules: Rules) -> String {
    let options = rules.options();
    let numbers = [("cells", options.cells), ("columns", options.columns), ("draw", options.draw)];
    let numbers =
        numbers.iter().filter_map(|&(name, number)| Some(format!(" --{name} {}", number?)));
    let take_back =
        options.take_back.map_or("", |on| if on { " --take-back" } else { " --no-take-back" });
    format!("--game {}{take_back}{}", rules.variant().name(), numbers.collect::<String>())
}

pub fn file(content: impl AsRef<[u8]>) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(content.as_ref()).unwrap();
    file
}

pub fn path(file: &NamedTempFile) -> &str {
    file.path().to_str().unwrap()
}
