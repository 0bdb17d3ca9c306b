//! Runs today's program against the transcripts of each release. `docs/compatibility.md` says what
//! they fix, and how to record them.

mod compare;
mod shell;
mod transcript;
mod wins;

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use self::{
    compare::{Refusals, compare},
    shell::Shell,
    transcript::Transcript,
};
use crate::cli::PROGRAM;

const RELEASES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/releases");

fn paths_in(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    assert!(!paths.is_empty(), "{} is empty", folder.display());
    paths
}

/// Describes each command of a transcript that today's program answers differently.
fn differences(release: &Path, file: &Path) -> Vec<String> {
    let refusals =
        if file.ends_with("refused.txt") { Refusals::MayBecomeValid } else { Refusals::Stay };
    let shell = Shell::new(Path::new(PROGRAM), release);
    let transcript = Transcript::read(&fs::read_to_string(file).unwrap());
    assert!(!transcript.entries.is_empty(), "{} has no command", file.display());
    let differing = transcript.entries.iter().filter_map(|entry| {
        let command = &entry.command;
        let released = entry.outcome.as_ref().expect("every command has been recorded");
        let today = shell.run(command);
        let reason = compare(command, shell.folder(), released, &today, refusals).err()?;
        let (released, today) = (transcript::write(released), transcript::write(&today));
        let file = file.display();
        Some(format!("{file}: {reason}\n$ {command}\nReleased:\n{released}Today:\n{today}"))
    });
    differing.collect()
}

#[test]
fn the_program_answers_as_each_release_did() {
    let mut found = Vec::new();
    for release in paths_in(Path::new(RELEASES)) {
        for file in paths_in(&release.join("transcripts")) {
            if cfg!(feature = "themes") || !file.ends_with("theme.txt") {
                found.extend(differences(&release, &file));
            }
        }
    }
    assert!(found.is_empty(), "{}", found.join("\n"));
}

/// Fills in the commands that have no answer yet, and leaves every recorded answer as it is.
#[test]
#[ignore = "writes fixtures, and needs FREECELL_RELEASE and FREECELL_RELEASE_PROGRAM"]
fn record() {
    let setting = |name| env::var_os(name).unwrap_or_else(|| panic!("{name} is not set"));
    let release = Path::new(RELEASES).join(setting("FREECELL_RELEASE"));
    let program = fs::canonicalize(setting("FREECELL_RELEASE_PROGRAM")).unwrap();
    for file in paths_in(&release.join("transcripts")) {
        let shell = Shell::new(&program, &release);
        let mut transcript = Transcript::read(&fs::read_to_string(&file).unwrap());
        for entry in &mut transcript.entries {
            // Recorded commands run too, because a later command may need the files that they write.
            let outcome = shell.run(&entry.command);
            entry.outcome.get_or_insert(outcome);
        }
        let text = transcript.to_string();
        assert_eq!(Transcript::read(&text), transcript, "a transcript cannot hold this output");
        fs::write(file, text).unwrap();
    }
}
