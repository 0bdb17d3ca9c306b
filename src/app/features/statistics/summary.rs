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
                RADIUS, block, button, buttons, confirmation, grouped, heading, note, panel, row,
                stepper, tile,
            },
            screen::Screen,
            stack::{back, open, revise},
            view::View,
            widget::{Tone, Widget},
        },
    },
    coach::run_to_end,
    daily::Challenge,
    rules::{GameId, Rules},
    session::PlayerData,
    store::{DailyWins, Day, PastGame},
    words::{clock_face, counted},
};

/// How many games the chart shows.
const CHARTED: usize = 30;

const WITH_HELP: &str = "Wins after a hint, a rewind or a review of the deal. They set no record.";
const STREAK: &str =
    "Your wins since your last loss. A win with help does not add to it or end it.";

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
        let picker = stepper(
            "Game",
            all,
            rules,
            |rules| rules.to_string(),
            |rules| revise(StatisticsScreen(rules)),
        );
        let count = |count: u32| grouped(count as usize);
        let share = tally.win_rate().map(|share| format!("{share}%"));
        let mut content = vec![
            picker,
            tiles([
                tile("Played", count(tally.finished())).explained(Measure::Played.explanation()),
                tile("Won", count(tally.won - tally.assisted)),
                tile("With help", count(tally.assisted)).explained(WITH_HELP),
                tile("Win rate", or_dash(share)).explained(Measure::WinRate.explanation()),
            ]),
            tiles([
                tile("Streak", count(tally.streak)).explained(STREAK),
                tile("Best streak", count(tally.best_streak)),
                tile("Best time", or_dash(tally.best_time.map(clock_face))),
                tile("Fewest moves", or_dash(tally.fewest_moves.map(grouped))),
            ]),
            row(12.0, [heading("Recent games").grow(), legend("Won", true), legend("Lost", false)]),
            chart(view, &stored.games),
            progress_bar(view, rules),
        ];
        let others = view.items(StatisticsFigures(rules));
        if !others.is_empty() {
            content.insert(3, tiles(others.into_iter().map(|(name, value)| tile(name, value))));
        }
        if tally.in_progress > 0 {
            let games = counted(tally.in_progress as usize, "game");
            content.insert(3, note(format!("Not counted yet: {games} in progress.")));
        }
        let challenge = Challenge::of_game(rules.game());
        let days_won =
            stored.daily_wins.all().filter(|it| Some(it.0.challenge) == challenge).count();
        if days_won > 0 {
            content.extend(daily_deals(days_won, &stored.daily_wins));
        }
        let has_games = stored.history_len > 0;
        let reset = button("Reset…", (tally.played > 0).then_some(open(ConfirmResetScreen(rules))));
        let pages = [
            button("Progress", (tally.finished() > 0).then(|| open(ProgressScreen::new(rules)))),
            button("All games", open(AllGamesScreen::new(|rules| open(StatisticsScreen(rules))))),
            button("History", has_games.then_some(open(HistoryScreen(rules)))),
            button("Deals won", open(DealsWonScreen(rules))),
        ];
        let footer = if view.is_slim() {
            content.push(buttons([reset]));
            pages.chunks(2).map(|pair| row(6.0, pair.iter().cloned().map(Widget::grow))).collect()
        } else {
            vec![buttons([reset, block().grow()]).with(pages)]
        };
        panel("Statistics", 600.0, content, footer)
    }
}

/// A row of tiles, all as tall as the one whose caption takes the most lines.
fn tiles(tiles: impl IntoIterator<Item = Widget>) -> Widget {
    row(6.0, tiles).styled(|node| node.align_items = AlignItems::Stretch)
}

/// Daily deals are side games, so the figures above leave them out.
fn daily_deals(days_won: usize, wins: &DailyWins) -> [Widget; 2] {
    let figures = [
        tile("Days won", grouped(days_won)),
        tile("Daily streak", grouped(wins.streak(Day::today()))),
        tile("Best daily streak", grouped(wins.best_streak())),
    ];
    [heading("Daily deals"), tiles(figures)]
}

/// A win is solid and a loss is hollow.
fn mark(is_won: bool) -> Widget {
    if is_won {
        block().filled(Tone::Accent, 2.0)
    } else {
        block().filled(Tone::Clear, 2.0).outlined(Tone::Quiet, 1.5)
    }
}

fn legend(words: &str, is_won: bool) -> Widget {
    row(5.0, [mark(is_won).width(10.0).height(10.0), note(words)])
        .styled(|node| node.margin.top = px(6))
}

/// A bar for each game, oldest first, as tall as the game was long.
fn chart(view: &View, recent: &[PastGame]) -> Widget {
    let height = if view.is_small() { 34.0 } else { 72.0 };
    let frame = row(if view.is_slim() { 2.0 } else { 4.0 }, [])
        .height(height + 20.0)
        .padded(10.0, 10.0)
        .filled(Tone::Bar, RADIUS);
    let Some(longest) = recent.iter().map(|game| game.time).max() else {
        return frame.with([note("Finished games will appear here.")]).centred();
    };
    let bar = |game: &PastGame| {
        let share = game.time.as_secs_f32() / longest.as_secs_f32().max(1.0);
        mark(game.won).height((height * share).max(6.0)).grow()
    };
    let bars =
        recent.iter().rev().map(bar).chain(std::iter::repeat_with(|| block().grow())).take(CHARTED);
    let axis = note(format!("{} longest", clock_face(longest)))
        .styled(|node| (node.align_self, node.margin.left) = (AlignSelf::Start, px(4)));
    let won = recent.iter().filter(|game| game.won).count();
    frame
        .with(bars.chain((!view.is_slim()).then_some(axis)))
        .styled(|node| node.align_items = AlignItems::End)
        .spoken(Role::Image, format!("Won {won} of the last {} games", recent.len()))
        .explained("Each bar is one game, with the newest at the right. A taller bar took longer.")
}

#[derive(Debug)]
pub struct ConfirmResetScreen(pub Rules);

impl Screen for ConfirmResetScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = self.0;
        let played = grouped(view.player.tally(rules).played as usize);
        let question = format!(
            "This erases the statistics, the history and the deals won in {rules} ({played} played). It cannot be undone."
        );
        let reset = move |world: &mut World| world.resource_mut::<Player>().reset_statistics(rules);
        let erase = button("Erase them", Action::new(reset).then(back()));
        confirmation("Reset statistics?", question, erase, "Keep them")
    }
}
