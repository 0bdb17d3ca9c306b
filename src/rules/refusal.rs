//! Why a move is not allowed, in words for the player.

use std::fmt;

use crate::language::{Words, say};

use super::{
    Card, Colour, PileId, Rank, Rules,
    description::{Foundations, PairRule, SuitRule},
};

/// The reason that a move is refused. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has no such pile.
    NoSuchPile(PileId),
    /// The source is empty.
    Empty(PileId),
    /// The source does not have that many cards to give.
    WrongCount(PileId, usize),
    /// The source is the destination.
    SamePile,
    /// One of the cards is face down.
    FaceDown,
    /// The cards do not build on each other.
    NotARun(Card),
    /// Only one card moves from or to that pile.
    OneAtATime,
    /// There are too few empty cells and columns for the run.

    #[non_exhaustive]
    RunTooLong {
        /// The cards in the run.
        length: usize,
        /// The most that could move.
        room: usize,
        /// Whether the destination is an empty column. That column cannot also hold cards during
        /// the move.
        fills_space: bool,
    },
    /// The first card does not build on the second.
    DoesNotBuild(Card, Card, Rules),
    /// The destination is an empty column, which accepts only a king in this game.
    KingsOnly,
    /// The destination is an empty column, which accepts no card in this game.
    SpaceStaysEmpty,
    /// The cell holds a card.
    CellTaken,
    /// No cell is empty.
    NoFreeCell,
    /// The first card was offered to a foundation that needs the second.
    NotNext(Card, Card),
    /// The foundation is another suit's.
    WrongSuit(Card),
    /// The game has no take-back.
    NoTakeBack,
    /// The pile takes no cards from the player.
    TakesNothing(PileId),
    /// The move to or from the stock is not the one that the rules allow now.
    StockOrder,
    /// The card has no useful move.
    Nowhere(Card),
    /// No card can go to a foundation.
    NothingGoesHome,
    /// The game is over.
    AlreadyWon,
    /// Another card lies on this one, and only the top card of its pile can move.
    Covered(Card, PileId),
    /// The card is in an overlapping layout, and another card lies over it.
    NotFree(Card),
    /// The cards are a run, but only a run of one suit can move.
    NotOneSuit(Card),
    /// Only a column's top card, or all of the column, can move.
    PartOfColumn,
    /// An empty column takes only this rank.
    OneRankOnly(Rank),
    /// The stock does not deal while this column is empty.
    ColumnIsEmpty(PileId),
    /// The waste has been turned over as often as the rules allow.
    NoPassesLeft,
    /// The cards have been dealt again as often as the rules allow.
    NoRedealsLeft,
    /// The foundations take only whole runs, which go there by themselves.
    OnlyFinishedRuns,
    /// The card leaves only in a pair.
    NeedsPartner(Card, Rules),
    /// The two cards are not a pair.
    NotAPair(Card, Card, Rules),
    /// The first card is not one rank above or below the second, which is on the discard pile.
    NotANeighbour(Card, Card, Rules),
    /// No column shows a higher card of the card's suit.
    NoHigherCard(Card),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Words::from(*self).in_english())
    }
}

impl std::error::Error for Refusal {}

