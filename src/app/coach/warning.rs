//! Warns before help that would cost more than the player may expect. Asking again accepts it.

use bevy::prelude::*;

use super::Ask;
use crate::{
    app::{
        Play,
        action::Action,
        input::{Stage, TakeTurn, Turn},
        referee::Happened,
    },
    rules::Start,
    session::HelpCost,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HelpWarning>()
        .add_systems(TakeTurn, hold_back_coach.after(Stage::Pick).before(Stage::Consult))
        .add_systems(TakeTurn, withdraw.in_set(Stage::Follow));
}

#[derive(Resource, Default)]
pub(in crate::app) struct HelpWarning {
    /// What the help would cost, and the action that goes on with it.
    pub shown: Option<(HelpCost, Action)>,
    /// The deal that the player has been warned about.
    warned_of: Option<Start>,
}

impl HelpWarning {
    /// Returns whether a request for help with this deal has to wait for the player's answer.
    pub fn holds_back(
        &mut self,
        request: &Action,
        start: Start,
        cost: impl FnOnce() -> Option<HelpCost>,
    ) -> bool {
        let is_warned = self.warned_of == Some(start);
        self.shown = (!is_warned).then(cost).flatten().map(|cost| (cost, request.clone()));
        self.warned_of = (is_warned || self.shown.is_some()).then_some(start);
        self.shown.is_some()
    }
}

fn hold_back_coach(mut turn: ResMut<Turn>, mut warning: ResMut<HelpWarning>, play: Res<Play>) {
    let (parts, start) = (play.settings().coach, play.game().record().start);
    let Some(request @ Action::Coach(ask)) = &turn.action else { return };
    let is_help = match ask {
        Ask::Hint => parts.hints,
        Ask::ShowMe => parts.show_me,
        Ask::Rewind => parts.rewind,
        Ask::Dismiss => return *warning = default(),
    };
    // Anyone who asks the coach knows that the game on the table has had help.
    let cost = || play.cost_of_help(start).filter(|&cost| cost != HelpCost::ThisGame);
    if is_help && !play.board().is_won() && warning.holds_back(request, start, cost) {
        turn.action = Some(Action::Coach(Ask::Dismiss));
    }
}

/// A player who does something else has declined, and is warned again the next time.
fn withdraw(
    turn: Res<Turn>,
    mut happened: MessageReader<Happened>,
    mut warning: ResMut<HelpWarning>,
) {
    let leaves = matches!(turn.action, Some(Action::Open(_) | Action::Back));
    if Happened::any_changes_board(&mut happened) || leaves {
        *warning = default();
    }
}
