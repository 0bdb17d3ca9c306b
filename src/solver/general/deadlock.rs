//! Finds positions in which some cards block each other for good.
//!
//! The test plays an easier game, in which a card that has once been free stays free, and can take
//! any number of cards. If even that game cannot be won, neither can the real one.

use super::{
    card::{FACES, Faces, PackedCard},
    position::Position,
    tables::Tables,
};
use crate::{
    rules::{
        Rank,
        description::{Foundations, Goal, Moves, Space, Stock},
    },
    solver::bits::each,
};

const DECK: Faces = (1 << 52) - 1;
const ACES: Faces = 0xf;
const CLUBS: Faces = DECK / ACES;
const KINGS: Faces = ACES << 48;
/// A shift by this many bits moves a set of faces up by one rank.
const RANK: u32 = 4;

/// Whether the test is right for these rules, and can find anything. Where any card may go to a
/// cell or an empty column, the easier game is nearly always won.
fn is_testable(tables: &Tables) -> bool {
    let game = tables.game;
    let has_plain_foundations = match game.foundations {
        Foundations::Suits { also_down, .. } => !also_down && tables.base == Rank::ACE,
        Foundations::FinishedRuns => true,
        Foundations::Pairs(_) | Foundations::UpOrDown { .. } | Foundations::LowerOfSuit => false,
    };
    has_plain_foundations
        && (game.decks, tables.rules.suits(), game.goal) == (1, 4, Goal::AllHome)
        && (tables.cells, tables.reserves, tables.covers.len()) == (0, 0, 0)
        && game.columns.space != Space::AnyCard
}

/// How the cards lie in the columns. Each table has an entry for each face.
struct Columns {
    all: Faces,
    bottoms: Faces,
    /// The card directly under each card, and all the cards under it.
    under: [Faces; FACES],
    beneath: [Faces; FACES],
    /// The cards that can be lifted as soon as each card can, because they move with it.
    lifted_with: [Faces; FACES],
    /// The cards that lie on the next higher card of their suit.
    in_sequence: Faces,
    tops: Faces,
    liftable: Faces,
    has_space: bool,
}

impl Columns {
    fn new(position: &Position, tables: &Tables) -> Self {
        let moves = tables.game.columns.moves;
        let mut columns = Self {
            all: 0,
            bottoms: 0,
            under: [0; FACES],
            beneath: [0; FACES],
            lifted_with: [0; FACES],
            in_sequence: 0,
            tops: 0,
            liftable: 0,
            has_space: false,
        };
        for cards in (0..tables.columns).map(|column| position.pile(column)) {
            let (mut under, mut beneath, mut run) = (None::<PackedCard>, 0, 0);
            for &card in cards {
                let is_carried = under.is_some_and(|under| {
                    !under.is_face_down()
                        && match moves {
                            Moves::OneCard => false,
                            Moves::AnyFaceUpGroup => true,
                            _ => under.is_in(tables.carriers[card.face()]),
                        }
                });
                let (face, under_bit) = (card.face(), under.map_or(0, PackedCard::bit));
                run = card.bit() | if is_carried { run } else { 0 };
                (columns.under[face], columns.beneath[face]) = (under_bit, beneath);
                columns.lifted_with[face] = run;
                columns.in_sequence |= card.bit() & under_bit >> RANK;
                (under, beneath) = (Some(card), beneath | card.bit());
            }
            columns.all |= beneath;
            columns.bottoms |= cards.first().map_or(0, |card| card.bit());
            columns.tops |= under.map_or(0, PackedCard::bit);
            columns.liftable |= run;
            columns.has_space |= cards.is_empty();
        }
        columns
    }

    /// Whether `card` could be moved onto `parent`, after the cards in `gone` have moved.
    fn can_reach(&self, card: u8, parent: u8, gone: Faces) -> bool {
        let (card, parent_bit) = (usize::from(card), 1 << parent);
        let parent_and_beneath = self.beneath[usize::from(parent)] | parent_bit;
        // A card cannot move onto one that lies over it, until something between them has moved.
        parent_and_beneath >> card & 1 == 0 || parent_and_beneath & !self.beneath[card] & gone != 0
    }
}

/// Whether a position is proved lost.
pub fn is_deadlocked(position: &Position, tables: &Tables) -> bool {
    is_testable(tables) && loses_easier_game(position, tables)
}

fn loses_easier_game(position: &Position, tables: &Tables) -> bool {
    let is_redealt = matches!(tables.game.stock, Some(Stock::Redeal { .. }));
    if is_redealt && position.deals_to_columns(tables) {
        return false;
    }
    let columns = Columns::new(position, tables);
    let talon = position.pile(tables.talon()).iter().fold(0, |set, card| set | card.bit());
    let mut home = DECK & !columns.all & !talon;
    // `gone` cards have left where they lie, `free` ones have had nothing on them, and `bases` can
    // be built on.
    let mut gone = if position.deals_to_columns(tables) { talon } else { 0 };
    let (mut free, mut bases) = (columns.tops | talon, columns.tops | gone);
    let mut liftable = columns.liftable | talon | if tables.rules.take_back() { home } else { 0 };
    let (mut builders, mut counted_bases) = (0, 0);
    loop {
        for base in each(bases & !counted_bases) {
            builders |= tables.children[usize::from(base)];
        }
        counted_bases = bases;
        let has_space = columns.has_space || columns.bottoms & gone != 0;
        let mut moving = if has_space { tables.fill_spaces & liftable & !gone } else { 0 };
        for card in each(builders & liftable & !gone) {
            let mut parents = each(tables.parents[usize::from(card)] & bases);
            moving |= Faces::from(parents.any(|it| columns.can_reach(card, it, gone))) << card;
        }
        bases |= moving & !columns.all;
        let leaving = if tables.game.foundations == Foundations::FinishedRuns {
            let in_place = gone | columns.in_sequence | KINGS;
            let suits = (0..4).map(|suit| CLUBS << suit);
            suits.filter(|suit| suit & !in_place == 0).sum::<Faces>() & !home
        } else {
            (home << RANK | ACES) & free & !home
        };
        home |= leaving;
        if home == DECK || moving | leaving == 0 {
            return home != DECK;
        }
        for card in each((moving | leaving & columns.all) & !gone) {
            gone |= 1 << card;
            let under = columns.under[usize::from(card)];
            (free, bases) = (free | under, bases | under);
            liftable |= each(under).next().map_or(0, |it| columns.lifted_with[usize::from(it)]);
        }
    }
}
