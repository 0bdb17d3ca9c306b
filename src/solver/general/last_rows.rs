//! Finds lost deals of Aces Up from the stock alone.
//!
//! A row covers every column, and some card always lies under it. So a win must take that row and
//! all later ones off at least one column. Until then there is no empty column, and those cards can
//! leave only by beating each other.

use std::collections::HashSet;

use super::{card::PackedCard, position::Position, tables::Tables};
use crate::{
    rules::description::{Build, Goal, Stock},
    solver::bits::{bit, has},
};

/// The test gives up on some rows after it has had this many positions.
const MOST_POSITIONS: usize = 2000;

/// Whether some of the stock's last rows can never be taken off a column.
pub fn stay_on_every_column(position: &Position, tables: &Tables) -> bool {
    let (game, stock) = (tables.game, position.stock(tables));
    let is_plain = game.goal == Goal::OnlyAcesLeft
        && matches!(game.stock, Some(Stock::DealRow { .. }))
        && game.columns.build == Build::Never
        && (tables.cells, tables.reserves) == (0, 0);
    let is_table_empty = position.starts[tables.talon()] == 0;
    let first_cards = (0..stock.len()).step_by(tables.columns.max(1)).skip(is_table_empty.into());
    is_plain && first_cards.rev().any(|first| !may_clear_a_column(&stock[first..], tables))
}

fn may_clear_a_column(rows: &[PackedCard], tables: &Tables) -> bool {
    // A position is the number of cards that have been dealt, and a bit for each that has left.
    let mut untried = vec![(tables.columns.min(rows.len()), 0)];
    let mut seen = HashSet::new();
    while let Some((dealt, gone)) = untried.pop() {
        if !seen.insert((dealt, gone)) {
            continue;
        }
        let top =
            |column| (column..dealt).step_by(tables.columns).rfind(|&it| !has(gone, it as u8));
        let tops: Option<Vec<usize>> = (0..tables.columns).map(top).collect();
        let Some(tops) = tops.filter(|_| seen.len() < MOST_POSITIONS) else { return true };
        let shown = tops.iter().fold(0, |faces, &top| faces | rows[top].bit());
        untried.push(((dealt + tables.columns).min(rows.len()), gone));
        let beaten = tops.into_iter().filter(|&top| tables.partners[rows[top].face()] & shown != 0);
        untried.extend(beaten.map(|top| (dealt, gone | bit(top as u8))));
    }
    false
}
