//! Runs that move by way of empty cells and columns.

use std::collections::HashMap;

use super::{
    Board, Move, PileId, Refusal,
    description::{Moves, Space},
};

impl Board {
    /// The most cards that can move to a pile at once.
    pub fn room(&self, to: PileId) -> usize {
        if !to.is_column() {
            return 1;
        }
        let game = self.rules().description();
        match game.columns.moves {
            Moves::OneCard => 1,
            Moves::Run
            | Moves::SameSuitRun
            | Moves::TopCardOrWholeColumn
            | Moves::AnyFaceUpGroup => game.card_count(),
            Moves::Supermove => (self.empty_cells().count() + 1) << self.spare_columns(to).count(),
        }
    }

    /// The single-card moves that a legal move stands for. Where runs move as a unit, the move itself.
    pub fn expand(&self, wanted: Move) -> Result<Vec<Move>, Refusal> {
        self.check(wanted)?;
        let is_supermove = self.rules().description().columns.moves == Moves::Supermove;
        if wanted.count == 1 || !is_supermove || !wanted.from.is_column() {
            return Ok(vec![wanted]);
        }
        let cells: Vec<PileId> = self.empty_cells().collect();
        let columns: Vec<PileId> = self.spare_columns(wanted.to).collect();
        let mut singles = Vec::new();
        push_single_moves(wanted, &cells, &columns, &mut singles);
        Ok(singles)
    }

    /// The legal moves that take a run of several suits to another column by way of empty columns,
    /// in a game where only a run of one suit moves.
    pub(crate) fn moves_by_suit(&self, wanted: Move) -> Option<Vec<Move>> {
        let (rules, source) = (self.rules(), self.pile(wanted.from));
        let run = source.get(source.len().checked_sub(wanted.count)?..)?;
        let parts: Vec<usize> =
            run.chunk_by(|one, next| one.suit() == next.suit()).map(<[_]>::len).collect();
        let columns: Vec<PileId> = self.spare_columns(wanted.to).collect();
        if parts.is_empty()
            || parts.len() > 1 << columns.len()
            || !run.windows(2).all(|pair| rules.builds(pair[1], pair[0]))
        {
            return None;
        }
        // Each part moves as a single card does in a supermove.
        let mut steps = Vec::new();
        push_single_moves(Move { count: parts.len(), ..wanted }, &[], &columns, &mut steps);
        let (mut board, mut parts_on) = (*self, HashMap::from([(wanted.from, parts)]));
        let make = |step: Move| {
            let count = parts_on.get_mut(&step.from)?.pop()?;
            parts_on.entry(step.to).or_default().push(count);
            let made = Move { count, ..step };
            board.play(made).ok().map(|()| made)
        };
        steps.into_iter().map(make).collect()
    }

    pub(crate) fn empty_cells(&self) -> impl Iterator<Item = PileId> {
        self.empty_piles().filter(|pile| pile.is_cell())
    }

    /// The empty columns that accept any card, and so can hold part of a run while it moves.
    pub(super) fn spaces(&self) -> impl Iterator<Item = PileId> {
        let takes_any = match self.rules().description().columns.space {
            Space::AnyCard => true,
            Space::King | Space::LastRank | Space::Nothing => false,
        };
        self.empty_piles().filter(move |&pile| takes_any && pile.is_column())
    }

    /// The empty columns that can hold part of a run while it moves to `to`.
    fn spare_columns(&self, to: PileId) -> impl Iterator<Item = PileId> {
        self.spaces().filter(move |&space| space != to)
    }
}

fn push_single_moves(run: Move, cells: &[PileId], columns: &[PileId], singles: &mut Vec<Move>) {
    let Move { from, to, count } = run;
    let through_cells = cells.len() + 1;
    if count <= through_cells {
        let used = &cells[..count - 1];
        singles.extend(used.iter().map(|&cell| Move::single(from, cell)));
        singles.push(Move::single(from, to));
        singles.extend(used.iter().rev().map(|&cell| Move::single(cell, to)));
        return;
    }
    let (&spare, others) = columns.split_first().expect("a legal run has room");
    // Cards that wait in a spare column move twice, so put as few there as the other spare columns
    // allow. Do not put fewer than the cells can move at once.
    let parked = count
        .saturating_sub(through_cells << others.len())
        .max(through_cells.min(count - through_cells));
    push_single_moves(Move::new(from, spare, parked), cells, others, singles);
    push_single_moves(Move::new(from, to, count - parked), cells, others, singles);
    push_single_moves(Move::new(spare, to, parked), cells, others, singles);
}
