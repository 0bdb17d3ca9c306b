//! Scores each step of a position without making it. Most are never tried, so this is the saving.

use super::{
    cards::{Cards, Code},
    layout::{Head, Layout},
    moves::{Visitor, visit_steps},
    position::{Forcing, Place, Position, Step},
    queue::{Batch, Queue},
    score::{Appraisal, Scorer},
    tree::Node,
    weights::Term,
};

/// What all of a search's positions are judged by.
#[derive(Clone, Copy)]
pub struct Judge<'a> {
    pub layout: &'a Layout,
    pub scorer: &'a Scorer,
    pub forcing: Forcing,
}

impl Judge<'_> {
    /// Queues the steps from node `index`, with `offset` added to their scores.
    ///
    /// The card that has just moved rests unless others then went home, for wherever it can go now
    /// it could have gone at once.
    #[inline(always)]
    pub fn expand(self, node: &Node, index: u32, settled: bool, offset: i32, queue: &mut Queue) {
        let Self { layout, scorer, forcing } = self;
        let position = &node.position;
        let mut appraisal = scorer.appraise(position, layout);
        appraisal.total += offset;
        let resting = if settled { Code::NONE } else { node.step.card };
        queue.push(
            index,
            #[inline(always)]
            |batch| {
                let mut estimator = Estimator {
                    layout,
                    scorer,
                    position,
                    forced: position.forced(forcing, layout),
                    wanted: position.wanted(),
                    placeable: layout.riders(position.key.tops),
                    for_cells: layout.all_bases(position.key.cells),
                    for_leads: layout.all_bases(appraisal.leads),
                    last_source: node.step.from,
                    appraisal: &appraisal,
                    batch,
                };
                visit_steps(position, layout, forcing, resting, &mut estimator);
                estimator.batch
            },
        );
    }
}

struct Estimator<'a, 'b> {
    layout: &'a Layout,
    scorer: &'a Scorer,
    position: &'a Position,
    appraisal: &'a Appraisal,
    forced: Cards,
    wanted: Cards,
    /// The cards that build on a column.
    placeable: Cards,
    /// The cards that a card in a cell builds on.
    for_cells: Cards,
    /// The cards that a lead on buried cards builds on.
    for_leads: Cards,
    last_source: Place,
    batch: Batch<'b>,
}

/// Cards in the air, and the position without them.
#[derive(Clone, Copy)]
struct Lifted {
    card: Code,
    top: Code,
    from: Place,
    score: i32,
    empty_cells: u8,
    empty_columns: u8,
}

impl Lifted {
    fn count(&self) -> i32 {
        i32::from(self.card.rank() - self.top.rank()) + 1
    }
}

impl Estimator<'_, '_> {
    #[inline(always)]
    fn when(&self, term: Term, condition: bool) -> i32 {
        self.scorer.when(term, condition)
    }

    #[inline(always)]
    fn landing(&self, top: Code) -> i32 {
        self.when(Term::LandsForCell, self.for_cells.has(top))
            + self.when(Term::LandsForLead, self.for_leads.has(top))
    }

    #[inline(always)]
    fn push(&mut self, lifted: Lifted, to: Place, change: i32) {
        let room = self.scorer.room(lifted.empty_cells, lifted.empty_columns);
        let step = Step { card: lifted.card, from: lifted.from, to };
        self.batch.add(lifted.score + room + change, step);
    }
}

impl Visitor for Estimator<'_, '_> {
    type Lifted = Lifted;

    #[inline(always)]
    fn lift_from_column(&self, column: usize, card: Code, top: Code) -> Lifted {
        use std::hint::select_unpredictable as select;
        let (position, layout) = (self.position, self.layout);
        let head = position.heads[column];
        let splits = card != head.lead();
        let shape = self.scorer.shape(head);
        let shown = select(splits, position.base(card, layout), shape.floor);
        let shown_lead = select(splits, head.lead(), shape.floor_lead);
        let from = Place(column as u8);
        let mut lifted = Lifted {
            card,
            top,
            from,
            score: self.appraisal.total - self.appraisal.columns[column],
            empty_cells: position.empty_cells,
            empty_columns: position.empty_columns + u8::from(shown == Code::NONE),
        };
        lifted.score += shape.without(card) - self.appraisal.digging[column] * lifted.count()
            + self.when(Term::Splits, splits)
            + self.when(Term::Persists, from == self.last_source)
            + self.when(Term::ShowsForced, self.forced.has(shown))
            + self.when(Term::ShowsWanted, self.wanted.has(shown))
            + self.when(Term::ShowsMovable, self.placeable.has(shown_lead))
            + self.when(Term::ShowsForCell, self.for_cells.has(shown))
            + self.when(Term::ShowsForLead, self.for_leads.has(shown));
        lifted
    }

    #[inline(always)]
    fn lift_from_cell(&self, card: Code) -> Lifted {
        Lifted {
            card,
            top: card,
            from: Place::CELL,
            score: self.appraisal.total - self.scorer.cell(card),
            empty_cells: self.position.empty_cells + 1,
            empty_columns: self.position.empty_columns,
        }
    }

    #[inline(always)]
    fn send_home(&mut self, lifted: Lifted) {
        let (weights, key) = (&self.scorer.weights, &self.position.key);
        let ahead = i32::from(lifted.card.rank() - self.appraisal.lowest);
        let change = weights.of(Term::Home)
            + weights.of(Term::HomeAhead) * ahead / 2
            + self.when(Term::HomeFromCell, lifted.from == Place::CELL)
            + self.when(Term::HomeChain, (key.tops | key.cells).lowered().has(lifted.card));
        self.push(lifted, Place::HOME, change);
    }

    #[inline(always)]
    fn park(&mut self, lifted: Lifted) {
        let change = self.scorer.weights.of(Term::Park)
            + self.scorer.cell(lifted.card)
            + self.when(Term::ParkNeedlessly, self.placeable.has(lifted.card));
        self.push(Lifted { empty_cells: lifted.empty_cells - 1, ..lifted }, Place::CELL, change);
    }

    #[inline(always)]
    fn build(&mut self, lifted: Lifted, column: usize) {
        let change = self.scorer.weights.of(Term::Build)
            + self.scorer.column(self.position.heads[column], lifted.top)
            - self.appraisal.columns[column]
            + self.appraisal.digging[column] * lifted.count()
            + self.landing(lifted.top)
            + self.when(Term::BuildFromCell, lifted.from == Place::CELL)
            + self.when(Term::BuildOnWanted, self.wanted.has(self.position.tops[column]));
        self.push(lifted, Place(column as u8), change);
    }

    #[inline(always)]
    fn fill(&mut self, lifted: Lifted, column: usize) {
        let change = self.scorer.weights.of(Term::Fill)
            + self.scorer.column(Head::on_table(lifted.card), lifted.top)
            + self.landing(lifted.top)
            + self.when(Term::FillFromCell, lifted.from == Place::CELL);
        let landed = Lifted { empty_columns: lifted.empty_columns - 1, ..lifted };
        self.push(landed, Place(column as u8), change);
    }
}
