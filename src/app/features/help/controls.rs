//! The controls of each device, for the game in play.

use bevy::prelude::*;

use crate::{
    app::{
        base::capabilities::Platform,
        features::shared::slots::OpenGamepad,
        input::shortcut::{Shortcut, command_key_name},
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
    notation::keys::key_of,
    rules::{
        PileId, Rules,
        description::{Moves, Space, Stock},
    },
};

/// Some keys, separated by two spaces, and what they do.
type Line = (String, &'static str);

fn line(keys: &str, meaning: &'static str) -> Option<Line> {
    Some((keys.to_owned(), meaning))
}

fn line_if(applies: bool, keys: &str, meaning: &'static str) -> Option<Line> {
    line(keys, meaning).filter(|_| applies)
}

fn has_runs(rules: Rules) -> bool {
    rules.description().columns.moves != Moves::OneCard
}

fn stock_use(rules: Rules) -> &'static str {
    match rules.description().stock {
        Some(Stock::DealRow { .. }) => "Deal a card to every column",
        Some(Stock::Redeal { .. }) => "Shuffle and deal again",
        Some(Stock::DrawToFoundation) => "Draw",
        Some(Stock::Draw { top_shows: true, .. }) => {
            "Draw, or turn the waste over. With a card chosen, pair it with the stock's top card"
        }
        Some(Stock::Draw { .. }) | None => "Draw, or turn the waste over",
    }
}

fn drag(rules: Rules) -> Option<Line> {
    line("Drag", if has_runs(rules) { "Move a card or a run" } else { "Move a card" })
}

fn touch(rules: Rules) -> Vec<Option<Line>> {
    vec![
        line("Tap", "Make the best move"),
        line_if(rules.has(PileId::Stock), "Tap the stock", stock_use(rules)),
        drag(rules),
        line("Hold", "See a buried card, or on a foundation the cards that it needs"),
    ]
}

fn mouse(rules: Rules) -> Vec<Option<Line>> {
    vec![
        drag(rules),
        line("Click  Click", "Choose a card, and then its new place"),
        line_if(rules.has(PileId::Stock), "Click the stock", stock_use(rules)),
        line("Double-click", "Make the best move"),
        line("Right button", "Play an exposed card, or hold to see a buried one"),
    ]
}

fn cursor(rules: Rules) -> Vec<Option<Line>> {
    let has_runs = has_runs(rules);
    vec![
        line("←  ↑  →  ↓", "Move the cursor"),
        line(
            "Space",
            if has_runs { "Pick up, or put down the run that fits" } else { "Pick up or put down" },
        ),
        line_if(has_runs, "Shift+↓  Shift+↑", "Hold a shorter or a longer run"),
        line("Enter", "Make the best move"),
    ]
}

fn typing(rules: Rules) -> Vec<Option<Line>> {
    let piles = |is_listed: fn(PileId) -> bool, meaning| {
        let keys = key_ranges(rules.piles().filter(|&pile| is_listed(pile)));
        line_if(!keys.is_empty(), &keys, meaning)
    };
    let (game, has_shortcuts) = (rules.description(), has_digit_shortcuts(rules));
    // Where only a king fills an empty column, there is no choice of how many cards go there.
    let can_recount = has_runs(rules) && game.columns.space == Space::AnyCard;
    vec![
        piles(PileId::is_column, "A column. Type one pile, and then another"),
        piles(PileId::is_cell, "A free cell"),
        piles(|pile| matches!(pile, PileId::Reserve(_)), "A card of the reserve"),
        piles(|pile| pile == PileId::Stock, stock_use(rules)),
        piles(|pile| pile == PileId::Waste, "The top card of the waste"),
        line(if has_shortcuts { "H  9" } else { "H" }, "Send the chosen card home"),
        piles(|pile| matches!(pile, PileId::KingFoundation(_)), "A foundation that builds down"),
        piles(
            |pile| matches!(pile, PileId::Foundation(_) | PileId::SecondFoundation(_)),
            "A foundation, to take its card back",
        )
        .filter(|_| rules.take_back()),
        line_if(
            has_shortcuts && rules.cells() > 0,
            "0",
            "Send the chosen card to a free cell, or choose a card in one",
        ),
        line_if(can_recount, "V  1–D", "Correct how many cards just went to an empty column"),
    ]
}

fn always(platform: &Platform) -> Vec<Option<Line>> {
    let command = command_key_name(platform);
    let shortcut = |keys: Shortcut, meaning| line(&keys.label(platform)?, meaning);
    vec![
        line("H", "With no card chosen: a hint. Again: play it"),
        line(
            &format!("Home  {command}+Enter"),
            "Send home everything that can go, or finish the game",
        ),
        line("N", "Hold it to light up the next cards for the foundations"),
        shortcut(Shortcut::Undo, "Undo"),
        shortcut(Shortcut::Redo, "Redo"),
        line(
            &format!("{command}+C  {command}+V"),
            "Copy the game's link. Paste a link, a board or a solution",
        ),
        line("Esc", "Put the cards back, or open the menu"),
        shortcut(Shortcut::Function(11), "Full screen"),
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
            let caps = wrapping(4.0, keys.split("  ").map(key_cap));
            let width = if view.is_slim() { 128.0 } else { 170.0 };
            row(8.0, [caps.width(width), body(meaning).grow()])
        };
        let section = |title, lines: Vec<Option<Line>>| {
            column(6.0, [heading(title)]).with(lines.into_iter().flatten().map(show))
        };
        let mut content =
            Vec::from_iter(view.viewport.is_touch.then(|| section("Touch", touch(rules))));
        content.extend([
            section("Mouse", mouse(rules)),
            section("Cursor", cursor(rules)),
            section("Typing moves", typing(rules)),
            section("At any time", always(view.platform)),
        ]);
        let gamepad = view.first(OpenGamepad).map(|gamepad| button("Gamepad", gamepad));
        let commands = gamepad.into_iter().chain([main_button("Done", back())]);
        panel(&format!("Controls for {}", rules.game()), 620.0, content, vec![buttons(commands)])
    }
}
