//! The steps worth trying. From a winnable position, at least one leads nearer to a win.

use super::{
    cards::{
        Cards, Index, KINGS, RANK, bit, both_twins, count, each, either_twin, has, recoloured,
    },
    family::Family,
    layout::{Layout, Parent},
    pass::Pass,
    position::{Position, Step, Target},
};

/// Replaces `steps` with those of a settled position.
pub fn list(position: &Position, layout: &Layout, pass: Pass, steps: &mut Vec<Step>) {
    steps.clear();
    let mut lister = Lister { position, layout, pass, steps };
    match layout.family {
        Family::Klondike => lister.klondike(),
        Family::Bisley => lister.bisley(),
        Family::Open => lister.open(),
    }
}

struct Lister<'a> {
    position: &'a Position,
    layout: &'a Layout,
    pass: Pass,
    steps: &'a mut Vec<Step>,
}

impl Lister<'_> {
    /// Every card that can go home has gone. A lone card stays, as its column is of no use empty.
    fn bisley(&mut self) {
        let Position { tops, unmoved, joined, .. } = *self.position;
        each(tops & (unmoved | joined)).for_each(|card| self.build(card));
    }

    /// Part of a run can only cross to its parent's twin, which is left until the parent goes home.
    fn klondike(&mut self) {
        let (position, layout) = (self.position, self.layout);
        let shown = position.runs(layout).fold(0, |shown, run| shown | run.cards);
        let heads = shown & !position.joined;
        let next_home = position.next_home(layout);
        let stock = self.stock_in_reach();
        self.send(next_home & (stock | shown & either_twin(position.tops)), Target::Home);

        // Drawn one at a time, the stock is a reserve, unless the draws are being counted.
        let waiting = if layout.draw == 1 && self.pass != Pass::Shorten { stock } else { 0 };
        let movers = heads | stock & !waiting;
        let leaving = either_twin(next_home & shown);
        let free = either_twin(position.tops);
        let called = self
            .called_out(movers, waiting, |one, two| (one | leaving) & !free | two | one & leaving);
        each(movers | called).for_each(|card| self.build(card));
        if position.spaces(layout) > 0 {
            self.send((movers & position.unmoved | called) & KINGS, Target::Space);
        }
    }

    fn stock_in_reach(&self) -> Cards {
        let (position, layout) = (self.position, self.layout);
        let stock = position.spare(layout);
        if layout.draw == 1 && self.pass != Pass::Shorten {
            return stock;
        }
        // Autoplay takes a card as it is drawn, so the draws after that belong to the next step.
        let taken = stock & position.next_home(layout) & position.autoplayed(layout);
        let stops = each(taken).filter(|_| layout.draw == 1);
        let most = stops.filter_map(|card| position.draws_to(layout, card)).min();
        let is_near = |draws| most.is_none_or(|most| draws <= most);
        let reached =
            each(stock).filter(|&card| position.draws_to(layout, card).is_some_and(is_near));
        reached.fold(0, |cards, card| cards | bit(card))
    }

    fn open(&mut self) {
        let (position, layout) = (self.position, self.layout);
        let (reserve, spaces) = (position.spare(layout), position.spaces(layout));
        let free_cells = layout.cells - count(position.cells);
        let room = u32::from(free_cells + 1) << spaces;
        let mut movers = position.cells;
        for run in position.runs(layout) {
            // A run builds down, so this goes from the top of the column.
            for (length, card) in (1..=room).zip(each(run.cards)) {
                movers |= bit(card);
                self.build(card);
                let is_whole_column = !has(position.unmoved | position.joined, card);
                let is_worthwhile = length == 1 || card == run.head || self.pass == Pass::Shorten;
                if spaces > 0 && length <= room / 2 && is_worthwhile && !is_whole_column {
                    self.send(bit(card), Target::Space);
                }
            }
        }
        let at_hand = position.tops | position.cells | reserve;
        self.send(at_hand & position.next_home(layout), Target::Home);

        let called = self.called_out(movers, reserve, |one, _| one);
        each(position.cells | called).for_each(|card| self.build(card));
        if spaces > 0 {
            self.send(position.cells | called, Target::Space);
        }
        if free_cells > 0 {
            self.send(position.tops | called & position.home, Target::Cell);
        }
    }

    /// The cards of `waiting` and of the foundations that have a reason to enter the columns now.
    ///
    /// Such a card is of use only as a parent, or to let the card under it off its foundation. So a
    /// win can put it off until just before the move that it serves, which is by one of `movers`.
    /// `lacking` turns the pairs of twins that one card and two cards might be built on into those
    /// that are in short supply.
    fn called_out(
        &self,
        movers: Cards,
        waiting: Cards,
        lacking: impl Fn(Cards, Cards) -> Cards,
    ) -> Cards {
        let home = if self.layout.take_back { self.position.home } else { 0 };
        let parents = |pairs| recoloured(pairs) << RANK;
        let mut called = 0;
        loop {
            let children = movers | called;
            let wanted = lacking(parents(either_twin(children)), parents(both_twins(children)));
            let covering = (called & home) << RANK & home;
            let more = wanted & (waiting | home) | covering;
            if more == called {
                let held = home & (home >> RANK | self.position.forced(self.layout, self.pass));
                return called & !held;
            }
            called = more;
        }
    }

    fn build(&mut self, card: Index) {
        let tops = self.position.tops;
        let is_free = |which| has(tops, self.layout.parent(card, which));
        let (first, second) = (is_free(Parent::First), is_free(Parent::Second));
        let are_alike = self.layout.family.runs_cross_freely() && self.pass != Pass::Shorten;
        if first {
            self.send(bit(card), Target::Onto(Parent::First));
        }
        if second && !(first && are_alike) {
            self.send(bit(card), Target::Onto(Parent::Second));
        }
    }

    fn send(&mut self, cards: Cards, to: Target) {
        self.steps.extend(each(cards).map(|card| Step { card, to }));
    }
}