impl From<Refusal> for Words {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::NoSuchPile(pile) => say::refusal_no_such_pile(pile),
            Refusal::Empty(pile) => say::refusal_empty(pile),
            Refusal::WrongCount(pile, count) => say::refusal_too_few(count, pile),
            Refusal::SamePile => say::refusal_same_pile(),
            Refusal::FaceDown => say::refusal_face_down(),
            Refusal::NotARun(card) => say::refusal_not_a_run(card),
            Refusal::OneAtATime => say::refusal_one_at_a_time(),
            Refusal::RunTooLong { length, room, fills_space: false } => {
                say::refusal_run_too_long(length, room)
            }
            Refusal::RunTooLong { length, room, fills_space: true } => {
                say::refusal_run_too_long_for_space(length, room)
            }
            Refusal::DoesNotBuild(card, base, rules) => {
                say::refusal_does_not_fit(card, base, cards_accepted_by(base, rules))
            }
            Refusal::NotANeighbour(card, top, rules) => {
                say::refusal_does_not_fit(card, top, neighbours_of(top, rules))
            }
            Refusal::KingsOnly => say::refusal_kings_only(),
            Refusal::SpaceStaysEmpty => say::refusal_space_stays_empty(),
            Refusal::CellTaken => say::refusal_cell_taken(),
            Refusal::NoFreeCell => say::refusal_no_free_cell(),
            Refusal::NotNext(card, next) => say::refusal_not_next(card, next),
            Refusal::WrongSuit(card) => say::refusal_wrong_suit(card, card.suit()),
            Refusal::NoTakeBack => say::refusal_no_take_back(),
            Refusal::TakesNothing(pile) => say::refusal_takes_nothing(pile),
            Refusal::StockOrder => say::refusal_stock_order(),
            Refusal::Nowhere(card) => say::refusal_nowhere(card),
            Refusal::NothingGoesHome => say::refusal_nothing_goes_home(),
            Refusal::AlreadyWon => say::refusal_already_won(),
            Refusal::Covered(card, pile) => say::refusal_covered(card, pile),
            Refusal::NotFree(card) => say::refusal_not_free(card),
            Refusal::NotOneSuit(card) => say::refusal_not_one_suit(card),
            Refusal::PartOfColumn => say::refusal_part_of_column(),
            Refusal::OneRankOnly(rank) => say::refusal_one_rank_only(rank),
            Refusal::ColumnIsEmpty(pile) => say::refusal_column_is_empty(pile),
            Refusal::NoPassesLeft => say::refusal_no_passes_left(),
            Refusal::NoRedealsLeft => say::refusal_no_redeals_left(),
            Refusal::OnlyFinishedRuns => say::refusal_only_finished_runs(),
            Refusal::NeedsPartner(card, rules) => {
                say::refusal_needs_partner(card, partner_of(card, rules))
            }
            Refusal::NotAPair(card, other, rules) => {
                say::refusal_not_a_pair(card, partner_of(card, rules), other)
            }
            Refusal::NoHigherCard(card) => say::refusal_no_higher_card(card),
        }
    }
}

fn cards_accepted_by(base: Card, rules: Rules) -> Words {
    let columns = &rules.description().columns;
    let lower = Rank::all()
        .filter(|rank| columns.build.goes_down() && rank.is_just_below(base.rank(), columns.wrap));
    let higher = Rank::all()
        .filter(|&rank| columns.build.goes_up() && base.rank().is_just_below(rank, columns.wrap));
    let of_colour = |colour, rank: Rank| match colour {
        Colour::Red => say::wanted_red(rank),
        Colour::Black => say::wanted_black(rank),
    };
    let describe = |rank: Rank| {
        Some(match columns.build.suit_rule()? {
            SuitRule::AlternateColours => of_colour(base.colour().other(), rank),
            SuitRule::SameColour => of_colour(base.colour(), rank),
            SuitRule::SameSuit => say::wanted_card(Card::new(rank, base.suit())),
            SuitRule::AnySuit => say::wanted_rank(rank),
        })
    };
    one_of(lower.chain(higher).filter_map(describe))
}

fn partner_of(card: Card, rules: Rules) -> Words {
    let is_partner = |rule: PairRule, rank| rule.pairs(card, Card::new(rank, card.suit()));
    let ranks = Rank::all()
        .filter(|&rank| rules.description().pair_rule().is_some_and(|rule| is_partner(rule, rank)));
    one_of(ranks.map(say::wanted_rank))
}

fn neighbours_of(card: Card, rules: Rules) -> Words {
    let wrap = rules.description().foundations == Foundations::UpOrDown { wrap: true };
    one_of(Rank::all().filter(|rank| rank.is_next_to(card.rank(), wrap)).map(say::wanted_rank))
}

fn one_of(cards: impl Iterator<Item = Words>) -> Words {
    cards.reduce(say::wanted_either).unwrap_or(say::wanted_nothing())
}
