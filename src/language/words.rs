//! Text that has not yet been put in a language.

use std::sync::Arc;

use super::shipped::find_message;

/// Something to tell the player. It becomes text only when it is shown, so it follows a change of
/// language.
///
/// A string does not convert to this type, so no text reaches a screen untranslated by accident.
#[derive(Clone, Debug, PartialEq)]
pub struct Words(pub(super) Kind);

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Kind {
    /// The place of a message among the English ones, and the values of its variables.
    Message(u16, Option<Arc<[Words]>>),
    Number(f64),
    Verbatim(Arc<str>),
    /// A separator, and then the items that it goes between.
    Joined(Arc<[Words]>),
    /// The text for any other language, and some language tags with a text each.
    Translated(&'static str, Arc<[(&'static str, &'static str)]>),
}

impl Words {
    pub(super) const fn plain(message: u16) -> Self {
        Self(Kind::Message(message, None))
    }

    pub(super) fn filled<const N: usize>(message: u16, values: [Self; N]) -> Self {
        Self(Kind::Message(message, Some(Arc::new(values))))
    }

    /// The message with this id, for the messages that are named after a file in `assets`.
    pub(crate) fn named(id: &str) -> Option<Self> {
        find_message(id).map(|message| Self::plain(message as u16))
    }

    /// Text that is the same in every language, such as a file's name or what the player has typed.
    pub(crate) fn verbatim(text: impl ToString) -> Self {
        Self(Kind::Verbatim(text.to_string().into()))
    }

    /// Text from a file that carries its own translations.
    pub(crate) fn translated(
        usual: &'static str,
        by_tag: impl Iterator<Item = (&'static str, &'static str)>,
    ) -> Self {
        Self(Kind::Translated(usual, by_tag.collect()))
    }

    pub(crate) fn joined(separator: Self, items: impl IntoIterator<Item = Self>) -> Self {
        Self(Kind::Joined([separator].into_iter().chain(items).collect()))
    }

    /// Whole sentences, one after another.
    #[cfg(feature = "app")]
    pub(crate) fn sentences(sentences: impl IntoIterator<Item = Self>) -> Self {
        Self::joined(Self::verbatim(' '), sentences)
    }

    /// Items that do not depend on each other, with commas between them.
    pub(crate) fn list(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::joined(Self::verbatim(", "), items.into_iter().map(Into::into))
    }

    /// A time as a clock shows it, such as `4:07`.
    #[cfg(feature = "app")]
    pub(crate) fn clock(time: std::time::Duration) -> Self {
        Self::verbatim(crate::words::clock_face(time))
    }
}

/// No text.
impl Default for Words {
    fn default() -> Self {
        Self::verbatim("")
    }
}

impl From<&Words> for Words {
    fn from(words: &Words) -> Self {
        words.clone()
    }
}

/// What a message can choose a plural form by.
pub(crate) trait Number: Into<Words> {}

macro_rules! numbers {
    ($($type:ty),*) => {$(
        impl Number for $type {}

        impl From<$type> for Words {
            fn from(number: $type) -> Self {
                Self(Kind::Number(number as f64))
            }
        }
    )*};
}

numbers!(u8, u16, u32, u64, usize, i32, f32, f64);
