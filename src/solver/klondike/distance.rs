//! An estimate of how far a position is from a win. It orders the search and never prunes it.

use super::{
    cards::{DECK, RANK, count, each, first, lower_than},
    family::Family,
    layout::Layout,
    pass::Pass,
    position::Position,
};

const FEATURES: usize = 14;

/// The weight of each value that [`features`] returns.
#[derive(Clone, Copy)]
pub struct Weights([i16; FEATURES]);

impl Weights {
    /// The weights were tuned by trial on sample deals. FreeCell uses King Albert's, plus a weight
    /// for each occupied cell.
    pub fn new(layout: &Layout, pass: Pass) -> Self {
        Self(match (layout.family, layout.draw, pass == Pass::Shorten) {
            (Family::Klondike, 1, false) => [19, -27, 22, 6, 1, 0, -4, 6, 4, -8, 7, 6, 7, 15],
            (Family::Klondike, 1, true) => [8, 8, 8, 8, 8, 0, -16, 4, 4, 4, 2, 2, 0, 10],
            (Family::Klondike, _, false) => [14, -2, 33, 24, -15, 0, -1, 9, -7, 2, 11, 0, -1, 13],
            (Family::Klondike, _, true) => [15, -14, -28, -4, -2, 0, 27, 5, 0, -1, 10, 8, 1, 54],
            (Family::Bisley, _, false) => [19, -2, -2, 27, -39, 0, 5, 9, 11, 11, 0, 3, 0, 5],
            (Family::Bisley, _, true) => [19, -2, -2, 27, -39, 0, 5, 9, 11, 11, 0, 3, 0, 40],
            (Family::Open, _, false) => [15, 31, -15, 13, -40, 40, -84, 11, 13, 13, 3, 1, 0, 12],
            (Family::Open, _, true) => [6, 24, 11, 5, -36, 40, -67, 10, 7, 6, 5, 0, 0, 69],
        })
    }

    pub fn distance(&self, position: &Position, layout: &Layout, cost: u16) -> i16 {
        if position.is_won() {
            return i16::MIN;
        }
        let terms = features(position, layout, cost).into_iter().zip(self.0);
        let sum: i32 = terms.map(|(feature, weight)| i32::from(feature) * i32::from(weight)).sum();
        sum.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }
}

fn features(position: &Position, layout: &Layout, cost: u16) -> [u16; FEATURES] {
    let spare = position.spare(layout);
    let dealt = position.unmoved & !spare;
    let next_home = position.next_home(layout);
    let (mut over_next, mut piled, mut piled_over_lower) = (0, 0, 0);
    let (mut short_of_kings, mut depths) = (0, 0);
    for run in position.runs(layout) {
        let beneath = layout.beneath[usize::from(run.head)];
        let Some(lowest) = first(beneath).filter(|_| dealt & run.cards != 0) else {
            short_of_kings += u16::from(12 - run.head / RANK);
            continue;
        };
        let (depth, built) = (layout.depth[usize::from(run.head)], run.length - 1);
        for wanted in each(beneath & next_home) {
            over_next += u16::from(depth + built - layout.depth[usize::from(wanted)]);
        }
        if built > 0 {
            piled += u16::from(built);
            let higher = run.cards & position.joined & !lower_than(lowest + RANK);
            piled_over_lower += u16::from(count(higher));
        }
        depths += u16::from(depth) * u16::from(depth + 1) / 2;
    }
    let undrawn = if layout.draw > 0 { count(spare) - position.waste } else { 0 };
    [
        count(DECK & !position.home).into(),
        count(dealt).into(),
        count(dealt & layout.over_lower).into(),
        count(dealt & layout.in_the_way).into(),
        count(spare).into(),
        count(position.cells).into(),
        position.spaces(layout).into(),
        over_next,
        piled,
        piled_over_lower,
        short_of_kings,
        depths,
        undrawn.into(),
        cost,
    ]
}
