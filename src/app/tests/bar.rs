//! What the bar says, and that it fits in every window.

use bevy::{prelude::*, ui::UiGlobalTransform};

use super::{classic, deal, draw_three, screens::ask, sized, table::Table};
use crate::{
    app::{base::viewport::Viewport, play::dealer::DealCommand},
    rules::{PileId, Rules, Start, Variant},
    support::{position, strict_king_albert},
};

const WINDOWS: [(f32, f32); 8] = [
    (320.0, 568.0),
    (390.0, 844.0),
    (640.0, 480.0),
    (720.0, 480.0),
    (800.0, 600.0),
    (1024.0, 768.0),
    (1240.0, 800.0),
    (1920.0, 1080.0),
];

/// The text and the icons in the bar, each with its place. An icon has no words.
fn contents(table: &mut Table) -> Vec<(String, Rect)> {
    let height = Viewport::BAR_HEIGHT * table.get::<Viewport>().unit;
    let world = table.app.world_mut();
    let mut nodes = world.query_filtered::<(Option<&Text>, &ComputedNode, &UiGlobalTransform), Or<(With<Text>, With<ImageNode>)>>();
    let placed = nodes.iter(world).map(|(text, node, at)| {
        let words = text.map(|text| text.0.clone()).unwrap_or_default();
        (words, Rect::from_center_size(at.translation, node.size))
    });
    placed.filter(|(_, rect)| rect.center().y < height).collect()
}

#[track_caller]
fn assert_shows(table: &mut Table, wanted: &[&str]) {
    let (contents, viewport) = (contents(table), *table.get::<Viewport>());
    let bar = Rect::new(0.0, 0.0, viewport.size.x, (Viewport::BAR_HEIGHT * viewport.unit).ceil());
    for words in wanted {
        assert!(contents.iter().any(|it| it.0.starts_with(words)), "{words} at {}", viewport.size);
    }
    for (index, (words, rect)) in contents.iter().enumerate() {
        assert_eq!(bar.union(*rect), bar, "{words} leaves the bar: {contents:?}");
        for (other, there) in &contents[..index] {
            let overlap = rect.intersect(*there).size().min_element();
            assert!(overlap <= 1.0, "{words} is over {other} at {}: {contents:?}", viewport.size);
        }
    }
}

#[test]
fn the_options_in_force_are_shown_in_every_window_with_a_mouse_or_a_gamepad() {
    let most = Rules::new(Variant::BakersGame, sized(10, 10, true)).unwrap();
    let cases: [(Start, &[&str]); 4] = [
        (deal(draw_three(), 1_000_000), &["draw 3"]),
        (deal(strict_king_albert(), 1_000_000), &["no take-back"]),
        (deal(most, 1_000_000), &["10 cells", "10 columns", "take-back"]),
        // Empty columns make the meter as wide as it gets.
        (
            Start::Board(position(
                Rules::new(Variant::BakersGame, sized(2, 4, true)).unwrap(),
                ": 9H / : 9S / : *",
            )),
            &["2 cells", "4 columns", "take-back", "to empty"],
        ),
    ];
    for has_pad in [false, true] {
        let mut table = Table::new(classic(1));
        if has_pad {
            let pad = table.plug_in("Xbox Wireless Controller", 0x045e);
            table.push(pad, &[GamepadButton::DPadRight]);
        }
        for (start, options) in cases {
            ask(&mut table, DealCommand::Start(start));
            for (width, height) in WINDOWS {
                table.resize(width, height, 1.0);
                table.frames(2);
                assert_shows(&mut table, options);
            }
        }
    }
}

#[test]
fn the_meter_and_the_refusal_say_that_the_empty_destination_does_not_count() {
    // With one empty cell and one empty column, the run of three has room to go anywhere else.
    let text = "Freecells: 9D 9C 9S / : 2D KC QH JC / : 3C / : 4C / : / : 5C / : 7C / : 3S / : *";
    let mut table = Table::new(Start::Board(position(Rules::default(), text)));
    for (width, height) in WINDOWS {
        table.resize(width, height, 1.0);
        table.frames(2);
        assert_shows(&mut table, &["can move", "4", "2", "to empty"]);
    }
    table.drag(table.on_card("KC"), table.on_pile(PileId::Column(3)));
    let reason = "That run has 3 cards and there is room to move 2, since the empty column that it goes to does not count";
    assert_eq!(table.refusal().as_deref(), Some(reason));
}

#[test]
fn the_most_used_buttons_keep_their_names_on_a_small_laptop() {
    let mut table = Table::new(classic(999_999));
    for width in [940.0, 1070.0, 1200.0] {
        table.resize(width, 672.0, 1.0);
        table.frames(2);
        assert_shows(&mut table, &["Menu", "New", "Hint", "Undo", "Moves", "Best", "Can move"]);
        assert_eq!((table.says("Send home"), table.says("Restart")), (width > 1000.0, false));
    }
}
