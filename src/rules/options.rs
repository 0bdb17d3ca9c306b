//! A game with its options chosen.

use std::{fmt, ops::RangeInclusive};

use super::{PileId, Suit, Variant, variant::Description};
use crate::words::counted;

/// The options that a player asks for. An option that is `None` keeps the game's usual value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Options {
    /// The number of free cells.
    pub cells: Option<u8>,
    /// The number of columns.
    pub columns: Option<u8>,
    /// Whether cards may come back off the foundations.
    pub take_back: Option<bool>,
    /// How many cards a draw turns.
    pub draw: Option<u8>,
}

/// An option that the game lacks, or a number out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The game cannot have that many cells.
    #[error("{}", size_error(*.0, "cells", *.1, Rules::CELLS, .0.description().cells))]
    Cells(Variant, u8),
    /// The game cannot have that many columns.
    #[error("{}", size_error(*.0, "columns", *.1, Rules::COLUMNS, .0.description().columns))]
    Columns(Variant, u8),
    /// The game has no choice of take-back.
    #[error("{0} has no take-back option; {list_options}", list_options = list_options(*.0))]
    TakeBack(Variant),
    /// The game has no stock.
    #[error("{0} has no stock to draw from; {list_options}", list_options = list_options(*.0))]
    NoStock(Variant),
    /// A draw of neither 1 nor 3.
    #[error("{0} draws 1 or 3 cards, not {1}")]
    Draw(Variant, u8),
}

fn size_error(
    game: Variant,
    what: &str,
    asked: u8,
    range: RangeInclusive<u8>,
    usual: u8,
) -> String {
    if game.description().adjustable {
        format!("{game} takes {} to {} {what}, not {asked}", range.start(), range.end())
    } else {
        format!("{game} always has {usual} {what}, not {asked}; {}", list_options(game))
    }
}

fn list_options(game: Variant) -> &'static str {
    let game = game.description();
    match (game.adjustable, game.stock, game.take_back.is_optional()) {
        (true, ..) => "its options are cells (0 to 10), columns (4 to 10) and take-back",
        (false, true, _) => "its only option is draw (1 or 3)",
        (false, false, true) => "its only option is take-back",
        (false, false, false) => {
            "it has no options (FreeCell and Baker's Game take cells, columns and take-back, King Albert takes take-back, and Klondike takes draw)"
        }
    }
}

/// A game and a valid choice of its options. The default is classic FreeCell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    variant: Variant,
    cells: u8,
    columns: u8,
    take_back: bool,
    draw: u8,
}

impl Default for Rules {
    fn default() -> Self {
        Self::from(Variant::default())
    }
}

/// The game with its usual options.
impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        let usual = variant.description();
        Self {
            variant,
            cells: usual.cells,
            columns: usual.columns,
            take_back: usual.take_back.is_usually_on(),
            draw: u8::from(usual.stock),
        }
    }
}

impl Rules {
    pub(crate) const CELLS: RangeInclusive<u8> = 0..=10;
    pub(crate) const COLUMNS: RangeInclusive<u8> = 4..=10;
    /// The most piles that any game has: ten columns, ten cells and four foundations.
    pub(crate) const MOST_PILES: usize = 24;

    /// Checks the options against the game. It is never an error to ask for the game's usual number
    /// of cells or columns, or for its usual take-back setting.
    pub fn new(variant: Variant, options: Options) -> Result<Self, RulesError> {
        let usual = Self::from(variant);
        let Description { adjustable, stock, take_back, .. } = *variant.description();
        let rules = Self {
            variant,
            cells: options.cells.unwrap_or(usual.cells),
            columns: options.columns.unwrap_or(usual.columns),
            take_back: options.take_back.unwrap_or(usual.take_back),
            draw: options.draw.unwrap_or(usual.draw),
        };
        if rules.cells != usual.cells && !(adjustable && Self::CELLS.contains(&rules.cells)) {
            return Err(RulesError::Cells(variant, rules.cells));
        }
        if rules.columns != usual.columns && !(adjustable && Self::COLUMNS.contains(&rules.columns))
        {
            return Err(RulesError::Columns(variant, rules.columns));
        }
        if rules.take_back != usual.take_back && !take_back.is_optional() {
            return Err(RulesError::TakeBack(variant));
        }
        match options.draw {
            Some(_) if !stock => Err(RulesError::NoStock(variant)),
            Some(draw) if draw != 1 && draw != 3 => Err(RulesError::Draw(variant, draw)),
            _ => Ok(rules),
        }
    }

