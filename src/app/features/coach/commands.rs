//! Carries out the player's requests to the coach, and updates its reply as the game changes.

use bevy::prelude::*;

use super::{
    reply::{Basis, CoachCommand, Reply, ShowMeState},
    state::Coach,
};
use crate::{
    app::{
        base::{
            action::{Action, Requested, run_with},
            direction::Direction,
            foreground::Foreground,
            frame::{AddToStage, FollowUp, Phase},
            jobs::Jobs,
            player::Player,
            sleep::Wake,
        },
        features::shared::{
            help_warning::{dismiss_help_warning, must_warn_first},
            side_games::GameInPreparation,
            slots::PlayGuidedMove,
        },
        input::{
            devices::Devices,
            dispatch::{AddInput, Handling, Priority},
            intent::Intent,
        },
        play::{
            command::PlayCommand,
            dealer::Dealer,
            game::Suggestion,
            happened::Cause,
            tables::{FrontEvents, FrontTable, MainTable, Tables},
        },
        table::{hand::hands::Hands, pose::AtRest},
        ui::{stack::close_all_screens, view::View},
    },
    coach::Winnability,
    session::{HelpCost, Session},
    store::CoachParts,
};

/// Seconds for which each move is shown before it is played.
const MOVE_SECONDS: f32 = 1.1;

pub fn plugin(app: &mut App) {
    app.add_intent_handler(Priority::BeforeHand, steer)
        .add_to(FollowUp::Features, (follow_game, follow_settings, suggest))
        .add_to(Phase::Work, (play_on, suggest));
}

impl Command for CoachCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        let view = View::new(world);
        if view.is_covered() {
            return;
        }
        if let (Self::Hint | Self::ShowMe, Some(guided)) = (self, view.first(PlayGuidedMove)) {
            close_all_screens(world);
            return guided.apply(world);
        }
        let (parts, start) = (view.settings().coach, view.table.start());
        let is_help = !view.table.board().is_won()
            && match self {
                Self::Hint => parts.hints,
                Self::ShowMe => parts.show_me,
                Self::Rewind => parts.rewind,
                Self::Dismiss => false,
            };
        close_all_screens(world);
        if self == Self::Dismiss {
            dismiss_help_warning(world);
        }
        // A player who asks the coach expects the game on the table to count as helped, so that
        // needs no warning.
        let is_surprising = |&cost: &HelpCost| cost != HelpCost::ThisGame;
        let must_wait = is_help && must_warn_first(world, Action::new(self), start, is_surprising);
        run_with(world, answer, if must_wait { Self::Dismiss } else { self });
    }
}

fn answer(
    In(command): In<CoachCommand>,
    (mut coach, mut main, mut hands): (ResMut<Coach>, MainTable, Query<&mut Hands>),
    (jobs, mut commands): (Res<Jobs>, Commands),
) {
    use CoachCommand::{Dismiss, Hint, Rewind, ShowMe};
    if let Ok(mut hands) = hands.get_mut(main.tables.main) {
        hands.put_back();
    }
    let (game, settings) = (main.session().game(), main.player.settings());
    let parts = settings.coach;
    match (command, &mut coach.reply) {
        (Dismiss, _) => (coach.reply, coach.waiting) = default(),
        _ if game.board().is_won() => {}
        (Hint, Some(Reply::Hint { advice, show, .. })) => {
            *show = show.map(|_| ShowMeState::Paused);
            commands.queue(PlayCommand::Follow(*advice));
        }
        (ShowMe, Some(Reply::Hint { show, basis: Basis::Proof, .. })) if parts.show_me => {
            let is_playing = matches!(show, Some(ShowMeState::Playing(_)));
            *show = Some(if is_playing {
                ShowMeState::Paused
            } else {
                ShowMeState::Playing(MOVE_SECONDS / 2.0)
            });
        }
        (Hint, Some(Reply::Nothing(Winnability::NoLongerWinnable) | Reply::Stuck))
        | (Rewind, _)
            if parts.rewind =>
        {
            if let Some(go_back) = coach.rewind(game) {
                commands.queue(go_back);
            }
        }
        _ if (command == Hint && parts.hints) || (command == ShowMe && parts.show_me) => {
            coach.answer(command, game, settings, &jobs);
            if matches!(coach.reply, Some(Reply::Hint { .. })) {
                main.change(Session::note_help);
            }
        }
        _ => {}
    }
}

