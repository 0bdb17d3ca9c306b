//! A game in progress: a record of steps, and a cursor for undo and redo.

use std::time::Duration;

use super::{Autoplay, Board, DealNumber, Move, Refusal, Rules, card::CardSet};

/// What a game began from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Start {
    /// A numbered deal.
    Deal(Rules, DealNumber),
    /// A position.
    Board(Board),
}

impl Start {
    /// The first position.
    pub fn board(&self) -> Board {
        match *self {
            Self::Deal(rules, number) => Board::deal(rules, number),
            Self::Board(board) => board,
        }
    }

    /// The rules.
    pub fn rules(&self) -> Rules {
        match self {
            Self::Deal(rules, _) => *rules,
            Self::Board(board) => board.rules(),
        }
    }

    /// The deal's number, if it has one.
    pub fn deal(&self) -> Option<DealNumber> {
        match self {
            Self::Deal(_, number) => Some(*number),
            Self::Board(_) => None,
        }
    }
}

/// A player's move. One undo takes back this move and the autoplay that followed it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub played: Move,
    /// The autoplay mode that was on when the move was made.
    pub autoplay: Autoplay,
    /// The game's clock at the move, to a tenth of a second.
    pub time: Duration,
    /// Whether the player was told the move.
    pub assisted: bool,
}

impl Step {
    /// The latest time that the clock shows. This limits the size of a step in a file or a link.
    pub(crate) const LATEST: Duration = Duration::from_hours(9999);

    /// An unassisted step.
    pub fn new(played: Move, autoplay: Autoplay, clock: Duration) -> Self {
        let time = Duration::new(clock.as_secs(), clock.subsec_millis() / 100 * 100_000_000);
        Self { played, autoplay, time, assisted: false }
    }
}

/// Everything needed to play a game again.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The first position.
    pub start: Start,
    /// The steps, including those that are undone.
    pub steps: Vec<Step>,
    /// How many of the steps are played. The steps after them are undone.
    pub cursor: usize,
}

impl Record {
    /// A record with no steps.
    pub fn new(start: Start) -> Self {
        Self { start, steps: Vec::new(), cursor: 0 }
    }

    /// Whether this record begins with all of the other one's steps.
    pub(crate) fn includes(&self, other: &Self) -> bool {
        self.steps.starts_with(&other.steps)
    }
}

#[cfg(any(test, feature = "app"))]
impl Record {
    /// The time of the last step that is not undone.
    pub(crate) fn time(&self) -> Duration {
        self.steps[..self.cursor].last().map_or(Duration::ZERO, |step| step.time)
    }

    /// The same record with all undone steps played again.
    #[cfg(feature = "app")]
    pub(crate) fn redone(&self) -> Self {
        Self { cursor: self.steps.len(), ..self.clone() }
    }
}

/// Why a record cannot be replayed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError {
    /// The step with this number, counting from 1, is illegal.
    #[error("move {0} is illegal: {1}")]
    Illegal(usize, Refusal),
    /// The cursor is past the last step.
    #[error("the record stands at a move that it does not have")]
    Cursor,
}

/// The state of a game after some number of steps.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Snapshot {
    board: Board,
    /// The player's move and the automatic moves that led here from the previous snapshot.
    moves: Vec<Move>,
    move_count: usize,
}

/// A game with unlimited undo and redo. When no decisions are left, it plays the remaining moves
/// itself, except after a step with [`Autoplay::Wait`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    record: Record,
    /// The state at the start, and then the state after each step.
    snapshots: Vec<Snapshot>,
    /// The cursor just before the last restart. Undo returns to it.
    restarted_from: Option<usize>,
}

impl Game {
    /// A game before its first move. No card on its board is marked as taken back.
    pub fn new(mut start: Start) -> Self {
        // Files and links do not store these marks, so clear them. Otherwise the same steps could
        // replay differently.
        if let Start::Board(board) = &mut start {
            board.taken_back = CardSet::default();
        }
        let first = Snapshot { board: start.board(), moves: Vec::new(), move_count: 0 };
        Self { record: Record::new(start), snapshots: vec![first], restarted_from: None }
    }

    /// Checks a record by playing it.
    pub fn replay(record: &Record) -> Result<Self, ReplayError> {
        let mut game = Self::new(record.start);
        for (number, &step) in (1..).zip(&record.steps) {
            game.play(step).map_err(|refusal| ReplayError::Illegal(number, refusal))?;
        }
        if record.cursor > record.steps.len() {
            return Err(ReplayError::Cursor);
        }
        game.record.cursor = record.cursor;
        Ok(game)
    }

    /// The record so far.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// The current position.
    pub fn board(&self) -> &Board {
        &self.snapshot().board
    }

    /// The game's length in standard notation: a run is one move, and safe home moves are free.
    pub fn move_count(&self) -> usize {
        self.snapshot().move_count
    }

    /// The moves of the last step that is not undone: the player's move, then the automatic ones.
    pub fn last_moves(&self) -> &[Move] {
        &self.snapshot().moves
    }

    /// Plays a step, and drops any steps that were undone.
    pub fn play(&mut self, step: Step) -> Result<(), Refusal> {
        self.play_at(self.record.cursor, step)
    }

    /// Whether there is a step or a restart to undo.
    pub fn can_undo(&self) -> bool {
        self.record.cursor > 0 || self.restarted_from.is_some()
    }

