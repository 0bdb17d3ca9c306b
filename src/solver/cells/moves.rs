//! Lists the legal steps of a position, except those that only swap one empty place for another.

use super::{
    cards::{Cards, Code},
    layout::Layout,
    position::{Forcing, Position},
};

/// Receives each step in two parts: first the cards are lifted, and then they are put down. So a
/// card with several destinations is lifted only once.
pub trait Visitor {
    type Lifted: Copy;

    /// `top` is the last card of those that move with `card`.
    fn lift_from_column(&self, column: usize, card: Code, top: Code) -> Self::Lifted;
    fn lift_from_cell(&self, card: Code) -> Self::Lifted;
    fn send_home(&mut self, lifted: Self::Lifted);
    fn park(&mut self, lifted: Self::Lifted);
    fn build(&mut self, lifted: Self::Lifted, column: usize);
    fn fill(&mut self, lifted: Self::Lifted, column: usize);
}

/// Visits the steps of every card except `skipped`.
///
/// Part of a run goes to an empty column only in a search for a short win. Other searches lose
/// nothing, because moves of single cards reach the same positions.
#[inline(always)]
pub fn visit_steps(
    position: &Position,
    layout: &Layout,
    forcing: Forcing,
    skipped: Code,
    visitor: &mut impl Visitor,
) {
    let key = &position.key;
    let spare_columns = if layout.fillers == Cards::DECK { position.empty_columns } else { 0 };
    let room = (u32::from(position.empty_cells) + 1) << spare_columns;
    let fits = |card: Code, top: Code, room: u32| u32::from(card.rank() - top.rank()) < room;
    let loose = worth_moving(position, layout, forcing) - skipped.set();
    let open = (key.tops | key.cells) & loose;

    if position.empty_cells > 0 {
        for (column, &top) in position.tops[..layout.columns].iter().enumerate() {
            if open.has(top) {
                visitor.park(visitor.lift_from_column(column, top, top));
            }
        }
    }
    if position.empty_columns > 0 {
        let space = position.tops.iter().take_while(|&&top| top != Code::NONE).count();
        let room = if spare_columns > 0 { room / 2 } else { room };
        let fillers = loose & layout.fillers;
        for card in key.cells & fillers {
            visitor.fill(visitor.lift_from_cell(card), space);
        }
        for column in 0..layout.columns {
            let (top, head) = (position.tops[column], position.heads[column]);
            let lead = head.lead();
            if !head.is_on_table() && fillers.has(lead) && fits(lead, top, room) {
                visitor.fill(visitor.lift_from_column(column, lead, top), space);
            }
            let mut card = top;
            while card != lead && fits(card, top, room) {
                if fillers.has(card) {
                    visitor.fill(visitor.lift_from_column(column, card, top), space);
                }
                if forcing == Forcing::Harmless {
                    break;
                }
                card = position.base(card, layout);
            }
        }
    }
    for card in layout.children(key.tops) & loose {
        let mut top = card;
        while !(key.tops | key.cells).has(top) {
            top = position.child(top, layout);
        }
        if fits(card, top, room) {
            let lifted = lift(position, card, top, visitor);
            for base in layout.bases(card) & key.tops {
                visitor.build(lifted, position.place_of(base).0.into());
            }
        }
    }
    for card in position.wanted() & open {
        visitor.send_home(lift(position, card, card, visitor));
    }
}

/// The cards whose steps are searched. These are usually all the cards of the runs and the cells.
///
/// Where columns build in suit, a card in a cell loses nothing by moving onto its base: no other
/// card needs that place, and it can go back when the base must move. So while such a move is
/// possible, only that card and its base are returned.
#[inline(always)]
fn worth_moving(position: &Position, layout: &Layout, forcing: Forcing) -> Cards {
    let key = &position.key;
    if !layout.alternates
        && forcing == Forcing::Harmless
        && let Some(card) = (layout.children(key.tops) & key.cells).next()
    {
        return card.set() | layout.bases(card);
    }
    Cards::DECK - key.home - key.buried
}

#[inline(always)]
fn lift<V: Visitor>(position: &Position, card: Code, top: Code, visitor: &V) -> V::Lifted {
    match position.place_of(top).column() {
        Some(column) => visitor.lift_from_column(column, card, top),
        None => visitor.lift_from_cell(card),
    }
}
