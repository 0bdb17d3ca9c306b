//! A position in the form that the search copies and changes quickly.

use std::ops::Range;

use super::{
    card::{Faces, PackedCard},
    safe::is_met,
    tables::{Pass, Tables},
};
use crate::{
    rules::{
        Board, Card, CardSet, PileId, RanksHome, Suit,
        description::{Foundations, Goal, Stock},
        limits::{CELLS, MOST_CARDS, MOST_PLACES},
    },
    solver::bits::{bit, each},
};

/// There is room for the most columns and reserve piles that a game can have, and for the talon.
pub const PILES: usize = 24;
/// The spare bytes let a pile be read eight cards at a time.
const ROOM: usize = MOST_CARDS + 8;

#[derive(Clone, Copy)]
pub struct Position {
    /// The columns, the reserve piles and the talon, one after another. The talon is the waste and
    /// then the stock, in the order in which the cards are drawn.
    pub cards: [PackedCard; ROOM],
    /// Where each pile starts in `cards`. The next entry is where it ends.
    pub starts: [u8; PILES],
    pub cells: [PackedCard; *CELLS.end() as usize],
    pub places: [PackedCard; MOST_PLACES as usize],
    /// A bit for each place that still has its card.
    pub filled_places: u64,
    /// The height of each suit's foundation, and then of each suit's other foundation.
    pub heights: [u8; 8],
    /// The top card of the discard pile, in a game where that matters.
    pub discard: PackedCard,
    pub cards_home: u8,
    /// How many of the talon's cards are in the waste.
    pub waste: u8,
    pub pass: u8,
    /// The cards that the foundations take next.
    pub next_home: Faces,
    /// Those of `next_home` that the quick pass sends there first, as safe autoplay does.
    pub autoplayed: Faces,
    /// Those of `next_home` that go there at once in this pass.
    pub due: Faces,
    /// How many rows, redeals or new passes through the stock there have been since the search began.
    pub deals: u8,
    /// How many cards have left the places where the search found them.
    pub progress: u8,
    /// Whether an unknown card has been turned up.
    pub shows_unknown: bool,
    /// A bit for each pile whose summary is out of date.
    pub changed: u32,
}

impl Position {
    /// The cards in `unseen` become unknown cards.
    pub fn new(board: &Board, tables: &Tables, unseen: CardSet) -> Self {
        let suits_matter = tables.suits_matter();
        let pack = |&card: &Card| match card {
            _ if unseen.contains(card) => PackedCard::UNKNOWN,
            _ if suits_matter => PackedCard::new(card),
            _ => PackedCard::new(Card::new(card.rank(), Suit::Spades)),
        };
        let top = |pile| board.pile(pile).last().map_or(PackedCard::NONE, pack);
        let mut position = Self {
            cards: [PackedCard::NONE; ROOM],
            starts: [0; PILES],
            cells: std::array::from_fn(|cell| top(PileId::Cell(cell as u8))),
            places: [PackedCard::NONE; _],
            filled_places: 0,
            heights: std::array::from_fn(|index| board.pile(tables.foundation(index)).len() as u8),
            discard: match tables.game.foundations {
                Foundations::UpOrDown { .. } => top(PileId::Discard),
                _ => PackedCard::NONE,
            },
            cards_home: board.cards_home() as u8,
            waste: board.pile(PileId::Waste).len() as u8,
            pass: board.pass(),
            next_home: 0,
            autoplayed: 0,
            due: 0,
            deals: 0,
            progress: 0,
            shows_unknown: false,
            changed: u32::MAX,
        };
        let columns = (0..tables.columns as u8).map(PileId::Column);
        let reserves = (0..tables.reserves as u8).map(PileId::Reserve);
        let mut end = 0;
        for (pile, id) in columns.chain(reserves).enumerate() {
            let mut under = PackedCard::NONE;
            for real in board.pile(id) {
                let card =
                    if board.is_face_up(*real) { pack(real) } else { pack(real).face_down() };
                let is_built = !under.is_face_down() && under.is_in(tables.parents[card.face()]);
                position.cards[end] = if is_built { card } else { card.unmoved() };
                (under, end) = (card, end + 1);
            }
            position.starts[pile + 1] = end as u8;
        }
        for card in board.pile(PileId::Waste).iter().chain(board.pile(PileId::Stock).iter().rev()) {
            position.cards[end] = pack(card).unmoved();
            end += 1;
        }
        position.starts[tables.talon() + 1..].fill(end as u8);
        for place in 0..tables.covers.len() as u8 {
            let card = top(PileId::Place(place));
            position.places[usize::from(place)] = card.unmoved();
            position.filled_places |= if card == PackedCard::NONE { 0 } else { bit(place) };
        }
        position.update_next_home(tables);
        position
    }

