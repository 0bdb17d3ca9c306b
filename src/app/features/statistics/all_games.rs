//! The statistics of every game that has been played, side by side.

use std::{cmp::Reverse, collections::BTreeMap, time::Duration};

use accesskit::Role;
use bevy::prelude::*;

use super::{
    background::InBackground,
    chart::{Measure, Reading, chart, months_up_to},
    words::{long_time, or_dash, short_time},
};
use crate::{
    app::{
        base::action::Action,
        ui::{
            kit::{CONTROL_HEIGHT, RADIUS, block, body, column, note, panel, row, text, tile},
            screen::Screen,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{GameId, Rules},
    session::{MonthlyTotals, PlayerData, Totals},
    store::{Month, Tally, Timestamp},
};

#[derive(Debug)]
pub struct AllGamesScreen {
    /// Gives the action of a game's line.
    choose: fn(Rules) -> Action,
    totals: InBackground<BTreeMap<Rules, MonthlyTotals>>,
}

impl AllGamesScreen {
    pub fn new(choose: fn(Rules) -> Action) -> Self {
        Self { choose, totals: default() }
    }
}

struct Played {
    /// The rule sets that have a result, with the most played first.
    tallies: Vec<(Rules, Tally)>,
    /// How many built-in games have neither a result nor a game in progress.
    untried: usize,
}

impl Played {
    fn read(player: &PlayerData) -> Self {
        let mut played: Vec<(Rules, Tally)> =
            player.played_rules().into_iter().map(|rules| (rules, player.tally(rules))).collect();
        let is_untried = |game: &GameId| played.iter().all(|it| it.0.game() != *game);
        let untried = GameId::built_in().into_iter().filter(is_untried).count();
        played.retain(|(_, tally)| tally.finished() > 0);
        played.sort_by_key(|(_, tally)| Reverse(tally.finished()));
        Self { tallies: played, untried }
    }

    fn totals(
        &self,
        player: &PlayerData,
    ) -> impl Future<Output = BTreeMap<Rules, MonthlyTotals>> + use<> {
        let readers: Vec<_> =
            self.tallies.iter().map(|&(rules, _)| (rules, player.monthly_totals(rules))).collect();
        async move {
            let mut totals = BTreeMap::new();
            for (rules, reader) in readers {
                totals.insert(rules, reader.await);
            }
            totals
        }
    }
}

impl Screen for AllGamesScreen {
    fn build(&self, view: &View) -> Widget {
        let played = view.read_once(|| Played::read(view.player));
        if played.tallies.is_empty() {
            let words = body(say::statistics_none_played());
            return panel(say::all_games(), 420.0, vec![words], Vec::new());
        }
        let totals = self.totals.get(view, || played.totals(view.player));
        let all = || totals.into_iter().flat_map(BTreeMap::values);
        let sum = |count: fn(Tally) -> u32| {
            Words::from(
                played.tallies.iter().map(|it| count(it.1) as usize).fold(0, usize::saturating_add),
            )
        };
        let time = all().map(|months| months.within(..)).sum::<Totals>().time_played;
        let in_words = if view.is_slim() { short_time } else { long_time };
        let tiles = [
            tile(say::played(), sum(Tally::finished)),
            tile(say::won(), sum(|tally| tally.won - tally.assisted)),
            tile(say::time_played(), or_dash(totals.map(|_| in_words(time)))),
        ];
        let months = months_up_to(view, Month::of(Timestamp::now()), |month| {
            all().map(|months| months.within(month..=month)).sum()
        });
        let reading = if totals.is_some() { Reading::Done } else { Reading::InProgress };
        let lines = played.tallies.iter().map(|&(rules, tally)| {
            let time = totals.and_then(|all| Some(all.get(&rules)?.within(..).time_played));
            line(view, rules, tally, time).on_press((self.choose)(rules))
        });
        let untried = played.untried;
        let mut content = vec![
            row(6.0, tiles),
            chart(Measure::TimePlayed, &months, reading, 48.0),
            column(1.0, [captions(view)]).with(lines),
        ];
        content.extend((untried > 0).then(|| note(say::statistics_untried(untried))));
        panel(say::all_games(), 720.0, content, Vec::new())
    }
}

/// Lays out one line of the table. A slim window has no room for the times.
fn cells(view: &View, [game, played, rate, best, time]: [Widget; 5]) -> Widget {
    let cell = |content, width| {
        row(0.0, [content]).width(width).styled(|node| node.justify_content = JustifyContent::End)
    };
    let figures = if view.is_slim() {
        vec![cell(played, 48.0), cell(rate, 60.0)]
    } else {
        vec![cell(played, 48.0), cell(rate, 124.0), cell(best, 80.0), cell(time, 78.0)]
    };
    row(8.0, [column(0.0, [game]).grow()]).with(figures).padded(10.0, 3.0)
}

fn captions(view: &View) -> Widget {
    let caption = |words| text(words, TextStyle::Small).ink(Tone::Quiet);
    let [played, rate, best, time] =
        [say::played(), say::win_rate(), say::best_time(), say::time_played()]
            .map(|words| caption(words).justified(Justify::Right));
    cells(view, [caption(say::the_game()), played, rate, best, time])
}

fn line(view: &View, rules: Rules, tally: Tally, time: Option<Duration>) -> Widget {
    let (played, rate) = (tally.finished() as usize, tally.win_rate().unwrap_or(0));
    let (best, time) = (tally.best_time.map(Words::clock), time.map(long_time));
    let label = [
        Some(say::statistics_line_spoken(played, rules, rate)),
        best.as_ref().map(say::statistics_best_time_spoken),
        time.as_ref().map(say::statistics_time_played_spoken),
    ];
    let label = Words::list(label.into_iter().flatten());

    let options =
        Some(rules.options_in_words()).filter(|options| !options.is_empty()).map(Words::list);
    let game = column(0.0, [text(rules.game(), TextStyle::BodyBold)])
        .with(options.map(|options| text(options, TextStyle::Small).ink(Tone::Quiet)));
    let won =
        block().height(8.0).filled(Tone::Accent, 4.0).styled(|it| it.width = percent(rate as f32));
    let bar = (!view.is_slim()).then(|| row(0.0, [won]).width(72.0).filled(Tone::Bar, 4.0));
    let share = row(0.0, [text(say::percent(rate), TextStyle::NoteBold)])
        .width(42.0)
        .styled(|node| node.justify_content = JustifyContent::End);
    let rate = row(4.0, bar).with([share]);
    cells(view, [game, note(Words::from(played)), rate, note(or_dash(best)), note(or_dash(time))])
        .styled(|node| node.min_height = px(CONTROL_HEIGHT))
        .filled(Tone::Clear, RADIUS)
        .spoken(Role::Button, label)
}
