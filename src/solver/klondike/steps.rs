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

/// Replaces the contents of `steps` with the steps of a position whose forced moves have been made.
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
    /// Only building is left, because every card that can go home has gone. The only card of a
    /// column does not move, because an empty column is useless in Bisley.
    fn bisley(&mut self) {
        let Position { tops, unmoved, joined, .. } = *self.position;
        each(tops & (unmoved | joined)).for_each(|card| self.build(card));
    }

    /// Part of a run can only move to its parent's twin. That move is delayed until the parent goes
    /// home, so it is not listed here.
    fn klondike(&mut self) {
        let (position, layout) = (self.position, self.layout);
        let shown = position.runs(layout).fold(0, |shown, run| shown | run.cards);
        let heads = shown & !position.joined;
        let next_home = position.next_home(layout);
        let stock = self.stock_in_reach();
        self.send(next_home & (stock | shown & either_twin(position.tops)), Target::Home);

        // With draws of one, the stock acts as a reserve, unless the draws are being counted.
        let waiting = if layout.draw == 1 && self.pass != Pass::Shorten { stock } else { 0 };
        let movers = heads | stock & !waiting;
        let leaving = either_twin(next_home & shown);
        let free = either_twin(position.tops);
        let brought_in = self.worth_bringing_in(movers, waiting, |one, two| {
            (one | leaving) & !free | two | one & leaving
        });
        each(movers | brought_in).for_each(|card| self.build(card));
        if position.spaces(layout) > 0 {
            self.send((movers & position.unmoved | brought_in) & KINGS, Target::Space);
        }
    }

    fn stock_in_reach(&self) -> Cards {
        let (position, layout) = (self.position, self.layout);
        let stock = position.spare(layout);
        if layout.draw == 1 && self.pass != Pass::Shorten {
            return stock;
        }
        if layout.draw > 1 {
            return position.reached_by_draws(layout);
        }
        // Autoplay takes a card as it is drawn, so the draws after that belong to the next step.
        let taken = stock & position.next_home(layout) & position.autoplayed(layout);
        let stops = each(taken);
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
            // A run builds down, so lowest first means from the top of the column.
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

        let brought_in = self.worth_bringing_in(movers, reserve, |one, _| one);
        each(position.cells | brought_in).for_each(|card| self.build(card));
        if spaces > 0 {
            self.send(position.cells | brought_in, Target::Space);
        }
        if free_cells > 0 {
            self.send(position.tops | brought_in & position.home, Target::Cell);
        }
    }

    /// The cards of `waiting` and of the foundations that are worth moving to a column now.
    ///
    /// Such a move is useful only if another card is then built on the card, or if it lets the card
    /// under it come off its foundation. So a win can delay it until just before one of `movers`
    /// needs it. `lacking` is given the pairs of twins that at least one card could be built on,
    /// and the pairs that two cards could be built on. It returns the pairs of which the columns
    /// offer too few.
    fn worth_bringing_in(
        &self,
        movers: Cards,
        waiting: Cards,
        lacking: impl Fn(Cards, Cards) -> Cards,
    ) -> Cards {
        let home = if self.layout.take_back { self.position.home } else { 0 };
        let parents = |pairs| recoloured(pairs) << RANK;
        let mut brought_in = 0;
        loop {
            let children = movers | brought_in;
            let wanted = lacking(parents(either_twin(children)), parents(both_twins(children)));
            let covering = (brought_in & home) << RANK & home;
            let more = wanted & (waiting | home) | covering;
            if more == brought_in {
                let held = home & (home >> RANK | self.position.forced(self.layout, self.pass));
                return brought_in & !held;
            }
            brought_in = more;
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
