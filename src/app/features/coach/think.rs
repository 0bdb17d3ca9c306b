//! Runs the coach's searches in the background, for the position on the main table.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    answer::fair_sight,
    reply::{CoachCommand, Reply},
    state::{Coach, Search},
};
use crate::{
    app::{
        base::{
            action::{Action, Requested},
            foreground::Foreground,
            frame::{AddToStage, Phase},
            jobs::Jobs,
            player::Player,
            sleep::Wake,
        },
        play::{search::Budget, tables::FrontTable},
    },
    coach::{Sight, Winnability},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Work, think);
}

/// After a move the old status stays for this long, so that a quick search does not make it
/// flicker.
const GRACE: Duration = Duration::from_millis(250);

fn think(
    mut coach: ResMut<Coach>,
    (table, player): (FrontTable, Res<Player>),
    (budget, jobs, time): (Res<Budget>, Res<Jobs>, Res<Time<Real>>),
    mut requests: MessageWriter<Requested>,
    mut wake: ResMut<Wake>,
) {
    let (game, now) = (table.main_session().game(), time.elapsed());
    coach.positions_for(game);
    let is_guessing = coach.reply.as_ref().is_some_and(Reply::is_guess);
    let is_wanted = (player.settings().coach.status && !table.is_cover())
        || !coach.waiting.is_empty()
        || is_guessing;
    let sight = (*game.board(), game.record().cursor, is_wanted);
    let since = coach.seen.filter(|seen| seen.0 == sight).map(|seen| seen.1);
    coach.seen = Some((sight, since.unwrap_or(now)));
    if since.is_none() {
        coach.has_unseen_cards = !Sight::of_game(game).is_complete();
    }
    let is_waiting = !coach.waiting.is_empty();
    let was_dropped =
        coach.guessing.take_if(|it| !is_waiting || it.board != *game.board()).is_some();
    let has_guess = coach.collect_guess();
    wake.when_done_if(coach.guessing.is_some());
    let has_answer = coach.collect(&jobs, budget.0);
    if has_answer && is_guessing {
        coach.revise_guess(game, player.settings(), &jobs);
    }
    let has_news = has_answer || has_guess || was_dropped || since.is_none();
    let is_stale = coach.winnability != Some(Winnability::Thinking) && coach.search.is_some();
    if !has_news && !is_stale {
        return;
    }
    // A fair hint gets the processor to itself, because a player is waiting for it.
    let is_paused = coach.guessing.as_ref().is_some_and(|guessing| guessing.is_fair);
    let question = coach.positions.next_to_search(game).filter(|_| is_wanted && !is_paused);
    if question != coach.search.as_ref().map(|search| search.board) {
        coach.search = question.map(|board| Search::brief(&jobs, board, budget.0));
    }
    let winnability = coach.positions.winnability(game);
    let is_in_grace = winnability == Winnability::Thinking && now - since.unwrap_or(now) < GRACE;
    if !is_in_grace || !is_wanted {
        coach.winnability = is_wanted.then_some(winnability);
    }
    wake.next_frame_if(is_in_grace && coach.winnability.is_some());
    let is_done = coach.search.is_none();
    let is_long = coach.search.as_ref().is_some_and(|search| search.is_long);
    // A hint can be a guess. Show me and Rewind need a proof, so they wait for the long search.
    let can_hint = is_long || (is_waiting && fair_sight(game, player.settings()).is_some());
    let is_busy = coach.guessing.is_some();
    let is_due = |command: &mut CoachCommand| {
        !is_busy && (is_done || (can_hint && *command == CoachCommand::Hint))
    };
    for command in coach.waiting.extract_if(.., is_due) {
        wake.next_frame_if(true);
        requests.write(Requested(Action::new(move |world: &mut World| {
            // A screen that the player has opened meanwhile must not be closed.
            if *world.resource::<Foreground>() != Foreground::Screen {
                command.apply(world);
            }
        })));
    }
}
