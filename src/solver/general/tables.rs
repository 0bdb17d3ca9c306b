//! A game's rules as tables, which the search reads in place of the description.

use std::array::from_fn;

use super::{
    card::{FACES, Faces},
    safe::SafeCards,
};
use crate::rules::{
    Board, Card, PileId, Rank, Rules, Suit,
    description::{Description, Foundations, Moves, Space, Stock, SuitRule},
};

/// A set of faces for each face.
type Relation = [Faces; FACES];

/// Which moves a search tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pass {
    /// The search follows safe autoplay, and leaves out moves that seldom help. It may miss a win.
    Quick,
    /// The search uses only those shortcuts that the rules prove safe.
    Complete,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Knowledge {
    Everything,
    /// The search knows only what a player knows. A redeal then makes every card unknown.
    WhatShows,
}

#[derive(Clone)]
pub struct Tables {
    pub rules: Rules,
    pub game: &'static Description,
    pub pass: Pass,
    pub knowledge: Knowledge,
    pub base: Rank,
    pub columns: usize,
    pub cells: usize,
    pub reserves: usize,
    pub has_second_foundations: bool,
    /// The cards that a card may be built on.
    pub parents: Relation,
    /// The cards that may be built on a card.
    pub children: Relation,
    /// The cards that a card can lie on and still move together with.
    pub carriers: Relation,
    /// The cards that let a card leave play: its partners in a pair, its neighbours on the discard
    /// pile, or the higher cards of its suit.
    pub partners: Relation,
    /// The cards that go home before a card, in any suit and in its own.
    pub lower: Relation,
    pub lower_in_suit: Relation,
    /// How many ranks a card is above the base rank.
    pub steps: [u8; FACES],
    /// The cards that an empty column takes.
    pub fill_spaces: Faces,
    /// The cards that leave without a partner.
    pub singles: Faces,
    /// For each place, the places that cover it.
    pub covers: Vec<u64>,
    pub safe: SafeCards,
}

impl Tables {
    pub fn new(board: &Board, pass: Pass, knowledge: Knowledge) -> Self {
        let (rules, game) = (board.rules(), board.rules().description());
        let base = match game.foundations {
            Foundations::LowerOfSuit => Rank::ACE.after(1),
            _ => board.base_rank(),
        };
        let steps = |card: Card| card.rank().steps_above(base);
        let is_lower = |card, other| steps(other) < steps(card);
        let rank_for_space = board.rank_for_space();
        let parents = relation(|card, other| rules.builds(card, other));
        Self {
            rules,
            game,
            pass,
            knowledge,
            base,
            columns: rules.columns().into(),
            cells: rules.cells().into(),
            reserves: game.reserve.piles.into(),
            has_second_foundations: game.has_second_foundations(),
            parents,
            children: relation(|card, other| rules.builds(other, card)),
            carriers: match game.columns.moves {
                Moves::SameSuitRun => {
                    relation(|card, other| card.suit() == other.suit() && rules.builds(card, other))
                }
                Moves::OneCard
                | Moves::Supermove
                | Moves::Run
                | Moves::TopCardOrWholeColumn
                | Moves::AnyFaceUpGroup => parents,
            },
            partners: relation(|card, other| match game.foundations {
                Foundations::Pairs(rule) => rule.pairs(card, other),
                Foundations::UpOrDown { wrap } => card.rank().is_next_to(other.rank(), wrap),
                Foundations::LowerOfSuit => card.suit() == other.suit() && is_lower(other, card),
                Foundations::Suits { .. } | Foundations::FinishedRuns => false,
            }),
            lower: relation(is_lower),
            lower_in_suit: relation(|card, other| {
                card.suit() == other.suit() && is_lower(card, other)
            }),
            // An unknown card counts as one of middle rank.
            steps: from_fn(|face| Card::all().nth(face).map_or(6, steps)),
            fill_spaces: faces(|card| {
                game.columns.space != Space::Nothing
                    && rank_for_space.is_none_or(|rank| card.rank() == rank)
            }),
            singles: faces(|card| {
                game.pair_rule().is_some_and(|rule| rule.single_rank() == Some(card.rank()))
            }),
            covers: (0..game.places.count() as u8).map(|place| rules.covers_of(place)).collect(),
            safe: SafeCards::new(rules, base),
        }
    }

    /// The stock and the waste are one pile, which comes after the columns and the reserve.
    pub fn talon(&self) -> usize {
        self.columns + self.reserves
    }

    /// The foundation whose height is at this index of a position's heights.
    pub fn foundation(&self, index: usize) -> PileId {
        let suit = Suit::ALL[index % 4];
        match index {
            0..4 => PileId::Foundation(suit),
            _ if self.has_second_foundations => PileId::SecondFoundation(suit),
            _ => PileId::KingFoundation(suit),
        }
    }

    /// Whether any rule looks at a card's suit. If none does, all cards of a rank are alike.
    pub fn suits_matter(&self) -> bool {
        let columns = &self.game.columns;
        !matches!(self.game.foundations, Foundations::Pairs(_) | Foundations::UpOrDown { .. })
            || columns.build.suit_rule().is_some_and(|rule| rule != SuitRule::AnySuit)
            || columns.moves == Moves::SameSuitRun
            || matches!(self.game.stock, Some(Stock::Redeal { .. }))
    }
}

fn faces(is_wanted: impl Fn(Card) -> bool) -> Faces {
    Card::all().filter(|&card| is_wanted(card)).map(|card| 1 << card.index()).sum()
}

fn relation(holds: impl Fn(Card, Card) -> bool) -> Relation {
    from_fn(|face| Card::all().nth(face).map_or(0, |card| faces(|other| holds(card, other))))
}
