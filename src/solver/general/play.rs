//! Makes a step on a position, and the moves that follow from it.

use super::{
    card::PackedCard,
    position::{PILES, Position},
    step::Step,
    tables::{Knowledge, Pass, Tables},
};
use crate::{
    rules::{
        Card, PileId,
        description::{Foundations, Stock},
        reshuffled,
    },
    solver::bits::{bit, each},
};

/// Passes through the stock beyond this many do not add to [`Position::deals`].
const MOST_STAGES: u8 = 3;

impl Position {
    /// Makes a step, and then sends the cards home that are due. `note` is told of each step.
    pub fn play(&mut self, tables: &Tables, step: Step, note: &mut impl FnMut(Step)) {
        self.apply(tables, step, note);
        self.settle(tables, note);
    }

    /// Sends the cards home that are due. It stops when an unknown card shows.
    pub fn settle(&mut self, tables: &Tables, note: &mut impl FnMut(Step)) {
        let discards_at_once =
            tables.pass == Pass::Quick && tables.game.foundations == Foundations::LowerOfSuit;
        while (self.due != 0 || discards_at_once) && !self.shows_unknown && !self.is_won(tables) {
            let due =
                if discards_at_once { self.beaten_card(tables) } else { self.due_step(tables) };
            let Some(step) = due else { return };
            self.apply(tables, step, note);
        }
    }

    /// The next card to send home. Those of autoplay go first, in the order that the game uses.
    fn due_step(&self, tables: &Tables) -> Option<Step> {
        let mut best: Option<(_, PileId, PackedCard)> = None;
        self.for_each_top(tables, |from, card| {
            if card.is_in(self.due) && !self.must_wait(tables, from) {
                let order = (!card.is_in(self.autoplayed), card.face() / 4);
                if best.is_none_or(|best| order < best.0) {
                    best = Some((order, from, card));
                }
            }
        });
        let (_, from, card) = best?;
        Some(Step::new(from, self.homes_for(tables, card).next()?, 1))
    }

    /// The move of a column's top card that a higher card of its suit lets go.
    fn beaten_card(&self, tables: &Tables) -> Option<Step> {
        let tops = (0..tables.columns).filter_map(|column| Some((column, self.top(column)?)));
        let shown = tops.clone().fold(0, |faces, (_, card)| faces | card.bit());
        let (column, _) = { tops }.find(|(_, card)| tables.partners[card.face()] & shown != 0)?;
        Some(Step::new(PileId::Column(column as u8), PileId::Discard, 1))
    }

    /// Whether taking a pile's top card has another effect, which might be harmful.
    fn must_wait(&self, tables: &Tables, from: PileId) -> bool {
        match from {
            // It changes which cards later draws show.
            PileId::Waste => tables.rules.draw() > 1,
            // It makes a reserve card move.
            PileId::Column(column) => {
                tables.pass == Pass::Complete
                    && self.pile(column.into()).len() == 1
                    && self.filling_reserve(tables).is_some()
            }
            // It changes which reserve card would move.
            PileId::Reserve(_) => tables.pass == Pass::Complete && tables.game.reserve.fills_spaces,
            _ => false,
        }
    }

    /// Makes a step, and the moves that the rules force after it.
    pub fn apply(&mut self, tables: &Tables, step: Step, note: &mut impl FnMut(Step)) {
        note(step);
        (0..step.draws).for_each(|_| self.turn_stock(tables));
        let Step { from, to, count, .. } = step;
        if count == 0 {
        } else if count == 2 && tables.game.pair_rule().is_some() {
            // The stock's card goes first, because that leaves the waste's card where it is.
            for pile in [from.max(to), from.min(to)] {
                self.take(tables, pile);
            }
            self.cards_home += 2;
        } else if let (PileId::Column(from), PileId::Column(to)) = (from, to) {
            self.shift(from.into(), to.into(), count.into());
        } else {
            let card = self.take(tables, from);
            self.put(tables, to, card);
        }
        if tables.game.has_forced_moves() {
            self.make_forced_moves(tables, step);
        }
    }

