//! The controls of each device, for the game in play.

use bevy::prelude::*;

use crate::{
    app::{
        base::capabilities::Platform,
        features::shared::slots::OpenGamepad,
        input::shortcut::{Shortcut, command_key_name, together},
        table::hand::keys::has_digit_shortcuts,
        ui::{
            kit::{
                body, button, buttons, column, heading, key_cap, main_button, panel, row, wrapping,
            },
            screen::Screen,
            stack::back,
            view::View,
            widget::Widget,
        },
    },
    language::{Words, say},
    notation::keys::key_of,
    rules::{
        PileId, Rules,
        description::{Moves, Space, Stock},
    },
};

/// Some keys or gestures, and what they do.
type Line = (Vec<Words>, Words);

fn line(keys: impl IntoIterator<Item = Words>, meaning: Words) -> Option<Line> {
    Some((keys.into_iter().collect(), meaning))
}

fn line_if(applies: bool, keys: impl IntoIterator<Item = Words>, meaning: Words) -> Option<Line> {
    line(keys, meaning).filter(|_| applies)
}

/// Keys that are the same in every language, with spaces between them.
fn printed(keys: &str) -> Vec<Words> {
    keys.split_whitespace().map(Words::verbatim).collect()
}

fn has_runs(rules: Rules) -> bool {
    rules.description().columns.moves != Moves::OneCard
}

fn stock_use(rules: Rules) -> Words {
    match rules.description().stock {
        Some(Stock::DealRow { .. }) => say::controls_deal_row(),
        Some(Stock::Redeal { .. }) => say::controls_redeal(),
        Some(Stock::DrawToFoundation) => say::controls_draw(),
        Some(Stock::Draw { top_shows: true, .. }) => say::controls_draw_or_pair(),
        Some(Stock::Draw { .. }) | None => say::controls_draw_or_turn(),
    }
}

fn drag(rules: Rules) -> Option<Line> {
    line(
        [say::controls_drag()],
        if has_runs(rules) { say::controls_move_run() } else { say::controls_move_a_card() },
    )
}

fn touch(rules: Rules) -> Vec<Option<Line>> {
    vec![
        line([say::controls_tap()], say::controls_best_move()),
        line_if(rules.has(PileId::Stock), [say::controls_tap_stock()], stock_use(rules)),
        drag(rules),
        line([say::controls_hold()], say::controls_see_buried()),
    ]
}

fn mouse(rules: Rules) -> Vec<Option<Line>> {
    vec![
        drag(rules),
        line([say::controls_click(), say::controls_click()], say::controls_choose_and_place()),
        line_if(rules.has(PileId::Stock), [say::controls_click_stock()], stock_use(rules)),
        line([say::controls_double_click()], say::controls_best_move()),
        line([say::controls_right_button()], say::controls_play_exposed()),
    ]
}

fn cursor(rules: Rules) -> Vec<Option<Line>> {
    let has_runs = has_runs(rules);
    vec![
        line(printed("← ↑ → ↓"), say::controls_move_the_cursor()),
        line(
            [say::key_space()],
            if has_runs { say::controls_pick_up_run() } else { say::controls_pick_up() },
        ),
        line_if(
            has_runs,
            ['↓', '↑'].map(|it| together([say::key_shift(), Words::verbatim(it)])),
            say::controls_run_length(),
        ),
        line([say::key_enter()], say::controls_best_move()),
    ]
}

fn typing(rules: Rules) -> Vec<Option<Line>> {
    let piles = |is_listed: fn(PileId) -> bool, meaning| {
        let keys = key_ranges(rules.piles().filter(|&pile| is_listed(pile)));
        line_if(!keys.is_empty(), printed(&keys), meaning)
    };
    let (game, has_shortcuts) = (rules.description(), has_digit_shortcuts(rules));
    // Where only a king fills an empty column, there is no choice of how many cards go there.
    let can_recount = has_runs(rules) && game.columns.space == Space::AnyCard;
    vec![
        piles(PileId::is_column, say::controls_column()),
        piles(PileId::is_cell, say::controls_cell()),
        piles(|pile| matches!(pile, PileId::Reserve(_)), say::controls_reserve()),
        piles(|pile| pile == PileId::Stock, stock_use(rules)),
        piles(|pile| pile == PileId::Waste, say::controls_waste()),
        line(printed(if has_shortcuts { "H 9" } else { "H" }), say::controls_send_home()),
        piles(|pile| matches!(pile, PileId::KingFoundation(_)), say::controls_king_foundation()),
        piles(
            |pile| matches!(pile, PileId::Foundation(_) | PileId::SecondFoundation(_)),
            say::controls_foundation(),
        )
        .filter(|_| rules.take_back()),
        line_if(has_shortcuts && rules.cells() > 0, printed("0"), say::controls_to_cell()),
        line_if(can_recount, printed("V 1–D"), say::controls_recount()),
    ]
}

fn always(platform: &Platform) -> Vec<Option<Line>> {
    let command = |key| together([command_key_name(platform), key]);
    let shortcut = |keys: Shortcut, meaning| line([keys.label(platform)?], meaning);
    vec![
        line(printed("H"), say::controls_hint()),
        line([say::key_home(), command(say::key_enter())], say::controls_send_all()),
        line(printed("N"), say::controls_light_up()),
        shortcut(Shortcut::Undo, say::undo()),
        shortcut(Shortcut::Redo, say::redo()),
        line(printed("C V").into_iter().map(command), say::controls_copy_and_paste()),
        line([say::key_escape()], say::controls_escape()),
        shortcut(Shortcut::Function(11), say::full_screen()),
    ]
}

/// The keys of some piles, with three or more in a row as a range: `1–9  0  A–C`.
fn key_ranges(piles: impl Iterator<Item = PileId>) -> String {
    let keys: Vec<char> = piles.filter_map(key_of).map(|key| key.to_ascii_uppercase()).collect();
    let ranges = keys.chunk_by(|&key, &next| u32::from(key) + 1 == u32::from(next));
    let caps = ranges.flat_map(|range| match range {
        [first, _, .., last] => vec![format!("{first}–{last}")],
        few => few.iter().map(char::to_string).collect(),
    });
    caps.collect::<Vec<_>>().join("  ")
}

#[derive(Debug)]
pub struct ControlsScreen;

impl Screen for ControlsScreen {
    fn build(&self, view: &View) -> Widget {
        let rules = view.rules();
        let show = |(keys, meaning): Line| {
            let caps = wrapping(4.0, keys.into_iter().map(key_cap));
            let width = if view.is_slim() { 128.0 } else { 170.0 };
            row(8.0, [caps.width(width), body(meaning).grow()])
        };
        let section = |title, lines: Vec<Option<Line>>| {
            column(6.0, [heading(title)]).with(lines.into_iter().flatten().map(show))
        };
        let mut content = Vec::from_iter(
            view.viewport.is_touch.then(|| section(say::controls_touch(), touch(rules))),
        );
        content.extend([
            section(say::controls_mouse(), mouse(rules)),
            section(say::controls_cursor(), cursor(rules)),
            section(say::controls_typing_moves(), typing(rules)),
            section(say::controls_at_any_time(), always(view.platform)),
        ]);
        let gamepad = view.first(OpenGamepad).map(|gamepad| button(say::gamepad(), gamepad));
        let commands = gamepad.into_iter().chain([main_button(say::done(), back())]);
        panel(say::controls_title(rules.game()), 620.0, content, vec![buttons(commands)])
    }
}