    /// Whether there is an undone step.
    pub fn can_redo(&self) -> bool {
        self.record.cursor < self.record.steps.len()
    }

    /// Takes back the last step or restart. Returns whether there was one.
    pub fn undo(&mut self) -> bool {
        let earlier = self.restarted_from.take().or(self.record.cursor.checked_sub(1));
        earlier.map(|cursor| self.record.cursor = cursor).is_some()
    }

    /// Plays the next undone step again. Returns whether there was one.
    pub fn redo(&mut self) -> bool {
        let can_redo = self.can_redo();
        if can_redo {
            self.record.cursor += 1;
            self.restarted_from = None;
        }
        can_redo
    }

    /// Returns to the first position. The steps stay, for redo.
    pub fn restart(&mut self) {
        if self.record.cursor > 0 {
            self.restarted_from = Some(std::mem::take(&mut self.record.cursor));
        }
    }

    /// The starting position and the position after each step, including the undone steps.
    pub(crate) fn boards(&self) -> impl Iterator<Item = &Board> {
        self.snapshots.iter().map(|snapshot| &snapshot.board)
    }

    /// Every move that is not undone, including the moves of autoplay.
    pub(crate) fn all_moves(&self) -> Vec<Move> {
        self.snapshots[..=self.record.cursor]
            .iter()
            .flat_map(|snapshot| &snapshot.moves)
            .copied()
            .collect()
    }

    fn snapshot(&self) -> &Snapshot {
        &self.snapshots[self.record.cursor]
    }

    fn play_at(&mut self, cursor: usize, step: Step) -> Result<(), Refusal> {
        let next = self.snapshots[cursor].after(step, cursor == 0)?;
        self.snapshots.truncate(cursor + 1);
        self.snapshots.push(next);
        self.record.steps.truncate(cursor);
        self.record.steps.push(step);
        self.record.cursor = cursor + 1;
        self.restarted_from = None;
        Ok(())
    }
}

/// These methods are used only by the coach and the app.
#[cfg(any(test, feature = "app"))]
impl Game {
    /// Replaces the last step with the same move of `count` cards. Returns `None` if there is no
    /// step.
    pub(crate) fn recount(&mut self, count: usize) -> Option<Result<(), Refusal>> {
        let last = self.record.cursor.checked_sub(1)?;
        let mut step = self.record.steps[last];
        step.played.count = count;
        Some(self.play_at(last, step))
    }

    /// The step that sends home everything that can go, and finishes the game if that is possible.
    pub(crate) fn collecting_step(&self, clock: Duration) -> Result<Step, Refusal> {
        let board = self.board();
        let first = (board.next_automatic(Autoplay::Full))
            .or_else(|| board.finish()?.first().copied())
            .or_else(|| board.home_moves().map(|(_, home)| home).next());
        Ok(Step::new(first.ok_or(Refusal::NothingGoesHome)?, Autoplay::Full, clock))
    }

    /// The position after the move at `cursor` and before its autoplay. Returns `None` unless that
    /// autoplay could have made the game unwinnable.
    pub(crate) fn before_risky_autoplay(&self, cursor: usize) -> Option<Board> {
        let (step, board) = (self.record.steps.get(cursor)?, &self.snapshots[cursor].board);
        let is_risky = step.autoplay == Autoplay::Full || board.rules().take_back();
        (is_risky && self.snapshots[cursor + 1].moves.len() > 1).then(|| board.after(step.played))
    }

    /// The time of the last step that is not undone.
    pub(crate) fn time(&self) -> Duration {
        self.record.time()
    }

    /// The time of the last step, even if that step is undone.
    #[cfg(feature = "app")]
    pub(crate) fn time_at_end(&self) -> Duration {
        self.record.steps.last().map_or(Duration::ZERO, |step| step.time)
    }

    /// The move count after each number of steps.
    #[cfg(feature = "app")]
    pub(crate) fn move_counts(&self) -> impl Iterator<Item = usize> {
        self.snapshots.iter().map(|snapshot| snapshot.move_count)
    }

    /// The same game without its undone steps.
    pub(crate) fn so_far(&self) -> Self {
        let mut game = self.clone();
        game.record.steps.truncate(game.record.cursor);
        game.snapshots.truncate(game.record.cursor + 1);
        Self { restarted_from: None, ..game }
    }

    /// Undoes or redoes steps until `cursor` steps are played.
    pub(crate) fn go_to(&mut self, cursor: usize) {
        (self.record.cursor, self.restarted_from) = (cursor.min(self.record.steps.len()), None);
    }
}

impl Snapshot {
    fn after(&self, step: Step, is_first: bool) -> Result<Self, Refusal> {
        if self.board.is_won() {
            return Err(Refusal::AlreadyWon);
        }
        let mut board = self.board;
        board.play(step.played)?;
        let mut counting = board;
        let mut moves = vec![step.played];
        moves.extend(board.autoplay(step.autoplay));
        // A card that was just taken back stays, even if the game could be finished.
        let may_finish = step.autoplay != Autoplay::Wait && !step.played.from.is_home();
        if may_finish && let Some(finish) = board.finish() {
            finish.iter().for_each(|&next| board.carry(next));
            moves.extend(finish);
        }
        let mut move_count = self.move_count;
        move_count += usize::from(is_first || !self.board.is_uncounted(step.played));
        for &next in &moves[1..] {
            move_count += usize::from(!counting.is_uncounted(next));
            counting.carry(next);
        }
        Ok(Self { board, moves, move_count })
    }
}
