//! Loads the cards: their faces, their back and their shape.

use super::{
    Chain, Layer,
    chain::FieldValue,
    files::{FileRef, Files, Role, styled},
};
use crate::{
    rules::{Card, Rank, Suit},
    theme::{
        ThemeError,
        art::Art,
        error::Problem,
        format::{self, Cell, Count, Names, ThemeFile},
        loaded::{Deck, Faces, PerCard},
        outline::{own_corner, own_height},
    },
};

/// The words for `{rank}` and `{suit}`, where they are not the usual ones.
#[derive(Clone, Copy, Default)]
pub(super) struct Words<'a>(Option<&'a Names<13>>, Option<&'a Names<4>>);

impl Words<'_> {
    fn fill(self, pattern: &str, card: Card) -> String {
        // Cut very long text, so that the result stays small. Text that long cannot name a file
        // anyway.
        let short = |text: &str| text.chars().take(500).collect::<String>();
        let (rank, suit) = (card.rank(), card.suit());
        let rank = self.0.map_or(rank.name(), |names| &names.0[usize::from(rank.number() - 1)]);
        let suit = self.1.map_or(suit.name(), |names| &names.0[suit as usize]);
        short(&short(pattern).replace("{rank}", &short(rank))).replace("{suit}", &short(suit))
    }
}

/// Loads a picture for each of these cards, from a path pattern.
pub(super) fn per_card(
    files: &mut Files,
    (layer, written, words): (&Layer, &str, Words),
    cards: impl Iterator<Item = Card>,
    role: Role,
    style: impl Fn(Art) -> Art,
) -> Result<PerCard, ThemeError> {
    let is_one_each = written.contains("{rank}") && written.contains("{suit}");
    let load = |card| {
        let path = &words.fill(written, card);
        let named = FileRef { layer, written, path, card: is_one_each.then_some(card) };
        Ok((card, style(files.picture(named, role)?)))
    };
    cards.map(load).collect()
}

pub(super) fn is_pixel_art(chain: &Chain) -> bool {
    chain.get(|file| file.card.crisp)
}

/// Loads the deck. `backs` is the theme that the back comes from, which may use the same sheet.
pub(super) fn deck(files: &mut Files, chain: &Chain, backs: &Chain) -> Result<Deck, ThemeError> {
    let is_pixel_art = is_pixel_art(chain);
    let stated = chain.stated(|file| file.faces.as_ref());
    let pictures = pictures(files, &stated, backs)?;
    let mut part = |field: fn(&ThemeFile) -> Option<&String>, ranks: &[u8], role, is_stencil| {
        let FieldValue { value, layer, .. } = chain.stated(field);
        let cards = Card::all().filter(|card| ranks.contains(&card.rank().number()));
        let style = |art| styled(art, is_pixel_art, is_stencil);
        per_card(files, (layer, value, Words::default()), cards, role, style)
    };
    let all: Vec<u8> = Rank::all().map(Rank::number).collect();
    let ranks = part(|file| file.parts.rank.as_ref(), &all, Role::Card, true)?;
    let suits = part(|file| file.parts.suit.as_ref(), &all, Role::Suit, true)?;

    let height = chain.stated(|file| file.card.height);
    let corner = chain.stated(|file| file.card.corner);
    let mut shape = (height.value.0, corner.value.0);
    let faces = if let Some(pictures) = pictures {
        let pictures: PerCard = pictures
            .into_iter()
            .map(|(card, art)| (card, styled(art, is_pixel_art, false)))
            .collect();
        // If the height or the corner was inherited from a theme with other faces, measure it from
        // the pictures instead.
        let plain = &pictures[&Card::new(Rank::ACE, Suit::Clubs)];
        let version = stated.layer.file.version.unwrap_or_default();
        if height.distance > stated.distance {
            shape.0 = own_height(plain, version);
        }
        if corner.distance > stated.distance {
            let for_square_pictures = if is_pixel_art { 0.0 } else { shape.1 };
            shape.1 = own_corner(plain, shape.0, version).unwrap_or(for_square_pictures);
        }
        Faces::Pictures(pictures)
    } else {
        let mut panels = part(|file| file.parts.ace.as_ref(), &[1], Role::Card, false)?;
        panels.extend(part(|file| file.parts.court.as_ref(), &[11, 12, 13], Role::Card, false)?);
        Faces::Composed { panels, pips: chain.get(|file| file.parts.pips) }
    };
    let letters = super::letters::of_deck(files, chain)?;
    Ok(Deck {
        height: shape.0,
        corner: shape.1,
        cuts_corners: corner.distance <= stated.distance,
        index_size: chain.get(|file| file.card.index_size).0,
        index_overlay: chain.get(|file| file.card.index_overlay),
        #[cfg(any(test, feature = "app"))]
        is_pixel_art,
        #[cfg(any(test, feature = "app"))]
        own_index: match &faces {
            Faces::Composed { .. } => None,
            Faces::Pictures(pictures) => {
                Some(crate::theme::own_index::OwnIndex::measure(pictures, shape.0))
            }
        },
        ranks,
        letters,
        suits,
        faces,
    })
}

