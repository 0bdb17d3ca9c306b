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
    language::{Words, dates, say},
    store::{DailyGame, DailyWins, Day, Medal},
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
        let first_weekday = view.language.first_weekday(view.platform);
        let month = Month {
            wins: &wins,
            chosen: day,
            latest,
            first_weekday,
            cell_height: height + 2.0,
            choose,
        }
        .widget();

        let date = dates::with_weekday(day.0);
        let title = row(8.0, [text(date, TextStyle::Large).grow()]).with(
            (day == today).then(|| text(say::daily_today(), TextStyle::NoteBold).ink(Tone::Accent)),
        );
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
        let copy = button(say::daily_copy_result(), has_won.then(|| copy_result(day)));
        let next = next_game(&wins, day).map(|game| {
            let name = challenge_name(game.challenge);
            main_button(
                if day == today { say::daily_play_today(name) } else { say::daily_play(name) },
                play(game),
            )
        });
        let commands = [copy.focused_first(next.is_none())].into_iter().chain(next);
        let about = note(streak_note(&wins, day));
        let footer = if view.is_slim() {
            vec![about, buttons(commands)]
        } else {
            vec![row(8.0, [about.grow()]).with(commands)]
        };
        panel(say::daily_set(), 720.0, content, footer)
    }
}

pub fn copy_result(day: Day) -> Action {
    Action::new(move |world: &mut World| {
        let view = View::new(world);
        let text = view.text(&result_text(&view.player.daily_wins(), day, Day::today()));
        world.write_message(PlatformRequest::Copy(text));
        world.resource_mut::<Notices>().say(say::daily_copied());
    })
}

fn streak_note(wins: &DailyWins, day: Day) -> Words {
    let missed = DailyGame::set_of(day).into_iter().find_map(|game| why_missed(wins.get(game)?));
    match missed.filter(|_| !wins.is_in_streak(day)) {
        Some(why) => say::daily_day_missed(dates::day_and_month(day.0), why),
        None => say::daily_streak_note(),
    }
}

/// The streak, and the medal of the month that is shown.
fn rewards(wins: &DailyWins, month: Day, today: Day) -> Widget {
    let reward = |shape, is_earned, title: Words, detail: Words| {
        let label = say::label_and_detail(&title, &detail);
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
        Some(next) => say::daily_next_medal(medal_name(next), won, next.wins_needed(month)),
        None => say::daily_every_game_won(),
    };
    let title =
        medal.map_or(say::daily_no_medal_yet(), |medal| say::daily_medal(medal_name(medal)));
    let best = say::daily_best_streak(wins.best_streak());
    row(
        3.0,
        [
            reward(Icon::Daily, streak > 0, say::label_and_value(say::streak(), streak), best),
            reward(Icon::Medal, medal.is_some(), title, detail),
        ],
    )
    .styled(|node| (node.align_items, node.margin.top) = (AlignItems::Stretch, px(4)))
}
