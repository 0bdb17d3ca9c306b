//! Why a move is not allowed, in words for the player.

use super::{
    Card, PileId, Rank, Rules,
    description::{Foundations, PairRule, SuitRule},
};

/// The reason that a move is refused. It displays as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Refusal {
    /// The game has no such pile.
    #[error("This game does not have {0}")]
    NoSuchPile(PileId),
    /// The source is empty.
    #[error("There is no card in {0}")]
    Empty(PileId),
    /// The source does not have that many cards to give.
    #[error("There are not {1} cards to move in {0}")]
    WrongCount(PileId, usize),
    /// The source is the destination.
    #[error("The cards are already there")]
    SamePile,
    /// One of the cards is face down.
    #[error("That card is face down")]
    FaceDown,
    /// The cards do not build on each other.
    #[error("The cards on the {} are not a run", .0.name())]
    NotARun(Card),
    /// Only one card moves from or to that pile.
    #[error("Only one card can move at a time there")]
    OneAtATime,
    /// There are too few empty cells and columns for the run.
    #[error("That run has {length} cards and there is room to move {room}{}", empty_column_note(*.fills_space))]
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
    #[error("The {} cannot go on the {}, which takes {}", .0.name(), .1.name(), cards_accepted_by(*.1, *.2))]
    DoesNotBuild(Card, Card, Rules),
    /// The destination is an empty column, which accepts only a king in this game.
    #[error("Only a king can fill an empty column")]
    KingsOnly,
    /// The destination is an empty column, which accepts no card in this game.
    #[error("An empty column stays empty in this game")]
    SpaceStaysEmpty,
    /// The cell holds a card.
    #[error("That free cell is taken")]
    CellTaken,
    /// No cell is empty.
    #[error("There is no empty free cell")]
    NoFreeCell,
    /// The first card was offered to a foundation that needs the second.
    #[error("The {} cannot go home yet: the {} is next", .0.name(), .1.name())]
    NotNext(Card, Card),
    /// The foundation is another suit's.
    #[error("The {} belongs on the {} foundation", .0.name(), .0.suit().name())]
    WrongSuit(Card),
    /// The game has no take-back.
    #[error("Cards do not come back off the foundations in this game")]
    NoTakeBack,
    /// The pile takes no cards from the player.
    #[error("Cards cannot be put on {0}")]
    TakesNothing(PileId),
    /// The move to or from the stock is not the one that the rules allow now.
    #[error("The stock is drawn to the waste, which turns over when the stock is empty")]
    StockOrder,
    /// The card has no useful move.
    #[error("The {} has nowhere to go", .0.name())]
    Nowhere(Card),
    /// No card can go to a foundation.
    #[error("No card can go home now")]
    NothingGoesHome,
    /// The game is over.
    #[error("The game is won")]
    AlreadyWon,
    /// Another card lies on this one, and only the top card of its pile can move.
    #[error("The {} is covered: only the top card of {} can move", .0.name(), .1)]
    Covered(Card, PileId),
    /// The card is in an overlapping layout, and another card lies over it.
    #[error("The {} is not free yet: another card covers it", .0.name())]
    NotFree(Card),
    /// The cards are a run, but only a run of one suit can move.
    #[error("The run from the {} has several suits, and only a run of one suit can move", .0.name())]
    NotOneSuit(Card),
    /// Only a column's top card, or all of the column, can move.
    #[error("Part of a column cannot move: take its top card, or all of it")]
    PartOfColumn,
    /// An empty column takes only this rank.
    #[error("Only {} can fill an empty column in this deal", .0.with_article())]
    OneRankOnly(Rank),
    /// The stock does not deal while this column is empty.
    #[error("The stock deals only when every column has a card, and {0} is empty")]
    ColumnIsEmpty(PileId),
    /// The waste has been turned over as often as the rules allow.
    #[error("That was the last pass through the stock")]
    NoPassesLeft,
    /// The cards have been dealt again as often as the rules allow.
    #[error("There are no redeals left")]
    NoRedealsLeft,
    /// The foundations take only whole runs, which go there by themselves.
    #[error("Cards leave by themselves, once they form a run of one suit from the king to the ace")]
    OnlyFinishedRuns,
    /// The card leaves only in a pair.
    #[error("The {} leaves only in a pair with {}", .0.name(), partner_of(*.0, *.1))]
    NeedsPartner(Card, Rules),
    /// The two cards are not a pair.
    #[error("The {} pairs with {}, and not with the {}", .0.name(), partner_of(*.0, *.2), .1.name())]
    NotAPair(Card, Card, Rules),
    /// The first card is not one rank above or below the second, which is on the discard pile.
    #[error("The {} cannot go on the {}, which takes {}", .0.name(), .1.name(), neighbours_of(*.1, *.2))]
    NotANeighbour(Card, Card, Rules),
    /// No column shows a higher card of the card's suit.
    #[error("The {} can leave only when another column shows a higher card of its suit", .0.name())]
    NoHigherCard(Card),
}

fn empty_column_note(fills_space: bool) -> &'static str {
    if fills_space { ", since the empty column that it goes to does not count" } else { "" }
}

fn cards_accepted_by(base: Card, rules: Rules) -> String {
    let columns = &rules.description().columns;
    let lower = Rank::all()
        .filter(|rank| columns.build.goes_down() && rank.is_just_below(base.rank(), columns.wrap));
    let higher = Rank::all()
        .filter(|&rank| columns.build.goes_up() && base.rank().is_just_below(rank, columns.wrap));
    let describe = |rank: Rank| {
        Some(match columns.build.suit_rule()? {
            SuitRule::AlternateColours => {
                format!("a {} {}", base.colour().other().name(), rank.name())
            }
            SuitRule::SameColour => format!("a {} {}", base.colour().name(), rank.name()),
            SuitRule::SameSuit => format!("the {}", Card::new(rank, base.suit()).name()),
            SuitRule::AnySuit => rank.with_article(),
        })
    };
    one_of(lower.chain(higher).filter_map(describe))
}

fn partner_of(card: Card, rules: Rules) -> String {
    let is_partner = |rule: PairRule, rank| rule.pairs(card, Card::new(rank, card.suit()));
    let ranks = Rank::all()
        .filter(|&rank| rules.description().pair_rule().is_some_and(|rule| is_partner(rule, rank)));
    one_of(ranks.map(Rank::with_article))
}

fn neighbours_of(card: Card, rules: Rules) -> String {
    let wrap = rules.description().foundations == Foundations::UpOrDown { wrap: true };
    one_of(Rank::all().filter(|rank| rank.is_next_to(card.rank(), wrap)).map(Rank::with_article))
}

fn one_of(cards: impl Iterator<Item = String>) -> String {
    cards
        .reduce(|earlier, next| format!("{earlier} or {next}"))
        .unwrap_or_else(|| "no card".to_owned())
}
