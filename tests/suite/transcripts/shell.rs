//! The shell in which a transcript's commands run.

use std::{env, fs, os::unix::fs::symlink, path::Path, time::Duration};

use assert_cmd::Command;
use tempfile::TempDir;

use crate::cli::Outcome;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures");

/// Runs commands with Bash in a temporary copy of a release's folder, which also gets a copy of
/// `fixtures`. There is no display, the system has no decks, and the player's folder is `data`,
/// which starts empty.
pub struct Shell {
    folder: TempDir,
    /// Holds the program under the name `freecell`.
    programs: TempDir,
}

impl Shell {
    pub fn new(program: &Path, release: &Path) -> Self {
        let (folder, programs) = (TempDir::new().unwrap(), TempDir::new().unwrap());
        symlink(program, programs.path().join("freecell")).unwrap();
        for source in [&release.join("."), Path::new(FIXTURES)] {
            Command::new("cp").arg("-R").arg(source).arg(folder.path()).assert().success();
        }
        Self { folder, programs }
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// In the outcome, the path of the temporary folder is written as `$PWD`.
    pub fn run(&self, command: &str) -> Outcome {
        let folder = fs::canonicalize(self.folder()).unwrap();
        let path = format!("{}:{}", self.programs.path().display(), env::var("PATH").unwrap());
        let output = Command::new("bash")
            .args(["--norc", "-o", "pipefail", "-c", command])
            .current_dir(&folder)
            .env_clear()
            .env("PATH", path)
            .env("FREECELL_DATA_DIR", folder.join("data"))
            .envs(["HOME", "XDG_DATA_DIRS"].map(|name| (name, &folder)))
            .timeout(Duration::from_secs(120))
            .output()
            .unwrap();
        assert!(output.status.code().is_some(), "`{command}` was killed or took too long");
        let Outcome { status, stdout, stderr } = output.into();
        let hide_folder = |text: String| text.replace(folder.to_str().unwrap(), "$PWD");
        Outcome { status, stdout: hide_folder(stdout), stderr: hide_folder(stderr) }
    }
}
