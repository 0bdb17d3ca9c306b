//! Starts a race. The computer first has to find its own way to win.

use std::sync::Arc;

use bevy::prelude::*;

use crate::{
    app::{
        base::{
            action::{Action, Requested, run_with},
            frame::{AddToStage, Phase},
            jobs::{Job, Jobs},
            notices::Notices,
            sleep::Wake,
        },
        features::shared::side_games::GameInPreparation,
        play::{
            happened::GameEvent,
            tables::{FrontEvents, MainTable},
        },
        ui::{
            kit::alert,
            overlay::{MessageKind, TableMessage, TableMessages},
            slot::FillSlot,
            stack::close_all_screens,
            view::View,
            widget::Tone,
        },
    },
    coach::computer_game,
    language::say,
    rules::Game,
    store::{Rival, RivalKind, RivalSpeed, SideGameKind},
};

pub fn plugin(app: &mut App) {
    app.add_to(Phase::Work, collect_computer_game).fill(41, getting_ready);
}

#[derive(Clone, Debug)]
pub enum RaceCommand {
    Rival(Arc<Rival>),
    /// Races the computer on the deal that is on the table.
    Computer(RivalSpeed),
}

impl Command for RaceCommand {
    type Out = ();

    fn apply(self, world: &mut World) {
        close_all_screens(world);
        run_with(world, start, self);
    }
}

/// The search for the game that the computer will play.
#[derive(Component)]
#[require(GameInPreparation)]
struct ComputerSearch(Job<Option<Game>>);

fn start(
    In(command): In<RaceCommand>,
    (mut main, jobs): (MainTable, Res<Jobs>),
    earlier: Query<Entity, With<ComputerSearch>>,
    mut commands: Commands,
) {
    earlier.iter().for_each(|search| commands.entity(search).despawn());
    match command {
        RaceCommand::Rival(rival) => {
            let start = rival.record.start;
            main.change(|session, player| {
                if rival.who == RivalKind::Computer {
                    session.note_help_with(player, start);
                }
                session.begin_side_game(
                    player,
                    SideGameKind::Race(Rival::clone(&rival)),
                    Game::new(start),
                    false,
                );
            });
            main.report(GameEvent::Dealt);
        }
        RaceCommand::Computer(speed) => {
            let game = computer_game(main.session().game().record().start, speed);
            commands.spawn(ComputerSearch(Job::in_slices(&jobs, game)));
        }
    }
}

/// A change on the table cancels the search.
fn collect_computer_game(
    (searches, mut events): (Query<(Entity, &ComputerSearch)>, FrontEvents),
    (mut notices, mut wake): (ResMut<Notices>, ResMut<Wake>),
    (mut requests, mut commands): (MessageWriter<Requested>, Commands),
) {
    let is_cancelled = events.last_change().is_some();
    let Ok((entity, search)) = searches.single() else { return };
    if is_cancelled {
        return commands.entity(entity).despawn();
    }
    wake.when_done_if(true);
    let Some(game) = search.0.poll() else { return };
    commands.entity(entity).despawn();
    wake.next_frame_if(true);
    match game.ok().flatten().map(|game| game.record().clone()) {
        Some(record) => {
            let rival = Rival { who: RivalKind::Computer, record, assisted: false };
            requests.write(Requested(Action::new(RaceCommand::Rival(Arc::new(rival)))));
        }
        None => notices.say(say::race_no_win()),
    }
}

fn getting_ready(view: &View, _: &TableMessages) -> Option<TableMessage> {
    view.world.try_query::<&ComputerSearch>()?.iter(view.world).next()?;
    Some(TableMessage(MessageKind::Status, alert(say::race_getting_ready(), Tone::Line)))
}
