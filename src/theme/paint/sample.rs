//! A small picture of a theme, for the screen on which the player chooses one.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::Painter;
use crate::{
    rules::{Card, Rank, Suit},
    theme::canvas::whole,
};

impl Painter {
    /// The back and a few cards on the table, for the picker.
    pub(crate) fn sample(&self, size: UVec2) -> Pixmap {
        // Each card's left edge, in card widths.
        const PLACES: [f32; 4] = [0.0, 0.55, 1.1, 1.65];
        let mut canvas = self.table(size);
        let at = whole(&canvas);
        let spread = Vec2::new(PLACES[3] + 1.0, self.theme.card_height());
        let width = (at.size() * Vec2::new(0.88, 0.8) / spread).min_element().floor().max(1.0);
        let card = self.card_size(width);
        let cards = [(7, Suit::Diamonds), (1, Suit::Spades), (12, Suit::Hearts)];
        let cards =
            cards.iter().filter_map(|&(rank, suit)| Some(Card::new(Rank::new(rank)?, suit)));
        let faces = cards.map(|face| self.face(face, card, None));
        let corner = at.center() - spread * width / 2.0;
        for (picture, place) in [self.back(card)].into_iter().chain(faces).zip(PLACES) {
            self.draw_with_shadow(&mut canvas, &picture, corner + Vec2::X * place * width);
        }
        canvas
    }
}