/// During Show me, the keys and buttons that would move cards pause and step through the solution.
fn steer(
    In(intent): In<Intent>,
    (coach, table, foreground): (Res<Coach>, FrontTable, Res<Foreground>),
    mut commands: Commands,
) -> Handling {
    let is_busy = coach.reply.is_some() || !coach.waiting.is_empty();
    let is_showing = coach.reply.as_ref().and_then(Reply::show).is_some();
    match intent {
        _ if !is_busy || !foreground.is_table() => return Handling::Pass,
        Intent::Cancel => commands.queue(CoachCommand::Dismiss),
        Intent::Select | Intent::Confirm if is_showing => commands.queue(CoachCommand::ShowMe),
        Intent::Point(Direction::Right) if is_showing => commands.queue(CoachCommand::Hint),
        // At the first position, undo would bring back another game.
        Intent::Point(Direction::Left) if is_showing && !table.has_moved() => {}
        Intent::Point(Direction::Left) if is_showing => commands.queue(PlayCommand::Undo),
        _ => return Handling::Pass,
    }
    Handling::Done
}

/// Clears the coach's reply when the position changes. Only Show me goes on to the next position.
fn follow_game(
    (mut events, table, player): (FrontEvents, FrontTable, Res<Player>),
    mut coach: ResMut<Coach>,
) {
    let Some(cause) = events.last_change().map(|it| it.cause) else { return };
    coach.waiting.clear();
    let show = match (cause, coach.reply.as_ref().and_then(Reply::show)) {
        (Cause::Command(PlayCommand::GoTo(_)), _) => return,
        (Cause::Command(PlayCommand::Follow(_)), Some(ShowMeState::Playing(_))) => {
            ShowMeState::Playing(0.0)
        }
        (Cause::Command(PlayCommand::Follow(_) | PlayCommand::Undo), Some(_)) => {
            ShowMeState::Paused
        }
        _ => return coach.reply = None,
    };
    coach.reply = coach.hint(table.game(), player.settings(), Some(show));
}

/// Clears the coach's reply when its settings change, since the reply may come from a part that is
/// now off.
fn follow_settings(
    player: Res<Player>,
    mut coach: ResMut<Coach>,
    mut last: Local<Option<CoachParts>>,
) {
    let parts = player.settings().coach;
    if last.replace(parts).is_some_and(|last| last != parts) {
        (coach.reply, coach.waiting) = default();
    }
}

fn suggest(coach: Res<Coach>, tables: Res<Tables>, mut suggestions: Query<&mut Suggestion>) {
    if let Ok(mut suggestion) = suggestions.get_mut(tables.main) {
        suggestion.set_if_neq(coach.reply.as_ref().map_or(Suggestion::None, Reply::suggestion));
    }
}

fn play_on(
    mut coach: ResMut<Coach>,
    (table, at_rest, time): (FrontTable, Query<&AtRest>, Res<Time>),
    (foreground, devices): (Res<Foreground>, Res<Devices>),
    (dealer, preparing): (Res<Dealer>, Query<(), With<GameInPreparation>>),
    (mut requests, mut wake): (MessageWriter<Requested>, ResMut<Wake>),
) {
    let Some(Reply::Hint { advice, show: Some(ShowMeState::Playing(shown)), .. }) =
        &mut coach.reply
    else {
        return;
    };
    let is_watched = foreground.is_table() && devices.is_focused;
    // A move would cancel the game that is being prepared.
    if !is_watched || dealer.is_searching() || !preparing.is_empty() {
        return;
    }
    wake.next_frame_if(true);
    *shown +=
        if at_rest.get(table.tables.main).is_ok_and(|it| it.0) { time.delta_secs() } else { 0.0 };
    if *shown
        >= if table.board().rules().turns_stock(advice.played) {
            MOVE_SECONDS / 4.0
        } else {
            MOVE_SECONDS
        }
    {
        *shown = 0.0;
        let follow = PlayCommand::Follow(*advice);
        requests.write(Requested(Action::new(move |world: &mut World| {
            if world.resource::<Foreground>().is_table() {
                follow.apply(world);
            }
        })));
    }
}
