//! A position as a few sets of cards, with no order among its columns or its cells.

use super::{
    cards::{
        ACES, Cards, DECK, Index, KINGS, RANK, bit, both_twins, count, each, first, has, ranks_to,
        recoloured, twins,
    },
    family::Family,
    layout::{Layout, Parent},
    pass::Pass,
};
use crate::{
    rules::{Board, PileId},
    solver::seen::Key,
};

/// A move of a card, with any run that lies on it. It includes any draws needed to reach the card.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Step {
    pub card: Index,
    pub to: Target,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Target {
    Cell,
    Space,
    Onto(Parent),
    Home,
}

/// The run at the top of a column.
#[derive(Clone, Copy)]
pub struct Run {
    /// The run's bottom card.
    pub head: Index,
    pub cards: Cards,
    pub length: u8,
}

/// A card that is in none of the first four sets is at the bottom of a column.
#[derive(Clone, Copy, Default)]
pub struct Position {
    /// The cards that are still in the reserve or the stock, or on a card that they cannot move
    /// with.
    pub unmoved: Cards,
    pub home: Cards,
    pub cells: Cards,
    /// The cards that are built on a face-up parent.
    pub joined: Cards,
    /// Those of `joined` that are on [`Parent::Second`].
    on_second: Cards,
    /// The last card of each column.
    pub tops: Cards,
    /// How many of the stock's cards are in the waste.
    pub waste: u8,
}

impl Position {
    pub fn new(board: &Board, layout: &Layout) -> Self {
        let mut position = Self { waste: board.pile(PileId::Waste).len() as u8, ..Self::default() };
        for pile in board.rules().piles() {
            let mut under = None;
            for &real_card in board.pile(pile) {
                let card = real_card.index() as Index;
                match (pile, under) {
                    (PileId::Column(_), None) => {}
                    (PileId::Column(_), Some(base))
                        if board.is_face_up(base) && board.rules().builds(real_card, base) =>
                    {
                        let is_second =
                            layout.parent(card, Parent::Second) == base.index() as Index;
                        position.joined |= bit(card);
                        position.on_second |= Cards::from(is_second) << card;
                    }
                    (PileId::Cell(_), _) => position.cells |= bit(card),
                    _ if pile.is_home() => position.home |= bit(card),
                    _ => position.unmoved |= bit(card),
                }
                under = Some(real_card);
            }
            if let Some(top) = under.filter(|_| pile.is_column()) {
                position.tops |= bit(top.index() as Index);
            }
        }
        position
    }

    pub fn is_won(&self) -> bool {
        self.home == DECK
    }

    /// The key has three bits for the place of each card. If two positions have the same key,
    /// either both can be won or neither can.
    pub fn key(&self, layout: &Layout, pass: Pass) -> Key<3> {
        let (mut on_second, mut waste) = (self.on_second, self.waste);
        if layout.family.runs_cross_freely() && pass != Pass::Shorten {
            // It does not matter which twin a run is on, because it can move across at any time.
            on_second = 0;
            // From here the draws reach the same cards as from the start of the stock.
            if waste % layout.draw == 0 || waste == count(self.spare(layout)) {
                waste = 0;
            }
        }
        let waste = u64::from(waste) << count(DECK);
        Key::new([
            self.unmoved | self.cells | on_second | waste,
            self.home | self.cells,
            self.joined,
        ])
    }

    /// What is left of the reserve, or of the stock and the waste.
    pub fn spare(&self, layout: &Layout) -> Cards {
        self.unmoved & layout.spare
    }

    pub fn spaces(&self, layout: &Layout) -> u8 {
        layout.columns - count(self.tops)
    }

    /// The cards that the foundations take next, wherever they lie.
    pub fn next_home(&self, layout: &Layout) -> Cards {
        let down = if layout.family.has_king_foundations() { self.home >> RANK | KINGS } else { 0 };
        (self.home << RANK | ACES | down) & DECK & !self.home
    }

    /// The card under one that is in a column.
    fn under(&self, layout: &Layout, card: Index) -> Option<Index> {
        if has(self.joined, card) {
            Some(layout.parent(card, self.parent_of(card)))
        } else {
            layout.under[usize::from(card)].filter(|_| has(self.unmoved, card))
        }
    }

    fn parent_of(&self, card: Index) -> Parent {
        if has(self.on_second, card) { Parent::Second } else { Parent::First }
    }

    pub fn runs(&self, layout: &Layout) -> impl Iterator<Item = Run> {
        each(self.tops).map(|top| {
            let mut run = Run { head: top, cards: bit(top), length: 1 };
            while has(self.joined, run.head) {
                run.head = layout.parent(run.head, self.parent_of(run.head));
                run.cards |= bit(run.head);
                run.length += 1;
            }
            run
        })
    }

    /// The fewest draws that bring a card to the top of the waste. Turning the waste over is one.
    pub fn draws_to(&self, layout: &Layout, card: Index) -> Option<u8> {
        let (all, draw) = (count(self.spare(layout)), layout.draw);
        let wanted = self.drawn_before(layout, card) + 1;
        let from = |waste: u8| {
            let gap = wanted.checked_sub(waste)?;
            (gap % draw == 0 || wanted == all).then(|| gap.div_ceil(draw))
        };
        from(self.waste).or_else(|| Some((all - self.waste).div_ceil(draw) + 1 + from(0)?))
    }

