//! The languages that there are, and which of them suits a player.

use std::borrow::Cow;

#[cfg(any(test, feature = "app"))]
use super::formatter::Language;
use super::{
    shipped::FILES,
    tag::{Tag, read_tag},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Shipped,
    Player,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LanguageFile {
    pub tag: Tag,
    /// What the language's speakers call it, if the file says.
    pub name: Option<String>,
    pub source: Source,
    /// It is `None` until a browser has downloaded it.
    pub(super) text: Option<Cow<'static, str>>,
}

impl LanguageFile {
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn text(&self) -> &str {
        self.text.as_deref().unwrap_or_default()
    }
}

/// The shipped files with English first, and then the player's.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Catalogue(pub(super) Vec<LanguageFile>);

impl Default for Catalogue {
    fn default() -> Self {
        let shipped = FILES.iter().filter_map(|&(tag, name, text)| {
            let (name, text) = (Some(name.to_owned()), text.map(Cow::from));
            Some(LanguageFile { tag: tag.parse().ok()?, name, source: Source::Shipped, text })
        });
        Self(shipped.collect())
    }
}

impl Catalogue {
    /// The shipped languages, and these files of the player's.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn with(own: impl IntoIterator<Item = LanguageFile>) -> Self {
        Self(Self::default().0.into_iter().chain(own).collect())
    }

    /// The first file of each language, in the order of the tags.
    pub(crate) fn languages(&self) -> Vec<&LanguageFile> {
        let mut files: Vec<&LanguageFile> = self.0.iter().collect();
        files.sort_by_key(|file| &file.tag);
        files.dedup_by_key(|file| &file.tag);
        files
    }

    /// The language that is nearest to a locale such as `de-AT` or `pt_BR.UTF-8`, if any is near.
    pub(crate) fn nearest(&self, locale: &str) -> Option<&Tag> {
        let wanted = read_tag(locale.split(['.', '@']).next()?.trim())?;
        let tags = self.0.iter().map(|file| &file.tag).filter(|it| it.language == wanted.language);
        tags.min_by_key(|tag| (**tag != wanted, tag.region != wanted.region, tag.region.is_some()))
    }

    /// The files that make up a language. Each corrects those before it, so `de-AT` needs only the
    /// messages that differ from `de`.
    pub(crate) fn layers(&self, tag: &Tag) -> Vec<&LanguageFile> {
        let mut files: Vec<_> =
            self.0.iter().filter(|it| it.tag.matches(tag, true, false)).collect();
        files.sort_by_key(|file| (file.tag == *tag, file.source));
        files
    }

    /// Fails with the tag of a file that has to be downloaded first.
    #[cfg(any(test, feature = "app"))]
    pub(crate) fn load(&self, tag: &Tag) -> Result<Language, Tag> {
        let layers = self.layers(tag);
        if layers == [&self.0[0]] {
            return Ok(Language::english());
        }
        let texts = layers.into_iter().map(|it| it.text.as_deref().ok_or_else(|| it.tag.clone()));
        Ok(Language::new(tag.clone(), texts.collect::<Result<Vec<_>, _>>()?))
    }

    /// Takes the text of a shipped file, which a browser has downloaded.
    #[cfg(any(test, target_family = "wasm"))]
    pub(crate) fn receive(&mut self, tag: &Tag, text: String) {
        if let Some(file) = self.0.iter_mut().find(|file| file.tag == *tag) {
            file.text = Some(text.into());
        }
    }
}