    fn make_forced_moves(&mut self, tables: &Tables, after: Step) {
        let finishes_runs = tables.game.foundations == Foundations::FinishedRuns;
        let suspects = match after.to {
            PileId::Column(column) if after.count > 0 && !tables.game.columns.build.goes_up() => {
                // Only the two columns of the move can end in a finished run.
                let source = if let PileId::Column(source) = after.from { source } else { column };
                bit(column) | bit(source)
            }
            _ => (1 << tables.columns) - 1,
        };
        for column in each(suspects).map(usize::from) {
            while finishes_runs && self.ends_in_finished_run(column) {
                self.remove(column, self.span(column).end - 13, 13);
                self.turn_up(column);
                self.cards_home += 13;
            }
        }
        while let Some(reserve) = self.filling_reserve(tables)
            && let Some(column) = (0..tables.columns).find(|&it| self.pile(it).is_empty())
        {
            self.shift(reserve, column, 1);
        }
    }

    /// The reserve pile whose card would move into an empty column by itself.
    fn filling_reserve(&self, tables: &Tables) -> Option<usize> {
        let mut reserves = tables.columns..tables.talon();
        reserves.find(|&pile| tables.game.reserve.fills_spaces && !self.pile(pile).is_empty())
    }

    fn ends_in_finished_run(&self, column: usize) -> bool {
        self.pile(column).last_chunk::<13>().is_some_and(|run| {
            run[12].face() < 4
                && !run[0].is_face_down()
                && run.windows(2).all(|pair| pair[0].face() == pair[1].face() + 4)
        })
    }

    /// Takes the card that shows on a pile.
    fn take(&mut self, tables: &Tables, from: PileId) -> PackedCard {
        let card = match from {
            PileId::Column(column) => self.pop(column.into()),
            PileId::Reserve(reserve) => self.pop(tables.columns + usize::from(reserve)),
            PileId::Cell(cell) => {
                std::mem::replace(&mut self.cells[usize::from(cell)], PackedCard::NONE)
            }
            PileId::Waste => {
                self.waste -= 1;
                let card = self.take_from_stock(tables);
                let under = self.pile(tables.talon())[..self.waste.into()].last();
                self.shows_unknown |= under.is_some_and(|card| card.is_unknown());
                card
            }
            PileId::Stock => self.take_from_stock(tables),
            PileId::Place(place) => {
                self.filled_places &= !bit(place);
                let is_unknown = |place: u8| self.places[usize::from(place)].is_unknown();
                let shows_unknown = self.free_places(tables).any(is_unknown);
                self.shows_unknown |= shows_unknown;
                self.places[usize::from(place)]
            }
            PileId::Foundation(_)
            | PileId::KingFoundation(_)
            | PileId::SecondFoundation(_)
            | PileId::FinishedRun(_)
            | PileId::Discard => {
                let index = foundation_index(from);
                self.heights[index] -= 1;
                self.cards_home -= 1;
                self.update_next_home(tables);
                Self::foundation_card(tables, index, self.heights[index])
            }
        };
        self.progress += u8::from(card.is_unmoved());
        card.moved()
    }

    fn put(&mut self, tables: &Tables, to: PileId, card: PackedCard) {
        match to {
            PileId::Column(column) => self.push(column.into(), card),
            PileId::Cell(cell) => self.cells[usize::from(cell)] = card,
            PileId::Discard => {
                self.cards_home += 1;
                if matches!(tables.game.foundations, Foundations::UpOrDown { .. }) {
                    self.discard = card;
                }
            }
            _ => {
                self.heights[foundation_index(to)] += 1;
                self.cards_home += 1;
                self.update_next_home(tables);
            }
        }
    }

    fn take_from_stock(&mut self, tables: &Tables) -> PackedCard {
        let index = self.span(tables.talon()).start + usize::from(self.waste);
        let card = self.cards[index];
        self.remove(tables.talon(), index, 1);
        self.shows_unknown |= card.is_unknown();
        self.look_at_stock(tables);
        card
    }

    fn look_at_stock(&mut self, tables: &Tables) {
        self.shows_unknown |= tables.game.stock_top_shows()
            && self.stock(tables).first().is_some_and(|card| card.is_unknown());
    }

