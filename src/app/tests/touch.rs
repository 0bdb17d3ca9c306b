//! Fingers on a phone.

use bevy::{
    input::touch::{TouchInput, TouchPhase},
    prelude::*,
};

use super::{
    card, classic, deal, fanned_waste, midgame, screens::every_screen, table::Table,
    winning::win_by_pointer,
};
use crate::{
    app::{
        base::{
            capabilities::{Capabilities, Platform},
            layout::Layout,
            viewport::Viewport,
        },
        table::highlight::Highlights,
    },
    rules::{PileId, Rules, Start, Variant},
};

const DENSITY: f32 = 2.0;

impl Table {
    pub fn on_phone(start: Start) -> Self {
        let mut table = Self::new(start);
        let insets = BorderRect { min_inset: Vec2::Y * 47.0, max_inset: Vec2::Y * 34.0 };
        table.app.insert_resource(Platform {
            capabilities: Capabilities::BROWSER,
            is_touch: true,
            insets,
            ..default()
        });
        table.resize(390.0, 844.0, DENSITY);
        table.settle();
        table
    }

    pub fn finger(&mut self, id: u64, phase: TouchPhase, at: Vec2) {
        self.send(TouchInput {
            phase,
            position: at / self.get::<Viewport>().density,
            window: self.window,
            force: None,
            id,
        });
        self.frames(1);
    }

    pub fn tap(&mut self, at: Vec2) {
        self.finger(1, TouchPhase::Started, at);
        self.finger(1, TouchPhase::Ended, at);
    }

    pub fn tap_control(&mut self, name: &str) {
        self.wait(0.3);
        let controls = self.controls();
        self.tap(controls.iter().find(|it| it.0 == name).expect(name).1.center());
    }

    /// Where a finger carries a card to a pile.
    fn under(&self, pile: PileId) -> Vec2 {
        let rect = self.front::<Layout>().top_rect(&self.board(), pile);
        rect.center() + Vec2::Y * rect.height() * 0.6
    }
}

#[test]
fn every_game_is_won_by_a_finger() {
    win_by_pointer(Table::on_phone, Table::tap, |table, from, to| {
        table.finger(1, TouchPhase::Started, from);
        table.finger(1, TouchPhase::Moved, from + Vec2::splat(60.0));
        table.finger(1, TouchPhase::Moved, table.under(to));
        table.finger(1, TouchPhase::Ended, table.under(to));
    });
}

#[test]
fn a_tap_makes_the_best_move_and_a_double_tap_makes_only_that() {
    let mut table = Table::on_phone(midgame());
    let at = table.on_card("9H");
    table.tap(at);
    table.tap(at);
    assert_eq!((table.pile_of("9H"), table.steps()), (PileId::Column(1), 1));
}

#[test]
fn a_dragged_card_is_above_the_finger_and_a_second_finger_changes_nothing() {
    let mut table = Table::on_phone(classic(1));
    let (from, to, other) =
        (table.on_card("6S"), table.under(PileId::Cell(2)), table.on_card("9C"));
    table.finger(1, TouchPhase::Started, from);
    table.finger(1, TouchPhase::Moved, to);
    let bottom = table.seen_at(card("6S")).y + table.front::<Layout>().card.y / 2.0;
    assert!(bottom < to.y, "{bottom} is not above {to}");
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        table.finger(2, phase, other);
    }
    assert_eq!((table.held(), table.steps()), (&[card("6S")][..], 0));
    table.finger(1, TouchPhase::Ended, to);
    assert_eq!((table.pile_of("6S"), table.steps()), (PileId::Cell(2), 1));
}

#[test]
fn a_card_goes_to_the_legal_pile_under_the_finger_unless_it_lies_squarely_on_another() {
    let board = crate::support::position(Variant::FreeCell, ": 2C 9H / : 5S / : / : 3C / : *");
    let mut table = Table::on_phone(Start::Board(board));
    let [cell, empty, illegal] = [PileId::Cell(2), PileId::Column(2), PileId::Column(1)]
        .map(|pile| table.front::<Layout>().slot(pile));
    let down = |slot: Rect, share: f32| slot.center().with_y(slot.min.y + share * slot.height());
    let mut drop_at = |at: Vec2| {
        table.finger(1, TouchPhase::Started, table.on_card("9H"));
        table.finger(1, TouchPhase::Moved, at);
        let foretold = table.front::<Highlights>().landing;
        table.finger(1, TouchPhase::Ended, at);
        let landed = table.pile_of("9H");
        assert_eq!(foretold, Some(landed));
        table.tap_control("Undo");
        landed
    };
    for share in [0.05, 0.2, 0.45, 0.9] {
        assert_eq!(drop_at(down(empty, share)), PileId::Column(2), "{share}");
    }
    assert_eq!(drop_at(down(cell, 0.5)), PileId::Cell(2));
    assert_eq!(drop_at(down(cell, 1.12)), PileId::Cell(2));
    assert_eq!(drop_at(down(illegal, 0.1)), PileId::Cell(1));
}

