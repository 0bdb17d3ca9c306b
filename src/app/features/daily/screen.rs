//! The calendar of daily sets.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    day_list::{begun_games, game_line, next_game, play},
    month::Month,
    summary::{challenge_name, medal_name, result_text, why_missed},
};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon, capabilities::PlatformRequest, notices::Notices},
        ui::{
            kit::{RADIUS, button, buttons, column, icon, main_button, note, panel, row, text},
            screen::Screen,
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    store::{DailyGame, DailyWins, Day, Medal},
    words::counted,
};

/// The calendar, with the set of this day.
#[derive(Debug)]
pub struct CalendarScreen(pub Day);

impl Screen for CalendarScreen {
    fn build(&self, view: &View) -> Widget {
        let (day, today) = (self.0, Day::today());
        let wins = view.read_once(|| view.player.daily_wins());
        let begun = view.read_once(|| begun_games(&view.player.side_games()));
        // If the date has gone back, the days that were played can still be reached.
        let latest = *view.read_once(|| {
            let played = wins.all().map(|it| it.0).chain(begun.iter().copied());
            played.map(|game| game.day).max()
        });
        let height = if view.is_small() { 32.0 } else { 42.0 };
        let choose = |day| revise(CalendarScreen(day));
        let latest = latest.unwrap_or(today).max(today);
        let month =
            Month { wins: &wins, chosen: day, latest, cell_height: height + 2.0, choose }.widget();

        let date = day.0.format("%A, %-d %B").to_string();
        let title = row(8.0, [text(date, TextStyle::Large).grow()])
            .with((day == today).then(|| text("Today", TextStyle::NoteBold).ink(Tone::Accent)));
        let lines = DailyGame::set_of(day).map(|game| game_line(game, &wins, &begun, height - 2.0));
        let set = column(3.0, [title.height(height - 6.0)])
            .with(lines)
            .with([rewards(&wins, day, today)]);
        let content = if view.is_slim() {
            vec![set, month]
        } else {
            vec![
                row(16.0, [month.grow(), set.grow()])
                    .styled(|node| node.align_items = AlignItems::Start),
            ]
        };

        let has_won = DailyGame::set_of(day).into_iter().any(|game| wins.get(game).is_some());
        let copy = button("Copy result", has_won.then(|| copy_result(day)));
        let next = next_game(&wins, day).map(|game| {
            let whose = if day == today { "today's " } else { "" };
            main_button(&format!("Play {whose}{}", challenge_name(game.challenge)), play(game))
        });
        let commands = [copy.focused_first(next.is_none())].into_iter().chain(next);
        let about = note(streak_note(&wins, day));
        let footer = if view.is_slim() {
            vec![about, buttons(commands)]
        } else {
            vec![row(8.0, [about.grow()]).with(commands)]
        };
        panel("Daily set", 720.0, content, footer)
    }
}

pub fn copy_result(day: Day) -> Action {
    Action::new(move |world: &mut World| {
        let text = result_text(&View::new(world).player.daily_wins(), day, Day::today());
        world.write_message(PlatformRequest::Copy(text));
        world.resource_mut::<Notices>().say("The result is copied");
    })
}

fn streak_note(wins: &DailyWins, day: Day) -> String {
    let missed = DailyGame::set_of(day).into_iter().find_map(|game| why_missed(wins.get(game)?));
    match missed.filter(|_| !wins.is_in_streak(day)) {
        Some(why) => format!("{} is not in a streak: {why}.", day.0.format("%-d %B")),
        None => "For a streak, win one game a day without help.".to_owned(),
    }
}

/// The streak, and the medal of the month that is shown.
fn rewards(wins: &DailyWins, month: Day, today: Day) -> Widget {
    let reward = |shape, is_earned, title: String, detail: String| {
        let label = format!("{title}. {detail}");
        let words = column(
            0.0,
            [text(title, TextStyle::NoteBold), text(detail, TextStyle::Small).ink(Tone::Quiet)],
        );
        let sign = icon(shape, 22).ink(if is_earned { Tone::Accent } else { Tone::Quiet });
        row(6.0, [sign, words.grow()])
            .grow()
            .padded(8.0, 6.0)
            .filled(Tone::Bar, RADIUS)
            .spoken(Role::Label, label)
    };
    let (streak, medal) = (wins.streak(today), wins.medal(month));
    let won = wins.unaided_in(month);
    let detail = match Medal::ALL.into_iter().find(|&next| Some(next) > medal) {
        Some(next) => format!("{}: {won} of {}", medal_name(next), next.wins_needed(month)),
        None => "Every game won".to_owned(),
    };
    let title =
        medal.map_or("No medal yet".to_owned(), |medal| format!("{} medal", medal_name(medal)));
    let best = format!("Best: {}", counted(wins.best_streak(), "day"));
    row(
        3.0,
        [
            reward(Icon::Daily, streak > 0, format!("Streak: {streak}"), best),
            reward(Icon::Medal, medal.is_some(), title, detail),
        ],
    )
    .styled(|node| (node.align_items, node.margin.top) = (AlignItems::Stretch, px(4)))
}
