//! A game's score. It is worked out from the moves that are not undone, so undo takes points back.

use super::{Board, Game, Move, PileId, Rules, description::Scoring};

/// What a Vegas deal costs.
const VEGAS_STAKE: i32 = 52;

/// A score, with what the next move's points depend on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Score {
    pub points: i32,
    /// The cards that have been played since the last draw.
    pub streak: u16,
    /// How many times the waste has been turned over.
    returns: u32,
}

impl Rules {
    /// The passes that a Vegas game has with this draw.
    pub(crate) fn vegas_passes(self) -> u8 {
        self.draw()
    }

    /// The ways in which a game under these rules can be scored.
    pub(crate) fn scorings(self) -> impl Iterator<Item = Scoring> {
        let all = self.description().scores.iter().copied();
        all.filter(move |&it| it != Scoring::Vegas || self.passes() == Some(self.vegas_passes()))
    }
}

impl Game {
    /// The score at the current position. It replays the moves, so do not call it in every frame.
    pub(crate) fn score(&self, scoring: Scoring) -> Score {
        let home = self.board().cards_home() as i32;
        let points = |points| Score { points, ..Score::default() };
        let score_move = match scoring {
            Scoring::Vegas => return points(5 * home - VEGAS_STAKE),
            Scoring::Spider => return points(500 - self.move_count() as i32 + 100 * (home / 13)),
            Scoring::Standard => Score::standard,
            Scoring::Clearing => Score::clearing,
            Scoring::Streaks => Score::streaks,
        };
        let (mut score, mut board) = (Score::default(), self.record().start.board());
        for made in self.all_moves() {
            let after = board.after(made);
            score_move(&mut score, made, &board, &after);
            board = after;
        }
        score
    }
}

impl Score {
    fn standard(&mut self, made: Move, before: &Board, after: &Board) {
        let is_return = (made.from, made.to) == (PileId::Waste, PileId::Stock);
        self.returns += u32::from(is_return);
        let for_move = match (made.from, made.to) {
            _ if is_return && before.rules().draw() == 1 => -100,
            _ if is_return && self.returns >= 3 => -20,
            _ if before.rules().turns_stock(made) => 0,
            (from, _) if from.is_home() => -15,
            (_, to) if to.is_home() => 10,
            (PileId::Waste, PileId::Column(_)) => 5,
            _ => 0,
        };
        let uncovered = after.top(made.from).filter(|_| made.from.is_column());
        let for_turning = if uncovered.is_some_and(|it| !before.is_face_up(it)) { 5 } else { 0 };
        self.points = (self.points + for_move + for_turning).max(0);
    }

    fn clearing(&mut self, _: Move, before: &Board, after: &Board) {
        let cards = before.cards_on_table() as i32 - after.cards_on_table() as i32;
        self.points += 10 * cards + 25 * (cleared_rows(after) - cleared_rows(before));
        if after.is_won() {
            let unused = after.rules().passes().map_or(0, |passes| passes - after.pass());
            self.points += 100 + 100 * i32::from(unused);
        }
    }

    fn streaks(&mut self, made: Move, before: &Board, after: &Board) {
        if before.rules().turns_stock(made) {
            self.streak = 0;
        } else if after.cards_on_table() < before.cards_on_table() {
            self.streak += 1;
            let peaks = before.rules().description().places.rows.first().map_or(0, Vec::len);
            let is_peak = matches!(made.from, PileId::Place(place) if usize::from(place) < peaks);
            self.points += 10 * i32::from(self.streak) + if is_peak { 50 } else { 0 };
        }
        if after.is_won() {
            self.points += 25 * after.pile(PileId::Stock).len() as i32;
        }
    }
}

fn cleared_rows(board: &Board) -> i32 {
    let mut places = (0..u8::MAX).map(PileId::Place);
    let rows = &board.rules().description().places.rows;
    let is_clear = |row: &&Vec<u8>| {
        places.by_ref().take(row.len()).filter(|&place| board.top(place).is_some()).count() == 0
    };
    rows.iter().filter(is_clear).count() as i32
}
