//! A theme and those that it extends, which together give each field a value.

use std::path::PathBuf;

use crate::theme::{
    ThemeError,
    error::{Position, Problem, one_line},
    folder::Folder,
    format::{self, ThemeFile},
};

/// One `theme.ron`, or what stands for one in a deck that has none.
pub(in crate::theme) struct Layer {
    pub name: String,
    pub folder: Folder,
    pub file: ThemeFile,
    /// What messages call the file.
    shown: PathBuf,
    /// `None` if the player cannot see the text, so that a line number would mislead.
    text: Option<String>,
}

impl Layer {
    pub(in crate::theme) fn new(
        name: &str,
        folder: Folder,
        text: String,
        shown: PathBuf,
        is_on_show: bool,
    ) -> Result<Self, ThemeError> {
        let file = format::read(&text, &shown)?;
        Ok(Self { name: name.to_owned(), folder, file, shown, text: is_on_show.then_some(text) })
    }

    pub(in crate::theme) fn title(&self) -> String {
        let title = self.file.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        one_line(title.unwrap_or(&self.name), 60)
    }

    /// A problem with a string of this file, at the first place outside a comment that has it.
    pub(in crate::theme) fn blame(&self, value: &str, problem: Problem) -> ThemeError {
        let position = self.text.as_ref().and_then(|text| {
            let quoted = format!("\"{value}\"");
            let mut before = text.match_indices(&quoted).map(|(start, _)| &text[..start]);
            let is_value = |before: &&str| {
                let line = before.rsplit('\n').next().unwrap_or_default().trim();
                !line.starts_with("//") && !line.ends_with("title:")
            };
            before.find(is_value).map(Position::after)
        });
        problem.at(&self.shown, position)
    }
}

/// The nearest first, and the classic theme last.
pub(in crate::theme) struct Chain(pub Vec<Layer>);

/// A field's value, and who gave it.
pub(super) struct Stated<'a, T> {
    pub value: T,
    pub layer: &'a Layer,
    /// How many steps of `extend` away.
    pub distance: usize,
}

impl Chain {
    pub(super) fn find<'a, T>(
        &'a self,
        field: impl Fn(&'a ThemeFile) -> Option<T>,
    ) -> Option<Stated<'a, T>> {
        let mut layers = self.0.iter().enumerate();
        layers.find_map(|(distance, layer)| {
            Some(Stated { value: field(&layer.file)?, layer, distance })
        })
    }

    /// For a field that has a default.
    pub(super) fn stated<'a, T>(
        &'a self,
        field: impl Fn(&'a ThemeFile) -> Option<T>,
    ) -> Stated<'a, T> {
        self.find(field).expect("every chain ends in the classic theme, which has the defaults")
    }

    pub(super) fn get<'a, T>(&'a self, field: impl Fn(&'a ThemeFile) -> Option<T>) -> T {
        self.stated(field).value
    }
}
