//! How promising a position is, as a weighted sum of [`Term`]s.

use super::{
    cards::{Cards, Code},
    layout::{Head, Layout, MAX_COLUMNS},
    position::Position,
    weights::{TERMS, Term, Weights},
};

/// Limits a lead's score, so that the sums in a [`Row`] fit in 16 bits for any column.
const MAX_LEAD_SCORE: i32 = 8000;

const DIGGING: [Term; 4] =
    [Term::DigLevel, Term::DigOneAhead, Term::DigTwoAhead, Term::DigFarAhead];

/// A column's score for each rank that its top card may have.
type Row = [i16; 16];

/// The precomputed scores of every column that has a given [`Head`].
#[derive(Clone, Copy)]
pub struct ColumnScores {
    /// The entry after the lead's rank holds the score of the buried cards alone.
    scores: Row,
    /// The card under the lead, and the lead of that card's run.
    pub floor: Code,
    pub floor_lead: Code,
    /// The column's height plus the rank of its top card.
    reach: u8,
}

impl ColumnScores {
    const EMPTY: Self =
        Self { scores: [0; 16], floor: Code::NONE, floor_lead: Code::NONE, reach: 0 };

    /// The column's score once a card of its run has left.
    #[inline(always)]
    pub fn without(&self, card: Code) -> i32 {
        self.scores[usize::from(card.rank() + 1) % 16].into()
    }
}

/// The weights, and tables of scores that are precomputed from them for one layout.
pub struct Scorer {
    pub weights: Weights,
    /// `[0, weight]` for each term. Indexing by a condition avoids a branch that could be
    /// mispredicted.
    switches: [[i32; 2]; TERMS],
    by_head: [ColumnScores; Head::COUNT],
    /// The score of a card in a cell, by its rank.
    cells: Row,
    /// The score of the free room, by the number of empty cells and then of empty columns.
    room: [[i16; 16]; 16],
}

/// A position's score, with the parts that a step changes.
pub struct Evaluation {
    pub total: i32,
    pub columns: [i32; MAX_COLUMNS],
    /// For each column, what one more card adds to its score by covering cards that the foundations
    /// take next.
    pub digging: [i32; MAX_COLUMNS],
    /// The leads that lie on buried cards.
    pub leads: Cards,
    /// The height of the lowest foundation.
    pub lowest: u8,
}

impl Scorer {
    pub fn new(weights: &Weights) -> Self {
        let mut scorer = Self {
            weights: *weights,
            switches: weights.0.map(|weight| [0, weight.into()]),
            by_head: [ColumnScores::EMPTY; Head::COUNT],
            cells: std::array::from_fn(|rank| {
                let for_rank = weights.of(Term::CellRank) * rank as i32 / 4;
                (for_rank + weights.when(Term::CellKing, rank == 12)) as i16
            }),
            room: std::array::from_fn(|cells| {
                std::array::from_fn(|spaces| room(weights, cells as i32, spaces as i32) as i16)
            }),
        };
        for lead in Cards::DECK {
            let lowness = 12 - i32::from(lead.rank());
            let for_lead = weights.of(Term::TableRun)
                + weights.of(Term::TableRunLowness) * lowness / 4
                + weights.when(Term::TableRunKing, lowness == 0);
            let mut scores = row(lead, for_lead, weights.of(Term::TableRunChild));
            scores[usize::from(lead.rank()) + 1] = 0;
            scorer.by_head[Head::on_table(lead).index()] =
                ColumnScores { scores, reach: lead.rank() + 1, ..ColumnScores::EMPTY };
        }
        scorer
    }

    /// Scores every column that can arise from a search's first position.
    pub fn prepare(&mut self, layout: &Layout, start: &Position) {
        for &head in &start.heads[..layout.columns] {
            self.prepare_column(layout, head);
        }
    }

    /// Prepares the scores of a head and of the heads beneath it. Returns a summary of the cards
    /// beneath it.
    fn prepare_column(&mut self, layout: &Layout, head: Head) -> Beneath {
        let floor = layout.floor(head);
        if floor == Code::NONE {
            return Beneath::default();
        }
        let origin = &layout.origins[floor];
        let mut beneath = self.prepare_column(layout, origin.head);
        beneath.cards |= origin.run;
        beneath.runs += 1;
        beneath.load += origin.run.map(|card| 12 - i32::from(card.rank())).sum::<i32>();
        let below = self.column(origin.head, floor);
        let lead = head.lead();
        let mut scores = beneath.row(&self.weights, layout, lead, below);
        scores[usize::from(lead.rank()) + 1] = below as i16;
        let (floor_lead, reach) = (origin.head.lead(), origin.depth + 2 + lead.rank());
        self.by_head[head.index()] = ColumnScores { scores, floor, floor_lead, reach };
        beneath
    }

    #[inline(always)]
    pub fn when(&self, term: Term, condition: bool) -> i32 {
        self.switches[term as usize][usize::from(condition)]
    }

    #[inline(always)]
    pub fn column(&self, head: Head, top: Code) -> i32 {
        self.column_scores(head).scores[usize::from(top.rank())].into()
    }

    #[inline(always)]
    pub fn column_scores(&self, head: Head) -> &ColumnScores {
        &self.by_head[head.index()]
    }

    #[inline(always)]
    pub fn cell(&self, card: Code) -> i32 {
        self.cells[usize::from(card.rank())].into()
    }

    #[inline(always)]
    pub fn room(&self, cells: u8, spaces: u8) -> i32 {
        self.room[usize::from(cells % 16)][usize::from(spaces % 16)].into()
    }