    /// The cards of the stock and the waste that some number of draws brings to the top.
    pub fn reached_by_draws(&self, layout: &Layout) -> Cards {
        let (mut reached, mut last, mut passed) = (0, 0, 0);
        // These are the numbers of the next card that shows, in a new pass and in this one.
        let (mut in_new_pass, mut in_this_pass) = (layout.draw, self.waste);
        if in_this_pass == 0 {
            in_this_pass = layout.draw;
        }
        for &card in layout.talon.iter().filter(|&&card| has(self.unmoved, card)) {
            (last, passed) = (bit(card), passed + 1);
            for next in [&mut in_new_pass, &mut in_this_pass] {
                if *next == passed {
                    (reached, *next) = (reached | last, passed + layout.draw);
                }
            }
        }
        reached | last
    }

    fn drawn_before(&self, layout: &Layout, card: Index) -> u8 {
        count(self.unmoved & layout.beneath[usize::from(card)])
    }

    /// The cards that the game's safe autoplay sends home when it can: Microsoft's rule.
    pub fn autoplayed(&self, layout: &Layout) -> Cards {
        match layout.family {
            Family::Bisley => DECK,
            Family::Klondike | Family::Open => {
                recoloured(both_twins(self.home)) << RANK | ranks_to(2)
            }
        }
    }

    /// The cards that are never needed away from home, even with take-back: Raymond's rule.
    fn proved_safe(&self, layout: &Layout) -> Cards {
        match layout.family {
            Family::Bisley => DECK,
            Family::Klondike | Family::Open => {
                let other_colour = recoloured(both_twins(self.home)) << (2 * RANK) | ranks_to(2);
                other_colour & (twins(self.home) << (3 * RANK) | ranks_to(3))
            }
        }
    }

    /// The cards that go home as soon as they can, and do not come back.
    pub fn forced(&self, layout: &Layout, pass: Pass) -> Cards {
        match pass {
            Pass::Win => self.autoplayed(layout) | self.proved_safe(layout),
            Pass::Prove => self.proved_safe(layout),
            Pass::Shorten => self.autoplayed(layout),
        }
    }

    /// Makes the forced moves. Returns whether some card is kept at home only by Microsoft's rule,
    /// which is not proved safe with take-back.
    pub fn settle(&mut self, layout: &Layout, pass: Pass, note: &mut impl FnMut(Step)) -> bool {
        let mut is_unproved = false;
        loop {
            let forced = self.forced(layout, pass);
            is_unproved |= self.home & forced & !self.proved_safe(layout) != 0;
            let due = forced & self.next_home(layout);
            let spare = due & self.spare(layout);
            let at_hand = match layout.draw {
                1 if pass == Pass::Shorten => each(spare)
                    .find(|&card| self.drawn_before(layout, card) + 1 == self.waste)
                    .map_or(0, bit),
                0 | 1 => spare,
                // With draws of three nothing is forced, because taking a card changes later draws.
                _ => 0,
            };
            let Some(card) = first(due & (self.tops | self.cells) | at_hand) else {
                return is_unproved;
            };
            self.apply(layout, Step { card, to: Target::Home }, note);
        }
    }

    /// Makes a step, and returns what it adds to the move count.
    pub fn play(&mut self, layout: &Layout, step: Step, note: &mut impl FnMut(Step)) -> u8 {
        let Step { card, to } = step;
        let mut cost = 1;
        if layout.draw > 0 && has(self.spare(layout), card) {
            let is_free =
                layout.draw == 1 && to == Target::Home && has(self.autoplayed(layout), card);
            cost = self.draws_to(layout, card).unwrap_or(0) + u8::from(!is_free);
        } else if to == Target::Home && !has(self.tops | self.cells | self.spare(layout), card) {
            self.apply(layout, self.crossing_from(card), note);
            cost = 2;
        }
        self.apply(layout, step, note);
        cost
    }

    /// The step that moves the run on a card across to that card's twin.
    fn crossing_from(&self, card: Index) -> Step {
        let child = (card - RANK) ^ 1;
        if has(self.joined & !self.on_second, child) {
            Step { card: child, to: Target::Onto(Parent::Second) }
        } else {
            Step { card: (card - RANK) ^ 2, to: Target::Onto(Parent::First) }
        }
    }

    fn apply(&mut self, layout: &Layout, step: Step, note: &mut impl FnMut(Step)) {
        note(step);
        let moved = bit(step.card);
        if layout.draw > 0 && self.spare(layout) & moved != 0 {
            self.waste = self.drawn_before(layout, step.card);
        }
        // A card from outside the columns has no run on it.
        self.tops |= moved & (self.home | self.cells | self.spare(layout));
        self.tops |= self.under(layout, step.card).map_or(0, bit);
        self.unmoved &= !moved;
        self.home &= !moved;
        self.cells &= !moved;
        self.joined &= !moved;
        self.on_second &= !moved;
        match step.to {
            Target::Space => {}
            Target::Onto(which) => {
                self.joined |= moved;
                self.on_second |= if which == Parent::Second { moved } else { 0 };
                self.tops &= !bit(layout.parent(step.card, which));
            }
            Target::Cell => self.cells |= moved,
            Target::Home => self.home |= moved,
        }
        self.tops &= !(self.home | self.cells);
    }
}
