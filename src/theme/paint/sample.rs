//! Pictures that show a theme off.

use glam::{UVec2, Vec2};
use resvg::tiny_skia::Pixmap;

use super::{Painter, RANK_HEIGHT, RANK_MARGIN, in_parallel};
use crate::{
    rules::{Card, PileId, Rank, Suit},
    theme::canvas::{Rect, fill, paste, rounded, whole},
};

/// The width of a card on the contact sheet, in pixels.
const SHEET_CARD: f32 = 150.0;
const SHEET_GAP: f32 = 14.0;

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
            self.lay(&mut canvas, &picture, corner + Vec2::X * place * width);
        }
        canvas
    }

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
            self.lay(&mut canvas, &picture, at);
        }
        self.lay(&mut canvas, &self.back(card), place(0, 4));
        let piles = [PileId::Cell(0), PileId::Column(0), PileId::Stock].into_iter();
        for (column, pile) in (1..).zip(piles.chain(Suit::FOUNDATIONS.map(PileId::Foundation))) {
            paste(&mut canvas, &self.marker(pile, card), place(column, 4), 1.0);
        }

        // Buried cards at half the size, where a deck shows whether it can be read.
        let small = self.card_size(SHEET_CARD / 2.0);
        let rank_height = (small.x as f32 * RANK_HEIGHT * self.theme.index_size()).round();
        let fan = rank_height + (2.5 * RANK_MARGIN * small.x as f32).round();
        let rows = ((card.y - small.y) as f32 / fan) as usize + 1;
        let mut buried = std::iter::repeat_with(Card::all).flatten().step_by(19);
        for column in 0..10 {
            for (row, face) in buried.by_ref().take(rows).enumerate() {
                let at = place(8, 4) + Vec2::new(column as f32 * pitch.x / 2.0, row as f32 * fan);
                self.lay(&mut canvas, &self.face(face, small, Some(rank_height)), at);
            }
        }
        canvas
    }

    fn card_size(&self, width: f32) -> UVec2 {
        (Vec2::new(1.0, self.theme.card_height()) * width).round().as_uvec2()
    }

    /// Puts a card down, with a likeness of its shadow.
    fn lay(&self, canvas: &mut Pixmap, card: &Pixmap, at: Vec2) {
        const RINGS: u8 = 6;
        let (size, shadow) = (whole(card).size(), self.theme.shadow());
        let corner = at.round() + Vec2::Y * shadow.drop * size.x;
        let strength = if shadow.blur < 0.02 { 0.2 } else { 0.06 };
        let colour = shadow.colour.with_alpha(shadow.colour.alpha() * strength);
        for ring in 0..RINGS {
            let reach = shadow.blur * size.x * 0.5 * f32::from(ring) / f32::from(RINGS);
            let around = Rect::from_corners(corner, corner + size).inflate(reach);
            fill(canvas, &rounded(around, self.theme.corner() * size.x + reach), colour);
        }
        paste(canvas, card, at, 1.0);
    }
}
