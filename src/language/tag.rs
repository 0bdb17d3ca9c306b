//! The tags that name languages, such as `de` and `pt-BR`.

pub(crate) type Tag = unic_langid::LanguageIdentifier;

/// Reads a tag, or a system's locale such as `pt_BR.UTF-8`. A word such as `german` is neither.
pub(crate) fn read_tag(text: &str) -> Option<Tag> {
    let tag: Tag = text.split(['.', '@']).next()?.trim().parse().ok()?;
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(tag)
}
