//! Reads a board: takes the classified lines and puts their cards on piles.

use super::{
    card_line::CardLine,
    classify::{BoardText, LinesAre},
    columns::{as_deck, columns},
    deck::deal_deck,
    error::{BoardError, Problem},
    expected::Expected,
    heading::{Heading, Labelled},
    labelled,
    placed::{Placed, check_duplicates, lay_out, line_of},
    top_row::TopRow,
    unknown::{PartlyKnown, Unknowns, fill_in, locate},
};
use crate::{
    notation::{
        cards::read_card,
        text::{Line, lines, words},
    },
    rules::{Board, Card, GameId, Options, PileId, Rank, Rules, Variant, description::GameOption},
};

/// Reads a board of a game, in our format or in one of the looser ones that people write.
///
/// The text gives the number of columns, which must agree with `options` if they name one.
pub fn read_board(text: &str, variant: Variant, options: Options) -> Result<Board, BoardError> {
    read_board_of(text, variant.into(), options)
}

/// The same as [`read_board`], for any game.
pub(crate) fn read_board_of(
    text: &str,
    game: GameId,
    options: Options,
) -> Result<Board, BoardError> {
    read_board_lines(&lines(text).collect::<Vec<_>>(), game, options)
}

/// Whether the first of these lines lists the foundations. `fc-solve` starts each board that way.
pub(in crate::notation) fn starts_board(lines: &[Line]) -> bool {
    let heading = lines.first().and_then(|line| Heading::read(line.text.split_once(':')?.0));
    heading == Some(Heading::Foundations) || TopRow::read(lines).is_some()
}

/// Reads a board that is part of a longer text.
pub(in crate::notation) fn read_board_lines(
    lines: &[Line],
    game: GameId,
    options: Options,
) -> Result<Board, BoardError> {
    read_partly_known(lines, game, options, Unknowns::Refused).map(|read| read.board)
}

/// Reads a board whose text may have unknown cards.
pub(crate) fn read_partly_known(
    lines: &[Line],
    game: GameId,
    options: Options,
    unknowns: Unknowns,
) -> Result<PartlyKnown, BoardError> {
    let asked = Rules::of(game, options).map_err(Problem::Rules)?;
    let is_fixed =
        options.columns.is_some() || !asked.description().has_option(GameOption::Columns);
    let expected = Expected { rules: asked, is_fixed };
    let has_places = asked.has(PileId::Place(0));
    let board_text =
        BoardText::read(lines, if has_places { LinesAre::Places } else { LinesAre::Columns })?;
    let top_row = board_text.top_row.as_ref().map(TopRow::as_labelled).unwrap_or_default();
    let labelled: Vec<&Labelled> = top_row.iter().chain(&board_text.labelled).collect();
    let has_no_cards = |line: &&Labelled| {
        labelled::cards(&[line], asked, options).is_ok_and(|cards| cards.is_empty())
    };
    if let Some(deck) = as_deck(&board_text, expected).filter(|_| labelled.iter().all(has_no_cards))
    {
        return deal_deck(&deck, asked, unknowns);
    }
    let mut placed = labelled::cards(&labelled, asked, options)?;
    let pass = labelled::pass(&labelled)?;
    if has_places {
        placed.extend(places(&board_text.card_lines, asked)?);
        fill_in(&mut placed, asked, unknowns)?;
        return locate(lay_out(asked, &placed, pass)?, &placed);
    }
    let columns = columns(&board_text, expected)?;
    if placed.is_empty() && columns.iter().all(Vec::is_empty) {
        return Err(Problem::NoCards.into());
    }
    let found = columns.len();
    for (index, column) in (0..u8::MAX).zip(columns) {
        placed.extend(column.into_iter().map(|written| (PileId::Column(index), written)));
    }
    fill_in(&mut placed, asked, unknowns)?;
    check_duplicates(&placed, asked)?;
    check_remarks(&board_text.remarks, &placed, asked)?;
    if is_fixed && found != usize::from(asked.columns()) {
        return Err(Problem::WrongColumns { found, wanted: asked.columns() }.into());
    }
    let columns = Some(u8::try_from(found).unwrap_or(u8::MAX));
    let rules = Rules::of(game, Options { columns, ..options })
        .map_err(|_| Problem::ColumnsOutOfRange { found, game })?;
    locate(lay_out(rules, &placed, pass)?, &placed)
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

/// The cards of an overlapping layout, which is written row by row.
fn places(lines: &[CardLine], rules: Rules) -> Result<Placed, BoardError> {
    let rows = &rules.description().places.rows;
    if lines.len() != rows.len() {
        return Err(Problem::WrongRows { found: lines.len(), wanted: rows.len() }.into());
    }
    if let Some((line, row)) =
        lines.iter().zip(rows).find(|(line, row)| line.entries.len() != row.len())
    {
        return Err(
            Problem::WrongRowLength { found: line.entries.len(), wanted: row.len() }.at(line.line)
        );
    }
    let entries = (0..u8::MAX).zip(lines.iter().flat_map(|line| &line.entries));
    Ok(entries.filter_map(|(place, entry)| Some((PileId::Place(place), entry.card?))).collect())
}
