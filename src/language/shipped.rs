//! What `build.rs` found in `assets/languages`.

/// The id and the variables of each English message, in the order of the ids.
pub(super) static MESSAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/messages.rs"));

/// The tag, the name and the text of each language, with English first. A browser has only the
/// English text, and downloads the others.
pub(super) static FILES: &[(&str, &str, Option<&str>)] =
    include!(concat!(env!("OUT_DIR"), "/languages.rs"));

pub(super) fn english() -> &'static str {
    FILES[0].2.unwrap_or_default()
}

/// The place of a message in [`MESSAGES`].
pub(super) fn find_message(id: &str) -> Option<usize> {
    MESSAGES.binary_search_by_key(&id, |message| message.0).ok()
}