    pub fn span(&self, pile: usize) -> Range<usize> {
        self.starts[pile].into()..self.starts[pile + 1].into()
    }

    pub fn pile(&self, pile: usize) -> &[PackedCard] {
        &self.cards[self.span(pile)]
    }

    pub fn top(&self, pile: usize) -> Option<PackedCard> {
        self.pile(pile).last().copied()
    }

    pub fn stock(&self, tables: &Tables) -> &[PackedCard] {
        &self.pile(tables.talon())[self.waste.into()..]
    }

    /// The places whose cards nothing covers.
    pub fn free_places(&self, tables: &Tables) -> impl Iterator<Item = u8> {
        let filled = self.filled_places;
        each(filled).filter(move |&place| tables.covers[usize::from(place)] & filled == 0)
    }

    pub fn is_won(&self, tables: &Tables) -> bool {
        let left = tables.game.card_count() - usize::from(self.cards_home);
        match tables.game.goal {
            Goal::AllHome => left == 0,
            Goal::ClearTable => left == self.pile(tables.talon()).len(),
            Goal::OnlyAcesLeft => {
                left == 4 && (0..tables.columns).filter(|&it| self.pile(it).len() == 1).count() == 4
            }
        }
    }

    /// Whether the stock will still deal to the columns, so that their order matters.
    pub fn deals_to_columns(&self, tables: &Tables) -> bool {
        match tables.game.stock {
            Some(Stock::DealRow { .. }) => !self.stock(tables).is_empty(),
            Some(Stock::Redeal { .. }) => !self.is_last_pass(tables),
            Some(Stock::Draw { .. } | Stock::DrawToFoundation) | None => false,
        }
    }

    /// Whether the stock needs a card in every column, and too few cards are left for that.
    pub fn can_never_deal(&self, tables: &Tables) -> bool {
        tables.game.foundations == Foundations::FinishedRuns
            && tables.game.stock == Some(Stock::DealRow { needs_every_column: true })
            && usize::from(self.starts[tables.talon()]) + tables.cells < tables.columns
            && !self.stock(tables).is_empty()
    }

    pub fn is_last_pass(&self, tables: &Tables) -> bool {
        tables.rules.passes() == Some(self.pass)
    }

    /// The card that the foundation with this index has at a height, where the first card is at 0.
    pub fn foundation_card(tables: &Tables, index: usize, height: u8) -> PackedCard {
        let builds_down = index >= 4 && !tables.has_second_foundations;
        let steps = if builds_down { 12 - height } else { height };
        PackedCard::new(Card::new(tables.base.after(steps.into()), Suit::ALL[index % 4]))
    }

    /// The card that the foundation with this index takes next, if it exists and is not full.
    pub fn next_for(&self, tables: &Tables, index: usize) -> Option<PackedCard> {
        let height = self.heights[index];
        let has_room = if tables.has_second_foundations {
            height < 13
        } else if tables.game.has_king_foundations() {
            height + self.heights[index ^ 4] < 13
        } else {
            index < 4 && height < 13 * tables.game.decks
        };
        has_room.then(|| Self::foundation_card(tables, index, height))
    }

    pub fn ranks_home(&self, tables: &Tables) -> RanksHome {
        std::array::from_fn(|suit| match self.heights[suit] {
            first if tables.has_second_foundations => first.min(self.heights[suit + 4]),
            first => first.saturating_sub(13 * (tables.game.decks - 1)),
        })
    }

    /// Works out which cards go home next. It is called whenever that can have changed.
    pub fn update_next_home(&mut self, tables: &Tables) {
        if tables.game.base_rank().is_none() {
            return;
        }
        let (mut next_home, mut autoplayed, mut proved) = (0, 0, 0);
        let home = self.ranks_home(tables);
        for card in (0..self.heights.len()).filter_map(|index| self.next_for(tables, index)) {
            let bit_if = |condition| if is_met(condition, home) { card.bit() } else { 0 };
            next_home |= card.bit();
            autoplayed |= bit_if(tables.safe.autoplayed[card.face()]);
            proved |= bit_if(tables.safe.proved[card.face()]);
        }
        (self.autoplayed, self.due) = match tables.pass {
            Pass::Quick => (autoplayed, autoplayed | proved),
            Pass::Complete if self.may_need_every_card(tables) => (0, 0),
            Pass::Complete => (0, proved),
        };
        self.next_home = next_home;
        self.changed |= (1 << tables.columns) - 1;
    }

    /// Whether any card could still be useful: to fill a column so that the stock deals, or to
    /// change the order that a redeal gives.
    pub fn may_need_every_card(&self, tables: &Tables) -> bool {
        let can_matter = matches!(
            tables.game.stock,
            Some(Stock::DealRow { needs_every_column: true } | Stock::Redeal { .. })
        );
        can_matter && self.deals_to_columns(tables)
    }
}
