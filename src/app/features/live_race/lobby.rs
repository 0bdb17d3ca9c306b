//! The lobby, where players take seats and choose the race.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    command::LiveRaceCommand,
    split::Split,
    state::LiveRace,
    words::{entrant_tag, length_name, seat_name, seat_tag},
};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        table::arrange::style_of,
        ui::{
            kit::{RADIUS, button, column, icon_button, main_button, note, panel, row, stepper},
            screen::Screen,
            view::View,
            widget::{Tone, Widget},
        },
    },
    language::say,
    rules::{GameId, Rules},
    store::{Contestant, Entrant, MatchLength, RaceSetup, RivalSpeed, Seat},
};

const HANDICAPS: [u16; 12] = [0, 5, 10, 15, 20, 30, 45, 60, 90, 120, 180, 300];
const MINUTES: [Option<u8>; 8] =
    [None, Some(2), Some(3), Some(5), Some(10), Some(15), Some(20), Some(30)];
const LENGTHS: [MatchLength; 3] =
    [MatchLength::OneGame, MatchLength::BestOfThree, MatchLength::BestOfFive];
/// The list of games starts with these.
const BEST_KNOWN: [&str; 5] = ["freecell", "klondike", "spider", "pyramid", "tripeaks"];

#[derive(Debug)]
pub struct LobbyScreen;

/// The action that changes what the lobby has chosen.
fn choose(view: &View, change: impl FnOnce(&mut RaceSetup)) -> Action {
    let mut setup = view.get::<LiveRace>().draft.clone();
    change(&mut setup);
    setup.entrants.sort_by_key(|entrant| entrant.seat);
    Action::new(LiveRaceCommand::Choose(setup))
}

/// The action that puts an entrant in a seat, or empties it.
fn reseat(view: &View, seat: Seat, entrant: Option<Entrant>) -> Action {
    choose(view, |setup| {
        setup.entrants.retain(|it| it.seat != seat);
        setup.entrants.extend(entrant);
    })
}

/// Every game, each with the options that it was last played with.
fn all_rules(view: &View) -> Vec<Rules> {
    let best_known = BEST_KNOWN.into_iter().filter_map(GameId::named);
    let games = best_known.chain(view.player.recent_games()).chain(GameId::built_in());
    let mut all = Vec::new();
    for rules in
        games.map(|game| view.player.rules_for(game)).chain([view.get::<LiveRace>().draft.rules])
    {
        if !all.contains(&rules) {
            all.push(rules);
        }
    }
    all
}

impl Screen for LobbyScreen {
    fn build(&self, view: &View) -> Widget {
        let live = view.get::<LiveRace>();
        let (draft, games) = (&live.draft, view.read_once(|| all_rules(view)));
        let is_ready = draft.entrants.len() >= 2
            && draft.entrants.iter().any(|it| !matches!(it.contestant, Contestant::Computer(_)));
        let in_rows = |widgets: Vec<Widget>| {
            let in_a_row = if view.is_slim() { 1 } else { 2 };
            let rows =
                widgets.chunks(in_a_row).map(|it| row(6.0, it.iter().cloned().map(Widget::grow)));
            column(6.0, rows.map(|row| row.styled(|node| node.align_items = AlignItems::Stretch)))
        };
        let seats = Seat::ALL.map(|seat| match draft.entrants.iter().find(|it| it.seat == seat) {
            Some(&entrant) => taken_seat(view, entrant),
            None => free_seat(view, seat, !is_ready && live.free_seat() == Some(seat)),
        });
        let game = games.iter().position(|&it| it == draft.rules).unwrap_or(0);
        let length = LENGTHS.iter().position(|&it| it == draft.length).unwrap_or(0);
        let limit = |minutes: Option<u8>| minutes.map_or(say::none(), say::time_minutes);
        let content = vec![
            in_rows(seats.into()),
            stepper(
                say::the_game(),
                0..games.len(),
                game,
                |it| games[it].into(),
                |it| choose(view, |setup| setup.rules = games[it]),
            ),
            in_rows(vec![
                stepper(
                    say::live_match(),
                    0..LENGTHS.len(),
                    length,
                    |it| length_name(LENGTHS[it]),
                    |it| choose(view, |setup| setup.length = LENGTHS[it]),
                ),
                stepper(say::live_time_limit(), MINUTES, draft.minutes_allowed, limit, |it| {
                    choose(view, |setup| setup.minutes_allowed = it)
                }),
            ]),
        ];
        let label = if live.dealing.is_some() { say::dealing() } else { say::live_start() };
        let start = if is_ready {
            main_button(label, Action::new(LiveRaceCommand::Deal))
        } else {
            button(label, None)
        };
        panel(
            say::live_race(),
            640.0,
            content,
            vec![row(12.0, [advice(view, draft).grow(), start])],
        )
    }
}

