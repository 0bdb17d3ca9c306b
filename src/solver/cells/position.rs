//! A position in 64 bytes, and how a move changes it. Copying a position is cheaper than undoing a
//! move.

use super::{
    cards::{Cards, Code},
    layout::{Head, Layout, MAX_COLUMNS},
};
use crate::rules::{Board, PileId, Suit};

/// Where a card is or goes: a column by its number, any cell, or home.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place(pub u8);

impl Place {
    pub const CELL: Self = Self(14);
    pub const HOME: Self = Self(15);

    pub fn column(self) -> Option<usize> {
        Some(usize::from(self.0)).filter(|&column| column < MAX_COLUMNS)
    }
}

/// A move of a card with all that lies on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub card: Code,
    pub from: Place,
    pub to: Place,
}

impl Step {
    /// The step that the root node holds, which is no move.
    pub const NONE: Self = Self { card: Code::NONE, from: Place::HOME, to: Place::HOME };
}

/// Which cards go home without being searched.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Forcing {
    /// The cards that Microsoft's rule sends home. These moves are left out of the move count.
    Free,
    /// Those cards, and also the ones that Raymond's rule proves safe.
    Harmless,
}

/// Identifies a position within one search. It ignores the order of columns and cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key {
    pub home: Cards,
    pub cells: Cards,
    /// The cards beneath the columns' runs.
    pub buried: Cards,
    /// The last card of each column.
    pub tops: Cards,
    /// The cards that lie on the twin of their first base.
    pub crossed: Cards,
}

