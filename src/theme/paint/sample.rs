//! A small picture of a theme, for the screen on which the player chooses one.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::Painter;
use crate::{
    rules::{Card, PileId, Rank, Suit},
    theme::{
        ThemePart,
        canvas::{blank, paste, whole},
    },
};

impl Painter {
    /// A picture that shows this part of the theme, and little else.
    pub(crate) fn sample(&self, part: ThemePart, size: UVec2) -> Pixmap {
        let faces = |card| {
            let cards = [(7, Suit::Diamonds), (1, Suit::Spades), (12, Suit::Hearts)].into_iter();
            let cards = cards.filter_map(|(rank, suit)| Some(Card::new(Rank::new(rank)?, suit)));
            cards.map(move |face| self.face(face, card, None))
        };
        let mut canvas = match part {
            ThemePart::All | ThemePart::Table => self.table(size),
            ThemePart::Deck | ThemePart::Back => blank(size),
        };
        // The number of cards, the step from one to the next in card widths, and the share of the
        // picture that they may fill.
        let (count, step, share) = match part {
            ThemePart::All => (4.0, 0.55, Vec2::new(0.88, 0.8)),
            ThemePart::Deck => (3.0, 0.55, Vec2::splat(0.92)),
            ThemePart::Back => (2.0, 1.06, Vec2::splat(0.92)),
            ThemePart::Table => (2.0, 1.2, Vec2::splat(0.45)),
        };
        let (at, spread) =
            (whole(&canvas), Vec2::new((count - 1.0) * step + 1.0, self.theme.card_height()));
        let width = (at.size() * share / spread).min_element().floor().max(1.0);
        let (card, corner) = (self.card_size(width), at.center() - spread * width / 2.0);
        let pictures: Vec<Pixmap> = match part {
            ThemePart::All => [self.back(card)].into_iter().chain(faces(card)).collect(),
            ThemePart::Deck => faces(card).collect(),
            ThemePart::Back => vec![self.back(card); 2],
            ThemePart::Table => [PileId::Cell(0), PileId::Foundation(Suit::Spades)]
                .map(|it| self.marker(it, card))
                .into(),
        };
        for (index, picture) in pictures.iter().enumerate() {
            let place = corner + Vec2::X * index as f32 * step * width;
            match part {
                ThemePart::Table => paste(&mut canvas, picture, place, 1.0),
                _ => self.draw_with_shadow(&mut canvas, picture, place),
            }
        }
        canvas
    }
}
