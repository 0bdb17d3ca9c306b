//! Cells and foundations that are written with no labels, as they lie above the columns.
//!
//! Freecell Solver draws dashes under its cells, four to a line:
//!
//! ```text
//!      8H  2H  4S         H-0 C-0 D-A S-A
//! --- --- --- ---
//! ```
//!
//! Other programs show the name of each place that is empty: `a  8♥ c  d  ♣  A♦ ♥  ♠`.

use super::{
    card_line::{CardLine, is_card, is_gap},
    error::{BoardError, Problem},
    heading::{Heading, Labelled},
};
use crate::{
    notation::{
        cards::{read_foundation, read_suit},
        text::{Line, Place, placed_words, words},
    },
    rules::{Card, Suit},
};

const EMPTY_CELL: &str = "-";

/// The cells and foundations of a top row, as the words that labelled lines would use for them.
pub(super) struct TopRow {
    pub line: usize,
    cells: Vec<String>,
    foundations: Vec<String>,
}

impl TopRow {
    /// Reads a top row that starts at the first of these lines, and says how many lines it has.
    pub fn read(lines: &[Line]) -> Option<(Self, usize)> {
        let (first, below) = lines.split_first()?;
        let entries: Vec<(&str, Place)> = placed_words(&first.spaced).collect();
        let (cells, homes) = entries.split_at(entries.len().checked_sub(Suit::ALL.len())?);
        let homes: Vec<&str> = homes.iter().map(|&(word, _)| word).collect();
        if !has_each_suit(&homes) {
            return None;
        }
        let is_foundation = |word: &&str| !is_card(word) && read_foundation(word).is_some();
        if homes.iter().all(is_foundation) && are_cells(cells) {
            let (cells, used) = cells_over_dashes(cells, below);
            let foundations = homes.into_iter().map(str::to_owned).collect();
            return Some((Self { line: first.number, cells, foundations }, 1 + used));
        }
        Self::with_names(first.number, cells, &homes).map(|top_row| (top_row, 1))
    }

    fn with_names(line: usize, cells: &[(&str, Place)], homes: &[&str]) -> Option<Self> {
        let cell = |(&(word, _), name): (&(&str, Place), char)| match word {
            _ if is_card(word) => Some(word.to_owned()),
            _ => word.to_lowercase().chars().eq([name]).then(|| EMPTY_CELL.to_owned()),
        };
        let cells: Vec<String> = cells.iter().zip('a'..).map(cell).collect::<Option<_>>()?;
        let foundations: Vec<String> = homes
            .iter()
            .filter(|home| read_suit(home).is_none())
            .map(|&home| home.to_owned())
            .collect();
        let has_name = foundations.len() < homes.len() || cells.iter().any(|cell| is_gap(cell));
        (has_name && !cells.is_empty()).then_some(Self { line, cells, foundations })
    }

    /// Reads the first line as four cells and the foundations ♣ ♦ ♥ ♠, if that accounts for exactly
    /// 52 cards.
    pub fn from_first_line(card_lines: &[CardLine]) -> Result<Option<Self>, BoardError> {
        let Some(first) = card_lines.first() else { return Ok(None) };
        let cards: Vec<Card> = first.cards().iter().map(|written| written.card).collect();
        let (cells, homes) = cards.split_at(cards.len().min(4));
        let buried: usize = homes.iter().map(|card| usize::from(card.rank().number() - 1)).sum();
        let shown: usize = card_lines.iter().map(CardLine::card_count).sum();
        if !homes.iter().map(|card| card.suit()).eq(Suit::ALL) || shown + buried != 52 {
            return Ok(None);
        }
        if buried == 0 {
            return Err(Problem::TopRowOrFirstRow.at(first.line));
        }
        let names = |cards: &[Card]| cards.iter().map(Card::to_string).collect();
        Ok(Some(Self { line: first.line, cells: names(cells), foundations: names(homes) }))
    }

    pub fn has_cards(&self) -> bool {
        let is_started =
            |home: &String| read_foundation(home).is_some_and(|(_, top)| top.is_some());
        self.cells.iter().any(|cell| !is_gap(cell)) || self.foundations.iter().any(is_started)
    }

    /// Converts this row to labelled lines. A row with no cards gives none, and is ignored like a
    /// title.
    pub fn as_labelled(&self) -> Vec<Labelled> {
        let lists = [(Heading::Cells, &self.cells), (Heading::Foundations, &self.foundations)];
        let labelled = |(heading, words): (Heading, &Vec<String>)| Labelled {
            heading,
            line: self.line,
            rest: words.join(" "),
        };
        lists.into_iter().filter(|_| self.has_cards()).map(labelled).collect()
    }
}

fn has_each_suit(homes: &[&str]) -> bool {
    let suit = |word: &str| read_suit(word).or(read_foundation(word).map(|(suit, _)| suit));
    Suit::ALL.into_iter().all(|wanted| homes.iter().any(|home| suit(home) == Some(wanted)))
}

fn are_cells(entries: &[(&str, Place)]) -> bool {
    entries.iter().all(|&(word, _)| is_card(word) || is_gap(word))
}

/// Reads each group of cells that has dashes under it, and says how many of `below` it used.
fn cells_over_dashes(first_group: &[(&str, Place)], below: &[Line]) -> (Vec<String>, usize) {
    let dashes_at = |index: usize| below.get(index).and_then(cell_dashes);
    let Some(dashes) = dashes_at(0) else { return (line_up(first_group, &[]), 0) };
    let (mut cells, mut used) = (line_up(first_group, &dashes), 1);
    while let Some(dashes) = dashes_at(used + 1) {
        let group: Vec<(&str, Place)> = placed_words(&below[used].spaced).collect();
        if !are_cells(&group) {
            break;
        }
        cells.extend(line_up(&group, &dashes));
        used += 2;
    }
    (cells, used)
}

fn cell_dashes(line: &Line) -> Option<Vec<Place>> {
    let is_dashes =
        (1..=4).contains(&words(&line.text).count()) && words(&line.text).all(|word| word == "---");
    is_dashes.then(|| placed_words(&line.spaced).map(|(_, place)| place).collect())
}

/// Puts each card in the cell whose dashes are under it, or else fills the cells from the left.
fn line_up(group: &[(&str, Place)], dashes: &[Place]) -> Vec<String> {
    let card_over = |cell: &Place| {
        let is_over = |(_, place): &&(&str, Place)| cell.characters.contains(&place.last());
        group.iter().find(is_over).map_or(EMPTY_CELL, |&(word, _)| word)
    };
    let mut cells: Vec<&str> = dashes.iter().map(card_over).collect();
    if cells.iter().filter(|&&cell| cell != EMPTY_CELL).count() != group.len() {
        cells = group.iter().map(|&(word, _)| word).collect();
        cells.resize(cells.len().max(dashes.len()), EMPTY_CELL);
    }
    cells.into_iter().map(str::to_owned).collect()
}
