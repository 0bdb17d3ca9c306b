//! A theme and those that it extends, which together give each field a value.

use std::path::PathBuf;

use crate::theme::{
    ThemeError,
    error::{Position, Problem, one_line},
    folder::Folder,
    format::{self, ThemeFile},
};

/// One `theme.ron` of a chain. For another game's deck, it is the generated one.
pub(in crate::theme) struct Layer {
    pub name: String,
    pub folder: Folder,
    pub file: ThemeFile,
    /// The path to show in messages.
    shown: PathBuf,
    /// The file's text, or `None` if it was generated. A line number in generated text would
    /// mislead the player.
    text: Option<String>,
}

impl Layer {
    pub(in crate::theme) fn new(
        name: &str,
        folder: Folder,
        text: String,
        shown: PathBuf,
        is_real_file: bool,
    ) -> Result<Self, ThemeError> {
        let file = format::read(&text, &shown)?;
        Ok(Self { name: name.to_owned(), folder, file, shown, text: is_real_file.then_some(text) })
    }

    pub(in crate::theme) fn title(&self) -> String {
        let title = self.file.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        one_line(title.unwrap_or(&self.name), 60)
    }

    /// Makes an error that points at the first place, outside a comment, where this file has the
    /// string `value`.
    pub(in crate::theme) fn error(&self, value: &str, problem: Problem) -> ThemeError {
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

/// A theme, then the theme that it extends, and so on. The classic theme is last.
pub(in crate::theme) struct Chain(pub Vec<Layer>);

/// A field's value, and the layer that sets it.
pub(super) struct FieldValue<'a, T> {
    pub value: T,
    pub layer: &'a Layer,
    /// How many steps of `extend` away that layer is.
    pub distance: usize,
}

impl Chain {
    pub(super) fn find<'a, T>(
        &'a self,
        field: impl Fn(&'a ThemeFile) -> Option<T>,
    ) -> Option<FieldValue<'a, T>> {
        let mut layers = self.0.iter().enumerate();
        layers.find_map(|(distance, layer)| {
            Some(FieldValue { value: field(&layer.file)?, layer, distance })
        })
    }

    /// Finds a field that always has a value, because the classic theme sets it.
    pub(super) fn stated<'a, T>(
        &'a self,
        field: impl Fn(&'a ThemeFile) -> Option<T>,
    ) -> FieldValue<'a, T> {
        self.find(field).expect("every chain ends in the classic theme, which has the defaults")
    }

    pub(super) fn get<'a, T>(&'a self, field: impl Fn(&'a ThemeFile) -> Option<T>) -> T {
        self.stated(field).value
    }
}