    /// Scores a position. This leaves out the empty cells and columns, which [`Self::room`] scores
    /// after each step.
    #[inline(always)]
    pub fn evaluate(&self, position: &Position, layout: &Layout) -> Evaluation {
        let (weights, key) = (&self.weights, &position.key);
        let wanted = [0, 1, 2, 3].map(|suit| (Code(suit).suit_set() - key.home).lowest());
        let [clubs, spades, diamonds, hearts] = wanted.map(|card| i32::from(card.rank().min(13)));
        let lowest = clubs.min(spades).min(diamonds).min(hearts);
        let kings = (key.cells & Cards::KINGS).0 >> 48;
        let mut evaluation = Evaluation {
            total: weights.of(Term::CardLeft) * (52 - clubs - spades - diamonds - hearts)
                + weights.of(Term::LowestFoundation) * (13 - lowest)
                + weights.of(Term::ColourGap) * (clubs + spades - diamonds - hearts).abs() / 4
                + weights.of(Term::CellRank) * i32::from(position.cell_ranks) / 4
                + weights.of(Term::CellKing) * kings.count_ones() as i32,
            columns: [0; MAX_COLUMNS],
            digging: [0; MAX_COLUMNS],
            leads: Cards::NONE,
            lowest: lowest as u8,
        };
        for column in 0..layout.columns {
            let head = position.heads[column];
            evaluation.columns[column] = self.column(head, position.tops[column]);
            evaluation.total += evaluation.columns[column];
            evaluation.leads |= head.lead().set().when(!head.is_on_table());
        }
        for card in wanted {
            let origin = &layout.origins[card];
            let column = usize::from(origin.column);
            let term = DIGGING[usize::from((card.rank() - lowest as u8).min(3))];
            let weight = self.when(term, key.buried.has(card));
            let height = i32::from(self.column_scores(position.heads[column]).reach)
                - i32::from(position.tops[column].rank());
            evaluation.digging[column] += weight;
            evaluation.total += weight * (height - 1 - i32::from(origin.depth));
        }
        evaluation
    }
}

/// The buried cards under a lead.
#[derive(Default)]
struct Beneath {
    cards: Cards,
    runs: i32,
    /// The sum of how many ranks each card is below the king.
    load: i32,
}

impl Beneath {
    /// The scores of a column with this lead, where the buried cards alone score `below`.
    fn row(&self, weights: &Weights, layout: &Layout, lead: Code, below: i32) -> Row {
        let rank = i32::from(lead.rank());
        let lowest = i32::from(self.cards.lowest().rank());
        let lowest_in_suit = i32::from((self.cards & lead.suit_set()).lowest().rank());
        let count = |cards: Cards| (cards & self.cards).0.count_ones() as i32;
        let for_lead = weights.of(Term::Break)
            + weights.when(Term::BreakBlocks, lowest < rank)
            + weights.of(Term::BreakGap) * (rank - lowest).max(0) / 4
            + weights.when(Term::BreakBlocksSuit, lowest_in_suit < rank)
            + weights.of(Term::BreakInversions) * count(Cards::NONE.raised(rank as u32)) / 2
            + weights.of(Term::BreakHidesBase) * count(layout.bases(lead))
            + weights.of(Term::BreakHidesChild) * count(layout.children(lead.set()))
            + weights.of(Term::BreakRank) * (rank - 6) / 4
            + weights.when(Term::BreakKing, rank == 12)
            + weights.of(Term::BreakDepth) * (self.runs - 1) / 2
            + weights.of(Term::BreakLoad) * self.load / 16
            + weights.of(Term::BreakLowest) * (12 - lowest) / 8;
        let for_child = weights.of(Term::Child)
            + weights.of(Term::ChildDepth) * (self.runs - 1) / 2
            + weights.of(Term::ChildLoad) * self.load / 16
            + weights.of(Term::ChildLowest) * (12 - lowest) / 8;
        let mut row = row(lead, below + for_lead, for_child);
        let [blocks, blocks_suit] =
            [Term::ChildBlocks, Term::ChildBlocksSuit].map(|term| weights.of(term) as i16);
        for (top, score) in (0..).zip(&mut row) {
            let children_above = |low: i32| (rank as i16 - (low as i16 + 1).max(top)).max(0);
            *score +=
                blocks * children_above(lowest) + blocks_suit * children_above(lowest_in_suit);
        }
        row
    }
}

fn row(lead: Code, for_lead: i32, for_child: i32) -> Row {
    let for_lead = for_lead.clamp(-MAX_LEAD_SCORE, MAX_LEAD_SCORE) as i16;
    let for_child = for_child.clamp((-Weights::LIMIT).into(), Weights::LIMIT.into()) as i16;
    std::array::from_fn(|top| for_lead + for_child * (i16::from(lead.rank()) - top as i16))
}

fn room(weights: &Weights, cells: i32, spaces: i32) -> i32 {
    weights.when(Term::Cell1, cells >= 1)
        + weights.when(Term::Cell2, cells >= 2)
        + weights.when(Term::Cell3, cells >= 3)
        + weights.of(Term::CellMore) * (cells - 3).max(0)
        + weights.when(Term::Space1, spaces >= 1)
        + weights.when(Term::Space2, spaces >= 2)
        + weights.of(Term::SpaceMore) * (spaces - 2).max(0)
        + weights.when(Term::CellWithSpace, spaces >= 1) * cells
        + weights.when(Term::NoRoom, cells + spaces == 0)
}
