//! A game with its options chosen.

use std::fmt;

use super::{
    Card, GameId, PileId, Variant,
    description::{Description, Foundations, GameOption, Stock},
    limits,
};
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
    /// The number of suits in the deck.
    pub suits: Option<u8>,
    /// How many passes through the stock are allowed.
    pub passes: Option<u8>,
}

/// An option that the game lacks, or a number out of range.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The game cannot have that many cells.
    #[error("{}", size_error((*.0).into(), GameOption::Cells, *.1))]
    Cells(Variant, u8),
    /// The game cannot have that many columns.
    #[error("{}", size_error((*.0).into(), GameOption::Columns, *.1))]
    Columns(Variant, u8),
    /// The game has no choice of take-back.
    #[error("{}", missing_option((*.0).into(), "take-back option"))]
    TakeBack(Variant),
    /// The game has no stock.
    #[error("{}", missing_option((*.0).into(), "stock to draw from"))]
    NoStock(Variant),
    /// A draw of neither 1 nor 3.
    #[error("{0} draws 1 or 3 cards, not {1}")]
    Draw(Variant, u8),
    /// Another option is wrong, for the reason that this text gives.
    #[error("{0}")]
    Other(String),
}

fn size_error(game: GameId, option: GameOption, asked: u8) -> String {
    let usual = Rules::from(game);
    let (what, range, usual) = match option {
        GameOption::Cells => ("cells", limits::CELLS, usual.cells),
        _ => ("columns", limits::ADJUSTABLE_COLUMNS, usual.columns),
    };
    if game.description().has_option(option) {
        format!("{game} takes {} to {} {what}, not {asked}", range.start(), range.end())
    } else {
        format!("{game} always has {usual} {what}, not {asked}; {}", list_options(game))
    }
}

fn missing_option(game: GameId, what: &str) -> String {
    format!("{game} has no {what}; {}", list_options(game))
}

fn list_options(game: GameId) -> String {
    let name = |option: &GameOption| match option {
        GameOption::Cells => "cells (0 to 10)",
        GameOption::Columns => "columns (4 to 10)",
        GameOption::TakeBack => "take-back",
        GameOption::Draw => "draw (1 or 3)",
        GameOption::Passes => "passes (1 to 99)",
        GameOption::Suits => "suits (1, 2 or 4)",
    };
    match &game.description().options.iter().map(name).collect::<Vec<_>>()[..] {
        [] => "it has no options".to_owned(),
        [only] => format!("its only option is {only}"),
        [others @ .., last] => format!("its options are {} and {last}", others.join(", ")),
    }
}

/// A game and a valid choice of its options. The default is classic FreeCell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Rules {
    game: GameId,
    cells: u8,
    columns: u8,
    take_back: bool,
    draw: u8,
    suits: u8,
    passes: Option<u8>,
}

impl Default for Rules {
    fn default() -> Self {
        Self::from(GameId::default())
    }
}

/// The game with its usual options.
impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        GameId::from(variant).into()
    }
}

/// The game with its usual options.
impl From<GameId> for Rules {
    fn from(game: GameId) -> Self {
        let usual = game.description();
        let (draw, passes) = match usual.stock {
            Some(Stock::Draw { cards, passes, .. }) => (cards, passes),
            Some(Stock::Redeal { times, .. }) => (0, Some(times + 1)),
            Some(Stock::DrawToFoundation | Stock::DealRow { .. }) | None => (0, None),
        };
        let take_back = matches!(usual.foundations, Foundations::Suits { take_back: true, .. });
        Self {
            game,
            cells: usual.cells,
            columns: usual.columns.count,
            take_back,
            draw,
            suits: usual.suits,
            passes,
        }
    }
}

impl Rules {
    /// Checks the options against the game. Asking for its usual size or take-back is no error.
    pub fn new(variant: Variant, options: Options) -> Result<Self, RulesError> {
        Self::of(variant.into(), options)
    }

    /// The same as [`Self::new`], for any game.
    pub(crate) fn of(game: GameId, options: Options) -> Result<Self, RulesError> {
        let usual = Self::from(game);
        let rules = Self {
            game,
            cells: options.cells.unwrap_or(usual.cells),
            columns: options.columns.unwrap_or(usual.columns),
            take_back: options.take_back.unwrap_or(usual.take_back),
            draw: options.draw.unwrap_or(usual.draw),
            suits: options.suits.unwrap_or(usual.suits),
            passes: options.passes.or(usual.passes),
        };
        if options.draw.is_some() && !game.description().has_waste() {
            let words = || RulesError::Other(missing_option(game, "stock to draw from"));
            return Err(game.variant().map_or_else(words, RulesError::NoStock));
        }
        rules.first_invalid_option(usual).map_or(Ok(rules), |option| Err(rules.refuse(option)))
    }

    fn first_invalid_option(self, usual: Self) -> Option<GameOption> {
        use GameOption::{Cells, Columns, Draw, Passes, Suits, TakeBack};
        let checks = [
            (Cells, self.cells == usual.cells, limits::CELLS.contains(&self.cells)),
            (
                Columns,
                self.columns == usual.columns,
                limits::ADJUSTABLE_COLUMNS.contains(&self.columns),
            ),
            (TakeBack, self.take_back == usual.take_back, true),
            (Draw, self.draw == usual.draw, matches!(self.draw, 1 | 3)),
            (Suits, self.suits == usual.suits, limits::SUITS.contains(&self.suits)),
            (
                Passes,
                self.passes == usual.passes,
                self.passes.is_some_and(|it| limits::PASSES.contains(&it)),
            ),
        ];
        let is_invalid = |&(option, is_usual, is_in_range): &(GameOption, bool, bool)| {
            !(is_usual || (is_in_range && self.description().has_option(option)))
        };
        checks.into_iter().find(is_invalid).map(|(option, ..)| option)
    }