    /// The options that differ from the game's usual ones. Passing them to [`Rules::new`] gives
    /// these rules again.
    pub fn options(self) -> Options {
        let usual = Self::from(self.variant);
        Options {
            cells: (self.cells != usual.cells).then_some(self.cells),
            columns: (self.columns != usual.columns).then_some(self.columns),
            take_back: (self.take_back != usual.take_back).then_some(self.take_back),
            draw: (self.draw != usual.draw).then_some(self.draw),
        }
    }

    /// The game.
    pub fn variant(self) -> Variant {
        self.variant
    }

    /// The number of free cells.
    pub fn cells(self) -> u8 {
        self.cells
    }

    /// The number of columns.
    pub fn columns(self) -> u8 {
        self.columns
    }

    /// Whether a foundation's top card may come back into play.
    pub fn take_back(self) -> bool {
        self.take_back
    }

    /// How many cards a draw turns, or 0 in a game with no stock.
    pub fn draw(self) -> u8 {
        self.draw
    }

    /// Every pile of the game: columns, cells, reserve, stock and waste, then foundations.
    pub fn piles(self) -> impl Iterator<Item = PileId> + Clone {
        let game = self.description();
        let stock = [PileId::Stock, PileId::Waste];
        let kings = Suit::FOUNDATIONS.map(PileId::KingFoundation);
        (0..self.columns)
            .map(PileId::Column)
            .chain((0..self.cells).map(PileId::Cell))
            .chain((0..game.reserve).map(PileId::Reserve))
            .chain(stock.into_iter().filter(|_| game.stock))
            .chain(Suit::FOUNDATIONS.map(PileId::Foundation))
            .chain(kings.into_iter().filter(|_| game.king_foundations))
    }

    /// Whether the game has this pile.
    pub fn has(self, pile: PileId) -> bool {
        self.slot(pile).is_some()
    }

    /// The pile's index in [`Self::piles`].
    pub(crate) fn slot(self, pile: PileId) -> Option<usize> {
        let game = self.description();
        let reserve = self.columns + self.cells;
        let stock = reserve + game.reserve;
        let homes = stock + 2 * u8::from(game.stock);
        let (first, index) = match pile {
            PileId::Column(index) if index < self.columns => (0, index.into()),
            PileId::Cell(index) if index < self.cells => (self.columns, index.into()),
            PileId::Reserve(index) if index < game.reserve => (reserve, index.into()),
            PileId::Stock if game.stock => (stock, 0),
            PileId::Waste if game.stock => (stock, 1),
            PileId::Foundation(suit) => (homes, suit.place()),
            PileId::KingFoundation(suit) if game.king_foundations => (homes + 4, suit.place()),
            _ => return None,
        };
        Some(usize::from(first) + index)
    }

    pub(crate) fn description(self) -> &'static Description {
        self.variant.description()
    }

    /// Each option that differs from the game's usual one, in words such as `draw 3`.
    pub(crate) fn unusual_options(self) -> Vec<String> {
        let options = self.options();
        let words = [
            options.cells.map(|cells| counted(cells.into(), "cell")),
            options.columns.map(|columns| format!("{columns} columns")),
            options.take_back.map(|on| if on { "take-back" } else { "no take-back" }.to_owned()),
            options.draw.map(|draw| format!("draw {draw}")),
        ];
        words.into_iter().flatten().collect()
    }
}

/// The game's title with any unusual options, such as `FreeCell (2 cells, take-back)`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unusual = self.unusual_options();
        if unusual.is_empty() {
            write!(f, "{}", self.variant)
        } else {
            write!(f, "{} ({})", self.variant, unusual.join(", "))
        }
    }
}
