//! The middle of the bar: the game, its options, the move count, the clock and the longest run.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        features::shared::slots::{BarFigures, BarTitle},
        play::{
            tables::TableCaption,
            titles::{deal_title, game_title, side_game_name},
        },
        ui::{
            kit::{block, column, row, text},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::{Rules, description::Moves},
    words::{clock_face, counted},
};

const LONGEST_RUN: usize = 13;
/// The gaps between the figures shrink from the first of these to the second when the bar is full.
const WIDEST_GAP: f32 = 18.0;
const LEAST_GAP: f32 = 4.0;

const MOVES: &str = "The moves that you have made in this game. A whole run is one move, and safe moves home are free.";
const TIME: &str = "Your time in this game. The clock starts with your first move, and stops while a screen is open.";
const BEST: &str = "The time of your fastest win with these rules. A win with help sets no record.";
const CAN_MOVE: &str = "The longest run that you can move at once. Each free cell adds a card, and each empty column doubles the number.";
const TO_EMPTY: &str = "Fewer can go to an empty column, since that column does not count.";

/// `is_wide` says that the buttons at the ends of the bar have their names, and so take more room.
pub fn bar_figures(view: &View, is_wide: bool) -> Widget {
    let rules = view.rules();
    let options = options(rules);
    // A gamepad's prompts take more room than the buttons do.
    let ends = match (view.viewport.is_portrait, view.pad().is_some(), is_wide) {
        (true, ..) => 0.0,
        (_, _, true) => 790.0,
        (_, true, _) if !view.is_narrow() => 410.0,
        _ => 300.0,
    };
    let room = view.viewport.interface_size().x - ends - if options.is_some() { 70.0 } else { 0.0 };

    let mut figures = vec![title(view, room >= 480.0).explained(about_title(view))];
    figures.extend(options);
    figures
        .push(figure("Moves", view.table.game().move_count().to_string(), 36.0).explained(MOVES));
    let others = view.items(BarFigures);
    let room = room - 50.0 * others.len() as f32;
    figures.extend(
        others.into_iter().map(|it| figure(it.name, it.value, 36.0).explained(it.explanation)),
    );
    if view.settings().show_timer {
        figures.push(figure("Time", clock_face(view.table.clock()), 36.0).explained(TIME));
    }
    if view.settings().show_timer && room >= 400.0 {
        let best = view.player.tally(rules).best_time.map_or_else(|| "–".to_owned(), clock_face);
        figures.push(figure("Best", best, 36.0).explained(BEST));
    }
    figures.extend(meter(view, room >= 310.0));

    let gap = || {
        block()
            .width(WIDEST_GAP)
            .styled(|node| (node.flex_shrink, node.min_width) = (1.0, px(LEAST_GAP)))
    };
    let spaced = figures.into_iter().flat_map(|figure| [gap(), figure]).skip(1);
    let spread = if view.is_slim() { JustifyContent::SpaceAround } else { JustifyContent::Center };
    row(0.0, spaced).styled(|node| node.justify_content = spread)
}

/// The game and the deal, on one line if there is room for that.
fn title(view: &View, has_room: bool) -> Widget {
    let start = &view.table.start();
    let own_caption = view.front::<TableCaption>().map(|caption| caption.0);
    let kind = own_caption.or(view.table.side_game_kind().map(side_game_name));
    let whole = game_title(start);
    match (kind, view.first(BarTitle)) {
        (_, Some((caption, title))) if !view.is_covered() => figure(caption, title, 0.0),
        (Some(kind), _) => figure(kind, deal_title(start), 0.0),
        _ if has_room && whole.len() <= 20 => {
            row(0.0, [text(whole, TextStyle::Large)]).padded(6.0, 0.0)
        }
        _ => figure(&start.rules().game().to_string(), deal_title(start), 0.0),
    }
}

fn about_title(view: &View) -> String {
    let start = view.table.start();
    let same_cards = start.deal().map(|_| " The same number always deals the same cards.");
    let summary = &start.rules().description().summary;
    format!("{}. {summary}{}", game_title(&start), same_cards.unwrap_or_default())
}

/// The options that are not the game's usual ones, each on a line of its own.
fn options(rules: Rules) -> Option<Widget> {
    let options = rules.unusual_options();
    let lines = options.iter().map(|option| text(option, TextStyle::SmallBold).ink(Tone::Accent));
    let label = format!("Options: {}", options.join(", "));
    let widget = column(0.0, lines).centred().spoken(Role::Label, label);
    let about = "The options that are not usual for this game. Change them in Choose a game.";
    (!options.is_empty()).then(|| widget.explained(about))
}

fn caption(words: &str) -> Widget {
    text(words, TextStyle::Small).ink(Tone::Quiet)
}

fn figure(name: &str, value: String, least_width: f32) -> Widget {
    let label = format!("{name}: {value}");
    column(0.0, [caption(name), text(value, TextStyle::BodyBold)])
        .centred()
        .styled(|node| node.min_width = px(least_width))
        .spoken(Role::Label, label)
}

/// How many cards can move at once, and how many can go to an empty column if that is fewer.
fn meter(view: &View, has_room: bool) -> Option<Widget> {
    let board = view.table.board();
    if board.rules().description().columns.moves != Moves::Supermove || board.is_won() {
        return None;
    }
    let columns = board.rules().piles().filter(|pile| pile.is_column());
    let rooms = columns.map(|column| board.room(column).min(LONGEST_RUN));
    let (least, most) = (rooms.clone().min()?, rooms.max()?);
    let number = |count: usize| text(count.to_string(), TextStyle::BodyBold);
    let label = format!("{} can move together", counted(most, "card"));
    if least < most {
        let elsewhere = if has_room { "to empty column" } else { "to empty" };
        let lines = [
            row(4.0, [number(most), caption("can move")]),
            row(4.0, [number(least), caption(elsewhere)]),
        ];
        let label = format!("{label}, or {least} to an empty column, which does not count as room");
        let both = column(0.0, lines).spoken(Role::Label, label);
        return Some(both.explained(format!("{CAN_MOVE} {TO_EMPTY}")));
    }
    let marks = (0..LONGEST_RUN).map(|index| {
        let (tone, height) = if index < most { (Tone::Accent, 12.0) } else { (Tone::Line, 3.0) };
        block().width(3.0).height(height).filled(tone, 1.0)
    });
    let value = row(6.0, [number(most)]).with(has_room.then(|| row(2.0, marks)));
    Some(
        column(0.0, [caption("Can move"), value])
            .centred()
            .spoken(Role::Label, label)
            .explained(CAN_MOVE),
    )
}
