//! Looking through a game that is over, with the solver's estimates.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Phase, Play,
    action::Action,
    coach::{Budget, HelpWarning},
    idle::{Alarm, Wake},
    input::{Requested, Stage, TakeTurn, Turn},
    job::Job,
    referee::Happened,
    table::Stillness,
    ui::{Screen, Screens, TableMessages},
};
use crate::{
    coach::{Effort, Remark, Review},
    rules::{Game, Record},
    solver::Verdict,
    store::SideGameKind,
};

/// Seconds between the moves of a game that is being watched.
const BEAT: f32 = 0.45;
/// A game has many positions, so none gets the coach's whole effort.
const MOST_NODES: u64 = 400_000;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Reviewer>()
        .add_systems(TakeTurn, (guard, obey).chain().after(Stage::Navigate).before(Stage::Pick))
        .add_systems(Update, (study, watch).in_set(Phase::Direct));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Order {
    Open {
        record: Arc<Record>,
        assisted: bool,
        purpose: Purpose,
    },
    /// Goes to this number of steps, and stops there.
    Seek(usize),
    /// The next step of a game that is being watched.
    Advance,
    /// Starts or stops watching.
    Play,
    /// Plays on from this position, as a side game.
    Branch,
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Purpose {
    Study,
    Watch,
    /// Shows only the deal, and asks whether to watch or to race.
    Invite,
}

#[derive(Resource, Default)]
pub(super) struct Reviewer {
    pub review: Option<Review>,
    pub assisted: bool,
    /// The game came from a link or a paste.
    pub is_a_friends: bool,
    /// The seconds since the last step, while the game is being watched.
    pub playing: Option<f32>,
    search: Option<Job<Verdict>>,
}

impl Order {
    pub fn study(record: Record, assisted: bool) -> Action {
        Action::Review(Self::Open { record: Arc::new(record), assisted, purpose: Purpose::Study })
    }
}

impl Reviewer {
    /// What there is to say about the next step from the position on the table.
    pub fn remark(&self, play: &Play) -> Option<Remark> {
        let cursor = play.game().record().cursor;
        self.review.as_ref()?.remarks.iter().copied().find(|remark| remark.cursor == cursor)
    }

    fn show(&mut self, game: Option<Game>, play: &mut Play) -> Happened {
        let before = play.game().record().start;
        *self = Self { review: game.as_ref().map(Review::new), ..default() };
        play.view(game);
        let is_same_deal = play.game().record().start == before;
        (if is_same_deal { Happened::Jumped } else { Happened::Dealt })(*play.board())
    }
}

/// The bar and the keys still work in a review. They step through it, or else end it first.
fn guard(
    (mut turn, mut reviewer, mut play): (ResMut<Turn>, ResMut<Reviewer>, ResMut<Play>),
    mut happened: MessageWriter<Happened>,
) {
    use Action::{Back, Deal, Install, NewGame, Open, Receive, Redo, Restart, Side, Switch, Undo};
    let Some(action) = turn.action.as_ref().filter(|_| play.is_viewing()) else { return };
    let cursor = play.game().record().cursor;
    turn.action = match action {
        Undo => Some(Order::Seek(cursor.saturating_sub(1))),
        Redo => Some(Order::Seek(cursor + 1)),
        Restart => Some(Order::Seek(0)),
        Back => Some(Order::Close),
        NewGame | Deal(_) | Switch(_) | Open(_) | Side(_) | Install(_) | Receive(_) => {
            happened.write(reviewer.show(None, &mut play));
            return;
        }
        other if other.needs_cards() => None,
        _ => return,
    }
    .map(Action::Review);
}

fn obey(
    (turn, mut reviewer, mut play): (Res<Turn>, ResMut<Reviewer>, ResMut<Play>),
    (mut screens, mut messages): (ResMut<Screens>, ResMut<TableMessages>),
    mut warning: ResMut<HelpWarning>,
    mut happened: MessageWriter<Happened>,
) {
    let Some(request @ Action::Review(order)) = &turn.action else { return };
    if let Order::Open { record, assisted, purpose } = order {
        let Ok(mut game) = Game::replay(record).map(|game| game.so_far()) else {
            return messages
                .say("That game's record is damaged, and cannot be replayed.".to_owned());
        };
        // An invitation shows no move, and says itself what watching would cost.
        let is_explained =
            *purpose == Purpose::Invite || screens.top() == Some(&Screen::Invitation);
        let cost = || play.cost_of_help(record.start);
        if !is_explained && warning.holds_back(request, record.start, cost) {
            return;
        }
        game.go_to(0);
        if play.is_viewing() {
            screens.close_top();
        }
        if *purpose != Purpose::Invite {
            play.note_help_with(record.start);
        }
        happened.write(reviewer.show(Some(game), &mut play));
        (reviewer.assisted, reviewer.playing) =
            (*assisted, (*purpose == Purpose::Watch).then_some(0.0));
        reviewer.is_a_friends = *purpose != Purpose::Study;
        return screens.open(if *purpose == Purpose::Invite {
            Screen::Invitation
        } else {
            Screen::Review
        });
    }
    let Some(game) = play.viewed_mut() else { return };
    match *order {
        Order::Seek(cursor) => {
            reviewer.playing = None;
            happened.write_batch(seek(game, cursor));
        }
        Order::Advance => _ = happened.write_batch(seek(game, game.record().cursor + 1)),
        Order::Play => {
            reviewer.playing = reviewer.playing.xor(Some(BEAT));
            happened.write_batch((!game.can_redo()).then(|| seek(game, 0)).flatten());
        }
        Order::Branch if !game.board().is_won() => {
            let branch = game.so_far();
            reviewer.show(None, &mut play);
            // Its player has seen the solver's moves.
            play.begin_side_game(SideGameKind::Branch, branch, true);
            happened.write(Happened::Jumped(*play.board()));
            screens.close_all();
        }
        Order::Close => {
            happened.write(reviewer.show(None, &mut play));
            screens.close_top();
        }
        Order::Branch | Order::Open { .. } => {}
    }
}

fn seek(game: &mut Game, cursor: usize) -> Option<Happened> {
    let (from, before, undone) = (game.record().cursor, *game.board(), game.last_moves().to_vec());
    game.go_to(cursor);
    Some(match game.record().cursor {
        to if to == from => return None,
        to if to == from + 1 => Happened::Stepped(before, game.last_moves().to_vec()),
        to if to + 1 == from => Happened::Unstepped(*game.board(), undone),
        _ => Happened::Jumped(*game.board()),
    })
}

fn study(
    (mut reviewer, mut wake): (ResMut<Reviewer>, ResMut<Wake>),
    (screens, budget, alarm): (Res<Screens>, Res<Budget>, Res<Alarm>),
) {
    let Reviewer { review: Some(review), search, .. } = &mut *reviewer else { return };
    if let Some(verdict) = search.as_ref().and_then(Job::verdict) {
        review.learn(&verdict);
        *search = None;
    }
    if search.is_none() && screens.top() == Some(&Screen::Review) {
        let effort = Effort { limit: budget.limit.min(MOST_NODES), ..budget.0 };
        *search = review.next_to_search().map(|board| Job::solve(&alarm, board, effort));
    }
    wake.on_alarm_if(search.is_some());
}

fn watch(
    (mut reviewer, mut wake): (ResMut<Reviewer>, ResMut<Wake>),
    (play, stillness, time): (Res<Play>, Res<Stillness>, Res<Time>),
    mut requests: MessageWriter<Requested>,
) {
    reviewer.playing.take_if(|_| !play.game().can_redo());
    let Some(waited) = &mut reviewer.playing else { return };
    wake.next_frame_if(true);
    *waited += if stillness.0 { time.delta_secs() } else { 0.0 };
    if *waited >= BEAT {
        *waited = 0.0;
        requests.write(Requested(Action::Review(Order::Advance)));
    }
}