/// How to join, unless the window is too small for the players that there are.
fn advice(view: &View, draft: &RaceSetup) -> Widget {
    let (tables, style) =
        (draft.entrants.len().max(2), style_of(view.settings(), view.theme, view.viewport));
    if Split::best(tables, draft.rules, view.viewport, style).is_readable() {
        return note(match view.viewport.is_touch {
            true => say::live_how_to_join_by_touch(),
            false => say::live_how_to_join(),
        });
    }
    let words = say::live_window_too_small(tables);
    note(&words).ink(Tone::Warning).spoken(Role::Alert, words)
}

fn seat_card(content: impl IntoIterator<Item = Widget>, border: Tone) -> Widget {
    column(0.0, content).filled(Tone::Bar, RADIUS).outlined(border, 1.0).padded(2.0, 2.0)
}

fn free_seat(view: &View, seat: Seat, is_next: bool) -> Widget {
    let contestant = Contestant::Computer(RivalSpeed::Brisk);
    let computer = reseat(view, seat, Some(Entrant { seat, contestant, handicap_seconds: 0 }));
    let name = seat_name(seat);
    let buttons = [
        button(say::live_join(), Action::new(LiveRaceCommand::Join(seat)))
            .spoken(Role::Button, say::live_join_as(&name))
            .focused_first(is_next),
        button(say::computer(), computer).spoken(Role::Button, say::live_computer_as(name)),
    ];
    let buttons = row(6.0, buttons.map(|it| it.height(30.0).grow())).height(36.0).padded(6.0, 0.0);
    seat_card([seat_tag(seat).height(30.0).padded(10.0, 0.0).fade(0.35), buttons], Tone::Line)
}

fn taken_seat(view: &View, entrant: Entrant) -> Widget {
    let (seat, changed) =
        (entrant.seat, |entrant: Entrant| reseat(view, entrant.seat, Some(entrant)));
    let leave =
        icon_button(Icon::Close, say::live_free_seat(seat_name(seat)), reseat(view, seat, None));
    let title = row(0.0, [entrant_tag(&entrant).grow(), leave.height(30.0)])
        .styled(|node| node.padding.left = px(10));
    let speed = match entrant.contestant {
        Contestant::Computer(speed) => {
            Some(stepper(say::speed(), RivalSpeed::ALL, speed, RivalSpeed::name, |it| {
                changed(Entrant { contestant: Contestant::Computer(it), ..entrant })
            }))
        }
        Contestant::Mouse | Contestant::Keys | Contestant::Finger | Contestant::Pad => None,
    };
    let seconds = |it| if it == 0 { say::none() } else { say::time_seconds(it) };
    let handicap = stepper(
        say::live_handicap(),
        HANDICAPS,
        entrant.handicap_seconds,
        seconds,
        |handicap_seconds| changed(Entrant { handicap_seconds, ..entrant }),
    );
    seat_card([title].into_iter().chain(speed).chain([handicap]), Tone::Seat(seat))
}