    fn refuse(self, option: GameOption) -> RulesError {
        let Self { game, cells, columns, draw, suits, passes, .. } = self;
        let is_offered = game.description().has_option(option);
        RulesError::Other(match (option, game.variant()) {
            (GameOption::Cells, Some(variant)) => return RulesError::Cells(variant, cells),
            (GameOption::Columns, Some(variant)) => return RulesError::Columns(variant, columns),
            (GameOption::TakeBack, Some(variant)) => return RulesError::TakeBack(variant),
            (GameOption::Draw, Some(variant)) => return RulesError::Draw(variant, draw),
            (GameOption::Cells, None) => size_error(game, option, cells),
            (GameOption::Columns, None) => size_error(game, option, columns),
            (GameOption::TakeBack, None) => missing_option(game, "take-back option"),
            (GameOption::Draw, None) if is_offered => {
                format!("{game} draws 1 or 3 cards, not {draw}")
            }
            (GameOption::Draw, None) => missing_option(game, "choice of draw"),
            (GameOption::Suits, _) if is_offered => {
                format!("{game} takes 1, 2 or 4 suits, not {suits}")
            }
            (GameOption::Suits, _) => missing_option(game, "choice of suits"),
            (GameOption::Passes, _) if is_offered => {
                format!("{game} takes 1 to 99 passes, not {}", passes.unwrap_or(0))
            }
            (GameOption::Passes, _) => missing_option(game, "choice of passes"),
        })
    }

    /// The options that differ from the game's usual ones. [`Rules::new`] accepts them.
    pub fn options(self) -> Options {
        let usual = Self::from(self.game);
        Options {
            cells: (self.cells != usual.cells).then_some(self.cells),
            columns: (self.columns != usual.columns).then_some(self.columns),
            take_back: (self.take_back != usual.take_back).then_some(self.take_back),
            draw: (self.draw != usual.draw).then_some(self.draw),
            suits: (self.suits != usual.suits).then_some(self.suits),
            passes: self.passes.filter(|_| self.passes != usual.passes),
        }
    }

    /// The game.
    // The public interface makes rules only from a `Variant`, so its callers never get the default
    // by mistake. Code in this crate calls `game`.
    pub fn variant(self) -> Variant {
        self.game.variant().unwrap_or_default()
    }

    pub(crate) fn game(self) -> GameId {
        self.game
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

    /// How many cards a draw turns, or 0 in a game with no waste.
    pub fn draw(self) -> u8 {
        self.draw
    }

    /// How many suits the deck has.
    pub(crate) fn suits(self) -> u8 {
        self.suits
    }

    /// How many passes through the stock are allowed, or how many deals in a game with redeals.
    pub(crate) fn passes(self) -> Option<u8> {
        self.passes
    }

    /// The game's cards before they are shuffled.
    pub(crate) fn deck(self) -> impl Iterator<Item = Card> + Clone {
        Card::deck(self.description().decks, self.suits)
    }

    /// How many cards of the deck have this card's rank and suit.
    pub(crate) fn copies_of(self, face: Card) -> usize {
        self.deck().filter(|card| card.has_face_of(face)).count()
    }

    /// Every pile of the game: columns, cells, reserve, stock and waste, then foundations.
    pub fn piles(self) -> impl Iterator<Item = PileId> + Clone {
        (0..self.columns)
            .map(PileId::Column)
            .chain((0..self.cells).map(PileId::Cell))
            .chain(self.game.piles().piles.iter().copied())
    }

    /// Whether the game has this pile.
    pub fn has(self, pile: PileId) -> bool {
        self.slot(pile).is_some()
    }

    /// The pile's index in [`Self::piles`].
    pub(crate) fn slot(self, pile: PileId) -> Option<usize> {
        match pile {
            PileId::Column(index) => (index < self.columns).then_some(index.into()),
            PileId::Cell(index) => (index < self.cells).then(|| usize::from(self.columns + index)),
            _ => Some(usize::from(self.columns + self.cells) + self.game.piles().index_of(pile)?),
        }
    }

    /// A bit for each place that lies over this one.
    pub(crate) fn covers_of(self, place: u8) -> u64 {
        self.game.piles().covers_of(place)
    }

    pub(crate) fn description(self) -> &'static Description {
        self.game.description()
    }

    /// Each option that differs from the game's usual one, in words such as `draw 3`.
    fn unusual_options(self) -> Vec<String> {
        let options = self.options();
        let words = [
            options.cells.map(|cells| counted(cells.into(), "cell")),
            options.columns.map(|columns| format!("{columns} columns")),
            options.take_back.map(|on| if on { "take-back" } else { "no take-back" }.to_owned()),
            options.draw.map(|draw| format!("draw {draw}")),
            options.suits.map(|suits| counted(suits.into(), "suit")),
            options
                .passes
                .map(|passes| format!("{passes} {}", if passes == 1 { "pass" } else { "passes" })),
        ];
        words.into_iter().flatten().collect()
    }
}

/// The game's title with any unusual options, such as `FreeCell (2 cells, take-back)`.
impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let unusual = self.unusual_options();
        if unusual.is_empty() {
            write!(f, "{}", self.game)
        } else {
            write!(f, "{} ({})", self.game, unusual.join(", "))
        }
    }
}
