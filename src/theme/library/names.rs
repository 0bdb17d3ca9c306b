//! Which names a theme may have, and how one is made from a file's name.

use std::path::Path;

use super::location::folder_of;
use crate::theme::folder::is_device;

const LONGEST_NAME: usize = 64;

pub(super) fn is_name(name: &str) -> bool {
    let is_allowed = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let has_length = (1..=LONGEST_NAME).contains(&name.chars().count());
    has_length && name.chars().all(is_allowed) && !name.starts_with('-') && !is_device(name)
}

fn stem_of(source: &Path) -> String {
    let path = folder_of(source);
    let path = std::path::absolute(path.join(".")).unwrap_or_else(|_| path.into());
    let name = if path.is_dir() { path.file_name() } else { path.file_stem() };
    name.unwrap_or_default().to_string_lossy().into_owned()
}

/// The name of a theme's own file or folder, if that is a valid name. It is kept unchanged, because
/// other themes may extend the theme by that name.
pub(super) fn own_name(source: &Path) -> String {
    Some(stem_of(source)).filter(|name| is_name(name)).unwrap_or_else(|| name_for(source))
}

/// Makes a valid, lower-case name from the name of any file or folder.
pub(super) fn name_for(source: &Path) -> String {
    let name = stem_of(source).to_lowercase();
    let name =
        ["svg-", "cardset-"].iter().find_map(|start| name.strip_prefix(start)).unwrap_or(&name);
    let words =
        name.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty());
    let name: String =
        words.collect::<Vec<_>>().join("-").chars().take(LONGEST_NAME - 10).collect();
    if name.is_empty() { "theme".to_owned() } else { name }
}
