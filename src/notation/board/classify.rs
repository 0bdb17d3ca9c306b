//! Classifies the lines of a board as titles, labelled lines or lines of cards.

use super::{
    card_line::{CardLine, is_card, is_gap},
    error::{BoardError, Problem},
    guide::{Guide, is_divider},
    heading::{Heading, Labelled},
    numbered::{ColumnLabel, Numbered},
    top_row::TopRow,
};
use crate::notation::text::{Line, quoted, words};

/// A board's lines, sorted by kind.
#[derive(Default)]
pub(super) struct BoardText {
    lines_are: LinesAre,
    pub labelled: Vec<Labelled>,
    /// The cells and foundations, where they lie above the columns with no labels.
    pub top_row: Option<TopRow>,
    pub card_lines: Vec<CardLine>,
    /// The lines that start with a column's number.
    pub numbered: Vec<Numbered>,
    /// The widest line of dashes with a mark for each column.
    pub ruler: Option<Guide>,
    /// The widest line that names the columns.
    pub column_names: Option<Guide>,
    /// The lines that were skipped as prose, though they mention a card.
    pub remarks: Vec<Line>,
    /// The blank lines since the last line of the board.
    pub trailing_blanks: usize,
    pub has_colons: bool,
    pub has_title: bool,
    /// Whether a solid line lies between the labelled lines and the cards.
    pub has_divider: bool,
    /// Whether a labelled line starts at the left edge, which shows that the text is not indented.
    pub is_flush_left: bool,
    /// A solid line after some cards. It ends the board.
    last_divider: Option<Line>,
}

/// What the unlabelled lines of a board hold.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum LinesAre {
    #[default]
    Columns,
    /// Each line is a row of places, with a gap mark for each card that has left.
    Places,
}

impl BoardText {
    pub fn read(mut lines: &[Line], lines_are: LinesAre) -> Result<Self, BoardError> {
        let mut board_text = Self { lines_are, ..Self::default() };
        while let Some(line) = lines.first() {
            let used = match TopRow::read(lines).filter(|_| lines_are == LinesAre::Columns) {
                Some((top_row, used)) => board_text.add_top_row(top_row).map(|()| used)?,
                None => board_text.add(line).map(|()| 1)?,
            };
            lines = &lines[used..];
        }
        board_text.find_full_top_row()?;
        Ok(board_text)
    }

    fn is_at_start(&self) -> bool {
        self.labelled.is_empty() && self.card_lines.is_empty()
    }

    fn add(&mut self, line: &Line) -> Result<(), BoardError> {
        let (label, rest) = line.text.split_once(':').unwrap_or((&line.text, ""));
        let is_blank = words(&line.text).next().is_none();
        if is_blank && !line.has_comment {
            self.trailing_blanks += 1;
        } else if is_blank {
            self.skip(line);
        } else if is_named_deck(label, rest) {
            self.add_card_line(rest, line)?;
        } else if let Some(heading) = self.heading_of(line) {
            self.is_flush_left |= !line.spaced.starts_with(char::is_whitespace);
            self.add_labelled(Labelled { heading, line: line.number, rest: rest.to_owned() })?;
        } else if self.lines_are == LinesAre::Places && words(label).chain(words(rest)).all(is_gap)
        {
            self.add_card_line(if rest.is_empty() { label } else { rest }, line)?;
        } else if let Some(ruler) = Guide::read_ruler(line) {
            Guide::keep_wider(&mut self.ruler, ruler);
            self.skip(line);
        } else if let Some(names) = Guide::read_names(line) {
            Guide::keep_wider(&mut self.column_names, names);
            self.skip(line);
        } else if words(label).next().is_none() {
            self.has_colons = true;
            self.add_colon_line(rest, line)?;
        } else if let Some((label, rest)) = ColumnLabel::split(&line.text) {
            self.add_numbered(label, rest, line)?;
        } else if self.is_remark(&line.text) {
            self.skip(line);
        } else if is_divider(&line.text) && self.card_lines.is_empty() {
            self.has_divider = true;
        } else if is_divider(&line.text) {
            self.last_divider = Some(line.clone());
        } else {
            self.add_card_line(&line.spaced, line)?;
        }
        Ok(())
    }

    fn heading_of(&self, line: &Line) -> Option<Heading> {
        let (label, rest) = line.text.split_once(':')?;
        let heading = Heading::read(label)?;
        // `FreeCell: game 617` is a title, though `Freecell:` is also a label.
        let may_be_title = self.is_at_start() && label.eq_ignore_ascii_case("freecell");
        let may_be_remark =
            may_be_title || matches!(heading, Heading::Talon | Heading::Base | Heading::Pass);
        (!(may_be_remark && is_prose(rest))).then_some(heading)
    }

