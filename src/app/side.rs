//! Starts the games that are played beside the player's own, and runs a race's rival.

use std::sync::Arc;

use bevy::prelude::*;

use super::{
    Phase, Play,
    action::Action,
    idle::{Alarm, Wake},
    input::{Requested, Stage, TakeTurn, Turn},
    job::Job,
    referee::Happened,
    review::{self, Purpose},
    ui::TableMessages,
};
use crate::{
    coach::{RivalSpeed, computer_game},
    notation::link::Shared,
    rules::Game,
    session::{KeptGameKey, SideGameRequest},
    store::{Day, Rival, RivalKind, SideGame, SideGameKind},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Race>()
        .add_systems(TakeTurn, obey.in_set(Stage::Validate))
        .add_systems(Update, (start_computer, run_rival).in_set(Phase::Direct));
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Order {
    Daily(Day),
    /// Plays on from where a game stands.
    Continue(Arc<Shared>),
    Resume(Arc<SideGame>),
    /// Goes to one of the player's own games.
    ResumeOwn(KeptGameKey),
    Race(Arc<Rival>),
    /// On the deal that is on the table.
    RaceComputer(RivalSpeed),
}

impl From<SideGameRequest> for Action {
    fn from(visit: SideGameRequest) -> Self {
        match visit {
            SideGameRequest::Daily(day) => Self::Side(Order::Daily(day)),
            SideGameRequest::Link(Shared { game, assisted })
                if game.board().is_won() && game.can_undo() =>
            {
                let record = Arc::new(game.record().clone());
                Self::Review(review::Order::Open { record, assisted, purpose: Purpose::Invite })
            }
            SideGameRequest::Link(shared) => Self::Side(Order::Continue(Arc::new(shared))),
        }
    }
}

#[derive(Resource, Default)]
pub(super) struct Race {
    /// The rival's game, as it stood when its clock read what the player's does.
    pub rival: Option<Game>,
    computer: Option<Job<Option<Game>>>,
}

impl Race {
    pub fn is_preparing(&self) -> bool {
        self.computer.is_some()
    }
}

fn obey(
    (turn, mut play, mut race): (Res<Turn>, ResMut<Play>, ResMut<Race>),
    (mut messages, alarm): (ResMut<TableMessages>, Res<Alarm>),
    mut happened: MessageWriter<Happened>,
) {
    let Some(Action::Side(order)) = &turn.action else { return };
    match order {
        Order::Daily(day) => play.play_daily(*day),
        Order::Continue(shared) => {
            play.begin_side_game(SideGameKind::Shared, shared.game.clone(), shared.assisted)
        }
        Order::Resume(game) if play.resume_side_game(game) => {}
        Order::Resume(_) => return messages.say("That game's record is damaged.".to_owned()),
        Order::ResumeOwn(key) if play.resume_kept_game(*key) => {}
        Order::ResumeOwn(_) => {
            return messages.say("That game has ended in another window.".to_owned());
        }
        Order::Race(rival) => {
            let start = rival.record.start;
            if rival.who == RivalKind::Computer {
                play.note_help_with(start);
            }
            play.begin_side_game(SideGameKind::Race(Rival::clone(rival)), Game::new(start), false);
        }
        Order::RaceComputer(tempo) => {
            let game = computer_game(play.game().record().start, *tempo);
            return race.computer = Some(Job::in_slices(&alarm, game));
        }
    }
    happened.write(Happened::Dealt(*play.board()));
}

fn start_computer(
    (mut race, mut messages, mut wake): (ResMut<Race>, ResMut<TableMessages>, ResMut<Wake>),
    mut happened: MessageReader<Happened>,
    mut requests: MessageWriter<Requested>,
) {
    if Happened::any_changes_board(&mut happened) {
        race.computer = None;
    }
    wake.on_alarm_if(race.is_preparing());
    let Some(game) = race.computer.as_ref().and_then(Job::poll) else { return };
    race.computer = None;
    wake.next_frame_if(true);
    match game.ok().flatten().map(|game| game.record().clone()) {
        Some(record) => {
            let rival = Rival { who: RivalKind::Computer, record, assisted: false };
            requests.write(Requested(Action::Side(Order::Race(Arc::new(rival)))));
        }
        None => messages
            .say("The computer found no way to win this deal, so it will not race.".to_owned()),
    }
}

fn run_rival(mut race: ResMut<Race>, play: Res<Play>) {
    let Some(SideGameKind::Race(Rival { record, .. })) = play.side_game_kind() else {
        return race.rival = None;
    };
    let is_same =
        |game: &Game| (game.record().start, &game.record().steps) == (record.start, &record.steps);
    if !race.rival.as_ref().is_some_and(is_same) {
        race.rival = Game::replay(record).ok();
    }
    // Both clocks start at the first move.
    let has_begun = !play.game().record().steps.is_empty();
    let made = record.steps[..record.cursor]
        .partition_point(|step| has_begun && step.time <= play.clock());
    race.rival.iter_mut().for_each(|game| game.go_to(made));
}
