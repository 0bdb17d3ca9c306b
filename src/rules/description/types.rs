//! The fields of a game's file. Each rule is a separate part, and the engine reads only the parts.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::{Card, Rank, Suit};

/// The version of the format that this program writes, and the newest that it reads.
pub(crate) const FORMAT_VERSION: u32 = 1;

/// Everything that tells one game from another.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename = "Game", deny_unknown_fields)]
pub(crate) struct Description {
    pub version: u32,
    pub title: String,
    /// Other names that `--game` and the picker's search accept.
    #[serde(default)]
    pub also_called: Vec<String>,
    #[serde(default)]
    pub family: Family,
    /// One sentence for the picker.
    #[serde(default)]
    pub summary: String,
    /// The title and the summary in other languages, by their tags.
    #[serde(default)]
    pub translations: BTreeMap<String, Translation>,
    #[serde(default = "one")]
    pub decks: u8,
    #[serde(default = "four")]
    pub suits: u8,
    #[serde(default)]
    pub columns: Columns,
    #[serde(default)]
    pub places: Places,
    #[serde(default)]
    pub cells: u8,
    #[serde(default)]
    pub reserve: Reserve,
    #[serde(default)]
    pub stock: Option<Stock>,
    pub foundations: Foundations,
    #[serde(default)]
    pub goal: Goal,
    pub deal: Vec<DealStep>,
    #[serde(default)]
    pub options: Vec<GameOption>,
    #[serde(default)]
    pub scores: Vec<Scoring>,
}

/// A part that is left out stays as it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Translation {
    pub title: String,
    pub summary: String,
}

fn one() -> u8 {
    1
}

fn four() -> u8 {
    4
}

/// The group that the picker lists a game in. It has no effect on the rules.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Deserialize)]
pub(crate) enum Family {
    FreeCell,
    Klondike,
    Spider,
    Golf,
    Pairs,
    OpenTables,
    #[default]
    Other,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Columns {
    pub count: u8,
    pub build: Build,
    /// The king and the ace are neighbours.
    pub wrap: bool,
    pub moves: Moves,
    pub space: Space,
    pub face_down: FaceDown,
}

/// Which card may lie on which in a column.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Build {
    Down(SuitRule),
    Up(SuitRule),
    UpOrDown(SuitRule),
    #[default]
    Never,
}

impl Build {
    pub fn suit_rule(self) -> Option<SuitRule> {
        match self {
            Self::Down(rule) | Self::Up(rule) | Self::UpOrDown(rule) => Some(rule),
            Self::Never => None,
        }
    }

    pub fn goes_down(self) -> bool {
        matches!(self, Self::Down(_) | Self::UpOrDown(_))
    }

    pub fn goes_up(self) -> bool {
        matches!(self, Self::Up(_) | Self::UpOrDown(_))
    }
}

/// Which suits may lie on each other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum SuitRule {
    AlternateColours,
    SameSuit,
    SameColour,
    AnySuit,
}

impl SuitRule {
    pub fn allows(self, suit: Suit, on: Suit) -> bool {
        match self {
            Self::AlternateColours => suit.colour() != on.colour(),
            Self::SameSuit => suit == on,
            Self::SameColour => suit.colour() == on.colour(),
            Self::AnySuit => true,
        }
    }
}

/// Which cards may leave a column together.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Moves {
    #[default]
    OneCard,
    /// A run moves only if single moves through empty cells and columns could take it.
    Supermove,
    Run,
    SameSuitRun,
    /// The top card moves, or the whole column if that is a run.
    TopCardOrWholeColumn,
    AnyFaceUpGroup,
}

/// What an empty column takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Space {
    #[default]
    AnyCard,
    King,
    /// The rank that goes to the foundations last.
    LastRank,
    Nothing,
}

/// Which cards of the columns are dealt face down. A column's top card never is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum FaceDown {
    #[default]
    Nothing,
    AllButTop,
    /// This many cards at the bottom of each column.
    Bottom(Vec<u8>),
}

/// A layout of single cards in rows, where each row overlaps the row above it.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Places {
    /// For each row from the top, the left edge of each card in half card widths.
    pub rows: Vec<Vec<u8>>,
    /// A card is face down for as long as another covers it.
    pub face_down: bool,
}

/// Where a place lies in its layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct PlacePosition {
    pub row: u8,
    /// The left edge, in half card widths.
    pub left: u8,
}

impl PlacePosition {
    pub fn covers(self, other: Self) -> bool {
        self.row == other.row + 1 && self.left.abs_diff(other.left) < 2
    }
}

impl Places {
    /// The position of each place, in the order of the places' numbers.
    pub fn positions(&self) -> impl Iterator<Item = PlacePosition> + Clone {
        let rows = (0..=u8::MAX).zip(&self.rows);
        rows.flat_map(|(row, lefts)| lefts.iter().map(move |&left| PlacePosition { row, left }))
    }

    pub fn count(&self) -> usize {
        self.rows.iter().map(Vec::len).sum()
    }
}

/// Piles whose top card can be played, and which take no cards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Reserve {
    pub piles: u8,
    /// The number of cards in each pile. Those under the top card are face down.
    pub cards: u8,
    /// A reserve card moves into an empty column by itself.
    pub fills_spaces: bool,
}

