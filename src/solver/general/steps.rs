//! The steps worth trying in a position.

use super::{
    card::{Faces, PackedCard},
    position::Position,
    safe::is_met,
    step::Step,
    tables::{Pass, Tables},
};
use crate::{
    rules::{
        PileId,
        description::{Build, Foundations, Moves, Space, Stock},
        limits::MOST_COLUMNS,
    },
    solver::bits::{bit, each},
};

impl Position {
    /// Calls `visit` for each card that shows and is not home, in the order of the game's piles.
    pub fn for_each_top(&self, tables: &Tables, mut visit: impl FnMut(PileId, PackedCard)) {
        let mut offer = |pile, card: Option<PackedCard>| card.map(|card| visit(pile, card));
        for column in 0..tables.columns {
            offer(PileId::Column(column as u8), self.top(column));
        }
        for (cell, &card) in (0..).zip(&self.cells[..tables.cells]) {
            offer(PileId::Cell(cell), Some(card).filter(|&card| card != PackedCard::NONE));
        }
        for reserve in 0..tables.reserves {
            offer(PileId::Reserve(reserve as u8), self.top(tables.columns + reserve));
        }
        for place in self.free_places(tables) {
            offer(PileId::Place(place), Some(self.places[usize::from(place)]));
        }
        if tables.game.stock_top_shows() {
            offer(PileId::Stock, self.stock(tables).first().copied());
        }
        offer(PileId::Waste, self.pile(tables.talon())[..self.waste.into()].last().copied());
    }

    /// The foundations of its suit that take a card.
    pub fn homes_for(&self, tables: &Tables, card: PackedCard) -> impl Iterator<Item = PileId> {
        let takes_it = move |&index: &usize| {
            self.next_for(tables, index).is_some_and(|next| next.face() == card.face())
        };
        [card.suit(), card.suit() + 4].into_iter().filter(takes_it).map(|it| tables.foundation(it))
    }
}

/// Replaces the contents of `steps` with the steps of a settled position.
pub fn list(position: &Position, tables: &Tables, steps: &mut Vec<Step>) {
    steps.clear();
    let mut lister = Lister::new(position, tables, steps);
    (0..tables.columns).for_each(|column| lister.move_groups(column));
    position.for_each_top(tables, |from, card| lister.move_single(0, from, card));
    lister.use_stock();
    if tables.game.pair_rule().is_some() {
        lister.remove_pairs();
    }
    if tables.pass == Pass::Complete && tables.rules.take_back() {
        lister.take_back();
    }
}

struct Lister<'a> {
    position: &'a Position,
    tables: &'a Tables,
    steps: &'a mut Vec<Step>,
    /// The cards that can be built on each column, and on any column.
    builders: [Faces; MOST_COLUMNS as usize],
    all_builders: Faces,
    tops: Faces,
    /// The empty columns that are worth trying, and how many there are in all.
    spaces: u64,
    space_count: u32,
    /// Whether one empty column is as good as another.
    are_columns_alike: bool,
    free_cell: Option<PileId>,
    free_cell_count: usize,
}

impl<'a> Lister<'a> {
    fn new(position: &'a Position, tables: &'a Tables, steps: &'a mut Vec<Step>) -> Self {
        let (mut builders, mut all_builders, mut tops, mut spaces) = ([0; _], 0, 0, 0_u64);
        for (column, builders) in builders[..tables.columns].iter_mut().enumerate() {
            let Some(top) = position.top(column) else {
                spaces |= bit(column as u8);
                continue;
            };
            *builders = tables.children[top.face()];
            all_builders |= *builders;
            tops |= top.bit();
        }
        // Where cards cannot be built, the choice of an empty column is the only choice there is.
        let ignores_order = tables.pass == Pass::Quick && tables.game.columns.build != Build::Never;
        let are_columns_alike = ignores_order || !position.deals_to_columns(tables);
        let cells = (0..).zip(&position.cells[..tables.cells]);
        let mut free_cells = cells.filter(|&(_, &card)| card == PackedCard::NONE);
        Self {
            position,
            tables,
            steps,
            builders,
            all_builders,
            tops,
            spaces: if are_columns_alike { spaces & spaces.wrapping_neg() } else { spaces },
            space_count: spaces.count_ones(),
            are_columns_alike,
            free_cell_count: free_cells.clone().count(),
            free_cell: free_cells.next().map(|(cell, _)| PileId::Cell(cell)),
        }
    }

