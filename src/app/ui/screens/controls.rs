//! The controls of each device.

use super::Screen;
use crate::app::{
    action::Action,
    ui::{
        View,
        kit::{body, button, buttons, column, heading, key_cap, main_button, note, panel, row},
        widget::Widget,
    },
};

/// A heading, and under it some keys, set apart by two spaces, with their meaning.
type Section = (&'static str, &'static [(&'static str, &'static str)]);

const TOUCH: Section = (
    "Touch",
    &[
        ("Tap", "Make the best move"),
        ("Drag", "Move a card or a run"),
        ("Hold", "See a buried card, or on a foundation the cards that it needs"),
    ],
);
const MOUSE: Section = (
    "Mouse",
    &[
        ("Drag", "Move a card or a run"),
        ("Click  Click", "Choose a card, and then its new place"),
        ("Double-click", "Make the best move"),
        ("Right button", "Hold it to see a buried card"),
    ],
);
const CURSOR: Section = (
    "Cursor",
    &[
        ("←  ↑  →  ↓", "Move the cursor"),
        ("Space", "Pick up, or put down the run that fits"),
        ("Shift+↓  Shift+↑", "Hold a shorter or a longer run"),
        ("Enter", "Make the best move"),
    ],
);
const TYPING: Section = (
    "Typing moves",
    &[
        ("1–8  A–D", "A pile, and then another. Each pile shows its key"),
        ("H  9", "Send the chosen card home"),
        ("0", "Send it to a free cell, or choose a card in one"),
        ("V  1–D", "Correct how many cards just went to an empty column"),
    ],
);
const ALWAYS: Section = (
    "At any time",
    &[
        ("H", "With no card chosen: a hint. Again: play it"),
        ("Home  Ctrl+Enter", "Send home everything that can go"),
        ("N", "Hold it to light up the next cards for the foundations"),
        ("Ctrl+Z", "Undo"),
        ("Ctrl+Y", "Redo"),
        ("Ctrl+C  Ctrl+V", "Copy the game's link. Paste a link, a board or a solution"),
        ("Esc", "Put the cards back, or open the menu"),
        ("F11", "Full screen"),
    ],
);

pub(super) fn build(view: &View) -> Widget {
    let line = |&(keys, meaning): &(&str, &str)| {
        let keys = view.platform.shortcut(keys)?;
        let caps = row(4.0, keys.split("  ").map(key_cap));
        Some(row(
            8.0,
            [caps.width(if view.is_slim() { 128.0 } else { 170.0 }), body(meaning).grow()],
        ))
    };
    let section =
        |(title, lines): Section| column(6.0, [heading(title)]).with(lines.iter().filter_map(line));
    let mut content = Vec::from_iter(view.viewport.is_touch.then(|| section(TOUCH)));
    content.extend([MOUSE, CURSOR, TYPING].map(section));
    content.extend([
        note("In a game with more than eight columns, 9 and 0 are columns."),
        section(ALWAYS),
    ]);
    let commands =
        [button("Gamepad", Action::Open(Screen::Gamepad)), main_button("Done", Action::Back)];
    panel("Controls", 620.0, content, vec![buttons(commands)])
}
