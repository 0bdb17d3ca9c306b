//! The panel beside a game that is being looked through.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        action::Action,
        art::Icon,
        review::{Order, Purpose},
        share, side,
        ui::{
            View,
            consequences::help_in_words,
            kit::{
                RADIUS, block, body, button, buttons, column, icon_button, main_button, note, row,
                surface, text,
            },
            widget::{Tone, Type, Widget},
        },
        window::game_title,
    },
    coach::{Cost, Estimate, Remark, Review, describe},
    session::HelpCost,
    store::{Rival, RivalKind},
    words::clock_face,
};

/// A longer game has several positions in each bar.
const MOST_BARS: usize = 120;
const GRAPH_HEIGHT: f32 = 52.0;

/// The width is in pixels, since lines are wrapped to that and not to a `max_width`.
fn frame(view: &View, title: &str, widest: f32, content: Vec<Widget>) -> Widget {
    let beside = view.viewport.panel().x;
    let width = if beside > 0.0 { beside - 16.0 } else { widest };
    surface(column(6.0, content), 14.0).padded(10.0, 8.0).width(width).spoken(Role::Dialog, title)
}

fn seek(cursor: usize) -> Action {
    Action::Review(Order::Seek(cursor))
}

pub(super) fn build(view: &View) -> Widget {
    let (game, Some(review)) = (view.play.game(), &view.reviewer.review) else { return block() };
    let cursor = game.record().cursor;
    let (earlier, later) =
        (cursor.checked_sub(1).map(seek), game.can_redo().then(|| seek(cursor + 1)));
    let play = Action::Review(Order::Play);
    let summary = summary(review, cursor);
    let timeline = graph(review, cursor)
        .on_press(play.clone())
        .controlled(|it| {
            (it.adjust, it.slides_to) =
                (Some([earlier.clone(), later.clone()]), Some(review.estimates.len() - 1))
        })
        .focused_first(true)
        .spoken(Role::Slider, format!("Timeline: {summary}"));
    let (shape, verb) = if view.reviewer.playing.is_some() {
        (Icon::Pause, "Pause")
    } else {
        (Icon::Play, "Watch")
    };
    let marks = review.remarks.iter().map(|remark| remark.cursor);
    let next_mark = marks.clone().find(|&mark| mark > cursor).or(marks.min());
    let is_roomy = view.viewport.panel().x == 0.0 && !view.is_slim();
    let stretched = |it: Widget| if is_roomy { it } else { it.grow() };
    let steps = [
        icon_button(Icon::Back, "Step back", earlier),
        icon_button(shape, verb, play),
        icon_button(Icon::Next, "Step on", later),
        stretched(button("Next mark", next_mark.map(seek))),
    ];
    let branch = (!game.board().is_won()).then_some(Action::Review(Order::Branch));
    let commands = [
        Some(icon_button(Icon::Share, "Copy link", Action::Share(share::Order::CopyLink))),
        race(view).map(|race| icon_button(Icon::Race, "Race this game", race)),
        Some(stretched(button("Play from here", branch))),
    ];
    let commands = commands.into_iter().flatten();
    let remark = view.reviewer.remark(&view.play);
    let tone = if remark.is_some_and(|it| it.cost >= Cost::PerhapsGame) {
        Tone::Warning
    } else {
        Tone::Accent
    };
    let words = remark
        .map_or_else(|| note(legend(review)), |it| text(explain(view, it), Type::Note).ink(tone));
    let caption = column(0.0, [text(summary, Type::NoteBold), words]).styled(|node| {
        node.min_height = px(if is_roomy {
            32
        } else if view.is_slim() {
            64
        } else {
            96
        })
    });
    let content = if is_roomy {
        let controls = row(4.0, steps).with([block().grow()]).with(commands);
        vec![caption, timeline, controls.with([button("Done", Action::Back)])]
    } else {
        let close =
            icon_button(Icon::Close, "Done", Action::Back).controlled(|it| it.is_part = true);
        let top =
            row(0.0, [caption.grow(), close]).styled(|node| node.align_items = AlignItems::Start);
        vec![top, timeline, row(4.0, steps), row(4.0, commands)]
    };
    frame(view, "Review", 1100.0, content)
}

/// A pasted solution has no times, and so cannot be raced.
fn race(view: &View) -> Option<Action> {
    let game = view.play.game();
    let who = if view.reviewer.is_a_friends { RivalKind::Friend } else { RivalKind::Yourself };
    let can_race = game.boards().last()?.is_won() && !game.time_at_end().is_zero();
    let rival = || Rival { who, record: game.record().redone(), assisted: view.reviewer.assisted };
    can_race.then(|| Action::Side(side::Order::Race(Arc::new(rival()))))
}

