//! The caret, the selection and the clipboard in text fields.

use bevy::{
    input::keyboard::Key::{self, *},
    prelude::*,
    ui::{CalculatedClip, UiGlobalTransform},
};

use super::{classic, screens::send, table::Table};
use crate::app::{
    base::{capabilities::PlatformRequest, edited_text::EditedText, sleep::Pace},
    input::intent::Intent,
    ui::{stack::Screens, text_field::FieldText},
};

fn field(table: &Table) -> &EditedText {
    table.get::<Screens>().current().unwrap().screen.text_field().unwrap().text()
}

fn with_shift(table: &mut Table, keys: &[Key]) {
    keys.iter().for_each(|key| table.strike(&[Shift, key.clone()]));
    table.frames(1);
}

/// The places of the field's selection, its text and its caret, and the part that is in sight.
fn drawn(table: &mut Table) -> ([Rect; 3], Rect) {
    table.wait(0.5);
    let world = table.app.world_mut();
    let mut texts = world.query_filtered::<(&ChildOf, &CalculatedClip), With<FieldText>>();
    let (line, clip) = texts.single(world).unwrap();
    let place = |index: usize| {
        let node = world.entity(world.get::<Children>(line.parent()).unwrap()[index]);
        let centre = node.get::<UiGlobalTransform>().unwrap().translation;
        Rect::from_center_size(centre, node.get::<ComputedNode>().unwrap().size)
    };
    ([0, 1, 2].map(place), clip.clip)
}

#[test]
fn a_deal_number_is_mended_at_the_caret_within_one_frame() {
    let mut table = Table::new(classic(1));
    table.keys(&[F3]);
    table.write("90175");
    let (six, minus) = (Character("6".into()), Character("-".into()));
    table.keys(&[ArrowLeft, Delete, Home, Delete, ArrowRight, Backspace, six, minus, End, Enter]);
    assert_eq!(table.title(), "FreeCell #617");
}

#[test]
fn a_selection_is_copied_cut_and_replaced_on_the_desktop_and_in_a_browser() {
    for mut table in [Table::new(classic(1)), Table::in_browser(1)] {
        table.keys(&[F3]);
        table.write("31004");
        table.keys(&[ArrowLeft]);
        with_shift(&mut table, &[ArrowLeft, ArrowLeft]);
        table.command('x');
        assert_eq!(table.platform_request(), PlatformRequest::Copy("00".into()));
        table.keys(&[ArrowLeft]);
        send(&mut table, Intent::Paste("00".into()));
        with_shift(&mut table, &[End]);
        table.command('c');
        assert_eq!(table.platform_request(), PlatformRequest::Copy("14".into()));
        assert_eq!(field(&table).as_str(), "30014");
        send(&mut table, Intent::Paste("no number".into()));
        assert!(table.says("That is no deal") && field(&table).as_str() == "30014");
        table.command('a');
        table.write("7\n");
        assert_eq!(table.title(), "FreeCell #7");
    }
}

#[test]
fn the_mouse_places_the_caret_and_selects_and_both_are_drawn_where_it_points() {
    let mut table = Table::new(classic(1));
    table.resize(800.0, 600.0, 2.0);
    table.keys(&[F3]);
    table.write("12345678");
    let ([_, text, caret], _) = drawn(&mut table);
    let after = |digits: f32| text.center().with_x(text.min.x + text.width() * digits / 8.0);
    assert!((caret.center().x - text.max.x).abs() < 3.0);
    table.click(after(2.2));
    table.write("0");
    assert_eq!(field(&table).as_str(), "120345678");
    table.wait(0.5);
    table.drag(after(6.0), after(3.0));
    assert_eq!(field(&table).selected_text(), "345");
    let ([selection, _, caret], _) = drawn(&mut table);
    assert!((selection.max.x - after(6.0).x).abs() < 3.0);
    assert!((caret.center().x - after(3.0).x).abs() < 3.0);
    table.settle();
    assert_eq!(*table.get::<Pace>(), Pace::OnInput, "the caret lets the game sleep");
}

#[test]
fn a_search_is_edited_by_words_and_the_arrows_go_back_to_the_controls_after_tab() {
    let mut table = Table::new(classic(1));
    table.keys(&[F6]);
    table.write("black widow");
    let ([_, text, _], _) = drawn(&mut table);
    table.double_click(text.max - Vec2::new(12.0, 6.0));
    table.write("hole");
    assert!(table.says("Black Hole") && !table.says("Gypsy"));
    table.keys(&[Tab, ArrowLeft]);
    assert_eq!(field(&table).caret(), "black hole".len());
    table.keys(&[Backspace, ArrowLeft]);
    assert_eq!((field(&table).as_str(), field(&table).caret()), ("black hol", 8));
}

#[test]
fn a_long_paste_is_cut_to_fit_and_the_caret_stays_in_sight() {
    let mut table = Table::new(classic(1));
    table.resize(320.0, 568.0, 1.0);
    table.keys(&[F6]);
    table.write("ab");
    table.keys(&[ArrowLeft]);
    send(&mut table, Intent::Paste(format!("é\nאב{}", "W".repeat(100_000))));
    assert_eq!(field(&table).as_str(), format!("aéאב{}b", "W".repeat(19)));
    for key in [End, Home] {
        table.keys(&[key]);
        let ([_, text, caret], sight) = drawn(&mut table);
        assert!(text.width() > sight.width() && sight.contains(caret.center()));
    }
}
