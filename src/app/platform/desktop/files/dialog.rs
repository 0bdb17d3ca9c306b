//! The system's file dialog.

use std::{path::PathBuf, pin::Pin};

use bevy::{prelude::*, winit::WINIT_WINDOWS};
use rfd::{AsyncFileDialog, FileHandle};

#[cfg(target_os = "linux")]
use super::linux::has_dialog;
use crate::{
    app::base::capabilities::WantedFile,
    language::{Language, Words, say},
};

/// What a dialog asks.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Open(WantedFile),
    /// The dialog suggests this name, in this folder.
    SaveProfile {
        name: String,
        folder: Option<PathBuf>,
    },
}

/// The answer to a [`Question`].
#[derive(Clone, Debug)]
pub enum Choice {
    Path(PathBuf),
    Cancelled,
    /// The system has no dialog to ask with.
    NoDialog,
}

pub type PendingChoice = Pin<Box<dyn Future<Output = Choice> + Send>>;

/// Opens a dialog that belongs to a window. Call this on the main thread, and wait on any other.
pub fn show(question: Question, window: Entity, language: &Language) -> PendingChoice {
    let dialog = WINIT_WINDOWS.with_borrow(|windows| match windows.get_window(window) {
        Some(parent) => AsyncFileDialog::new().set_parent(&**parent),
        None => AsyncFileDialog::new(),
    });
    let text = |words: Words| language.text(&words);
    // The game knows a file by its contents, so the player may also choose one with another extension.
    let filtered = |dialog: AsyncFileDialog, name, extensions: &[&str]| {
        let dialog = dialog.add_filter(text(name), extensions);
        // macOS merges all the filters into one list of extensions, which has no wildcard.
        if cfg!(target_os = "macos") {
            dialog
        } else {
            dialog.add_filter(text(say::dialog_all_files()), &["*"])
        }
    };
    let profiles = |dialog| filtered(dialog, say::dialog_profiles(), &["ron"]);
    match question {
        Question::Open(WantedFile::Profile) => {
            choice(profiles(dialog).set_title(text(say::dialog_import_profile())).pick_file())
        }
        Question::Open(WantedFile::Game) => choice(
            filtered(dialog, say::dialog_games(), &["ron"])
                .set_title(text(say::dialog_add_game()))
                .pick_file(),
        ),
        Question::Open(WantedFile::Theme) => {
            // A `theme.ron` or a KDE deck's `index.desktop` stands for its folder.
            let extensions = ["zip", "svg", "svgz", "ron", "desktop"];
            let dialog = filtered(dialog, say::dialog_themes(), &extensions);
            choice(dialog.set_title(text(say::dialog_add_theme())).pick_file())
        }
        Question::Open(WantedFile::ThemeFolder) => {
            choice(dialog.set_title(text(say::dialog_add_theme_folder())).pick_folder())
        }
        Question::SaveProfile { name, folder } => {
            let dialog = profiles(dialog).set_directory(folder.unwrap_or_default());
            choice(
                dialog
                    .set_title(text(say::dialog_export_profile()))
                    .set_file_name(name)
                    .save_file(),
            )
        }
    }
}

/// On Linux, rfd does nothing until its future is polled.
fn choice(picked: impl Future<Output = Option<FileHandle>> + Send + 'static) -> PendingChoice {
    Box::pin(async move {
        if !has_dialog().await {
            return Choice::NoDialog;
        }
        picked.await.map_or(Choice::Cancelled, |file| Choice::Path(file.into()))
    })
}

#[cfg(not(target_os = "linux"))]
async fn has_dialog() -> bool {
    true
}