impl Key {
    pub fn hash_code(&self) -> u32 {
        let Self { home, cells, buried, tops, crossed } = self;
        let sum = (home.0 ^ crossed.0.rotate_left(29)).wrapping_mul(0x9e37_79b9_7f4a_7c15)
            ^ (buried.0 ^ cells.0.rotate_left(23)).wrapping_mul(0xc2b2_ae3d_27d4_eb4f)
            ^ tops.0.wrapping_mul(0xd6e8_feb8_6659_fd93);
        ((sum ^ sum >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Position {
    pub key: Key,
    pub tops: [Code; MAX_COLUMNS],
    pub heads: [Head; MAX_COLUMNS],
    pub empty_cells: u8,
    pub empty_columns: u8,
    /// The sum of the ranks in the cells.
    pub cell_ranks: u8,
}

impl Position {
    pub const BLANK: Self = Self {
        key: Key {
            home: Cards::NONE,
            cells: Cards::NONE,
            buried: Cards::NONE,
            tops: Cards::NONE,
            crossed: Cards::NONE,
        },
        tops: [Code::NONE; MAX_COLUMNS],
        heads: [Head::NONE; MAX_COLUMNS],
        empty_cells: 0,
        empty_columns: 0,
        cell_ranks: 0,
    };

    /// The position of `board`, which must be the board that `layout` was made from.
    pub fn new(board: &Board, layout: &Layout) -> Self {
        let mut position = Self { empty_cells: layout.cells, ..Self::BLANK };
        let codes = |pile| board.pile(pile).iter().map(|&card| Code::of(card));
        for card in Suit::ALL.into_iter().flat_map(|suit| codes(PileId::Foundation(suit))) {
            position.key.home |= card.set();
        }
        for card in (0..layout.cells).flat_map(|cell| codes(PileId::Cell(cell))) {
            position.park(card);
        }
        for column in 0..layout.columns {
            let mut top = Code::NONE;
            for card in codes(PileId::Column(column as u8)) {
                position.key.buried |= card.set();
                position.key.crossed |= card.set().when(layout.first_base(card).twin() == top);
                top = card;
            }
            position.uncover(column, top, layout);
        }
        position.key.crossed = position.key.crossed.when(layout.alternates);
        position
    }

    pub fn is_won(&self) -> bool {
        self.key.home == Cards::DECK
    }

    /// The card that each foundation takes next.
    pub fn wanted(&self) -> Cards {
        self.key.home.raised(1) - self.key.home
    }

    /// The cards that would go home by themselves if nothing lay on them.
    pub fn forced(&self, forcing: Forcing, layout: &Layout) -> Cards {
        if !layout.alternates {
            return self.wanted();
        }
        let home = self.key.home;
        let other_colour = (home & home.twins()).recoloured();
        let free = other_colour.raised(1) | Cards::NONE.raised(2);
        let harmless = other_colour.raised(2) & home.twins().raised(3);
        self.wanted() & (free | harmless.when(forcing == Forcing::Harmless))
    }

    /// The card that lies on a card of a run.
    pub fn child(&self, base: Code, layout: &Layout) -> Code {
        let first = layout.first_child(base);
        Code(first.0 ^ u8::from(self.key.crossed.has(first.twin())))
    }

    /// The card under a card of a run. The card must not be the run's lead.
    pub fn base(&self, card: Code, layout: &Layout) -> Code {
        Code(layout.first_base(card).0 ^ u8::from(self.key.crossed.has(card)))
    }

    /// The step that sends a forced card home, if there is one.
    #[inline(always)]
    pub fn forced_step(&self, forcing: Forcing, layout: &Layout) -> Option<Step> {
        let card = (self.forced(forcing, layout) & (self.key.tops | self.key.cells)).next()?;
        Some(Step { card, from: self.place_of(card), to: Place::HOME })
    }

    /// Sends the forced cards home, and says whether there were any.
    #[inline(always)]
    pub fn settle(&mut self, forcing: Forcing, layout: &Layout) -> bool {
        let home = self.key.home;
        while let Some(step) = self.forced_step(forcing, layout) {
            self.play(step, layout);
        }
        home != self.key.home
    }

    /// Makes a legal step.
    #[inline(always)]
    pub fn play(&mut self, Step { card, from, to }: Step, layout: &Layout) {
        let top = match from.column() {
            Some(column) => self.lift(column, card, layout),
            None => {
                self.key.cells -= card.set();
                self.empty_cells += 1;
                self.cell_ranks -= card.rank();
                card
            }
        };
        match to.column() {
            Some(column) => self.land(column, card, top, layout),
            None if to == Place::CELL => self.park(card),
            None => self.key.home |= card.set(),
        }
    }

    /// Finds a card that is in a cell or on top of a column. It compares eight columns at once.
    #[inline(always)]
    pub fn place_of(&self, card: Code) -> Place {
        const BYTES: u64 = 0x0101_0101_0101_0101;
        let first_eight = u64::from_le_bytes(std::array::from_fn(|column| self.tops[column].0));
        let differences = first_eight ^ (BYTES * u64::from(card.0));
        let matches = differences.wrapping_sub(BYTES) & (BYTES << 7);
        let column = (matches.trailing_zeros() / 8) as u8 + u8::from(self.tops[9] == card);
        if self.key.cells.has(card) { Place::CELL } else { Place(column) }
    }

    fn park(&mut self, card: Code) {
        self.key.cells |= card.set();
        self.empty_cells -= 1;
        self.cell_ranks += card.rank();
    }

    /// Takes a card and all that lies on it off a column, and returns the last of them.
    #[inline(always)]
    fn lift(&mut self, column: usize, card: Code, layout: &Layout) -> Code {
        let (top, head) = (self.tops[column], self.heads[column]);
        self.key.tops -= top.set();
        if card == head.lead() {
            self.uncover(column, layout.floor(head), layout);
        } else {
            let base = self.base(card, layout);
            self.tops[column] = base;
            self.key.tops |= base.set();
            self.key.crossed -= card.set();
        }
        top
    }

    /// Makes a buried card the top of its column, or with [`Code::NONE`] empties the column.
    #[inline(always)]
    fn uncover(&mut self, column: usize, top: Code, layout: &Layout) {
        let origin = &layout.origins[top];
        self.tops[column] = top;
        self.heads[column] = origin.head;
        self.key.tops |= top.set() & Cards::DECK;
        self.key.buried -= origin.run;
        self.empty_columns += u8::from(top == Code::NONE);
    }

    #[inline(always)]
    fn land(&mut self, column: usize, card: Code, top: Code, layout: &Layout) {
        let base = self.tops[column];
        if base == Code::NONE {
            self.heads[column] = Head::on_table(card);
            self.empty_columns -= 1;
        } else {
            self.key.tops -= base.set();
            self.key.crossed |= card.set().when(base != layout.first_base(card));
        }
        self.tops[column] = top;
        self.key.tops |= top.set();
    }
}
