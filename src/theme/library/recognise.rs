//! Tells the files of themes and decks from the other files that a player gives the game.

use std::path::Path;

use super::{
    archive::{ZIP_START, is_named_zip},
    foreign::is_svg,
    location::is_index,
};
use crate::theme::{format, limits};

/// What a file is, as far as themes are concerned.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Zip,
    /// A deck's SVG, or the file that describes the folder of a theme or a deck.
    Unzipped,
    /// The text of a `theme.ron` under another name.
    MisnamedTheme,
    /// The file is named like a zip, but is not one.
    FalseZip,
    Other,
}

impl FileKind {
    /// How many of a file's first bytes [`Self::of`] needs.
    pub(crate) const BYTES_NEEDED: usize = limits::TEXT.most as usize;

    pub(crate) fn of(path: &Path, start: &[u8]) -> Self {
        let text = format::normalise(&start[..start.len().min(Self::BYTES_NEEDED)]);
        if start.starts_with(ZIP_START) {
            Self::Zip
        } else if is_index(path) || is_svg(&path.to_string_lossy()) {
            Self::Unzipped
        } else if format::read(&text, path).is_ok() {
            Self::MisnamedTheme
        } else if is_named_zip(path) {
            Self::FalseZip
        } else {
            Self::Other
        }
    }
}
