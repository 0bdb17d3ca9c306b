//! Finds positions of Klondike in which some cards block each other for good.
//!
//! The test plays an easier game, in which a card of the stock stays at hand once a draw could reach
//! it, and a card that has once been in a column can be built on for ever. If even that game cannot be won, neither can the
//! real one.

use super::{
    cards::{ACES, Cards, DECK, KINGS, RANK, bit, both_twins, each, either_twin, recoloured},
    layout::Layout,
    position::Position,
};

pub fn is_deadlocked(position: &Position, layout: &Layout) -> bool {
    let stock = position.spare(layout);
    let dealt = position.unmoved & !stock;
    let mut shown = position.runs(layout).fold(0, |cards, run| cards | run.cards);
    // Only a board from text can have a run under other cards, and the test does not follow those.
    if position.joined & !shown != 0 {
        return false;
    }
    let mut has_space = position.spaces(layout) > 0;
    let (mut home, mut bases, mut gone) = (position.home, shown, 0);
    let mut at_hand = if layout.draw == 1 { stock } else { position.reached_by_draws(layout) };
    loop {
        // A card that is built on another can only cross to that card's twin, until it goes home.
        let stuck = position.joined & !home;
        let [one_stuck, two_stuck] = [either_twin(stuck), both_twins(stuck)].map(parents);
        let open = both_twins(bases) & !two_stuck | either_twin(bases) & !one_stuck;
        let can_move = recoloured(open) >> RANK | if has_space { KINGS } else { 0 };
        let is_clear = at_hand | shown & (!one_stuck | both_twins(bases) & !two_stuck);
        let going_home = (home << RANK | ACES) & is_clear & !home;
        let brought_in = can_move & (at_hand | position.home) & !bases;
        let leaving = (can_move | going_home) & shown & !position.joined & !gone;
        if going_home | brought_in | leaving == 0 {
            return home != DECK;
        }
        (home, bases, gone) = (home | going_home, bases | brought_in, gone | leaving);
        if at_hand != stock && (going_home | brought_in) & stock != 0 {
            at_hand |= reached_without(stock, stock & (home | bases), layout);
        }
        has_space |= leaving & !dealt != 0;
        for card in each(leaving & dealt) {
            shown |= layout.under[usize::from(card)].map_or(0, bit);
        }
        bases |= shown;
        if dealt & !gone == 0 {
            return false;
        }
    }
}

/// The cards of the stock that draws could reach if any of the `playable` ones were taken out.
fn reached_without(stock: Cards, playable: Cards, layout: &Layout) -> Cards {
    let (mut reached, mut last, mut surplus, mut taken) = (0, 0, 0, 0);
    for card in layout.talon.iter().map(|&card| bit(card)).filter(|card| stock & card != 0) {
        // A card shows at the end of a draw if this many before it have gone.
        surplus = if surplus + 1 == layout.draw { 0 } else { surplus + 1 };
        reached |= if taken >= surplus { card } else { 0 };
        if playable & card != 0 {
            (reached, taken) = (reached | last, taken + 1);
        }
        last = card;
    }
    reached
}

/// The cards that these can be built on. The set must hold whole pairs of twins.
fn parents(pairs: Cards) -> Cards {
    recoloured(pairs) << RANK
}