#[test]
fn a_tap_on_a_buried_waste_card_plays_nothing_and_says_why() {
    let mut table = Table::on_phone(fanned_waste());
    table.tap(table.on_card("4D"));
    let reason = "The 4 of diamonds is covered: only the top card of the waste can move";
    assert_eq!((table.steps(), table.refusal().as_deref()), (0, Some(reason)));
    table.tap(table.on_card("5H"));
    assert_eq!(table.pile_of("5H"), PileId::Column(0));
}

#[test]
fn a_thumb_that_rests_on_the_table_does_not_stop_play() {
    let mut table = Table::on_phone(classic(1));
    let thumb = Vec2::new(4.0, 700.0) * DENSITY;
    table.finger(2, TouchPhase::Started, thumb);
    table.wait(0.5);
    table.tap(table.on_card("6S"));
    table.finger(2, TouchPhase::Ended, thumb);
    assert_eq!((table.pile_of("6S"), table.steps()), (PileId::Cell(0), 1));
}

#[test]
fn a_cancelled_touch_puts_the_cards_back_and_a_slipped_tap_is_a_tap() {
    let mut table = Table::on_phone(classic(1));
    let (from, to) = (table.on_card("6S"), table.under(PileId::Cell(2)));
    table.finger(1, TouchPhase::Started, from);
    table.finger(1, TouchPhase::Moved, to);
    table.finger(1, TouchPhase::Canceled, to);
    assert_eq!((table.held(), table.steps()), (&[][..], 0));
    let slipped = from + Vec2::X * 13.0 * DENSITY;
    table.finger(1, TouchPhase::Started, from);
    table.finger(1, TouchPhase::Moved, slipped);
    table.finger(1, TouchPhase::Ended, slipped);
    assert_eq!(table.pile_of("6S"), PileId::Cell(0));
}

#[test]
fn a_long_press_shows_a_buried_card_above_the_finger_and_plays_nothing() {
    let mut table = Table::on_phone(classic(1));
    let at = table.on_card("4C");
    table.finger(1, TouchPhase::Started, at);
    table.wait(0.8);
    assert_eq!(table.front::<Highlights>().peeked, Some(card("4C")));
    assert!(table.seen_at(card("4C")).y < at.y);
    table.finger(1, TouchPhase::Moved, table.on_card("KD"));
    assert_eq!(table.front::<Highlights>().peeked, Some(card("KD")));
    table.finger(1, TouchPhase::Ended, at);
    table.settle();
    assert_eq!((table.steps(), table.refusal().as_deref()), (0, None));
    table.assert_matches_rules();
}

#[test]
fn a_deal_is_entered_with_no_keyboard() {
    let mut table = Table::on_phone(classic(1));
    for name in ["Menu", "Select deal", "6", "1", "7", "Deal"] {
        table.tap_control(name);
    }
    assert_eq!(table.title(), "FreeCell #617");
}

#[test]
fn a_swipe_scrolls_a_screen_and_presses_nothing() {
    let mut table = Table::on_phone(classic(1));
    table.tap_control("Menu");
    table.tap_control("Settings");
    table.wait(0.3);
    let place = |table: &mut Table| {
        table.controls().into_iter().find(|it| it.0 == "Show the timer").unwrap().1.center()
    };
    let (from, settings) = (place(&mut table), table.player().settings().clone());
    table.finger(1, TouchPhase::Started, from);
    for step in 1..=4 {
        table.finger(1, TouchPhase::Moved, from - Vec2::Y * 40.0 * step as f32);
    }
    table.finger(1, TouchPhase::Ended, from - Vec2::Y * 160.0);
    table.settle();
    assert!(place(&mut table).y < from.y - 100.0);
    assert_eq!(*table.player().settings(), settings);
}

#[test]
fn every_control_of_every_screen_fits_a_finger_and_the_width_of_the_phone() {
    let mut table = Table::on_phone(deal(Variant::FreeCell, 1));
    let (rules, width) = (Rules::default(), table.get::<Viewport>().size.x);
    let docked = table.controls().into_iter().find(|it| it.0 == "Menu").unwrap().1;
    assert!(docked.min.y > 740.0 * DENSITY && docked.max.y <= (844.0 - 34.0) * DENSITY);
    for (screen, open_it) in every_screen(rules) {
        open_it.apply(table.app.world_mut());
        table.wait(0.25);
        for (name, rect) in table.controls() {
            assert!(
                rect.size().min_element() >= 44.0 * DENSITY - 1.0,
                "{screen:?}: {name} {rect:?}"
            );
            assert!(rect.min.x >= 0.0 && rect.max.x <= width, "{screen:?}: {name} {rect:?}");
        }
    }
}
