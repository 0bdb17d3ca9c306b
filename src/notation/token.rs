//! One move as a word: a source, a destination and sometimes a count.

use super::{
    Dialect,
    keys::{HOME, key_of, pile_of},
};
use crate::rules::{
    Board, Card, Move, PileId, Refusal, Rules, Suit,
    description::{Moves, Stock},
    limits,
};

/// In a game with more columns than this, moves need a hyphen, because `111` could mean `1-11` or
/// `11-1`.
const MAX_COLUMNS_WITHOUT_HYPHEN: u8 = 10;

/// A move as it is written. Which cards it takes depends on the board and the dialect.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    /// A draw, or the return of the waste.
    Stock,
    /// A move between two piles. If `to` is any foundation, it means the one that accepts the card.
    Between { from: PileId, to: PileId, count: Option<usize> },
    /// A move of a card and the cards on it, from wherever they are. If `to` is any cell, it means
    /// the first empty one.
    Card { card: Card, to: PileId },
}

impl Token {
    pub fn read(word: &str, rules: Rules) -> Option<Self> {
        if word.len() > "13-13v00".len() || !word.is_ascii() {
            return None;
        }
        let word = word.to_ascii_lowercase();
        if read_pile(&word, rules) == Some(PileId::Stock) {
            return Some(Self::Stock);
        }
        let (piles, count) = match word.split_once('v') {
            Some((_, count)) if count.starts_with('+') => return None,
            Some((piles, count)) => (piles, Some(usize::from_str_radix(count, 16).ok()?)),
            None => (word.as_str(), None),
        };
        let between = |(from, to): (&str, &str)| {
            let home = to.chars().eq([HOME]).then_some(PileId::Foundation(Suit::Hearts));
            let to = home.or_else(|| read_pile(to, rules))?;
            Some(Self::Between { from: read_pile(from, rules)?, to, count })
        };
        if let Some(halves) = piles.split_once('-') {
            return between(halves);
        }
        let mut readings = (1..piles.len()).filter_map(|middle| between(piles.split_at(middle)));
        readings.next().filter(|_| readings.next().is_none())
    }

    /// The legal move that this means on a board.
    pub fn on(self, board: &Board, dialect: Dialect) -> Result<Move, Refusal> {
        match self {
            Self::Stock => board.try_stock(),
            Self::Between { from, to, count: Some(count) } => board.move_of(from, count, to),
            Self::Between { from, to, count: None } => uncounted_move(board, from, to, dialect),
            Self::Card { card, to } => {
                let (from, depth) = board.find(card);
                let empty_cell = board.empty_cells().next().filter(|_| to.is_cell());
                board.move_of(from, board.pile(from).len() - depth, empty_cell.unwrap_or(to))
            }
        }
    }

    /// In a Spider with no stock, `fc-solve` writes one move for a run of several suits that it takes
    /// through empty columns. This returns the moves that such a word stands for.
    pub fn as_moves_by_suit(self, board: &Board) -> Option<Vec<Move>> {
        let game = board.rules().description();
        let Self::Between { from, to, count } = self else { return None };
        if game.columns.moves != Moves::SameSuitRun
            || game.stock.is_some()
            || !from.is_column()
            || !to.is_column()
        {
            return None;
        }
        let mut counts = count.map_or(2..=board.pile(from).len(), |count| count..=count);
        counts.find_map(|count| board.moves_by_suit(Move::new(from, to, count)))
    }

    /// Whether the move's destination is a foundation.
    pub fn goes_home(self) -> bool {
        matches!(self, Self::Between { to, .. } | Self::Card { to, .. } if to.is_home())
    }

    /// The card that a message about this move names.
    pub fn card(self, board: &Board) -> Option<Card> {
        match self {
            Self::Stock => None,
            Self::Between { from, .. } => board.top(from),
            Self::Card { card, .. } => Some(card),
        }
    }
}

/// The move that a word with no count means. The dialects differ in how many cards go to an empty
/// column.
fn uncounted_move(
    board: &Board,
    from: PileId,
    to: PileId,
    dialect: Dialect,
) -> Result<Move, Refusal> {
    let is_space = to.is_column() && board.top(to).is_none();
    match dialect {
        Dialect::Explicit if is_space => board.move_of(from, 1, to),
        Dialect::Catalog
            if is_space && board.rules().description().columns.moves == Moves::Supermove =>
        {
            let longest = board.move_between(from, to)?;
            board.move_of(from, longest.count.min(board.empty_cells().count() + 1), to)
        }
        _ => board.move_between(from, to),
    }
}

