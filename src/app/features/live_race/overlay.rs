//! What lies over the tables of a race: the bar, each player's header, the countdown and messages.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use super::{
    command::LiveRaceCommand,
    split::header_height,
    state::{LiveRace, SeatTable, Stage},
    tables::SeatMessage,
    words::{entrant_tag, games_won, place_in_match, seat_name, seat_tag, standing},
};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon, layout::Layout, viewport::Viewport},
        input::{devices::Device, played_with::PlayedWith},
        play::{
            command::PlayCommand,
            referee::PlayAt,
            titles::{deal_title, game_title},
        },
        ui::{
            kit::{alert, block, button, column, icon, icon_button, note, row, surface, text},
            overlay::OverlayLayers,
            pad_glyphs::pad_glyph,
            slot::FillSlot,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    session::{Race, Racer, RacerState},
    store::{Contestant, PadCommand},
};

pub fn plugin(app: &mut App) {
    app.fill(12, layers);
}

fn layers(view: &View, _: &OverlayLayers) -> Vec<Widget> {
    let live = view.get::<LiveRace>();
    let Some(race) = live.race.as_ref().filter(|_| view.is_split()) else { return Vec::new() };
    let Some(mut tables) = view.world.try_query::<(EntityRef, &SeatTable)>() else {
        return Vec::new();
    };
    // The overlay lies over the screens, so a pause leaves only the bar.
    let mut tables =
        Vec::from_iter(tables.iter(view.world).filter(|_| live.stage() == Stage::Playing));
    tables.sort_by_key(|(_, table)| table.0);
    let frames = tables
        .into_iter()
        .zip(race.racers())
        .filter_map(|((table, _), racer)| frame(view, race, racer, table));
    [bar(view, live, race)].into_iter().chain(frames).collect()
}

fn bar(view: &View, live: &LiveRace, race: &Race) -> Widget {
    let is_playing = live.stage() == Stage::Playing;
    let if_playing = |command| is_playing.then(|| Action::new(command));
    let pause =
        icon_button(Icon::Pause, say::pause(), if_playing(LiveRaceCommand::Show(Stage::Paused)))
            .with((!view.is_slim()).then(|| text(say::pause(), TextStyle::NoteBold)));
    let clock = match race.time_allowed() {
        Some(all) => say::live_time_left(Words::clock(whole_seconds(all - race.clock().min(all)))),
        None => Words::clock(race.clock()),
    };
    let (title, place) =
        (game_title(&race.start()), place_in_match(race).filter(|_| !view.is_slim()));
    let growth = view
        .growth([title.clone(), clock.clone()].into_iter().chain(place.clone()), TextStyle::Large);
    let spare = view.viewport.interface_size().x - if view.is_slim() { 360.0 } else { 600.0 };
    // A translation that does not fit leaves out the game's title.
    let title = if growth > spare.max(0.0) { deal_title(&race.start()) } else { title };
    let middle = row(14.0, [text(title, TextStyle::Large)]).with(place.map(note)).with([text(
        &clock,
        TextStyle::Large,
    )
    .ink(Tone::Accent)
    .spoken(Role::Label, say::label_and_value(say::time(), &clock))]);
    let end = if race.has_finisher() && !race.is_over() {
        button(say::live_result(), if_playing(LiveRaceCommand::Stop)).height(32.0)
    } else {
        pad_prompts(view, race)
    };
    let [left, top, right, _] = view.viewport.insets();
    let side = |content, justify| {
        let side = row(0.0, [content]).styled(|node| node.justify_content = justify);
        if view.is_slim() { side } else { side.grow() }
    };
    row(6.0, [side(pause, JustifyContent::Start), middle, side(end, JustifyContent::End)])
        .height(top + Viewport::BAR_HEIGHT)
        .filled(Tone::Bar, 0.0)
        .styled(|node| {
            node.padding = UiRect::new(px(left + 6.0), px(right + 10.0), px(top), px(0));
            node.justify_content = JustifyContent::SpaceBetween;
        })
}

fn pad_prompts(view: &View, race: &Race) -> Widget {
    let has_pad = race.racers().iter().any(|it| it.entrant.contestant == Contestant::Pad);
    let prompts = [
        (PadCommand::Confirm, say::prompt_take()),
        (PadCommand::BestMove, say::prompt_best()),
        (PadCommand::Undo, say::undo()),
        (PadCommand::Menu, say::pause()),
    ];
    let prompts =
        prompts.into_iter().filter(|_| has_pad && view.viewport.interface_size().x >= 1100.0);
    row(
        12.0,
        prompts.filter_map(|(command, words)| {
            Some(row(5.0, [pad_glyph(view, command)?, text(words, TextStyle::NoteBold)]))
        }),
    )
}