fn summary(review: &Review, cursor: usize) -> String {
    let outlook = match review.estimates[cursor] {
        Estimate::Pending => "working it out…".to_owned(),
        Estimate::Moves(0) => "won".to_owned(),
        Estimate::Moves(moves) => format!("an estimated {moves} more to win"),
        Estimate::Lost => "cannot be won".to_owned(),
        Estimate::Unknown => "not known if winnable".to_owned(),
    };
    format!("Step {cursor} of {}: {outlook}", review.estimates.len() - 1)
}

fn legend(review: &Review) -> &'static str {
    let is_all_known = review.estimates.iter().all(|it| matches!(it, Estimate::Moves(_)));
    match (is_all_known, review.remarks.len()) {
        (true, 0) => "Each bar estimates the moves still needed. No move stands out as costly.",
        _ => "Each bar estimates the moves still needed. A dot marks a costly move.",
    }
}

fn explain(view: &View, remark: Remark) -> String {
    let [played, better] =
        [remark.played, remark.better].map(|made| describe(view.play.board(), made));
    let effect = match remark.cost {
        Cost::Game if played == better => {
            return format!("The next move, {played}, was right, but autoplay then lost the game.");
        }
        Cost::Game if view.play.game().before_risky_autoplay(remark.cursor).is_some() => {
            "lost the game, or autoplay then did".to_owned()
        }
        Cost::Game => "lost the game".to_owned(),
        Cost::PerhapsGame => "may have lost the game".to_owned(),
        Cost::Moves(moves) => format!("cost an estimated {moves} moves"),
    };
    format!("The next move, {played}, {effect}. Better: {better}.")
}

fn graph(review: &Review, cursor: usize) -> Widget {
    let moves =
        |estimate: &Estimate| if let Estimate::Moves(moves) = *estimate { moves } else { 0 };
    let most = review.estimates.iter().map(moves).max().unwrap_or(0).max(1);
    let each = review.estimates.len().div_ceil(MOST_BARS);
    let bar = |(place, estimates): (usize, &[Estimate])| {
        let (is_here, remark) =
            (cursor / each == place, review.remarks.iter().find(|it| it.cursor / each == place));
        let marked = remark
            .map(|it| if it.cost >= Cost::PerhapsGame { Tone::Warning } else { Tone::Accent });
        let (height, tone) = match estimates[0] {
            Estimate::Moves(moves) => {
                ((GRAPH_HEIGHT - 16.0) * moves as f32 / most as f32, Tone::Quiet)
            }
            Estimate::Lost => (4.0, Tone::Warning),
            Estimate::Pending | Estimate::Unknown => (0.0, Tone::Line),
        };
        let dot = marked.map(|tone| block().width(6.0).height(6.0).filled(tone, 3.0));
        let tone = if is_here { Tone::Text } else { marked.unwrap_or(tone) };
        let bar = block()
            .height(height.round().max(1.0))
            .filled(tone, 0.0)
            .styled(|node| (node.width, node.max_width) = (percent(72), px(28)));
        column(3.0, dot)
            .with([bar])
            .grow()
            .filled(if is_here { Tone::Line } else { Tone::Clear }, 0.0)
            .styled(|node| {
                (node.align_items, node.justify_content) =
                    (AlignItems::Center, JustifyContent::End);
            })
    };
    row(0.0, review.estimates.chunks(each).enumerate().map(bar))
        .height(GRAPH_HEIGHT)
        .padded(4.0, 3.0)
        .filled(Tone::Bar, RADIUS)
        .styled(|node| node.align_items = AlignItems::Stretch)
}

/// A link to a won game has been opened.
pub(super) fn invitation(view: &View, cost: Option<HelpCost>) -> Widget {
    let (game, assisted) = (view.play.game(), view.reviewer.assisted);
    let (moves, time) = (game.move_counts().last().unwrap_or(0), clock_face(game.time_at_end()));
    let help = if assisted { ", with the coach's help" } else { "" };
    let record = game.record().redone();
    let watch = Order::Open { record: Arc::new(record), assisted, purpose: Purpose::Watch };
    let (watch, leave) = (Action::Review(watch), button("Not now", Action::Back));
    let (took, commands) = match race(view) {
        Some(race) => (
            format!("{time} and "),
            vec![leave, button("Watch it", watch), main_button("Race it", race)],
        ),
        None => (String::new(), vec![leave, main_button("Watch it", watch)]),
    };
    let content = vec![
        text(format!("A friend won {}", game_title(&game.record().start)), Type::Title),
        body(format!(
            "It took {took}{moves} moves{help}. Your own game is kept, whichever you choose."
        )),
        note(format!("Watching it is help: {}.", help_in_words(cost))).ink(if cost.is_some() {
            Tone::Warning
        } else {
            Tone::Quiet
        }),
        buttons(commands).styled(|node| node.margin.top = px(6)),
    ];
    frame(view, "A shared game", 560.0, content).padded(16.0, 14.0)
}
