//! The files in `assets/lessons`, as they are written.

use serde::Deserialize;

macro_rules! files {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("../../assets/lessons/", $name, ".ron")))),*]
    };
}

/// Each lesson's name and text, in the order in which they are listed.
pub const FILES: [(&str, &str); 10] = files!(
    "freecell",
    "klondike",
    "spider",
    "pyramid",
    "tripeaks",
    "low-cards",
    "free-cells",
    "empty-column",
    "long-runs",
    "not-too-soon"
);

#[derive(Deserialize)]
#[serde(rename = "Lesson", deny_unknown_fields)]
pub struct LessonFile {
    pub game: String,
    pub board: String,
    /// Each is one move in standard notation.
    pub steps: Vec<String>,
}
