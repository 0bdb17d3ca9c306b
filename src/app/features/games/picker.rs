//! The game picker.

use accesskit::Role;
use bevy::prelude::*;

use crate::{
    app::{
        base::{action::Action, art::icon::Icon},
        features::shared::{
            game_summary::{game_summary, layout_picture},
            slots::OpenRules,
        },
        play::dealer::DealCommand,
        ui::{
            kit::{
                CONTROL_HEIGHT, RADIUS, block, button, buttons, choice, column, icon, main_button,
                note, panel, row, stepper, text, toggle,
            },
            screen::Screen,
            stack::revise,
            view::View,
            widget::{TextStyle, Tone, Widget},
        },
    },
    rules::{Options, Rules, Variant},
};

/// The game picker, with the rules that are chosen so far.
#[derive(Debug)]
pub struct GamesScreen(pub Rules);

impl Screen for GamesScreen {
    fn build(&self, view: &View) -> Widget {
        let chosen = self.0;
        let can_resume = *view.read_once(|| view.player.in_progress(chosen));
        let across = if view.is_small() && !view.is_slim() { 4 } else { 2 };
        let lines = Variant::ALL.chunks(across).map(|games| {
            let tiles = games.iter().map(|&game| tile(view, game, chosen));
            let blanks = std::iter::repeat_with(|| block().padded(8.0, 0.0).grow());
            row(8.0, tiles.chain(blanks).take(across))
                .styled(|node| node.align_items = AlignItems::Stretch)
        });
        // Small tiles have no room for their sentences, so the chosen one's goes under them.
        let sentence =
            view.is_small().then(|| note(game_summary(chosen.variant())).padded(10.0, 0.0));
        let verb = if can_resume { "Resume" } else { "Play" };
        let commands = buttons([note(chosen.to_string()).grow()])
            .with(view.first(OpenRules(chosen)).map(|rules| button("Rules", rules)))
            .with([
                main_button(verb, Action::new(DealCommand::Switch(chosen))).focused_first(false)
            ]);
        let (mut content, mut footer) = (vec![column(8.0, lines).with(sentence)], Vec::new());
        // A phone has no room to keep the options in sight.
        let is_cramped = view.is_slim() || view.viewport.interface_size().y < 420.0;
        if is_cramped { &mut content } else { &mut footer }.push(options(view, chosen));
        footer.push(commands);
        let page = panel("Choose a game", 820.0, content, footer);
        page.styled(|node| node.height = if view.is_slim() { percent(100) } else { auto() })
    }
}

/// One game in the picker. The first press chooses the game, and the second plays it.
fn tile(view: &View, game: Variant, chosen: Rules) -> Widget {
    let is_chosen = game == chosen.variant();
    let rules = if is_chosen { chosen } else { view.player.rules_for(game) };
    let tick = (is_chosen && !view.is_small()).then(|| icon(Icon::Check, 16).ink(Tone::Accent));
    let title = row(
        6.0,
        [text(
            game.to_string(),
            if view.is_small() { TextStyle::SmallBold } else { TextStyle::BodyBold },
        )],
    )
    .with(tick);
    let content = if view.is_small() {
        column(2.0, [layout_picture(rules, 116), title]).centred()
    } else {
        row(
            10.0,
            [layout_picture(rules, 124), column(1.0, [title, note(game_summary(game))]).grow()],
        )
    };
    content
        .grow()
        .padded(6.0, 6.0)
        .filled(Tone::Control, RADIUS + 2.0)
        .outlined(if is_chosen { Tone::Accent } else { Tone::Clear }, 2.0)
        .on_press(if is_chosen {
            Action::new(DealCommand::Switch(rules))
        } else {
            revise(GamesScreen(rules))
        })
        .focused_first(is_chosen)
        .spoken(Role::RadioButton, format!("{game}. {}", game_summary(game)))
        .switched(is_chosen)
}

/// The chosen game's options. Their row has the same height for every game, so that the tiles do
/// not move under the pointer.
fn options(view: &View, chosen: Rules) -> Widget {
    let (game, now) = (chosen.description(), chosen.options());
    let with =
        |options| revise(GamesScreen(Rules::new(chosen.variant(), options).unwrap_or(chosen)));
    let number = |count: u8| count.to_string();
    // Each control has the width that it takes in a row.
    let mut controls = Vec::new();
    if game.adjustable {
        let cells = stepper("Cells", Rules::CELLS, chosen.cells(), number, |cells| {
            with(Options { cells: Some(cells), ..now })
        });
        let columns = stepper("Columns", Rules::COLUMNS, chosen.columns(), number, |columns| {
            with(Options { columns: Some(columns), ..now })
        });
        controls.extend([(cells, 182.0), (columns, 210.0)]);
    }
    if game.take_back.is_optional() {
        let flip = with(Options { take_back: Some(!chosen.take_back()), ..now });
        controls.push((toggle("Take back", chosen.take_back(), flip), 150.0));
    }
    if game.stock {
        let draw = choice("Cards in a draw", &[(1, "One"), (3, "Three")], chosen.draw(), |draw| {
            with(Options { draw: Some(draw), ..now })
        });
        controls.push((draw, 290.0));
    }
    if view.is_slim() {
        return column(0.0, controls.into_iter().map(|(control, _)| control));
    }
    let gap = if view.is_narrow() { 0.0 } else { 24.0 };
    row(gap, controls.into_iter().map(|(control, width)| control.width(width)))
        .height(CONTROL_HEIGHT)
}
