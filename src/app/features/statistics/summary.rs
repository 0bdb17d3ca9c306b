//! The statistics of one set of rules.

use accesskit::Role;
use bevy::prelude::*;

use super::{
    all_games::AllGamesScreen,
    chart::Measure,
    deals_won::{DealsWonScreen, progress_bar},
    history::HistoryScreen,
    progress::ProgressScreen,
    words::or_dash,
};
use crate::{
    app::{
        base::{action::Action, player::Player},
        features::shared::slots::StatisticsFigures,
        ui::{
            kit::{
                RADIUS, block, button, buttons, confirmation, heading, note, panel, row, stepper,
                tile, wrapping,
            },
            screen::Screen,
            stack::{back, open, revise},
            view::View,
            widget::{Tone, Widget},
        },
    },
    coach::run_to_end,
    daily::Challenge,
    language::{Words, say},
    rules::{GameId, Rules},
    session::PlayerData,
    store::{DailyWins, Day, PastGame},
};

/// How many games the chart shows.
const CHARTED: usize = 30;

const WITH_HELP: Words = say::statistics_with_help_explained();
const STREAK: Words = say::statistics_streak_explained();

/// What the screen reads from storage.
struct Stored {
    /// The latest games, newest first.
    games: Vec<PastGame>,
    history_len: usize,
    played_rules: Vec<Rules>,
    daily_wins: DailyWins,
}

impl Stored {
    fn read(player: &PlayerData, rules: Rules) -> Self {
        player.refresh_statistics();
        let list = player.past_games(rules);
        Self {
            games: run_to_end(list.read(player, 0, CHARTED)),
            history_len: list.count,
            played_rules: player.played_rules(),
            daily_wins: player.daily_wins(),
        }
    }
}

#[derive(Debug)]
pub struct StatisticsScreen(pub Rules);

impl Screen for StatisticsScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = self.0;
        let stored = view.read_once(|| Stored::read(view.player, rules));

        let tally = view.player.tally(rules);
        let mut all = stored.played_rules.clone();
        all.extend(GameId::built_in().into_iter().map(Rules::from).chain([rules, view.rules()]));
        all.sort();
        let picker = stepper(say::the_game(), all, rules, Words::from, |rules| {
            revise(StatisticsScreen(rules))
        });
        let count = |count: u32| Words::from(count);
        let share = tally.win_rate().map(say::percent);
        let mut content = vec![
            picker,
            tiles([
                tile(say::played(), count(tally.finished()))
                    .explained(Measure::Played.explanation()),
                tile(say::won(), count(tally.won - tally.assisted)),
                tile(say::statistics_with_help(), count(tally.assisted)).explained(WITH_HELP),
                tile(say::win_rate(), or_dash(share)).explained(Measure::WinRate.explanation()),
            ]),
            tiles([
                tile(say::streak(), count(tally.streak)).explained(STREAK),
                tile(say::statistics_best_streak(), count(tally.best_streak)),
                tile(say::best_time(), or_dash(tally.best_time.map(Words::clock))),
                tile(say::statistics_fewest_moves(), or_dash(tally.fewest_moves.map(Words::from))),
            ]),
            legend(&stored.games),
            chart(view, &stored.games),
            progress_bar(view, rules),
        ];
        let others = view.items(StatisticsFigures(rules));
        if !others.is_empty() {
            content.insert(3, tiles(others.into_iter().map(|(name, value)| tile(name, value))));
        }
        if tally.in_progress > 0 {
            content.insert(3, note(say::statistics_in_progress(tally.in_progress)));
        }
        let challenge = Challenge::of_game(rules.game());
        let days_won =
            stored.daily_wins.all().filter(|it| Some(it.0.challenge) == challenge).count();
        if days_won > 0 {
            content.extend(daily_deals(days_won, &stored.daily_wins));
        }
        let has_games = stored.history_len > 0;
        let reset = button(
            say::statistics_reset(),
            (tally.played > 0).then_some(open(ConfirmResetScreen(rules))),
        );
        let pages = [
            button(
                say::progress(),
                (tally.finished() > 0).then(|| open(ProgressScreen::new(rules))),
            ),
            button(
                say::all_games(),
                open(AllGamesScreen::new(|rules| open(StatisticsScreen(rules)))),
            ),
            button(say::history(), has_games.then_some(open(HistoryScreen(rules)))),
            button(say::statistics_deals_won(), open(DealsWonScreen(rules))),
        ];
        let footer = if view.is_slim() {
            content.push(buttons([block().grow(), reset]));
            pages.chunks(2).map(|pair| row(6.0, pair.iter().cloned().map(Widget::grow))).collect()
        } else {
            vec![buttons([reset, block().grow()]).with(pages)]
        };
        let growth: f32 = footer.iter().take(1).map(|line| view.growth_of(line)).sum();
        panel(say::statistics(), 600.0 + growth, content, footer)
    }
}

