//! `freecell profile`: moving everything to or from another device.

use std::path::PathBuf;

use clap::Subcommand;

use super::{answer::Answer, failure::Failure, input::Input, output, stored};
use crate::store::{
    PROFILE_LIMIT, Profile, ProfileError, Store, ThemeChoice, WriteMode, write_whole_file,
};

pub(super) const EXAMPLES: &str = "\
A browser exports and imports the same file, under Settings, Profile.

Examples:
  freecell profile export backup.ron
  freecell profile import ~/Downloads/freecell-profile-2026-12-25.ron";

#[derive(Debug, Subcommand)]
pub(super) enum ProfileCommand {
    /// Write the games, statistics and settings to one file
    Export {
        /// Where to write it, or - for standard output
        file: PathBuf,
    },
    /// Add the games of an exported profile to these, and replace the settings with its own
    Import {
        /// The profile, or - for standard input
        file: Input,
    },
}

pub(super) fn run(command: &ProfileCommand) -> Result<Answer, Failure> {
    match command {
        ProfileCommand::Export { file } => {
            let text = stored::read(Store::export)?.map_err(Failure::Export)?;
            if file.as_os_str() == "-" {
                output::print(&text)?;
            } else {
                write_whole_file(file, text.as_bytes())
                    .map_err(|error| Failure::WriteFile(file.clone(), error))?;
            }
        }
        ProfileCommand::Import { file } => {
            let failed = |error| Failure::Import(file.clone(), error);
            let profile = Profile::read(&file.bytes(PROFILE_LIMIT)?).map_err(failed)?;
            let imported = Store::on_disk(WriteMode::AtOnce).import(profile, has_theme);
            let imported = imported.map_err(failed)?;
            output::tell(imported);
            if imported.is_partly_unsaved {
                return Err(failed(ProfileError::Storage));
            }
        }
    }
    Ok(Answer::Yes)
}

#[cfg(feature = "themes")]
fn has_theme(choice: &ThemeChoice) -> bool {
    crate::theme::Library::on_disk().has(choice)
}

#[cfg(not(feature = "themes"))]
fn has_theme(_: &ThemeChoice) -> bool {
    false
}
