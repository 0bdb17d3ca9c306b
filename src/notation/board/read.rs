//! Reads a board: takes the classified lines and puts their cards on piles.

use super::{
    card_line::{WrittenCard, is_gap},
    classify::BoardText,
    columns::{as_deck, columns},
    error::{BoardError, Problem},
    expected::Expected,
    fresh_deal,
    heading::{Heading, Labelled},
    top_row::TopRow,
};
use crate::rules::description::GameOption;
use crate::{
    notation::{
        cards::{read_card, read_foundation},
        text::{Line, lines, quoted, words},
    },
    rules::{Board, Card, Options, PileId, Rank, Rules, Setup, SetupError, Suit, Variant},
};

type Placed = Vec<(PileId, WrittenCard)>;

/// Reads a board of a game, in our format or in one of the looser ones that people write.
///
/// The text gives the number of columns, which must agree with `options` if they name one.
pub fn read_board(text: &str, variant: Variant, options: Options) -> Result<Board, BoardError> {
    read_board_lines(&lines(text).collect::<Vec<_>>(), variant, options)
}

/// Whether the first of these lines lists the foundations. `fc-solve` starts each board that way.
pub(in crate::notation) fn starts_board(lines: &[Line]) -> bool {
    let heading = lines.first().and_then(|line| Heading::read(line.text.split_once(':')?.0));
    heading == Some(Heading::Foundations) || TopRow::read(lines).is_some()
}

/// Reads a board that is part of a longer text.
pub(in crate::notation) fn read_board_lines(
    lines: &[Line],
    variant: Variant,
    options: Options,
) -> Result<Board, BoardError> {
    let asked = Rules::new(variant, options).map_err(Problem::Rules)?;
    let is_fixed =
        options.columns.is_some() || !asked.description().has_option(GameOption::Columns);
    let expected = Expected { rules: asked, is_fixed };
    let board_text = BoardText::read(lines)?;
    let top_row = board_text.top_row.as_ref().map(TopRow::as_labelled).unwrap_or_default();
    let mut placed = Placed::new();
    for labelled in top_row.iter().chain(&board_text.labelled) {
        placed.extend(labelled_cards(labelled, asked, options)?);
    }
    if let Some(deck) = as_deck(&board_text, expected).filter(|_| placed.is_empty()) {
        check_duplicates(&deck.iter().map(|&written| (PileId::Stock, written)).collect())?;
        return lay_out(asked, &fresh_deal::deal(&deck, asked)?);
    }
    let columns = columns(&board_text, expected)?;
    if placed.is_empty() && columns.iter().all(Vec::is_empty) {
        return Err(Problem::NoCards.into());
    }
    let found = columns.len();
    for (index, column) in (0..u8::MAX).zip(columns) {
        placed.extend(column.into_iter().map(|written| (PileId::Column(index), written)));
    }
    check_duplicates(&placed)?;
    check_remarks(&board_text.remarks, &placed, asked)?;
    if is_fixed && found != usize::from(asked.columns()) {
        return Err(Problem::WrongColumns { found, wanted: asked.columns() }.into());
    }
    let columns = Some(u8::try_from(found).unwrap_or(u8::MAX));
    let rules = Rules::new(variant, Options { columns, ..options })
        .map_err(|_| Problem::ColumnsOutOfRange { found, variant })?;
    lay_out(rules, &placed)
}

fn labelled_cards(
    labelled: &Labelled,
    rules: Rules,
    options: Options,
) -> Result<Placed, BoardError> {
    let &Labelled { heading, line, ref rest } = labelled;
    let piles: Vec<PileId> = heading.piles(rules).collect();
    let mut placed = Placed::new();
    for (index, word) in words(rest).enumerate().filter(|&(_, word)| !is_gap(word)) {
        if piles.is_empty() && heading != Heading::Cells {
            return Err(Problem::NoSuchHeading { rules, heading }.at(line));
        }
        match heading {
            Heading::Foundations | Heading::KingFoundations => {
                placed.extend(foundation_cards(heading, word, line)?);
            }
            Heading::Stock | Heading::Talon | Heading::Waste => {
                placed.push((piles[0], WrittenCard::read(word, line)?))
            }
            Heading::Cells | Heading::Reserve => {
                let written = WrittenCard::read(word, line)?;
                let no_place = Problem::NoPlace { card: written.card, rules, places: piles.len() };
                placed.push((*piles.get(index).ok_or(no_place.at(line))?, written));
            }
        }
    }
    if heading == Heading::Talon {
        placed.reverse();
    }
    // If the board lists more cells than the game has, ignoring them would change the game. Allow
    // that only if the caller chose the number of cells.
    let found = words(rest).count();
    if heading == Heading::Cells && found > piles.len() && options.cells.is_none() {
        return Err(Problem::MoreCells { found, rules }.at(line));
    }
    Ok(placed)
}

