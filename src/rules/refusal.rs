//! Why a move is not allowed, in words for the player.

use super::{Card, PileId, Rules, variant::Build};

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
}

fn empty_column_note(fills_space: bool) -> &'static str {
    if fills_space { ", since the empty column that it goes to does not count" } else { "" }
}

fn cards_accepted_by(base: Card, rules: Rules) -> String {
    let named = |rank| format!("the {}", Card::new(rank, base.suit()).name());
    let (below, above) = (base.rank().below(), base.rank().above());
    let wanted: Vec<String> = match rules.description().build {
        Build::DownInAlternateColours => {
            let colour = base.colour().other().name();
            below.map(|rank| format!("a {colour} {}", rank.name())).into_iter().collect()
        }
        Build::DownInSuit => below.map(named).into_iter().collect(),
        Build::EitherWayInSuit => below.into_iter().chain(above).map(named).collect(),
    };
    if wanted.is_empty() { "no card".to_owned() } else { wanted.join(" or ") }
}