/// Reads the name of a pile. It also accepts a pile that this game lacks, such as a fifth cell, so
/// that the move is reported as illegal and not as unreadable.
fn read_pile(name: &str, rules: Rules) -> Option<PileId> {
    if name.starts_with(|first| ('1'..='9').contains(&first)) {
        let number: u8 = name.parse().ok()?;
        let pile = if rules.has(PileId::Place(0)) { PileId::Place } else { PileId::Column };
        return (number <= numbered_piles(rules).max(MAX_COLUMNS_WITHOUT_HYPHEN))
            .then(|| pile(number - 1));
    }
    let key: char = name.parse().ok()?;
    // Players call the pile that such a stock is drawn to the waste.
    if rules.description().stock == Some(Stock::DrawToFoundation)
        && key_of(PileId::Waste) == Some(key)
    {
        return Some(PileId::Discard);
    }
    let cells = (0..*limits::CELLS.end()).map(PileId::Cell);
    let mut elsewhere = cells.chain([PileId::Stock, PileId::Waste]);
    pile_of(rules, key).or_else(|| elsewhere.find(|&pile| key_of(pile) == Some(key)))
}

/// Appends the shortest word that means a legal move in a dialect.
pub(super) fn write_token(text: &mut String, board: &Board, legal: Move, dialect: Dialect) {
    let Move { from, to, count } = legal;
    let means_it = |to| Token::Between { from, to, count: None }.on(board, dialect) == Ok(legal);
    // In Bisley both foundations take a suit's last card, and `h` means the one from the ace.
    let is_plain_home = match to {
        PileId::KingFoundation(suit) | PileId::SecondFoundation(suit) => {
            means_it(PileId::Foundation(suit))
        }
        _ => to.is_home(),
    };
    let is_space = to.is_column() && board.top(to).is_none();
    let needs_count = match dialect {
        _ if board.rules().turns_stock(legal) => false,
        Dialect::Explicit if is_space => count > 1,
        // Onto another card, most games leave no choice of how many cards go.
        _ => (is_space || (to.is_column() && has_several_fits(board.rules()))) && !means_it(to),
    };
    write_word(text, board.rules(), legal, is_plain_home, needs_count);
}

/// Appends a move. `is_plain_home` writes the destination as `h`, and `needs_count` adds the number
/// of cards.
#[inline]
pub(super) fn write_word(
    text: &mut String,
    rules: Rules,
    legal: Move,
    is_plain_home: bool,
    needs_count: bool,
) {
    if rules.turns_stock(legal) {
        return write_pile(text, PileId::Stock);
    }
    write_pile(text, legal.from);
    if numbered_piles(rules) > MAX_COLUMNS_WITHOUT_HYPHEN {
        text.push('-');
    }
    if is_plain_home {
        text.push(HOME);
    } else {
        write_pile(text, legal.to);
    }
    if needs_count {
        text.push('v');
        *text += &format!("{:x}", legal.count);
    }
}

#[inline]
fn write_pile(text: &mut String, pile: PileId) {
    match pile {
        PileId::Column(index @ ..9) | PileId::Place(index @ ..9) => {
            text.push(char::from(b'1' + index))
        }
        PileId::Column(index) | PileId::Place(index) => {
            *text += &(u16::from(index) + 1).to_string()
        }
        _ => key_of(pile).into_iter().for_each(|key| text.push(key)),
    }
}

/// How many columns or places the game has.
fn numbered_piles(rules: Rules) -> u8 {
    rules.columns() + rules.description().places.count() as u8
}

/// Whether more than one move may lead from a pile onto the same card.
pub(super) fn has_several_fits(rules: Rules) -> bool {
    let game = rules.description();
    let columns = &game.columns;
    game.pair_rule().is_some()
        || (columns.moves != Moves::OneCard
            && (columns.moves == Moves::AnyFaceUpGroup || columns.wrap || columns.build.goes_up()))
}