    /// The most cards that can move together to a column that has cards, and to an empty one.
    fn room(&self) -> (usize, usize) {
        let columns = &self.tables.game.columns;
        match columns.moves {
            Moves::OneCard => (1, 1),
            Moves::Supermove => {
                let spaces = if columns.space == Space::AnyCard { self.space_count } else { 0 };
                let through_cells = self.free_cell_count + 1;
                (through_cells << spaces, through_cells << spaces.saturating_sub(1))
            }
            Moves::Run
            | Moves::SameSuitRun
            | Moves::TopCardOrWholeColumn
            | Moves::AnyFaceUpGroup => (usize::MAX, usize::MAX),
        }
    }

    /// Lists the moves from this column to the others.
    fn move_groups(&mut self, column: usize) {
        let (tables, cards) = (self.tables, self.position.pile(column));
        let (moves, (room, room_in_space)) = (tables.game.columns.moves, self.room());
        let from = PileId::Column(column as u8);
        for (count, (depth, &card)) in (1..=room).zip(cards.iter().enumerate().rev()) {
            let under = cards[..depth].last().copied().filter(|under| !under.is_face_down());
            let carrier = under.filter(|under| under.is_in(tables.carriers[card.face()]));
            let may_leave = moves != Moves::TopCardOrWholeColumn || count == 1 || depth == 0;
            if may_leave && carrier.is_none_or(|carrier| self.is_worth_splitting(carrier, count)) {
                let step = |to| Step::new(from, to, count as u8);
                self.build(card, Some(column), step);
                if count <= room_in_space && (depth > 0 || !self.are_columns_alike) {
                    self.fill_space(card, step);
                }
            } else if may_leave && moves == Moves::SameSuitRun {
                self.lengthen_run(column, depth);
            }
            if under.is_none() || (carrier.is_none() && moves != Moves::AnyFaceUpGroup) {
                break;
            }
        }
    }

    /// Whether it is worth moving `count` cards off a card that they are built on.
    fn is_worth_splitting(&self, carrier: PackedCard, count: usize) -> bool {
        self.tables.pass == Pass::Complete
            || carrier.is_in(self.position.next_home)
            || match self.tables.game.columns.moves {
                Moves::OneCard | Moves::Supermove | Moves::TopCardOrWholeColumn => count == 1,
                Moves::Run | Moves::SameSuitRun | Moves::AnyFaceUpGroup => false,
            }
    }

    /// Lists the moves of part of a run onto a longer run of its suit.
    fn lengthen_run(&mut self, column: usize, depth: usize) {
        let (tables, cards) = (self.tables, self.position.pile(column));
        let card = cards[depth];
        if self.tops & tables.carriers[card.face()] == 0 {
            return;
        }
        let run_at_end = |cards: &[PackedCard]| {
            let is_joined = |pair: &&[PackedCard]| {
                !pair[0].is_face_down() && pair[0].is_in(tables.carriers[pair[1].face()])
            };
            cards.windows(2).rev().take_while(is_joined).count()
        };
        for other in 0..tables.columns {
            let target = self.position.pile(other);
            if other != column
                && target.last().is_some_and(|top| top.is_in(tables.carriers[card.face()]))
                && run_at_end(target) > run_at_end(&cards[..depth])
            {
                let [from, to] = [column, other].map(|it| PileId::Column(it as u8));
                self.steps.push(Step::new(from, to, (cards.len() - depth) as u8));
            }
        }
    }

    fn build(
        &mut self,
        card: PackedCard,
        own_column: Option<usize>,
        step: impl Fn(PileId) -> Step,
    ) {
        if card.is_in(self.all_builders) {
            for column in 0..self.tables.columns {
                if card.is_in(self.builders[column]) && own_column != Some(column) {
                    self.steps.push(step(PileId::Column(column as u8)));
                }
            }
        }
    }

    fn fill_space(&mut self, card: PackedCard, step: impl Fn(PileId) -> Step) {
        if card.is_in(self.tables.fill_spaces) {
            self.steps.extend(each(self.spaces).map(|column| step(PileId::Column(column))));
        }
    }

