//! Changing the game on the table: New Game, and switching to other rules.

use super::{Request, Session};
use crate::{
    rules::{DealNumber, Rules, Start},
    store::{Attempt, Choice, Imported, Moment, Occasion, ProfileError, Seat, Store},
};

impl Session {
    /// Replaces the game in progress of the start's rule set.
    ///
    /// Dealing that very game again is a restart, and so no loss.
    pub(crate) fn deal(&mut self, start: Start) {
        if start.rules() != self.seat.current.rules() || self.occasion.is_some() {
            self.change_seat(Request::Start(start), DealNumber::FIRST);
        } else if start != self.seat.current.start() || self.seat.current.has_won {
            self.counted_win = None;
            replace(&mut self.seat, start);
        }
        self.restart();
    }

    /// Resumes a rule set's own game in progress, or else deals `fresh`.
    pub(crate) fn switch_to(&mut self, rules: Rules, fresh: DealNumber) {
        if !self.is_playing(rules) {
            self.change_seat(Request::Rules(rules), fresh);
            self.save();
        }
    }

    /// Whether the player's own game of these rules is on the table, and not won.
    pub(crate) fn is_playing(&self, rules: Rules) -> bool {
        self.occasion.is_none()
            && rules == self.seat.current.rules()
            && !self.seat.current.stands_won()
    }

    /// Whether switching to these rules would resume a game that has had a move.
    pub(crate) fn in_progress(&self, rules: Rules) -> bool {
        self.store.refresh();
        self.store.unfinished(rules).first().is_some_and(|seat| seat.current.is_started())
    }

    /// Whether switching to these rules would need a new deal.
    pub(crate) fn needs_deal(&self, rules: Rules) -> bool {
        self.store.refresh();
        Request::Rules(rules).needs_deal(&self.store).is_some()
    }

    /// Adds a profile to this one, and resumes the game that it was playing.
    pub(crate) fn import(
        &mut self,
        profile: &[u8],
        has_theme: impl Fn(&Choice) -> bool,
        fresh: DealNumber,
    ) -> Result<Imported, ProfileError> {
        self.save_clock();
        let imported = self.store.import(profile, has_theme)?;
        self.settings = self.store.read_settings();
        self.change_seat(Request::Resume, fresh);
        self.save();
        Ok(imported)
    }

    fn change_seat(&mut self, request: Request, fresh: DealNumber) {
        self.save_clock();
        self.store.refresh();
        (self.occasion, self.seat) = request.take_seat(&mut self.store, fresh);
        (self.counted_win, self.saved_clock) = (None, self.seat.current.clock);
    }
}

impl Request {
    /// The game that this comes to, and why it is a side game if it is one.
    pub(super) fn take_seat(
        self,
        store: &mut Store,
        fresh: DealNumber,
    ) -> (Option<Occasion>, Seat) {
        if let Some((occasion, attempt)) = self.side_game(store) {
            return (Some(occasion), Seat::new(attempt));
        }
        store.leave_side_games();
        (None, seat_for(store, self, fresh))
    }

    /// The side game that was left on the table, if this is to resume and that is not won.
    fn side_game(self, store: &Store) -> Option<(Occasion, Attempt)> {
        (self == Self::Resume)
            .then(|| store.side_game_on_table())?
            .filter(|game| !game.1.stands_won())
    }

    /// The rules of the new deal that this comes to, if it names none and there is none to resume.
    pub(crate) fn needs_deal(self, store: &Store) -> Option<Rules> {
        let rules = match self {
            Self::Resume => store.recent().last(),
            Self::Rules(rules) => rules,
            Self::Start(_) => return None,
        };
        (store.unfinished(rules).is_empty() && self.side_game(store).is_none()).then_some(rules)
    }
}

fn seat_for(store: &mut Store, request: Request, fresh: DealNumber) -> Seat {
    let (rules, wanted) = match request {
        Request::Resume => (store.recent().last(), None),
        Request::Rules(rules) => (rules, None),
        Request::Start(start) => (start.rules(), Some(start)),
    };
    let mut saved = store.unfinished(rules);
    if saved.is_empty() {
        return Seat::new(Attempt::new(wanted.unwrap_or(Start::Deal(rules, fresh))));
    }
    let same = saved.iter().position(|seat| Some(seat.current.start()) == wanted);
    let mut seat = saved.swap_remove(same.unwrap_or(0));
    store.take_up(&seat);
    if let (Some(start), None) = (wanted, same) {
        replace(&mut seat, start);
    }
    seat
}

/// Undo goes back to the last game that had a move, however many deals were passed over since.
fn replace(seat: &mut Seat, start: Start) {
    let left = std::mem::replace(&mut seat.current, Attempt::new(start));
    if left.is_started() || seat.replaced.as_ref().is_none_or(|(kept, _)| !kept.is_started()) {
        seat.replaced = Some((left, Moment::now()));
    }
}
