//! The panel beside a game that is being looked through.

use std::sync::Arc;

use accesskit::Role;
use bevy::prelude::*;

use super::reviewer::{Purpose, ReviewCommand, Reviewer};
use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::slots::{CopyLink, RaceAgainst},
        play::command::PlayCommand,
        ui::{
            kit::{RADIUS, block, button, column, icon_button, note, row, surface, text},
            presentation::Presentation,
            screen::Screen,
            stack::back,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    coach::{Cost, Estimate, Remark, Review, describe},
    language::{Words, say},
    store::{Rival, RivalKind},
};

/// The most bars in the graph. In a longer game, each bar stands for several positions.
const MOST_BARS: usize = 120;
const GRAPH_HEIGHT: f32 = 52.0;

/// The panel of a review. Its width is set in pixels, because Bevy does not wrap text to a
/// `max_width`.
pub fn review_frame(view: &View, title: Words, widest: f32, content: Vec<Widget>) -> Widget {
    let beside = view.panel().x;
    let width = if beside > 0.0 { beside - 16.0 } else { widest };
    surface(column(6.0, content), 14.0).padded(10.0, 8.0).width(width).spoken(Role::Dialog, title)
}

fn seek(cursor: usize) -> Action {
    Action::new(PlayCommand::GoTo(cursor))
}

#[derive(Debug)]
pub struct ReviewScreen;

impl Screen for ReviewScreen {
    fn build(&self, view: &View) -> Widget {
        let Some(reviewer) = view.front::<Reviewer>() else { return block() };
        let (game, review) = (view.table.game(), &reviewer.review);
        let (cursor, last) = (game.record().cursor, review.estimates.len() - 1);
        let (earlier, later) =
            (cursor.checked_sub(1).map(seek), game.can_redo().then(|| seek(cursor + 1)));
        let play = Action::new(ReviewCommand::ToggleWatching);
        let summary = summary(review, cursor);
        let timeline = graph(review, cursor)
            .on_press(play.clone())
            .controlled(|it| {
                it.adjust = Some([earlier.clone(), later.clone()]);
                it.slide = Some(Arc::new(move |share| {
                    seek(((share * (last + 1) as f32) as usize).min(last))
                }));
            })
            .focused_first(true)
            .spoken(Role::Slider, say::review_timeline_spoken(&summary));
        let (shape, verb) = if reviewer.playing.is_some() {
            (Icon::Pause, say::pause())
        } else {
            (Icon::Play, say::review_watch())
        };
        let marks = review.remarks.iter().map(|remark| remark.cursor);
        let next_mark = marks.clone().find(|&mark| mark > cursor).or(marks.min());
        let is_roomy = view.panel().x == 0.0 && !view.is_slim();
        let stretched = |it: Widget| if is_roomy { it } else { it.grow() };
        let steps = [
            icon_button(Icon::Back, say::review_step_back(), earlier),
            icon_button(shape, verb, play),
            icon_button(Icon::Next, say::review_step_on(), later),
            stretched(button(say::review_next_mark(), next_mark.map(seek))),
        ];
        let branch = (!game.board().is_won()).then_some(Action::new(ReviewCommand::Branch));
        let commands = [
            view.first(CopyLink).map(|copy| icon_button(Icon::Share, say::copy_link(), copy)),
            race_action(view)
                .map(|race| icon_button(Icon::Race, say::review_race_this_game(), race)),
            Some(stretched(button(say::review_play_from_here(), branch))),
        ];
        let commands = commands.into_iter().flatten();
        let remark = reviewer.remark(game);
        let tone = if remark.is_some_and(|it| it.cost >= Cost::PerhapsGame) {
            Tone::Warning
        } else {
            Tone::Accent
        };
        let words = remark.map_or_else(
            || note(legend(review)),
            |it| text(explain(view, it), TextStyle::Note).ink(tone),
        );
        let caption = column(0.0, [text(summary, TextStyle::NoteBold), words]).styled(|node| {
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
            vec![caption, timeline, controls.with([button(say::done(), back())])]
        } else {
            let close =
                icon_button(Icon::Close, say::done(), back()).controlled(|it| it.is_part = true);
            let top = row(0.0, [caption.grow(), close])
                .styled(|node| node.align_items = AlignItems::Start);
            vec![top, timeline, row(4.0, steps), row(4.0, commands)]
        };
        review_frame(view, say::review(), 1100.0, content)
    }

    fn presentation(&self) -> Presentation {
        Presentation::Replay
    }
}

/// The action that races the reviewed game, if it was won. A pasted solution has no times, and so
/// cannot be raced.
pub fn race_action(view: &View) -> Option<Action> {
    let game = view.table.game();
    let who = match view.front::<Reviewer>()?.purpose {
        Purpose::Study => RivalKind::Yourself,
        Purpose::Watch | Purpose::Invite => RivalKind::Friend,
    };
    let can_race = game.boards().last()?.is_won() && !game.time_at_end().is_zero();
    let rival =
        || Rival { who, record: game.record().redone(), assisted: view.table.is_assisted() };
    can_race.then(|| view.first(RaceAgainst(rival())))?
}

fn summary(review: &Review, cursor: usize) -> Words {
    let total = review.estimates.len() - 1;
    match review.estimates[cursor] {
        Estimate::Pending => say::review_step_pending(cursor, total),
        Estimate::Moves(0) => say::review_step_won(cursor, total),
        Estimate::Moves(moves) => say::review_step_estimate(cursor, total, moves),
        Estimate::Lost => say::review_step_lost(cursor, total),
        Estimate::Unknown => say::review_step_unknown(cursor, total),
    }
}

fn legend(review: &Review) -> Words {
    let is_all_known = review.estimates.iter().all(|it| matches!(it, Estimate::Moves(_)));
    match (is_all_known, review.remarks.len()) {
        _ if review.has_hidden_cards => say::review_legend_hidden(),
        (true, 0) => say::review_legend_no_marks(),
        _ => say::review_legend(),
    }
}

fn explain(view: &View, remark: Remark) -> Words {
    let [played, better] =
        [remark.played, remark.better].map(|made| describe(view.table.board(), made));
    match remark.cost {
        Cost::BadLuck => say::review_bad_luck(played),
        Cost::Game if played == better => say::review_autoplay_lost(played),
        Cost::Game if view.table.game().before_risky_autoplay(remark.cursor).is_some() => {
            say::review_move_or_autoplay_lost(played, better)
        }
        Cost::Game => say::review_move_lost(played, better),
        Cost::PerhapsGame => say::review_move_may_have_lost(played, better),
        Cost::Moves(moves) => say::review_move_cost(played, moves, better),
    }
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
