//! When a card can go home at once, without the search trying anything else.

use std::array::from_fn;

use super::card::FACES;
use crate::rules::{
    Card, Rank, RanksHome, Rules, Suit,
    description::{Build, Foundations, Moves, SuitRule},
};

/// For each face, what must be home before the card is sent there, or `None` if it never is.
type Conditions = [Option<RanksHome>; FACES];

#[derive(Clone)]
pub struct SafeCards {
    /// What the game's safe autoplay does. In some games that can lose a winnable position.
    pub autoplayed: Conditions,
    /// What cannot lose a winnable position. `docs/solver.md` gives the reasons.
    pub proved: Conditions,
}

impl SafeCards {
    pub fn new(rules: Rules, base: Rank) -> Self {
        let card = |face| Card::all().nth(face);
        Self {
            autoplayed: from_fn(|face| rules.needed_until(card(face)?, base)),
            proved: from_fn(|face| proved_after(rules, base, card(face)?)),
        }
    }
}

pub fn is_met(condition: Option<RanksHome>, home: RanksHome) -> bool {
    condition.is_some_and(|wanted| wanted.into_iter().zip(home).all(|(wanted, is)| is >= wanted))
}

fn proved_after(rules: Rules, base: Rank, card: Card) -> Option<RanksHome> {
    let game = rules.description();
    let Foundations::Suits { one_pile_a_suit: false, also_down, .. } = game.foundations else {
        return None;
    };
    let steps = card.rank().steps_above(base);
    let mut wanted = [0; 4];
    for builder in Card::all().filter(|&other| rules.builds(other, card)) {
        let ranks = &mut wanted[builder.suit() as usize];
        *ranks = (builder.rank().steps_above(base) + 1).max(*ranks);
    }
    // Here a card is only ever built on a card that goes home after it.
    let is_ordered = base == Rank::ACE && !game.columns.wrap && !also_down;
    match game.columns.build {
        Build::Never if !also_down => {}
        Build::Down(SuitRule::SameSuit) if is_ordered => {}
        Build::Down(_) if is_ordered => {
            // A card that would be built on this one can go home instead, unless it carries others.
            let slack = u8::from(game.columns.moves != Moves::AnyFaceUpGroup);
            wanted = Suit::ALL.map(|_| steps.saturating_sub(slack));
        }
        // The cards that could lie on this one might come back from their foundations.
        _ if rules.take_back() => return None,
        Build::Down(_) | Build::Up(_) | Build::UpOrDown(_) | Build::Never => {}
    }
    if game.decks > 1 {
        // The card's twin must not be kept off the foundations.
        wanted[card.suit() as usize] = steps.max(wanted[card.suit() as usize]);
    }
    Some(wanted)
}
