//! Reads the labelled lines of a board: the foundations, cells, reserve, stock and waste.

use super::{
    card_line::{WrittenCard, is_gap},
    error::{BoardError, Problem},
    heading::{Heading, Labelled},
    placed::Placed,
};
use crate::{
    notation::{
        cards::{read_foundation, read_rank},
        text::{quoted, words},
    },
    rules::{Card, Options, PileId, Rank, Rules, Suit},
};

/// What stands between two reserve piles, in a game where each holds several cards.
pub(super) const NEXT_PILE: &str = "/";

/// The cards of all the lines.
pub(super) fn cards(
    lines: &[&Labelled],
    rules: Rules,
    options: Options,
) -> Result<Placed, BoardError> {
    let base = match value_of(lines, Heading::Base) {
        Some((word, line)) => {
            read_rank(word).ok_or_else(|| Problem::NotARank(quoted(word)).at(line))?
        }
        None if Heading::Base.is_in(rules) => return Err(Problem::NoBaseRank.into()),
        None => Rank::ACE,
    };
    // The second deck's cards may go on top of the first deck's.
    let mut lines = lines.to_vec();
    lines.sort_by_key(|line| line.heading == Heading::SecondFoundations);
    let mut placed = Placed::new();
    for line in lines {
        placed.extend(cards_of(line, rules, options, base)?);
    }
    Ok(placed)
}

pub(super) fn pass(lines: &[&Labelled]) -> Result<u8, BoardError> {
    let Some((word, line)) = value_of(lines, Heading::Pass) else { return Ok(1) };
    word.parse().map_err(|_| Problem::NotAPass(quoted(word)).at(line))
}

/// The text after a label, and the number of its line.
fn value_of<'a>(lines: &[&'a Labelled], heading: Heading) -> Option<(&'a str, usize)> {
    let line = lines.iter().find(|line| line.heading == heading)?;
    Some((line.rest.trim_matches(|it: char| !it.is_alphanumeric()), line.line))
}

fn cards_of(
    labelled: &Labelled,
    rules: Rules,
    options: Options,
    base: Rank,
) -> Result<Placed, BoardError> {
    let &Labelled { heading, line, ref rest } = labelled;
    let piles: Vec<PileId> = heading.piles(rules).collect();
    let has_deep_reserve = heading == Heading::Reserve && rules.description().reserve.cards > 1;
    let (mut placed, mut deep_pile) = (Placed::new(), 0);
    for (index, word) in words(rest).enumerate().filter(|&(_, word)| !is_gap(word)) {
        if !heading.is_in(rules) && heading != Heading::Cells {
            return Err(Problem::NoSuchHeading { rules, heading }.at(line));
        }
        let in_pile = |index: usize, card: Card| {
            piles
                .get(index)
                .copied()
                .ok_or(Problem::NoPlace { card, rules, places: piles.len() }.at(line))
        };
        match heading {
            Heading::Base | Heading::Pass => {}
            Heading::Foundations if rules.has(PileId::Discard) => {
                placed.push((PileId::Discard, WrittenCard::read(word, line)?))
            }
            Heading::Foundations | Heading::SecondFoundations | Heading::KingFoundations => {
                let (suit, top) = read_foundation(word)
                    .ok_or_else(|| Problem::NotAFoundation(quoted(word)).at(line))?;
                let Some(top) = top else { continue };
                let (pile, ranks) = if rules.has(PileId::FinishedRun(0)) {
                    let ranks = Rank::all().rev().filter(|&rank| rank <= top);
                    (in_pile(placed.len() / 13, Card::new(top, suit))?, ranks.collect())
                } else {
                    foundation(heading, rules, suit, [base, top])
                };
                let written = |rank| WrittenCard {
                    card: Card::new(rank, suit),
                    face_down: false,
                    is_unknown: false,
                    line,
                };
                placed.extend(ranks.into_iter().map(|rank| (pile, written(rank))));
            }
            Heading::Stock | Heading::Talon | Heading::Waste => {
                placed.push((piles[0], WrittenCard::read(word, line)?))
            }
            Heading::Reserve if has_deep_reserve && word == NEXT_PILE => deep_pile += 1,
            Heading::Cells | Heading::Reserve => {
                let written = WrittenCard::read(word, line)?;
                placed.push((
                    in_pile(if has_deep_reserve { deep_pile } else { index }, written.card)?,
                    written,
                ));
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

/// A suit's foundation and the ranks on it, of which the text names only the top one.
fn foundation(
    heading: Heading,
    rules: Rules,
    suit: Suit,
    [base, top]: [Rank; 2],
) -> (PileId, Vec<Rank>) {
    if heading == Heading::KingFoundations {
        return (
            PileId::KingFoundation(suit),
            Rank::all().rev().filter(|&rank| rank >= top).collect(),
        );
    }
    let second = Some(PileId::SecondFoundation(suit))
        .filter(|&it| heading == Heading::SecondFoundations && rules.has(it));
    let below_top = (0..13).map(|steps| base.after(steps)).take_while(|&rank| rank != top);
    (second.unwrap_or(PileId::Foundation(suit)), below_top.chain([top]).collect())
}