impl Default for Reserve {
    fn default() -> Self {
        Self { piles: 0, cards: 1, fills_spaces: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Stock {
    /// The stock is drawn to a waste, which turns over for another pass.
    Draw {
        #[serde(default = "one")]
        cards: u8,
        /// There is no limit if this is left out.
        #[serde(default)]
        passes: Option<u8>,
        /// The stock's top card is face up, and can be played.
        #[serde(default)]
        top_shows: bool,
    },
    /// The stock is drawn to the discard pile, one card at a time and only once.
    DrawToFoundation,
    /// The stock deals a card to each column.
    DealRow {
        #[serde(default)]
        needs_every_column: bool,
    },
    /// The stock holds no cards. It gathers the columns, shuffles them, and deals them again.
    Redeal { times: u8, cards_in_column: u8 },
}

/// How cards leave play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum Foundations {
    /// Each suit builds up on a pile of its own.
    Suits {
        #[serde(default)]
        from: BaseRank,
        #[serde(default)]
        take_back: bool,
        /// Each suit has a second pile, which builds down from the king.
        #[serde(default)]
        also_down: bool,
        /// With two decks, each suit has one pile that goes round twice, in place of two piles.
        #[serde(default)]
        one_pile_a_suit: bool,
    },
    /// A run from the king to the ace in one suit leaves its column by itself.
    FinishedRuns,
    /// Two free cards leave together.
    Pairs(PairRule),
    /// One pile takes a card that is one rank above or below its top card.
    UpOrDown {
        #[serde(default)]
        wrap: bool,
    },
    /// A card leaves if another column shows a higher card of its suit. Aces are high.
    LowerOfSuit,
}

/// The rank that a suit's foundation starts with.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum BaseRank {
    #[default]
    Ace,
    /// It is the rank that the deal puts on the foundations.
    Deal,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum PairRule {
    /// The ranks add up to this total. A card whose rank is the total leaves alone.
    Total(u8),
    SameRank,
}

impl PairRule {
    pub fn pairs(self, one: Card, other: Card) -> bool {
        match self {
            Self::Total(total) => one.rank().number() + other.rank().number() == total,
            Self::SameRank => one.rank() == other.rank(),
        }
    }

    /// The rank that leaves without a partner, if there is one.
    pub fn single_rank(self) -> Option<Rank> {
        match self {
            Self::Total(total) => Rank::new(total),
            Self::SameRank => None,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
pub(crate) enum Goal {
    #[default]
    AllHome,
    /// No card is left outside the stock, the waste and the foundations.
    ClearTable,
    /// Only the aces are left, each in a column of its own.
    OnlyAcesLeft,
}

/// One step of the deal. The cards that are left after the last step are the stock.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) enum DealStep {
    /// Takes the first ace of each suit out of the deck.
    AcesToFoundations,
    /// Takes out the first card's rank in the other three suits. The first card stays in the deck.
    FirstRankToFoundations,
    /// Takes the card with this name, such as `AS`, out of the deck.
    CardToFoundation(String),
    NextCardToFoundation,
    /// Deals `count` rows to the columns `from` to `to`, which are numbered from 1.
    Rows {
        #[serde(default = "one")]
        count: u8,
        #[serde(default = "one")]
        from: u8,
        #[serde(default)]
        to: Option<u8>,
    },
    /// Deals row by row, until each column has had its number of cards.
    Heights(Vec<u8>),
    /// Deals the rest of the deck row by row.
    AllToColumns,
    /// Deals a card to each cell, for as long as there are cards.
    FillCells,
    FillReserve,
    FillPlaces,
    /// Reverses the order of the cards that are not yet dealt.
    ReverseDeck,
    /// Each king changes places with the lowest card under it in its column that is not a king.
    KingsDown,
}

/// A rule that the player may change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub(crate) enum GameOption {
    Cells,
    Columns,
    TakeBack,
    Draw,
    Passes,
    Suits,
}

/// A way to score a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub(crate) enum Scoring {
    Standard,
    Vegas,
    Spider,
    /// Points for each card that leaves the table, and for each row of places.
    Clearing,
    /// Points that rise with each card that is played without a draw.
    Streaks,
}

impl Description {
    pub fn has_option(&self, option: GameOption) -> bool {
        self.options.contains(&option)
    }

    pub fn card_count(&self) -> usize {
        52 * usize::from(self.decks)
    }

    /// The rank that the foundations start with, if they build by suit.
    pub fn base_rank(&self) -> Option<BaseRank> {
        if let Foundations::Suits { from, .. } = self.foundations { Some(from) } else { None }
    }

    pub fn has_king_foundations(&self) -> bool {
        matches!(self.foundations, Foundations::Suits { also_down: true, .. })
    }

    pub fn has_second_foundations(&self) -> bool {
        self.decks == 2
            && matches!(self.foundations, Foundations::Suits { one_pile_a_suit: false, .. })
    }

    pub fn pair_rule(&self) -> Option<PairRule> {
        if let Foundations::Pairs(rule) = self.foundations { Some(rule) } else { None }
    }

    pub fn has_waste(&self) -> bool {
        matches!(self.stock, Some(Stock::Draw { .. }))
    }

    pub fn stock_top_shows(&self) -> bool {
        matches!(self.stock, Some(Stock::Draw { top_shows: true, .. }))
    }

    /// Whether the game has moves that the rules make by themselves.
    pub fn has_forced_moves(&self) -> bool {
        self.reserve.fills_spaces || self.foundations == Foundations::FinishedRuns
    }
}
