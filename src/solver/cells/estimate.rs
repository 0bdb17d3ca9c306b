//! Scores the steps of a position without making them. This saves time, because most steps are
//! never tried.

use super::{
    cards::{Cards, Code},
    layout::{Head, Layout},
    moves::{Visitor, visit_steps},
    position::{Forcing, Place, Position, Step},
    queue::{Batch, Queue},
    score::{Evaluation, Scorer},
    tree::Node,
    weights::Term,
};

/// Everything that a search needs to score the steps of its positions.
#[derive(Clone, Copy)]
pub struct Expander<'a> {
    pub layout: &'a Layout,
    pub scorer: &'a Scorer,
    pub forcing: Forcing,
}

impl Expander<'_> {
    /// Queues the steps from node `index`, with `offset` added to their scores.
    ///
    /// The card that has just moved is skipped, because it could have gone directly to any place
    /// that it can reach now. That does not hold if other cards then went home, which `settled`
    /// says.
    #[inline(always)]
    pub fn expand(self, node: &Node, index: u32, settled: bool, offset: i32, queue: &mut Queue) {
        let Self { layout, scorer, forcing } = self;
        let position = &node.position;
        let mut evaluation = scorer.evaluate(position, layout);
        evaluation.total += offset;
        let skipped = if settled { Code::NONE } else { node.step.card };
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
                    placeable: layout.children(position.key.tops),
                    for_cells: layout.all_bases(position.key.cells),
                    for_leads: layout.all_bases(evaluation.leads),
                    last_source: node.step.from,
                    evaluation: &evaluation,
                    batch,
                };
                visit_steps(position, layout, forcing, skipped, &mut estimator);
                estimator.batch
            },
        );
    }
}

struct Estimator<'a, 'b> {
    layout: &'a Layout,
    scorer: &'a Scorer,
    position: &'a Position,
    evaluation: &'a Evaluation,
    forced: Cards,
    wanted: Cards,
    /// The cards that can be built on the top card of some column.
    placeable: Cards,
    /// The cards that some card in a cell can be built on.
    for_cells: Cards,
    /// The cards that some lead on buried cards can be built on.
    for_leads: Cards,
    last_source: Place,
    batch: Batch<'b>,
}

/// Cards that have been picked up, and the score of the position without them.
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
        let column_scores = self.scorer.column_scores(head);
        let shown = select(splits, position.base(card, layout), column_scores.floor);
        let shown_lead = select(splits, head.lead(), column_scores.floor_lead);
        let from = Place(column as u8);
        let mut lifted = Lifted {
            card,
            top,
            from,
            score: self.evaluation.total - self.evaluation.columns[column],
            empty_cells: position.empty_cells,
            empty_columns: position.empty_columns + u8::from(shown == Code::NONE),
        };
        lifted.score += column_scores.without(card)
            - self.evaluation.digging[column] * lifted.count()
            + self.when(Term::Splits, splits)
            + self.when(Term::SameColumn, from == self.last_source)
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
            score: self.evaluation.total - self.scorer.cell(card),
            empty_cells: self.position.empty_cells + 1,
            empty_columns: self.position.empty_columns,
        }
    }

    #[inline(always)]
    fn send_home(&mut self, lifted: Lifted) {
        let (weights, key) = (&self.scorer.weights, &self.position.key);
        let ahead = i32::from(lifted.card.rank() - self.evaluation.lowest);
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
            - self.evaluation.columns[column]
            + self.evaluation.digging[column] * lifted.count()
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