/// A row of tiles, all as tall as the one whose caption takes the most lines.
fn tiles(tiles: impl IntoIterator<Item = Widget>) -> Widget {
    row(6.0, tiles).styled(|node| node.align_items = AlignItems::Stretch)
}

/// Daily deals are side games, so the figures above leave them out.
fn daily_deals(days_won: usize, wins: &DailyWins) -> [Widget; 2] {
    let figures = [
        tile(say::statistics_days_won(), Words::from(days_won)),
        tile(say::daily_streak(), Words::from(wins.streak(Day::today()))),
        tile(say::statistics_best_daily_streak(), Words::from(wins.best_streak())),
    ];
    [heading(say::statistics_daily_deals()), tiles(figures)]
}

#[derive(Clone, Copy, PartialEq)]
enum Outcome {
    Won,
    WonWithHelp,
    Lost,
}

impl Outcome {
    fn of(game: &PastGame) -> Self {
        match (game.won, game.assisted) {
            (true, false) => Self::Won,
            (true, true) => Self::WonWithHelp,
            (false, _) => Self::Lost,
        }
    }

    fn mark(self) -> Widget {
        match self {
            Self::Won => block().filled(Tone::Accent, 2.0),
            Self::WonWithHelp => block().filled(Tone::Quiet, 2.0),
            Self::Lost => block().filled(Tone::Clear, 2.0).outlined(Tone::Quiet, 1.5),
        }
    }
}

/// The chart's heading and its key. The key has wins with help only if the chart does.
fn legend(recent: &[PastGame]) -> Widget {
    let has_help = recent.iter().any(|game| Outcome::of(game) == Outcome::WonWithHelp);
    let entries = [
        Some((Outcome::Won, say::won())),
        has_help.then_some((Outcome::WonWithHelp, say::statistics_with_help())),
        Some((Outcome::Lost, say::statistics_lost())),
    ];
    let entries = entries
        .into_iter()
        .flatten()
        .map(|(outcome, words)| row(5.0, [outcome.mark().width(10.0).height(10.0), note(words)]));
    let key = row(12.0, entries).styled(|node| node.margin.top = px(6));
    wrapping(12.0, [heading(say::statistics_recent_games()), key])
        .styled(|node| (node.justify_content, node.row_gap) = (JustifyContent::SpaceBetween, px(0)))
}

/// A bar for each game, oldest first, as tall as the game was long.
fn chart(view: &View, recent: &[PastGame]) -> Widget {
    let height = if view.is_small() { 34.0 } else { 72.0 };
    let frame = row(if view.is_slim() { 2.0 } else { 4.0 }, [])
        .height(height + 20.0)
        .padded(10.0, 10.0)
        .filled(Tone::Bar, RADIUS);
    let Some(longest) = recent.iter().map(|game| game.time).max() else {
        return frame.with([note(say::statistics_no_games())]).centred();
    };
    let bar = |game: &PastGame| {
        let share = game.time.as_secs_f32() / longest.as_secs_f32().max(1.0);
        Outcome::of(game).mark().height((height * share).max(6.0)).grow()
    };
    let bars =
        recent.iter().rev().map(bar).chain(std::iter::repeat_with(|| block().grow())).take(CHARTED);
    let axis = note(say::statistics_longest(Words::clock(longest)))
        .styled(|node| (node.align_self, node.margin.left) = (AlignSelf::Start, px(4)));
    let won = recent.iter().filter(|game| game.won).count();
    frame
        .with(bars.chain((!view.is_slim()).then_some(axis)))
        .styled(|node| node.align_items = AlignItems::End)
        .spoken(Role::Image, say::statistics_recent_spoken(won, recent.len()))
        .explained(say::statistics_recent_explained())
}

#[derive(Debug)]
pub struct ConfirmResetScreen(pub Rules);

impl Screen for ConfirmResetScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = self.0;
        let question = say::statistics_reset_question(rules, view.player.tally(rules).played);
        let reset = move |world: &mut World| world.resource_mut::<Player>().reset_statistics(rules);
        let erase = button(say::statistics_erase_them(), Action::new(reset).then(back()));
        confirmation(say::statistics_reset_title(), question, erase, say::statistics_keep_them())
    }
}
