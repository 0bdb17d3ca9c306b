//! All that a player reads or hears, in their language. No Bevy and no I/O.
//!
//! A function of [`say`] makes [`Words`], and a [`Language`] turns those into text when they are
//! shown. `docs/languages.md` describes the files in `assets/languages`.

#[cfg(any(feature = "app", not(target_family = "wasm")))]
mod catalogue;
#[cfg(not(target_family = "wasm"))]
mod check;
#[cfg(feature = "app")]
pub(crate) mod dates;
#[cfg(not(target_family = "wasm"))]
mod entries;
mod formatter;
#[cfg(not(target_family = "wasm"))]
mod mistake;
#[cfg(not(target_family = "wasm"))]
mod plurals;
mod shipped;
mod tag;
#[cfg(not(target_family = "wasm"))]
mod template;
#[cfg(test)]
pub(crate) mod tests;
mod words;

/// A function for each message of `en.ftl`. It takes the variables in the order in which the English
/// first has them. A message that the desktop game never uses is a warning.
#[cfg_attr(any(not(feature = "app"), target_family = "wasm"), allow(dead_code))]
pub(crate) mod say {
    use super::words::{Number, Words};

    include!(concat!(env!("OUT_DIR"), "/say.rs"));
}

#[cfg(any(feature = "app", not(target_family = "wasm")))]
pub(crate) use catalogue::{Catalogue, LanguageFile, Source};
#[cfg(not(target_family = "wasm"))]
pub(crate) use check::{LONGEST_FILE, Report, check};
#[cfg(feature = "app")]
pub(crate) use formatter::Language;
pub(crate) use tag::{Tag, read_tag};
#[cfg(not(target_family = "wasm"))]
pub(crate) use template::template;
pub(crate) use words::Words;
