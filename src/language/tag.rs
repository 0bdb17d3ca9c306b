//! The tags that name languages, such as `de` and `pt-BR`.

pub(crate) type Tag = unic_langid::LanguageIdentifier;

/// Reads a tag such as `pt-BR` or `pt_br`. A word such as `german` is not one.
pub(crate) fn read_tag(text: &str) -> Option<Tag> {
    let tag: Tag = text.parse().ok()?;
    (!tag.language.is_empty() && tag.language.as_str().len() <= 3).then_some(tag)
}
