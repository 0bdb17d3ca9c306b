//! The middle of the bar: the game, its options, the move count, the clock and the longest run.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::art::icon::Icon,
        features::shared::slots::{BarFigures, BarTitle, OpenGamePicker},
        play::{
            tables::TableCaption,
            titles::{deal_title, game_title, side_game_name},
        },
        ui::{
            kit::{CONTROL_HEIGHT, RADIUS, block, column, icon, row, text},
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    language::{Words, say},
    rules::{Rules, description::Moves},
};

const LONGEST_RUN: usize = 13;
/// The gaps between the figures shrink from the first of these to the second when the bar is full.
const WIDEST_GAP: f32 = 18.0;
const LEAST_GAP: f32 = 4.0;

const MOVES: Words = say::bar_moves_explained();
const TIME: Words = say::bar_time_explained();
const BEST: Words = say::bar_best_explained();
const CAN_MOVE: Words = say::bar_can_move_explained();
const TO_EMPTY: Words = say::bar_to_empty_explained();

/// How much wider than in English the figures may be.
pub fn figures_growth(view: &View) -> f32 {
    view.growth(
        [say::moves(), say::time(), say::bar_best(), say::bar_to_empty_column()],
        TextStyle::Small,
    )
}

/// `room` is the width between the ends of the bar.
pub fn bar_figures(view: &View, room: f32) -> Widget {
    let rules = view.rules();
    let options = options(rules);
    let room = room - figures_growth(view) - if options.is_some() { 70.0 } else { 0.0 };

    let mut figures = vec![title_button(view, room)];
    figures.extend(options);
    figures
        .push(figure(say::moves(), view.table.game().move_count().into(), 36.0).explained(MOVES));
    let others = view.items(BarFigures);
    let room = room - 50.0 * others.len() as f32;
    figures.extend(
        others.into_iter().map(|it| figure(it.name, it.value, 36.0).explained(it.explanation)),
    );
    if view.settings().show_timer {
        figures.push(figure(say::time(), Words::clock(view.table.clock()), 36.0).explained(TIME));
    }
    if view.settings().show_timer && room >= 400.0 {
        let best =
            view.player.tally(rules).best_time.map_or_else(|| Words::verbatim('–'), Words::clock);
        figures.push(figure(say::bar_best(), best, 36.0).explained(BEST));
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

/// The title opens the game picker, and shows that with a sign where the bar has room for one.
fn title_button(view: &View, room: f32) -> Widget {
    let title = title(view, room >= 480.0).explained(about_title(view));
    let Some(open) = view.first(OpenGamePicker).filter(|_| !view.is_covered()) else {
        return title;
    };
    let has_sign = room >= 300.0;
    let sign = has_sign.then(|| icon(Icon::Down, 14).ink(Tone::Quiet));
    let label = say::label_and_value(say::choose_a_game(), game_title(&view.table.start()));
    row(0.0, [title])
        .with(sign)
        .height(CONTROL_HEIGHT)
        .padded(if has_sign { 4.0 } else { 0.0 }, 0.0)
        .centred()
        .filled(Tone::Clear, RADIUS)
        .on_press(open)
        .spoken(Role::Button, label)
}

/// The game and the deal, on one line if there is room for that.
fn title(view: &View, has_room: bool) -> Widget {
    let start = &view.table.start();
    let own_caption = view.front::<TableCaption>().map(|caption| caption.0.clone());
    let kind = own_caption.or(view.table.side_game_kind().map(|kind| side_game_name(kind, start)));
    let whole = game_title(start);
    match (kind, view.first(BarTitle)) {
        (_, Some((caption, title))) if !view.is_covered() => figure(caption, title, 0.0),
        (Some(kind), _) => figure(kind, deal_title(start), 0.0),
        _ if has_room && view.text(&whole).chars().count() <= 20 => {
            row(0.0, [text(whole, TextStyle::Large)]).padded(6.0, 0.0)
        }
        _ => figure(start.rules().game().into(), deal_title(start), 0.0),
    }
}

fn about_title(view: &View) -> Words {
    let start = view.table.start();
    let same_cards = start.deal().map(|_| say::bar_same_cards());
    let about = say::label_and_detail(game_title(&start), start.rules().game().summary());
    Words::sentences([about].into_iter().chain(same_cards))
}

/// The options that are not the game's usual ones, each on a line of its own.
fn options(rules: Rules) -> Option<Widget> {
    let options = rules.options_in_words();
    let lines = options.iter().map(|option| text(option, TextStyle::SmallBold).ink(Tone::Accent));
    let label = say::options_list(Words::list(&options));
    let widget = column(0.0, lines).centred().spoken(Role::Label, label);
    let about = say::bar_options_explained();
    (!options.is_empty()).then(|| widget.explained(about))
}

fn caption(words: Words) -> Widget {
    text(words, TextStyle::Small).ink(Tone::Quiet)
}

fn figure(name: Words, value: Words, least_width: f32) -> Widget {
    let label = say::label_and_value(&name, &value);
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
    let number = |count: usize| text(count, TextStyle::BodyBold);

    if least < most {
        let elsewhere = if has_room { say::bar_to_empty_column() } else { say::bar_to_empty() };
        let lines = [
            row(4.0, [number(most), caption(say::bar_can_move_after())]),
            row(4.0, [number(least), caption(elsewhere)]),
        ];
        let label = say::bar_can_move_or_fewer_spoken(most, least);
        let both = column(0.0, lines).spoken(Role::Label, label);
        return Some(both.explained(Words::sentences([CAN_MOVE, TO_EMPTY])));
    }
    let marks = (0..LONGEST_RUN).map(|index| {
        let (tone, height) = if index < most { (Tone::Accent, 12.0) } else { (Tone::Line, 3.0) };
        block().width(3.0).height(height).filled(tone, 1.0)
    });
    let value = row(6.0, [number(most)]).with(has_room.then(|| row(2.0, marks)));
    Some(
        column(0.0, [caption(say::bar_can_move()), value])
            .centred()
            .spoken(Role::Label, say::bar_can_move_spoken(most))
            .explained(CAN_MOVE),
    )
}