    /// Lists the moves of one card, apart from those between columns.
    fn move_single(&mut self, draws: u8, from: PileId, card: PackedCard) {
        let (position, tables) = (self.position, self.tables);
        let step = |to| Step { draws, from, to, count: 1 };
        let partners = tables.partners[card.face()];
        let can_be_discarded = match tables.game.foundations {
            Foundations::Pairs(_) => card.is_in(tables.singles),
            Foundations::UpOrDown { .. } => {
                position.discard == PackedCard::NONE || position.discard.is_in(partners)
            }
            Foundations::LowerOfSuit => self.tops & partners != 0,
            Foundations::Suits { .. } | Foundations::FinishedRuns => false,
        };
        if can_be_discarded {
            self.steps.push(step(PileId::Discard));
        } else if card.is_in(position.next_home) {
            self.steps.extend(position.homes_for(tables, card).map(step));
        }
        if !from.is_column() {
            self.build(card, None, step);
            self.fill_space(card, step);
        }
        if !from.is_cell() {
            self.steps.extend(self.free_cell.map(step));
        }
    }

    fn use_stock(&mut self) {
        let (position, tables) = (self.position, self.tables);
        let has_stock = !position.stock(tables).is_empty();
        let can_turn = match tables.game.stock {
            Some(Stock::Draw { top_shows: false, .. }) if tables.game.pair_rule().is_none() => {
                return self.draw_and_move();
            }
            Some(Stock::Draw { .. }) => {
                has_stock || (position.waste > 0 && !position.is_last_pass(tables))
            }
            Some(Stock::DrawToFoundation) => has_stock,
            Some(Stock::DealRow { needs_every_column }) => {
                has_stock && !(needs_every_column && self.space_count > 0)
            }
            Some(Stock::Redeal { .. }) => !position.is_last_pass(tables) && self.tops != 0,
            None => false,
        };
        self.steps.extend(can_turn.then_some(Step::stock(1)));
    }

    /// A draw changes nothing but the waste's top card, so it can wait until that card is played.
    /// This lists the moves of each card that draws can reach, with the fewest draws that do.
    fn draw_and_move(&mut self) {
        let (position, tables) = (self.position, self.tables);
        let (talon, draw) = (position.pile(tables.talon()), usize::from(tables.rules.draw()));
        let (mut waste, mut may_turn_over) =
            (usize::from(position.waste), !position.is_last_pass(tables));
        let mut reached: u128 = 1 << waste;
        for draws in 1.. {
            if waste == talon.len() {
                if !std::mem::take(&mut may_turn_over) {
                    return;
                }
                waste = 0;
                continue;
            }
            let drawn = &talon[waste..talon.len().min(waste + draw)];
            waste += drawn.len();
            let card = talon[waste - 1];
            // The player sees a new card here, or autoplay takes the card.
            if drawn.iter().any(|it| it.is_unknown())
                || (draw == 1 && card.is_in(position.autoplayed))
            {
                return self.steps.push(Step::stock(draws));
            }
            if reached >> waste & 1 == 0 {
                reached |= 1 << waste;
                self.move_single(draws, PileId::Waste, card);
            }
        }
    }

    fn remove_pairs(&mut self) {
        let (position, tables) = (self.position, self.tables);
        position.for_each_top(tables, |from, card| {
            position.for_each_top(tables, |to, other| {
                if from < to && other.is_in(tables.partners[card.face()]) {
                    self.steps.push(Step::new(from, to, 2));
                }
            });
        });
    }

    fn take_back(&mut self) {
        let (position, tables) = (self.position, self.tables);
        let home = position.ranks_home(tables);
        let may_be_useful =
            position.may_need_every_card(tables) || tables.game.reserve.fills_spaces;
        for (index, &height) in position.heights.iter().enumerate().filter(|it| *it.1 > 0) {
            let card = Position::foundation_card(tables, index, height - 1);
            if may_be_useful || !is_met(tables.safe.proved[card.face()], home) {
                let step = |to| Step::new(tables.foundation(index), to, 1);
                self.build(card, None, step);
                self.fill_space(card, step);
                self.steps.extend(self.free_cell.map(step));
            }
        }
    }
}