    fn turn_stock(&mut self, tables: &Tables) {
        let left = self.stock(tables).len();
        match tables.game.stock {
            Some(Stock::Draw { .. }) if left == 0 => {
                self.waste = 0;
                if tables.rules.passes().is_some() {
                    self.pass += 1;
                    self.deals = MOST_STAGES.min(self.deals + 1);
                }
            }
            Some(Stock::Draw { .. }) => {
                let drawn = &self.stock(tables)[..left.min(tables.rules.draw().into())];
                let (count, is_new) = (drawn.len(), drawn.iter().any(|card| card.is_unknown()));
                self.waste += count as u8;
                self.shows_unknown |= is_new;
                self.look_at_stock(tables);
            }
            Some(Stock::DrawToFoundation) => {
                let card = self.take(tables, PileId::Stock);
                self.put(tables, PileId::Discard, card);
            }
            Some(Stock::DealRow { .. }) => {
                for column in 0..left.min(tables.columns) {
                    let card = self.take_from_stock(tables);
                    self.push(column, card);
                }
                self.note_deal(tables);
            }
            Some(Stock::Redeal { cards_in_column, .. }) => self.redeal(tables, cards_in_column),
            None => {}
        }
    }

    fn redeal(&mut self, tables: &Tables, height: u8) {
        let count = self.starts[tables.columns];
        let cards = &mut self.cards[..count.into()];
        if tables.knowledge == Knowledge::WhatShows {
            cards.fill(PackedCard::UNKNOWN);
            self.shows_unknown = true;
        } else {
            let gathered: Vec<Card> = cards.iter().map(|card| card.unpacked()).collect();
            for (place, card) in cards.iter_mut().zip(reshuffled(&gathered, self.pass)) {
                *place = PackedCard::new(card).unmoved();
            }
        }
        for column in 1..tables.columns {
            self.starts[column] = (column * usize::from(height)).min(count.into()) as u8;
        }
        (self.pass, self.progress) = (self.pass + 1, self.cards_home);
        self.note_deal(tables);
    }

    fn note_deal(&mut self, tables: &Tables) {
        (self.deals, self.changed) = (self.deals + 1, u32::MAX);
        self.update_next_home(tables);
    }

    /// Moves the top cards of one pile to another.
    fn shift(&mut self, from: usize, to: usize, count: usize) {
        let (start, end) = (self.span(from).end - count, self.span(to).end);
        let (before, head) = (self.cards, self.cards[start]);
        let place = if from < to {
            self.cards[start..end - count].copy_from_slice(&before[start + count..end]);
            end - count
        } else {
            self.cards[end + count..start + count].copy_from_slice(&before[end..start]);
            end
        };
        self.cards[place..place + count].copy_from_slice(&before[start..start + count]);
        self.cards[place] = head.moved();
        self.progress += u8::from(head.is_unmoved());
        self.grow(from, -(count as i8));
        self.grow(to, count as i8);
        self.turn_up(from);
    }

    fn pop(&mut self, pile: usize) -> PackedCard {
        let index = self.span(pile).end - 1;
        let card = self.cards[index];
        self.remove(pile, index, 1);
        self.turn_up(pile);
        card
    }

    fn push(&mut self, pile: usize, card: PackedCard) {
        let index = self.span(pile).end;
        self.cards.copy_within(index..self.starts[PILES - 1].into(), index + 1);
        self.cards[index] = card;
        self.grow(pile, 1);
    }

    fn remove(&mut self, pile: usize, index: usize, count: usize) {
        self.cards.copy_within(index + count..self.starts[PILES - 1].into(), index);
        self.grow(pile, -(count as i8));
    }

    /// Moves the starts of the piles after this one.
    fn grow(&mut self, pile: usize, cards: i8) {
        for (later, start) in (0..).zip(&mut self.starts) {
            *start = start.wrapping_add_signed(if later > pile as u8 { cards } else { 0 });
        }
        self.changed |= 1 << pile;
    }

    fn turn_up(&mut self, pile: usize) {
        let span = self.span(pile);
        if let Some(top) = self.cards[span].last_mut().filter(|top| top.is_face_down()) {
            *top = top.face_up();
            self.shows_unknown |= top.is_unknown();
        }
    }
}

/// A suit's foundation as an index of [`Position::heights`].
fn foundation_index(pile: PileId) -> usize {
    let suit = pile.suit().map_or(0, |suit| suit as usize);
    if matches!(pile, PileId::Foundation(_)) { suit } else { suit + 4 }
}
