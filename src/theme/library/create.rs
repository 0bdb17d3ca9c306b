//! Starts a new theme in the player's folder from the commented example.

use std::path::PathBuf;

use super::{Library, install::write_new};
use crate::theme::{
    ThemeError,
    folder::{RelativePath, THEME_FILE},
};

macro_rules! example {
    ($file:literal) => {
        ($file, include_str!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/example-theme/", $file)))
    };
}

const EXAMPLE: [(&str, &str); 2] = [example!("theme.ron"), example!("back.svg")];
impl Library {
    /// Starts a theme from the commented example, and returns the path of its `theme.ron`.
    pub(crate) fn create(&self, name: &str) -> Result<PathBuf, ThemeError> {
        self.check_name_is_free(name)?;
        let staging_folder = self.staging_folder()?;
        let copy = staging_folder.path().join("theme");
        for (file, text) in EXAMPLE {
            let text = text.replace("\"Example\"", &format!("\"{name}\""));
            write_new(&copy, &RelativePath::new(file)?, text.as_bytes())?;
        }
        Ok(self.publish(&copy, name)?.join(THEME_FILE))
    }
}
