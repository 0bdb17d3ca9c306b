//! Moves, undo and redo, and how they change the statistics.

use super::{PlayerData, Session, table::WinReport};
#[cfg(feature = "app")]
use crate::coach::Advice;
use crate::{
    rules::{Autoplay, Move, Refusal, Step},
    store::{Day, SideGameKind},
};

/// What an undo took back.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Undone {
    Step,
    Restart,
    NewGame,
}

impl Session {
    pub(crate) fn play(&mut self, player: &mut PlayerData, wanted: Move) -> Result<(), Refusal> {
        self.take_step(player, self.step(player, wanted, player.settings.autoplay))
    }

    /// Plays a move that the coach has given.
    #[cfg(feature = "app")]
    pub(crate) fn follow(
        &mut self,
        player: &mut PlayerData,
        Advice { played, autoplay }: Advice,
    ) -> Result<(), Refusal> {
        self.note_help(player);
        let mut step = self.step(player, played, autoplay);
        step.assisted = true;
        self.take_step(player, step)
    }

    /// Goes back to the position after this many steps. The later steps stay, for redo.
    #[cfg(feature = "app")]
    pub(crate) fn rewind(&mut self, player: &mut PlayerData, cursor: usize) {
        self.saved.current.game.go_to(cursor);
        self.note_help(player);
        self.save(player);
    }

    /// Sends home everything that can go, and finishes the game if that is possible.
    pub(crate) fn collect(&mut self, player: &mut PlayerData) -> Result<(), Refusal> {
        self.take_step(player, self.game().collecting_step(self.clock())?)
    }

    /// Plays the last step again with another number of cards.
    pub(crate) fn recount(
        &mut self,
        player: &mut PlayerData,
        count: usize,
    ) -> Option<Result<(), Refusal>> {
        Some(self.saved.current.game.recount(count)?.map(|()| self.after_step(player)))
    }

    /// Goes back to the first position. The clock keeps running, because otherwise a player could
    /// find a win slowly and then repeat it in seconds.
    pub(crate) fn restart(&mut self, player: &mut PlayerData) {
        self.saved.current.game.restart();
        self.save(player);
    }

    /// Whether the game has been won, even if the win has since been undone.
    #[cfg(feature = "app")]
    pub(crate) fn has_won(&self) -> bool {
        self.saved.current.has_won
    }

    pub(crate) fn can_undo(&self) -> bool {
        self.game().can_undo() || self.saved.replaced.is_some()
    }

    /// Takes back a step or a restart. New Game can also be undone, until the first move of the new
    /// deal.
    pub(crate) fn undo(&mut self, player: &mut PlayerData) -> Option<Undone> {
        let was_at_start = self.game().record().cursor == 0;
        let undone = if self.saved.current.game.undo() {
            if was_at_start { Undone::Restart } else { Undone::Step }
        } else {
            (self.saved.current, _) = self.saved.replaced.take()?;
            self.read_help(player);
            Undone::NewGame
        };
        self.save(player);
        Some(undone)
    }

    pub(crate) fn redo(&mut self, player: &mut PlayerData) -> bool {
        self.saved.current.game.redo().then(|| self.after_step(player)).is_some()
    }

    /// How the game was won, while it is in the won position. A second win of one game sets no
    /// record.
    pub(crate) fn last_win(&self) -> Option<WinReport> {
        let (time, moves) = (self.clock(), self.game().move_count());
        let counted = self.counted_win.filter(|win| (win.time, win.moves) == (time, moves));
        let again = WinReport { time, moves, is_best_time: false, is_fewest_moves: false };
        self.saved.current.is_won_now().then(|| counted.unwrap_or(again))
    }

    /// With the autoplay setting Off, no step finishes the game until the player asks for that.
    fn step(&self, player: &PlayerData, played: Move, autoplay: Autoplay) -> Step {
        // A lesson's moves and a puzzle's limit hold only with safe autoplay.
        if matches!(self.side_kind, Some(SideGameKind::Lesson(_))) || self.most_moves().is_some() {
            return Step::new(played, Autoplay::Safe, self.clock());
        }
        let waits = player.settings.autoplay == Autoplay::Off;
        Step::new(played, if waits { Autoplay::Wait } else { autoplay }, self.clock())
    }

    pub(super) fn take_step(&mut self, player: &mut PlayerData, step: Step) -> Result<(), Refusal> {
        if !self.saved.current.is_started() {
            self.saved.current.begun = Some(Day::today());
        }
        self.saved.current.game.play(step).map(|()| self.after_step(player))
    }

    fn after_step(&mut self, player: &mut PlayerData) {
        if let Some((left, ended)) = self.saved.replaced.take().filter(|(left, _)| left.is_open()) {
            player.store.count_loss(&left, ended);
        }
        let wins = self.saved.current.is_won_now()
            && !self.saved.current.has_won
            && self.most_moves().is_none_or(|most| self.game().move_count() <= most);
        if wins {
            self.read_help(player);
        }
        self.saved.current.assisted = self.is_assisted();
        if wins {
            self.count_win(player);
        }
        self.save(player);
    }

    fn count_win(&mut self, player: &mut PlayerData) {
        let rules = self.saved.current.rules();
        let before = player.tally(rules);
        self.saved.current.has_won = true;
        self.note_daily_win(player);
        if self.side_kind.is_some() {
            return;
        }
        player.store.count_win(&self.saved.current);
        let after = player.tally(rules);
        self.counted_win = Some(WinReport {
            time: self.clock(),
            moves: self.game().move_count(),
            is_best_time: after.best_time != before.best_time,
            is_fewest_moves: after.fewest_moves != before.fewest_moves,
        });
    }
}
