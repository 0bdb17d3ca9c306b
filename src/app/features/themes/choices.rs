//! Which themes the picker offers for each part, and what choosing one does.

use crate::theme::{Listing, Origin, ThemeChoice, ThemePart};

/// The themes that have such a part of their own, in the order in which they are shown. The classic
/// theme is first, and the extras follow the other built-in themes.
pub fn offered(listings: &[Listing], part: ThemePart) -> Vec<&Listing> {
    let mut themes: Vec<_> = listings.iter().filter(|it| it.own_parts.contains(&part)).collect();
    themes.sort_by_cached_key(|Listing { name, title, origin, .. }| {
        let is_extra = *origin == Origin::BuiltIn && name.starts_with("extra/");
        (*origin, name != ThemeChoice::CLASSIC, is_extra, title.to_lowercase())
    });
    themes
}

/// The theme that this part comes from. If the chosen theme only inherits the part, that is one of
/// the themes that it extends.
pub fn source_of<'a>(
    listings: &'a [Listing],
    part: ThemePart,
    choice: &ThemeChoice,
) -> Option<&'a Listing> {
    let own = match part {
        ThemePart::All => &None,
        ThemePart::Deck => &choice.deck,
        ThemePart::Back => &choice.back,
        ThemePart::Table => &choice.table,
    };
    let named = |name: &String| listings.iter().find(|theme| theme.name == *name);
    let chain =
        std::iter::successors(named(own.as_ref().unwrap_or(&choice.theme)), |it| named(&it.parent));
    // Broken themes may extend each other in a circle.
    chain.take(listings.len()).find(|theme| theme.own_parts.contains(&part))
}

/// The choice with this part taken from the theme with this name.
pub fn with_part(now: &ThemeChoice, part: ThemePart, name: &str) -> ThemeChoice {
    let (now, own) = (now.clone(), (name != now.theme).then(|| name.to_owned()));
    match part {
        ThemePart::All => ThemeChoice { index_overlay: now.index_overlay, ..ThemeChoice::of(name) },
        ThemePart::Deck => ThemeChoice { deck: own, ..now },
        ThemePart::Back => ThemeChoice { back: own, ..now },
        ThemePart::Table => ThemeChoice { table: own, ..now },
    }
}