/// The cards on a foundation, of which the text names only the top one.
fn foundation_cards(heading: Heading, word: &str, line: usize) -> Result<Placed, BoardError> {
    let (suit, top) =
        read_foundation(word).ok_or_else(|| Problem::NotAFoundation(quoted(word)).at(line))?;
    let (pile, ranks): (PileId, Vec<Rank>) = match (heading, top) {
        (_, None) => return Ok(Placed::new()),
        (Heading::KingFoundations, Some(top)) => {
            (PileId::KingFoundation(suit), Rank::all().rev().filter(|&rank| rank >= top).collect())
        }
        (_, Some(top)) => {
            (PileId::Foundation(suit), Rank::all().filter(|&rank| rank <= top).collect())
        }
    };
    let written = |rank| WrittenCard { card: Card::new(rank, suit), face_down: false, line };
    Ok(ranks.into_iter().map(|rank| (pile, written(rank))).collect())
}

fn line_of(placed: &Placed, card: Card) -> Option<usize> {
    placed.iter().find(|(_, written)| written.card == card).map(|(_, written)| written.line)
}

/// Reports a card that appears twice. [`Setup`] also finds those, but it does not know their lines.
fn check_duplicates(placed: &Placed) -> Result<(), BoardError> {
    let mut seen_on = [None; 52];
    for &(_, WrittenCard { card, line, .. }) in placed {
        if let Some(other) = seen_on[card.index()].replace(line) {
            let missing = Card::all().filter(|&card| line_of(placed, card).is_none()).collect();
            let earlier = (line != other).then_some(line.min(other));
            return Err(Problem::Duplicate { card, earlier, missing }.at(line.max(other)));
        }
    }
    Ok(())
}

/// Reports a card that appears only in a skipped line, because that line was probably meant as a
/// pile.
fn check_remarks(remarks: &[Line], placed: &Placed, rules: Rules) -> Result<(), BoardError> {
    let is_missing = |&card: &Card| {
        let starts_at_home = rules.description().has_king_foundations() && card.rank() == Rank::ACE;
        !starts_at_home && line_of(placed, card).is_none()
    };
    for line in remarks {
        if let Some(card) = words(&line.text).filter_map(read_card).find(is_missing) {
            return Err(Problem::OnlyInRemark(card).at(line.number));
        }
    }
    Ok(())
}

fn lay_out(rules: Rules, placed: &Placed) -> Result<Board, BoardError> {
    let mut setup = Setup::new(rules);
    // In a game where the aces start at home, the text may leave them out.
    if rules.description().has_king_foundations() {
        let aces = Suit::ALL.map(|suit| Card::new(Rank::ACE, suit));
        for ace in aces.into_iter().filter(|&ace| line_of(placed, ace).is_none()) {
            setup.place(PileId::Foundation(ace.suit()), ace);
        }
    }
    for &(pile, WrittenCard { card, face_down, .. }) in placed {
        if face_down {
            setup.place_face_down(pile, card);
        } else {
            setup.place(pile, card);
        }
    }
    setup.into_board().map_err(|error| {
        let line = match error {
            SetupError::NoSuchPile(card, _)
            | SetupError::Duplicate(card)
            | SetupError::Misplaced(card, _)
            | SetupError::FaceDown(card) => line_of(placed, card),
            SetupError::Missing(_) => None,
        };
        match line {
            Some(line) => Problem::Setup(error).at(line),
            None => Problem::Setup(error).into(),
        }
    })
}
