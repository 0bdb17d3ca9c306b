//! One picture with all of a theme's cards, for `freecell theme preview`.

use glam::Vec2;
use resvg::tiny_skia::Pixmap;

use super::{Painter, RANK_HEIGHT, RANK_MARGIN, in_parallel};
use crate::{
    rules::{Card, PileId, Suit},
    theme::canvas::paste,
};

/// The width of a card on the contact sheet, in pixels.
const SHEET_CARD: f32 = 150.0;
const SHEET_GAP: f32 = 14.0;

impl Painter {
    /// A row for each suit, then one with the back, the markers and a column as it is played.
    pub(crate) fn contact_sheet(&self) -> Pixmap {
        let card = self.card_size(SHEET_CARD);
        let pitch = card.as_vec2() + SHEET_GAP;
        let place =
            |column: usize, row: usize| Vec2::new(column as f32, row as f32) * pitch + SHEET_GAP;
        let mut canvas = self.table(place(13, 5).as_uvec2());
        let faces: Vec<_> = Card::all().collect();
        for (face, picture) in in_parallel(&faces, |&face| (face, self.face(face, card, None))) {
            let at = place(usize::from(face.rank().number() - 1), face.suit() as usize);
            self.draw_with_shadow(&mut canvas, &picture, at);
        }
        self.draw_with_shadow(&mut canvas, &self.back(card), place(0, 4));
        let piles = [PileId::Cell(0), PileId::Column(0), PileId::Stock].into_iter();
        for (column, pile) in (1..).zip(piles.chain(Suit::FOUNDATIONS.map(PileId::Foundation))) {
            paste(&mut canvas, &self.marker(pile, card), place(column, 4), 1.0);
        }

        // Add columns of overlapping cards at half the size, to show whether the deck is readable
        // in play.
        let small = self.card_size(SHEET_CARD / 2.0);
        let rank_height = (small.x as f32 * RANK_HEIGHT * self.theme.index_size()).round();
        let fan = rank_height + (2.5 * RANK_MARGIN * small.x as f32).round();
        let rows = ((card.y - small.y) as f32 / fan) as usize + 1;
        let mut buried = std::iter::repeat_with(Card::all).flatten().step_by(19);
        for column in 0..10 {
            for (row, face) in buried.by_ref().take(rows).enumerate() {
                let at = place(8, 4) + Vec2::new(column as f32 * pitch.x / 2.0, row as f32 * fan);
                self.draw_with_shadow(&mut canvas, &self.face(face, small, Some(rank_height)), at);
            }
        }
        canvas
    }
}
