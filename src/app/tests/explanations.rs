//! Widgets that explain themselves on hover, on focus and on a long press.

use bevy::{
    a11y::AccessibilityNode,
    input::{keyboard::Key, touch::TouchPhase},
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::{
    classic, midgame,
    screens::{ask, every_screen},
    table::Table,
};
use crate::{
    app::{
        base::{art::icon::Icon, sleep::Pace, viewport::Viewport},
        input::{control_id::ControlId, explanation::Explanation},
        ui::{
            kit::{block, button, icon_button, panel, row, tile},
            screen::Screen,
            stack::{back, open},
            view::View,
            widget::Widget,
        },
    },
    rules::Rules,
};

const CAN_MOVE: &str = "The longest run that you can move";
const LONG: &str = "These words are far too many for one line of a bubble, so they have to wrap, \
                    and they must all stay inside the window.";

/// A screen that scrolls, with a figure at each side of its last row.
#[derive(Debug)]
struct FiguresScreen;

impl Screen for FiguresScreen {
    fn build(&self, _: &View) -> Widget {
        let words = |text: &str| crate::language::Words::verbatim(text);
        let figures = [
            tile(words("Left"), 1).explained(words(LONG)),
            block().width(200.0),
            icon_button(Icon::Share, words("Right"), None).explained(words(LONG)),
        ];
        let content =
            vec![button(words("First"), back()), block().height(2000.0), row(0.0, figures)];
        panel(words("Figures"), 2000.0, content, Vec::new())
    }
}

impl Table {
    /// The place of the widget whose name starts so, even if it cannot be pressed.
    pub fn place_of(&mut self, name: &str) -> Rect {
        let world = self.app.world_mut();
        let mut nodes = world.query::<(&AccessibilityNode, &ComputedNode, &UiGlobalTransform)>();
        let is_named = |node: &AccessibilityNode| {
            node.label().or(node.value()).is_some_and(|label| label.starts_with(name))
        };
        let (_, node, at) = nodes.iter(world).find(|it| is_named(it.0)).expect(name);
        Rect::from_center_size(at.translation, node.size)
    }

    /// The place of the text that starts so, which nothing may clip.
    fn bubble(&mut self, words: &str) -> Option<Rect> {
        let world = self.app.world_mut();
        let mut texts = world
            .query_filtered::<(&Text, &ComputedNode, &UiGlobalTransform), Without<CalculatedClip>>(
            );
        let found = texts.iter(world).find(|it| it.0.starts_with(words));
        found.map(|(_, node, at)| Rect::from_center_size(at.translation, node.size))
    }

    fn hover(&mut self, name: &str) {
        let at = self.place_of(name).center();
        // The first report of the pointer is not taken as a use of the mouse.
        self.point(at + Vec2::X);
        self.point(at);
        self.wait(0.5);
    }
}

#[test]
fn a_figure_explains_itself_once_the_pointer_rests_on_it_and_the_game_then_sleeps() {
    let mut table = Table::new(classic(1));
    let figure = table.place_of("5 cards can move");
    table.point(figure.center());
    table.frames(2);
    assert!(!table.says(CAN_MOVE));
    table.settle();
    let bubble = table.bubble(CAN_MOVE).unwrap();
    assert!(bubble.min.y > figure.max.y && (bubble.center().x - figure.center().x).abs() < 20.0);
    assert_eq!(*table.get::<Pace>(), Pace::OnInput);
    table.point(Vec2::new(5.0, 700.0));
    table.frames(1);
    assert!(!table.says(CAN_MOVE));
}

#[test]
fn a_press_dismisses_the_bubble_and_a_disabled_button_still_has_one() {
    let mut table = Table::new(midgame());
    table.resize(800.0, 600.0, 1.0);
    table.write("2c");
    table.hover("Redo");
    assert!(table.says("Redo ("));
    table.hover("Undo");
    assert!(table.says("Undo ("));
    table.press("Undo");
    table.wait(0.5);
    assert!(table.steps() == 0 && !table.says("Undo ("));
}

#[test]
fn a_bubble_wraps_and_stays_whole_in_the_window() {
    let mut table = Table::new(classic(1));
    ask(&mut table, open(FiguresScreen));
    for (width, height) in [(320.0, 568.0), (640.0, 480.0)] {
        table.resize(width, height, 1.0);
        table.keys(&[const { Key::PageDown }; 12]);
        table.settle();
        for name in ["Left", "Right"] {
            table.hover(name);
            let (bubble, widget) = (table.bubble(LONG).unwrap(), table.place_of(name));
            let window = Rect::from_corners(Vec2::ZERO, table.get::<Viewport>().size);
            assert_eq!(window.union(bubble), window, "{name}");
            assert!(bubble.height() > 30.0 && bubble.intersect(widget).is_empty(), "{name}");
        }
    }
}

#[test]
fn the_focus_reaches_a_figure_of_a_screen_which_then_explains_itself() {
    let mut table = Table::new(classic(1));
    ask(&mut table, open(FiguresScreen));
    table.keys(&[Key::ArrowDown, Key::Enter]);
    table.settle();
    assert!(table.bubble(LONG).is_some() && table.place_of("Left").max.y < 800.0);
    table.keys(&[Key::ArrowUp]);
    table.settle();
    assert!(!table.says(LONG));
}

#[test]
fn tab_steps_through_the_figures_of_the_bar_until_play_goes_on() {
    let mut table = Table::new(midgame());
    table.keys(&[Key::Tab, Key::Tab]);
    assert!(table.says("The moves that you have made"));
    table.strike(&[Key::Shift, Key::Tab]);
    table.strike(&[Key::Shift, Key::Tab]);
    table.keys(&[Key::PageUp]);
    assert!(table.says(CAN_MOVE));
    table.write("2c");
    assert!(table.steps() == 1 && !table.says(CAN_MOVE));
}

#[test]
fn a_long_press_explains_a_button_without_pressing_it() {
    let mut table = Table::on_phone(classic(1));
    table.tap_control("Menu");
    table.wait(0.3);
    let close = table.place_of("Close").center();
    table.finger(1, TouchPhase::Started, close);
    table.wait(0.6);
    table.finger(1, TouchPhase::Ended, close);
    assert!(table.screen().is_some() && table.bubble("Close").is_some());
    table.tap(close);
    assert!(table.screen().is_none() && !table.says("Close"));

    let figure = table.place_of("5 cards can move").center();
    table.finger(1, TouchPhase::Started, figure);
    table.wait(0.6);
    assert!(table.says(CAN_MOVE));
}

#[test]
fn every_control_without_words_explains_itself() {
    let mut table = Table::new(classic(1));
    table.resize(800.0, 600.0, 1.0);
    for (screen, open_it) in every_screen(Rules::default()) {
        ask(&mut table, open_it);
        let world = table.app.world_mut();
        let mut unexplained = world
            .query_filtered::<(Entity, &AccessibilityNode), (With<ControlId>, Without<Explanation>)>(
            );
        let mut children = world.query::<&Children>();
        let children = children.query(world);
        for (control, node) in unexplained.iter(world) {
            let has_words =
                children.iter_descendants(control).any(|it| world.get::<Text>(it).is_some());
            assert!(has_words, "{:?} in {screen}", node.label());
        }
    }
}
