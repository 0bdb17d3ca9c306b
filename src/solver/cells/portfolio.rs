//! Several best-first searches with different weights, which take turns. A deal is seldom hard for
//! all of them.

use super::{
    best_first::BestFirst,
    cards::Cards,
    layout::Layout,
    outcome::Outcome,
    position::Position,
    weights::{self, Weights},
};

/// The nodes in the very first turn, which wins nine FreeCell deals in ten.
pub const FIRST_TURN: u64 = 130;
/// The nodes in the other turns of the first round.
const TURN: u64 = 200;
/// For this many rounds, each turn is twice as long as in the round before.
const DOUBLINGS: u32 = 5;
/// After that, the last member's turns are this many times as long as the others'. So little work
/// is repeated when a deal has to be proved unwinnable.
const LAST_MEMBER_FACTOR: u64 = 16;

pub struct Portfolio {
    members: Vec<BestFirst>,
    weights: &'static [&'static Weights],
    /// How many turns have begun.
    turns: usize,
    member: usize,
    left_in_turn: u64,
}

impl Portfolio {
    pub fn new() -> Self {
        Self { members: Vec::new(), weights: &[], turns: 0, member: 0, left_in_turn: 0 }
    }

    pub fn start(&mut self, layout: &Layout) {
        use weights::{BAKERS_GAME, FREECELL, FREECELL_SECOND, FREECELL_TIGHT, KINGS_ONLY};
        static ALTERNATE: [&Weights; 3] = [&FREECELL, &FREECELL_SECOND, &FREECELL_TIGHT];
        static IN_SUIT: [&Weights; 2] = [&KINGS_ONLY, &BAKERS_GAME];
        static KINGS: [&Weights; 2] = [&BAKERS_GAME, &KINGS_ONLY];
        self.clear();
        self.weights = match (layout.alternates, layout.fillers == Cards::DECK) {
            (true, _) => &ALTERNATE,
            (false, true) => &IN_SUIT,
            (false, false) => &KINGS,
        };
        self.left_in_turn = 0;
    }

    /// Empties the searches and frees most of their memory.
    pub fn clear(&mut self) {
        let begun = self.begun();
        self.members[..begun].iter_mut().for_each(BestFirst::clear);
        self.turns = 0;
    }

    /// Searches until there is an outcome or `nodes` has been counted down to 0.
    pub fn run(
        &mut self,
        layout: &Layout,
        start: &Position,
        nodes: &mut u64,
        memory: u64,
    ) -> Option<Outcome> {
        while *nodes > 0 {
            if self.left_in_turn == 0 {
                self.begin_turn(layout, start);
            }
            let in_use: u64 = self.members[..self.begun()].iter().map(BestFirst::bytes).sum();
            let member = &mut self.members[self.member];
            let memory = memory.saturating_sub(in_use - member.bytes());
            let granted = self.left_in_turn.min(*nodes);
            let mut left = granted;
            let outcome = member.run(layout, &mut left, memory);
            *nodes -= granted - left;
            self.left_in_turn -= granted - left;
            if outcome.is_some() {
                return outcome;
            }
        }
        None
    }

    /// How many members have had a turn.
    fn begun(&self) -> usize {
        self.weights.len().min(self.turns)
    }

    fn begin_turn(&mut self, layout: &Layout, start: &Position) {
        let size = self.weights.len();
        let round = self.turns / size;
        self.member = self.turns % size;
        let gets_long_turn = round >= DOUBLINGS as usize && self.member == size - 1;
        let share = if gets_long_turn { LAST_MEMBER_FACTOR } else { 1 };
        let length = if self.turns == 0 { FIRST_TURN } else { TURN };
        self.left_in_turn = share * (length << DOUBLINGS.min(round as u32));
        if round == 0 {
            let weights = self.weights[self.member];
            if self.members.len() == self.member {
                self.members.push(BestFirst::new(weights));
            }
            self.members[self.member].start(layout, start, weights);
        }
        self.turns += 1;
    }
}
