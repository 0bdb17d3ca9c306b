//! The text of a transcript.
//!
//! ```text
//! Any text outside an entry is a comment.
//!
//! $ echo 3a 32 7a | freecell check 1 -
//! Does not win: 0 of 52 cards are home after 2 moves (standard dialect).
//! ! move 3 (7a, 8C) is illegal: That free cell is taken
//! [exit 1]
//! ```
//!
//! Lines that start with `!` went to standard error. A command with no `[exit N]` line has not been
//! recorded yet.

use std::fmt;

use crate::cli::Outcome;

const PROMPT: &str = "\n$ ";

#[derive(Debug, PartialEq)]
pub struct Transcript {
    introduction: String,
    pub entries: Vec<Entry>,
}

#[derive(Debug, PartialEq)]
pub struct Entry {
    pub command: String,
    pub outcome: Option<Outcome>,
    /// The text between this entry and the next.
    comment: String,
}

impl Transcript {
    /// The text must open with a comment.
    pub fn read(text: &str) -> Self {
        let mut parts = text.trim_end().split(PROMPT);
        let introduction = parts.next().unwrap().to_owned();
        Self { introduction, entries: parts.map(Entry::read).collect() }
    }
}

impl Entry {
    fn read(text: &str) -> Self {
        let mut lines = text.split('\n');
        let command = lines.next().unwrap().to_owned();
        let is_recorded = lines.clone().any(|line| exit_status(line).is_some());
        let outcome = is_recorded.then(|| read_outcome(&mut lines));
        Self { command, outcome, comment: lines.flat_map(|line| [line, "\n"]).collect() }
    }
}

fn exit_status(line: &str) -> Option<i32> {
    line.strip_prefix("[exit ")?.strip_suffix(']')?.parse().ok()
}

fn read_outcome<'a>(lines: impl Iterator<Item = &'a str>) -> Outcome {
    let (mut stdout, mut stderr) = (String::new(), String::new());
    for line in lines {
        match (exit_status(line), line.strip_prefix('!')) {
            (Some(status), _) => return Outcome { status, stdout, stderr },
            (None, Some(rest)) => stderr.extend([rest.strip_prefix(' ').unwrap_or(rest), "\n"]),
            (None, None) => stdout.extend([line, "\n"]),
        }
    }
    panic!("an outcome ends with its exit status");
}

/// An outcome as the lines that follow its command.
pub fn write(Outcome { status, stdout, stderr }: &Outcome) -> String {
    let mark = |line: &str| if line.is_empty() { "!\n".to_owned() } else { format!("! {line}\n") };
    format!("{stdout}{}[exit {status}]\n", stderr.lines().map(mark).collect::<String>())
}

impl fmt::Display for Transcript {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.introduction)?;
        for Entry { command, outcome, comment } in &self.entries {
            write!(f, "$ {command}\n{}{comment}", outcome.as_ref().map(write).unwrap_or_default())?;
        }
        Ok(())
    }
}