/// A time that is counting down shows the second that has not yet passed.
fn whole_seconds(left: Duration) -> Duration {
    Duration::from_secs(left.as_secs() + u64::from(left.subsec_nanos() > 0))
}

/// All that belongs to one table.
fn frame(view: &View, race: &Race, racer: &Racer, table: EntityRef) -> Option<Widget> {
    let (area, unit) = (table.get::<Layout>()?.table, view.viewport.unit);
    let (live, height) = (view.get::<LiveRace>(), header_height(view.viewport));
    let middle = column(0.0, banner(live, race, racer)).centred().pinned([px(0); 4]);
    let words = table.get::<SeatMessage>()?.words.as_ref();
    let message = words.filter(|_| race.state_of(racer) == RacerState::Playing);
    let message =
        column(0.0, message.map(|words| alert(words, Tone::Seat(racer.seat())))).centred();
    let header = header(race, racer, table, area.width() / unit)?.height(height);
    let frame = column(0.0, [header, middle, message.pinned([px(8), auto(), px(8), px(10)])]);
    let frame = frame.width(area.width() / unit).height(area.height() / unit + height);
    let frame =
        frame.outlined(Tone::Bar, 0.0).styled(|node| node.border = UiRect::horizontal(px(1)));
    Some(frame.pinned([px(area.min.x / unit), px(area.min.y / unit - height), auto(), auto()]))
}

fn header(race: &Race, racer: &Racer, table: EntityRef, width: f32) -> Option<Widget> {
    let (seat, played_with) = (racer.seat(), *table.get::<PlayedWith>()?);
    let done = block().height(8.0).filled(Tone::Seat(seat), 4.0);
    let done = done.styled(|node| node.width = percent(100.0 * racer.progress().share()));
    let label = say::label_and_value(seat_name(seat), standing(race, racer));
    let percent = text(say::percent(racer.progress().percent()), TextStyle::NoteBold);
    let progress =
        row(6.0, [row(0.0, [done]).filled(Tone::Control, 4.0).grow(), percent.width(38.0)]);
    let tag = if width >= 440.0 { entrant_tag(&racer.entrant) } else { seat_tag(seat) };
    // The keys and the pads have buttons of their own for these commands.
    let has_pointer = matches!(played_with.device, Some(Device::Mouse | Device::Touch));
    let commands = [
        (Icon::Undo, say::live_undo_for(seat_name(seat)), PlayCommand::Undo),
        (Icon::Home, say::live_send_home_for(seat_name(seat)), PlayCommand::SendAllHome),
    ];
    let buttons = commands.into_iter().filter(|_| has_pointer).map(|(shape, name, command)| {
        let action = played_with.may_play.then(|| own_command(table.id(), command));
        icon_button(shape, name, action).height(28.0)
    });
    let header = row(10.0, [tag]).with(games_won(race, seat));
    let header = header.with([progress.grow().spoken(Role::Label, label), row(0.0, buttons)]);
    Some(
        header
            .filled(Tone::Panel, 0.0)
            .styled(|node| node.padding = UiRect::new(px(10), px(2), px(0), px(0))),
    )
}

/// A command that only the table's own device can give.
fn own_command(table: Entity, command: PlayCommand) -> Action {
    Action::new(move |world: &mut World| {
        let device = View::new(world).devices.last;
        if world.get::<PlayedWith>(table).is_some_and(|it| it.accepts(device)) {
            PlayAt(table, command).apply(world);
        }
    })
}

/// What stands in the middle of a table while its player may not move.
fn banner(live: &LiveRace, race: &Race, racer: &Racer) -> Option<Widget> {
    let count = |left| {
        let seconds = whole_seconds(left).as_secs();
        let number = text(seconds, TextStyle::Countdown).ink(Tone::Seat(racer.seat()));
        let disc = surface(row(0.0, [number]), 56.0).width(112.0).height(112.0).centred();
        disc.spoken(Role::Alert, say::live_starts_in(seat_name(racer.seat()), seconds))
    };
    let show = |words: Words, sign: Option<Widget>| {
        let line = row(10.0, sign).with([text(&words, TextStyle::Large)]);
        surface(line, 14.0).padded(18.0, 12.0).spoken(Role::Alert, words)
    };
    Some(match race.state_of(racer) {
        RacerState::Finished(time) if race.winner() == Some(racer.seat()) => {
            let words = say::live_wins_in(seat_name(racer.seat()), Words::clock(time));
            show(words, Some(icon(Icon::Trophy, 28).ink(Tone::Accent)))
        }
        RacerState::Finished(_) | RacerState::GaveUp => show(standing(race, racer), None),
        _ if race.time_allowed() == Some(race.clock()) => show(say::live_time_is_up(), None),
        RacerState::Waiting(left) => count(left + live.countdown),
        RacerState::Playing if !live.countdown.is_zero() => count(live.countdown),
        RacerState::Playing => return None,
    })
}
