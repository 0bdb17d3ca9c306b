//! An estimate of how far a position is from a win. It orders the search and never prunes it.

use super::{
    card::{Faces, PackedCard},
    position::Position,
    tables::Tables,
    weights::{Term, Weights},
};
use crate::rules::limits::MOST_COLUMNS;

#[derive(Clone, Copy, Default)]
struct ColumnScore {
    distance: i32,
    /// The cards that can be built on the column.
    builders: Faces,
    /// The bottom card of its last run, if that is a break.
    head: Faces,
}

/// The score of each column of a position. Its children reuse those of the columns that they share
/// with it.
#[derive(Default)]
pub struct ColumnScores([ColumnScore; MOST_COLUMNS as usize]);

impl ColumnScores {
    pub fn new(position: &Position, tables: &Tables, weights: &Weights) -> Self {
        let mut scores = Self::default();
        for column in 0..tables.columns {
            scores.0[column] = score(position, tables, weights, column);
        }
        scores
    }

    /// The distance of the position that these are from, or of one that was made from it.
    pub fn distance(
        &self,
        position: &Position,
        tables: &Tables,
        weights: &Weights,
        cost: u16,
    ) -> i16 {
        if position.is_won(tables) {
            return i16::MIN;
        }
        if position.can_never_deal(tables) {
            return i16::MAX;
        }
        let (mut sum, mut builders, mut heads, mut spaces) = (0, 0, 0, 0);
        for column in 0..tables.columns {
            let score = match position.changed >> column & 1 {
                0 => self.0[column],
                _ => score(position, tables, weights, column),
            };
            sum += score.distance;
            builders |= score.builders;
            heads |= score.head;
            spaces += u8::from(position.span(column).is_empty());
        }
        let cells = &position.cells[..tables.cells];
        let in_cells = cells.iter().filter(|&&card| card != PackedCard::NONE).count();
        let reserve = position.starts[tables.talon()] - position.starts[tables.columns];
        let [one, two, three, four, ..] = position.heights;
        let counts = [
            (Term::InCell, in_cells as u32),
            (Term::NoFreeCell, (in_cells == cells.len()).into()),
            (Term::InReserve, reserve.into()),
            (Term::InStock, position.stock(tables).len() as u32),
            (Term::InWaste, position.waste.into()),
            (Term::Pass, (position.pass - 1).into()),
            (Term::InPlace, position.filled_places.count_ones()),
            (Term::FirstSpace, (spaces > 0).into()),
            (Term::SecondSpace, (spaces > 1).into()),
            (
                Term::UnevenFoundations,
                (one.max(two).max(three).max(four) - one.min(two).min(three).min(four)).into(),
            ),
            (Term::Builder, builders.count_ones()),
            (Term::MovableRun, (builders & heads).count_ones()),
            (Term::Move, cost.into()),
        ];
        sum += counts.into_iter().map(|(term, count)| weights.of(term) * count as i32).sum::<i32>();
        sum.clamp((i16::MIN + 1).into(), i16::MAX.into()) as i16
    }
}

fn score(position: &Position, tables: &Tables, weights: &Weights, column: usize) -> ColumnScore {
    use Term::*;
    let cards = position.pile(column);
    let Some(&bottom) = cards.first() else { return ColumnScore::default() };
    let (mut sum, mut under, mut head) = (0, bottom, 0);
    // These describe the cards under the one that is being scored.
    let (mut beneath, mut face_down, mut wanted, mut lowness) = (0, 0, 0, 0);
    let (mut breaks, mut splits, mut run, mut run_pairs) = (0, 0, 0, 0);
    for &card in &cards[1..] {
        let face = card.face();
        beneath |= under.bit();
        face_down += i32::from(under.is_face_down());
        wanted += i32::from(under.is_in(position.next_home));
        lowness += i32::from(12 - tables.steps[under.face()]);
        let fits = under.is_in(tables.parents[face]);
        let is_over_lower = beneath & tables.lower[face] != 0;
        sum += weights.when(OverLower, is_over_lower)
            + weights.when(OverLowerInSuit, beneath & tables.lower_in_suit[face] != 0)
            + weights.of(OverWanted) * wanted
            + weights.when(OffSuit, fits && under.suit() != card.suit());
        if !under.is_face_down() && under.is_in(tables.carriers[face]) {
            run += 1;
            run_pairs += run;
        } else {
            sum += weights.of(SplitPair) * splits
                + weights.of(SplitOverWanted) * wanted
                + weights.when(SplitOverFaceDown, face_down > 0)
                + weights.of(SplitOverLowCards) * lowness / 16;
            (splits, run, head) = (splits + 1, 0, 0);
            if !fits || under.is_face_down() {
                sum += weights.when(BuiltOnFaceDown, fits)
                    + weights.when(BreakOnLower, under.is_in(tables.lower[face]))
                    + weights
                        .when(BreakWithoutParent, tables.parents[face] == 0 && !card.is_unknown())
                    + weights.when(BreakOverParent, !fits && beneath & tables.parents[face] != 0)
                    + weights.when(BreakOverLower, is_over_lower);
                (breaks, head) = (breaks + 1, card.bit());
            }
        }
        under = card;
    }
    let builders = tables.children[under.face()];
    sum += weights.of(Card) * cards.len() as i32
        + weights.of(FaceDown) * face_down
        + weights.of(FaceDownPair) * face_down * (face_down - 1) / 2
        + weights.of(Break) * breaks
        + weights.of(RunPairs) * run_pairs / 8
        + weights.of(Column)
        + weights.of(LowBottom) * i32::from(12 - tables.steps[bottom.face()])
        + weights.when(UnfitBottom, !bottom.is_in(tables.fill_spaces) && !bottom.is_unknown())
        + weights.when(Tidy, breaks == 0)
        + weights.when(ClosedTop, builders == 0 && !under.is_unknown());
    ColumnScore { distance: sum, builders, head }
}