/// The pictures of the faces, or `None` if the faces are composed from parts.
fn pictures(
    files: &mut Files,
    &FieldValue { value, layer, .. }: &FieldValue<&format::Faces>,
    backs: &Chain,
) -> Result<Option<PerCard>, ThemeError> {
    let pictures = match value {
        format::Faces::Composed => return Ok(None),
        format::Faces::Files { path, ranks, suits } => {
            check_pattern(layer, path)?;
            let words = Words(ranks.as_ref(), suits.as_ref());
            per_card(files, (layer, path, words), Card::all(), Role::Card, |art| art)
        }
        format::Faces::Sheet { path, id, ranks, suits } => {
            let (sheet, words) = (FileRef::new(layer, path), Words(ranks.as_ref(), suits.as_ref()));
            let pattern = id.as_deref().unwrap_or("{rank}-{suit}");
            check_pattern(layer, pattern)?;
            let mut ids: Vec<_> = Card::all().map(|card| words.fill(pattern, card)).collect();
            let back = backs.stated(|file| file.back.as_ref());
            let shares_sheet = back.layer.folder == layer.folder && back.value.path == *path;
            ids.extend(back.value.id.clone().filter(|_| shares_sheet));
            files.open_sheet(sheet, &ids)?;
            let element = |(card, id): (Card, String)| {
                Ok((card, files.element(FileRef { card: Some(card), ..sheet }, &id)?))
            };
            Card::all().zip(ids).map(element).collect()
        }
        &format::Faces::Grid { ref path, columns, rows, order, ace_last } => {
            let columns = Count(columns.map_or(13, |columns| columns.0));
            let rows = Count(rows.map_or(4, |rows| rows.0));
            let cut = |card: Card| {
                let number = u32::from(card.rank().number());
                let column = Count(if ace_last { (number + 11) % 13 + 1 } else { number });
                let suit = card.suit() as usize;
                let row = Count(order.map_or(suit as u32, |order| order.0[suit]) + 1);
                let cell = Cell { column, row, columns, rows };
                Ok((card, files.cell(FileRef::new(layer, path), cell)?))
            };
            Card::all().map(cut).collect()
        }
    };
    pictures.map(Some)
}

/// Checks that a pattern has both `{rank}` and `{suit}`. Otherwise several cards would look the
/// same.
fn check_pattern(layer: &Layer, pattern: &str) -> Result<(), ThemeError> {
    if pattern.contains("{rank}") && pattern.contains("{suit}") {
        return Ok(());
    }
    let problem = "expected both {rank} and {suit} in this pattern".to_owned();
    Err(layer.error(pattern, Problem::Syntax(problem)))
}

pub(super) fn back(files: &mut Files, chain: &Chain) -> Result<Art, ThemeError> {
    let FieldValue { value: back, layer, .. } = chain.stated(|file| file.back.as_ref());
    let named = FileRef::new(layer, &back.path);
    let art = match (&back.id, back.cell) {
        (Some(id), _) => files.element(named, id),
        (None, Some(cell)) => files.cell(named, cell),
        (None, None) => files.picture(named, Role::Card),
    };
    Ok(styled(art?, is_pixel_art(chain), false))
}
