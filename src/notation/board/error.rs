//! Why text is not a board.

use super::heading::Heading;
use crate::{
    rules::{Card, GameId, Rules, RulesError, SetupError, limits},
    words::counted,
};

/// Why text is not a board. It displays with the line and the card or word at fault.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{problem}", line.map_or_else(String::new, |line| format!("line {line}: ")))]
pub struct BoardError {
    line: Option<usize>,
    problem: Problem,
}

impl BoardError {
    /// The line at fault, counting from 1. A missing card has none.
    pub fn line(&self) -> Option<usize> {
        self.line
    }
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Problem {
    #[error("there are no cards; a board has a line for each column, such as \": KH QC JD\"")]
    NoCards,
    #[error("{0} is not a card; cards look like AS, TD or 10♦")]
    NotACard(String),
    #[error("{0} is not a foundation; foundations look like H-5, or S-0 when empty")]
    NotAFoundation(String),
    #[error(
        "{0} is not a label; labels look like \"Foundations:\", \"Freecells:\", \"Stock:\" or \"column 1:\""
    )]
    NotALabel(String),
    #[error("there is already a \"{}:\" line", .0.label())]
    SecondHeading(Heading),
    #[error("a second board starts here; give one board at a time")]
    SecondBoard,
    #[error("more cards follow this solid line; give one board, with \":\" for an empty column")]
    CardsAfterDivider,
    #[error(
        "{0} is only on this line, which reads as a remark; a column has only cards, as in \": KH QC JD\""
    )]
    OnlyInRemark(Card),
    #[error("there is already a line for column {0}")]
    SecondColumn(usize),
    #[error("there is no line for column {0}; if it is empty, write \"{0}:\" alone")]
    NoColumn(usize),
    #[error(
        "this line has a column's number and others have none; number every column, as in \"1: KH QC JD\", or none"
    )]
    SomeNumbered,
    #[error(
        "these numbered lines could be rows or columns; leave out the numbers of rows, and start columns with \"column 1:\""
    )]
    NumberedRows,
    #[error(
        "the lines could be rows or columns; put the columns' numbers, \"1  2  3  4 …\", above rows, or start each column with a colon"
    )]
    RowsOrColumns,
    #[error(
        "the rows show {seen} columns, and there may be empty ones at either side; put all the columns' numbers, \"1  2  3  4 …\", above the rows"
    )]
    UnseenColumns { seen: usize },
    #[error(
        "this line could be the cells and foundations, or the first row; label the foundations, as in \"Foundations: H-0 C-0 D-0 S-0\""
    )]
    TopRowOrFirstRow,
    #[error(
        "this row has {found} cards, and there are {width} columns; if the lines are columns, start each with a colon"
    )]
    LongRow { found: usize, width: usize },
    #[error(
        "the cards of this row do not line up with the columns; write -- for each gap, as in \"KC -- 8D\", or start each line with a colon if it is a column"
    )]
    MisalignedRow,
    #[error(
        "{0} lies under a gap; line it up with its column, or start each line with a colon if it is a column"
    )]
    UnderGap(Card),
    #[error("{rules} has no \"{}:\" line; {}", .heading.label(), game_with(*.heading))]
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
        "the board has {}, and {game} takes {} to {}",
        counted(*.found, "column"), limits::ADJUSTABLE_COLUMNS.start(), limits::ADJUSTABLE_COLUMNS.end()
    )]
    ColumnsOutOfRange { found: usize, game: GameId },
    #[error("{card} appears twice{}{}", also_on(*.earlier), also_missing(.missing))]
    Duplicate { card: Card, earlier: Option<usize>, missing: Vec<Card> },
    #[error(transparent)]
    Setup(SetupError),
    #[error("{0} is not a rank; the line looks like \"Base: 7\"")]
    NotARank(String),
    #[error("{0} is not a pass; the line looks like \"Pass: 2\"")]
    NotAPass(String),
    #[error(
        "the rank that the foundations start with is not known; add a line such as \"Base: 7\""
    )]
    NoBaseRank,
    #[error("the board has {} of places, not {wanted}; write a line for each row, with - where a card has left", counted(*.found, "row"))]
    WrongRows { found: usize, wanted: usize },
    #[error("this row has {}, not {wanted}; write - where a card has left", counted(*.found, "place"))]
    WrongRowLength { found: usize, wanted: usize },
    #[error("?? is an unknown card, and only \"freecell hint --fair\" can do without knowing it")]
    UnknownRefused,
    #[error("?? stands for a card that shows here; write the card itself")]
    UnknownShows,
    #[error("the board has {found} ?? for the {} that it does not name; write one for each", counted(*.wanted, "card"))]
    WrongUnknownCount { found: usize, wanted: usize },
    #[error(transparent)]
    Rules(RulesError),
}

fn game_with(heading: Heading) -> String {
    let game =
        GameId::built_in().into_iter().find(|&game| heading.is_in(game.into())).unwrap_or_default();
    format!("if this is a board of {game}, choose that game (--game {})", game.name())
}

fn also_on(earlier: Option<usize>) -> String {
    earlier.map_or_else(String::new, |line| format!(", here and on line {line}"))
}

/// A duplicate is usually a typing mistake for the one card that is missing.
fn also_missing(missing: &[Card]) -> String {
    match missing {
        [card] => format!(", and {card} is missing"),
        _ => String::new(),
    }
}

impl Problem {
    pub fn at(self, line: usize) -> BoardError {
        BoardError { line: Some(line), problem: self }
    }
}

impl From<Problem> for BoardError {
    fn from(problem: Problem) -> Self {
        Self { line: None, problem }
    }
}