    fn is_remark(&self, text: &str) -> bool {
        is_prose(text) || (self.is_at_start() && !has_cards(text))
    }

    /// Skips a line that holds no pile. If it comes before the board, it counts as a title.
    fn skip(&mut self, line: &Line) {
        if has_cards(&line.text) {
            self.remarks.push(line.clone());
        }
        self.note_title();
    }

    fn note_title(&mut self) {
        if self.is_at_start() {
            self.has_title = true;
            self.trailing_blanks = 0;
        }
    }

    fn add_top_row(&mut self, top_row: TopRow) -> Result<(), BoardError> {
        if self.top_row.is_some() && !self.card_lines.is_empty() {
            return Err(Problem::SecondBoard.at(top_row.line));
        }
        self.top_row = Some(top_row);
        self.note_title();
        Ok(())
    }

    /// Looks for a top row that has a card in every place. Such a row was first read as the first
    /// row of the columns.
    fn find_full_top_row(&mut self) -> Result<(), BoardError> {
        if self.top_row.is_none() && self.labelled.is_empty() && self.column_names.is_some() {
            self.top_row = TopRow::from_first_line(&self.card_lines)?;
            self.card_lines.drain(..usize::from(self.top_row.is_some()));
        }
        Ok(())
    }

    fn add_labelled(&mut self, labelled: Labelled) -> Result<(), BoardError> {
        let same_piles = |earlier: &&Labelled| earlier.heading.usual() == labelled.heading.usual();
        if let Some(earlier) = self.labelled.iter().find(same_piles) {
            return Err(Problem::SecondHeading(earlier.heading).at(labelled.line));
        }
        if self.card_lines.is_empty() {
            self.trailing_blanks = 0;
        }
        self.labelled.push(labelled);
        Ok(())
    }

    /// Adds a numbered line. Other lines decide later whether `Column 3:` is a column or a remark.
    fn add_numbered(
        &mut self,
        label: ColumnLabel,
        rest: &str,
        line: &Line,
    ) -> Result<(), BoardError> {
        let may_be_remark = self.is_remark(&line.text);
        let is_empty = rest.trim_matches([' ', '(', ')', '[', ']']).eq_ignore_ascii_case("empty");
        match CardLine::read(if is_empty { "" } else { rest }, line.number, 0) {
            Ok(card_line) => self.numbered.push(Numbered { label, card_line, may_be_remark }),
            Err(error) if !may_be_remark => return Err(error),
            Err(_) => {}
        }
        if may_be_remark {
            self.skip(line);
        }
        Ok(())
    }

    fn add_colon_line(&mut self, text: &str, line: &Line) -> Result<(), BoardError> {
        let mut from_gap = words(text).skip_while(|word| !is_gap(word));
        match from_gap.next() {
            Some(gap) if from_gap.any(is_card) && self.lines_are == LinesAre::Columns => {
                Err(Problem::NotACard(quoted(gap)).at(line.number))
            }
            _ => self.add_card_line(text, line),
        }
    }

    fn add_card_line(&mut self, text: &str, line: &Line) -> Result<(), BoardError> {
        if let Some(divider) = &self.last_divider {
            return Err(Problem::CardsAfterDivider.at(divider.number));
        }
        let blanks_before = std::mem::take(&mut self.trailing_blanks);
        self.card_lines.push(CardLine::read(text, line.number, blanks_before)?);
        Ok(())
    }
}

/// Whether a line is a whole deck with a name in front, as in `Deal 1: JD 2D 9H …`.
fn is_named_deck(label: &str, rest: &str) -> bool {
    let is_pile = Heading::read(label).is_some_and(|heading| heading != Heading::Foundations)
        || ColumnLabel::split(&format!("{label}:")).is_some();
    words(label).next().is_some()
        && !is_pile
        && words(rest).all(is_card)
        && words(rest).count() == 52
}

/// Whether a line is a title or a remark, and not a column with a typing mistake.
///
/// If a column is mistaken for prose, the board is still refused, because those cards are missing.
fn is_prose(line: &str) -> bool {
    let is_word = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() >= 3;
    let cards = words(line).filter(|word| is_card(word)).count();
    words(line).any(is_word) && 2 * cards < words(line).count()
}

fn has_cards(line: &str) -> bool {
    words(line).any(is_card)
}
