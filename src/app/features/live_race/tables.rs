//! Gives each player a table while the race is on the screen, and copies their moves into the race.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    split::Split,
    state::{LiveRace, SeatTable, Stage},
};
use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            frame::{AddToStage, FollowUp},
            layout::Style,
            player::Player,
            viewport::Viewport,
        },
        input::played_with::PlayedWith,
        play::{
            game::TableGame,
            happened::{Cause, GameEvent, Happened},
            raced::RacedGame,
            tables::{TableArea, Tables},
        },
        table::{
            arrange::style_of,
            hand::{hands::Hands, state::InputMode},
            sound::Sound,
            spawn::{deal_cards, spawn_table, take_cards_away},
        },
        ui::view::View,
    },
    language::{Words, say},
    rules::Outlook,
    session::{Race, RacerState},
    store::Contestant,
};

const REFUSAL_TIME: Duration = Duration::from_secs(3);
const STUCK: Words = say::live_stuck();

pub fn plugin(app: &mut App) {
    app.add_to(FollowUp::Features, (record_moves, spawn_or_remove, follow_race, divide_window));
}

/// What one player is told under their cards.
#[derive(Component, Default)]
pub struct SeatMessage {
    pub words: Option<Words>,
    /// The race's clock at which the words go. Without one, they stay until the next move.
    until: Option<Duration>,
}

fn record_moves(
    mut happened: MessageReader<Happened>,
    mut tables: Query<(&SeatTable, &TableGame, &mut SeatMessage)>,
    (mut live, mut player, mut sounds): (ResMut<LiveRace>, ResMut<Player>, MessageWriter<Sound>),
) {
    for Happened { table, event, .. } in happened.read() {
        let Ok((&SeatTable(seat), game, mut message)) = tables.get_mut(*table) else { continue };
        let Some(race) = &mut live.race else { continue };
        let until = Some(race.clock() + REFUSAL_TIME);
        *message = match event {
            GameEvent::Refused(refusal) => SeatMessage { words: Some((*refusal).into()), until },
            GameEvent::Objected(words) => SeatMessage { words: Some(words.clone()), until },
            _ => {
                race.update(seat, game.game());
                live.save(&mut player);
                let has_just_won = game.board().is_won() && matches!(event, GameEvent::Stepped(..));
                sounds.write_batch(has_just_won.then_some(Sound::Win));
                let is_stuck = game.board().outlook() == Outlook::Stuck;
                SeatMessage { words: is_stuck.then_some(STUCK), until: None }
            }
        };
    }
}

fn spawn_or_remove(world: &mut World) {
    let (live, tables) = (world.resource::<LiveRace>(), *world.resource::<Tables>());
    if live.stage().has_tables() == tables.is_split {
        return;
    }
    if let Some(race) = live.race.clone().filter(|_| !tables.is_split) {
        take_cards_away(world, tables.main);
        spawn_tables(world, &race);
    } else {
        let mut seats = world.query_filtered::<Entity, With<SeatTable>>();
        for table in Vec::from_iter(seats.iter(world)) {
            world.despawn(table);
        }
        deal_cards(world, tables.main, Cause::Uncovered);
    }
    world.resource_mut::<Tables>().is_split = !tables.is_split;
}

fn spawn_tables(world: &mut World, race: &Race) {
    let view = View::new(world);
    let (viewport, style) = (*view.viewport, style_of(view.settings(), view.theme, view.viewport));
    let split = Split::best(race.racers().len(), race.setup.rules, &viewport, style);
    for (index, racer) in race.racers().iter().enumerate() {
        let game = RacedGame { game: racer.game().clone(), clock: race.clock() };
        let table =
            spawn_table(world, TableGame::Raced(Box::new(game)), split.area(index, &viewport));
        let mode = match racer.entrant.contestant {
            Contestant::Pad => InputMode::Pad,
            Contestant::Keys => InputMode::Cursor,
            Contestant::Mouse | Contestant::Finger | Contestant::Computer(_) => InputMode::Pointing,
        };
        world.entity_mut(table).insert((
            (SeatTable(racer.seat()), SeatMessage::default(), Hands::at_seat(racer.seat(), mode)),
            PlayedWith { device: None, may_play: false },
        ));
    }
}

/// The cards are hidden during a pause and during a player's handicap, so that no one can plan ahead.
fn follow_race(
    live: Res<LiveRace>,
    mut tables: Query<(
        &SeatTable,
        &mut TableGame,
        &mut PlayedWith,
        &mut Visibility,
        &mut Hands,
        &mut SeatMessage,
    )>,
) {
    let Some(race) = &live.race else { return };
    for (&SeatTable(seat), mut game, mut played_with, mut visibility, mut hands, mut message) in
        &mut tables
    {
        let Some(racer) = race.racer(seat) else { continue };
        let state = race.state_of(racer);
        let may_play = live.is_running() && state == RacerState::Playing;
        played_with.set_if_neq(PlayedWith { device: live.device_of(&racer.entrant), may_play });
        let is_hidden = live.stage() == Stage::Paused || matches!(state, RacerState::Waiting(_));
        visibility.set_if_neq(if is_hidden { Visibility::Hidden } else { Visibility::Inherited });
        if let TableGame::Raced(raced) = &mut *game {
            raced.clock = race.clock();
        }
        if !may_play {
            hands.put_back();
        }
        if message.until.is_some_and(|until| race.clock() >= until) {
            *message = SeatMessage::default();
        }
    }
}

fn divide_window(
    (live, player): (Res<LiveRace>, Res<Player>),
    (viewport, theme): (Res<Viewport>, Res<ActiveTheme>),
    mut tables: Query<(&SeatTable, &mut TableArea)>,
    mut last: Local<Option<(Viewport, Style)>>,
) {
    let Some(race) = live.race.as_ref().filter(|_| !tables.is_empty()) else { return };
    let style = style_of(player.settings(), &theme, &viewport);
    if last.replace((*viewport, style)) == Some((*viewport, style)) {
        return;
    }
    let split = Split::best(race.racers().len(), race.setup.rules, &viewport, style);
    for (&SeatTable(seat), mut area) in &mut tables {
        let index = race.racers().partition_point(|racer| racer.seat() < seat);
        area.set_if_neq(split.area(index, &viewport));
    }
}
