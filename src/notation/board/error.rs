//! Why text is not a board.

use super::heading::Heading;
use crate::{
    rules::{Card, Rules, RulesError, SetupError, Variant},
    words::counted,
};

/// Why text is not a board. It displays with the line and the card or word at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{fault}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct BoardError {
    line: Option<usize>,
    fault: Fault,
}

impl BoardError {
    /// The line at fault, counting from 1. A missing card has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Fault {
    #[error("there are no cards; a board has a line for each column, such as \": KH QC JD\"")]
    NoCards,
    #[error("{0} is not a card; cards look like AS, TD or 10♦")]
    NotACard(String),
    #[error("{0} is not a foundation; foundations look like H-5, or S-0 when empty")]
    NotAFoundation(String),
    #[error("there is already a \"{}:\" line", .0.label())]
    SecondHeading(Heading),
    #[error("{rules} has no \"{}:\" line; is this a board of another game?", .heading.label())]
    NoSuchHeading { rules: Rules, heading: Heading },
    #[error("there is no place for {card}: {rules} has room for {places} on this line")]
    NoPlace { card: Card, rules: Rules, places: usize },
    #[error(
        "the board has {found} free cells and {rules} has {}; name its game or its number of cells",
        .rules.cells()
    )]
    MoreCells { found: usize, rules: Rules },
    #[error("the board has {}, not {wanted}", counted(*.found, "column"))]
    WrongColumns { found: usize, wanted: u8 },
    #[error(
        "the board has {}, and {variant} takes {} to {}",
        counted(*.found, "column"), Rules::COLUMNS.start(), Rules::COLUMNS.end()
    )]
    ColumnsOutOfRange { found: usize, variant: Variant },
    #[error("{card} appears twice{}{}", also_on(*.earlier), also_missing(.missing))]
    Duplicate { card: Card, earlier: Option<usize>, missing: Vec<Card> },
    #[error(transparent)]
    Setup(SetupError),
    #[error(transparent)]
    Rules(RulesError),
}

fn also_on(earlier: Option<usize>) -> String {
    earlier.map_or_else(String::new, |line| format!(", here and on line {line}"))
}

/// A duplicate is usually a slip for the one card that is missing.
fn also_missing(missing: &[Card]) -> String {
    match missing {
        [card] => format!(", and {card} is missing"),
        _ => String::new(),
    }
}

impl Fault {
    pub fn at(self, line: usize) -> BoardError {
        BoardError { line: Some(line), fault: self }
    }
}

impl From<Fault> for BoardError {
    fn from(fault: Fault) -> Self {
        Self { line: None, fault }
    }
}
