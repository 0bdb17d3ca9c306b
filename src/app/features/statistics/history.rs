//! Past games, any of which can be dealt again or reviewed.

use std::{
    collections::BTreeMap,
    sync::{Arc, Mutex},
};

use accesskit::Role;
use bevy::prelude::*;

use super::{
    background::InBackground,
    long_list::{ListCursor, LongList, Shape},
};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{HistoryNotes, PastGameButtons, PastPlay},
        play::{dealer::DealCommand, side_games::SideGameCommand, titles::deal_title},
        ui::{
            kit::{CONTROL_HEIGHT, RADIUS, body, column, icon, note, panel_with_bar, row, text},
            screen::Screen,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    coach::run_to_end,
    language::{Words, dates, say},
    rules::Rules,
    session::PastGames,
    store::PastGame,
};

/// How many games are read at a time.
const BATCH: usize = 64;

#[derive(Debug)]
pub struct HistoryScreen(pub Rules);

/// What the screen reads from storage.
struct Stored {
    list: PastGames,
    /// The first batch is read at once, so that the screen does not open empty.
    newest: Vec<PastGame>,
    /// The other batches that are in sight or nearly so, by their number.
    nearby: Mutex<BTreeMap<usize, InBackground<Vec<PastGame>>>>,
}

impl HistoryScreen {
    fn stored(&self, view: &View) -> Arc<Stored> {
        view.read_once(|| {
            let list = view.player.past_games(self.0);
            let newest = run_to_end(list.read(view.player, 0, BATCH));
            Stored { list, newest, nearby: default() }
        })
    }
}

impl LongList for HistoryScreen {
    fn shape(&self, view: &View) -> Shape {
        let height = if view.is_slim() { 44.0 } else { CONTROL_HEIGHT };
        Shape::new(view, self.stored(view).list.count, 1, height)
    }
}

impl Screen for HistoryScreen {
    fn build(&self, view: &View) -> Widget {
        let (stored, shape) = (self.stored(view), self.shape(view));
        let built = shape.built(view);
        let mut nearby = stored.nearby.lock().expect("a panic while reading ends the game");
        nearby.retain(|batch, _| (built.start / BATCH..=built.end / BATCH).contains(batch));
        let list = shape.widget(view, |index| {
            let batch = index / BATCH;
            let read = || stored.list.read(view.player, batch * BATCH, BATCH);
            let games = match batch {
                0 => Some(&stored.newest),
                _ => nearby.entry(batch).or_default().get(view, read),
            };
            match games.map(|games| games.get(index % BATCH)) {
                Some(Some(game)) => line(view, game, shape.row_height()),
                Some(None) => placeholder(say::history_unreadable(), shape.row_height()),
                None => placeholder(say::history_reading(), shape.row_height()),
            }
        });
        let bar = note(say::history_size(stored.list.count, self.0));
        let notes = view.items(HistoryNotes).into_iter().map(note).collect();
        panel_with_bar(say::history(), 680.0, Some(bar), vec![list], notes)
    }

    fn on_open(&self, world: &mut World) {
        world.insert_resource(ListCursor::jumped_to(0));
    }
}

/// Holds the place of a game. It is a control, so that the cursor can pass over it.
fn placeholder(words: Words, height: f32) -> Widget {
    row(0.0, [note(&words)])
        .height(height)
        .padded(10.0, 0.0)
        .filled(Tone::Clear, RADIUS)
        .on_press(Action::new(|_: &mut World| {}))
        .spoken(Role::Button, words)
}

fn line(view: &View, game: &PastGame, height: f32) -> Widget {
    let start = game.record.start;
    let deal = deal_title(&start);
    let again = game.daily.map_or(Action::new(DealCommand::Start(start)), |daily| {
        Action::new(SideGameCommand::Daily(daily))
    });
    let caption = game.daily.map(|_| text(say::history_daily(), TextStyle::Small).ink(Tone::Quiet));
    let (shape, tone, result) = if game.won && game.assisted {
        (Icon::Hint, Tone::Accent, say::history_helped())
    } else if game.won {
        (Icon::Check, Tone::Accent, say::statistics_result_won())
    } else {
        (Icon::Close, Tone::Quiet, say::statistics_result_lost())
    };
    let (time, moves, date) =
        (Words::clock(game.time), say::move_count(game.moves), dates::in_digits(game.ended.date()));
    let label = match game.daily {
        Some(_) => say::history_daily_line_spoken(game.moves, &result, &deal, &date, &time),
        None => say::history_line_spoken(game.moves, &result, &deal, &date, &time),
    };
    let deal = row(6.0, [text(deal, TextStyle::BodyBold)]).with(caption);
    let cells = if view.is_slim() {
        let details = text(Words::joined(Words::verbatim(" · "), [date, time]), TextStyle::Small)
            .ink(Tone::Quiet);
        vec![column(0.0, [deal, details]).grow()]
    } else {
        let cell = |words, width| row(0.0, [words]).width(width);
        // Every line has the same columns, so the longest result decides.
        let growth = |words: Words| view.growth([words], TextStyle::Body);
        let result_growth = [say::history_helped(), say::won(), say::statistics_lost()]
            .map(growth)
            .into_iter()
            .fold(0.0, f32::max);
        let room = view.viewport.interface_size().x - result_growth;
        let cells = [
            (room >= 640.0).then(|| cell(body(result), 52.0 + result_growth)),
            Some(deal.grow()),
            Some(cell(note(date), 96.0)),
            Some(cell(note(time), 52.0)),
            Some(cell(note(moves), 76.0 + growth(say::move_count(100)))),
            (room >= 720.0).then(|| note(say::history_deal_again()).ink(Tone::Accent)),
        ];
        cells.into_iter().flatten().collect()
    };
    let line = row(8.0, [icon(shape, 16).ink(tone)]).with(cells);
    let line = line.height(height).padded(10.0, 0.0).filled(Tone::Clear, RADIUS);
    let buttons = view.items(PastGameButtons(PastPlay::new(game.record.clone(), game.assisted)));
    row(0.0, [line.grow().on_press(again).spoken(Role::Button, label)]).with(buttons)
}
