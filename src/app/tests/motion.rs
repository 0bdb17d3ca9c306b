use bevy::{input::keyboard::Key, prelude::*};

use super::{
    card, classic, deal, draw_three, midgame,
    player::letter,
    table::{FRAME, Table},
};
use crate::{
    app::{
        base::{
            action::{Action, Requested},
            sleep::Pace,
        },
        play::dealer::DealCommand,
        table::{highlight::Highlights, pose::AtRest, shown_board::ShownBoard},
    },
    rules::{
        Card,
        PileId::{Cell, Column},
    },
    store::Speed,
};

/// The seconds until a card stops.
fn flight_time(table: &mut Table, card: Card) -> f32 {
    let (mut last, mut frames) = (Vec3::NAN, 0);
    table.run_until(|table| {
        frames += 1;
        let now = table.seen_at(card);
        std::mem::replace(&mut last, now) == now
    });
    frames as f32 * FRAME.as_secs_f32()
}

#[test]
fn a_move_and_its_undo_take_about_a_fifth_of_a_second_and_follow_the_speed_setting() {
    let mut table = Table::new(midgame());
    table.write("2c");
    let normal = flight_time(&mut table, card("TS"));
    assert!((0.15..=0.26).contains(&normal), "{normal}");
    table.configure(|settings| settings.speed = Speed::Slow);
    table.command('z');
    assert!(flight_time(&mut table, card("TS")) > normal * 1.4);
}

#[test]
fn a_run_travels_with_a_stagger_and_keeps_its_order() {
    let mut table = Table::new(midgame());
    table.write("18");
    let run = ["8S", "7D", "6C"].map(card);
    table.frames(3);
    assert!(run.map(|card| table.seen_at(card).x).is_sorted_by(|first, next| first > next));
    table.run_until(|table| {
        assert!(run.map(|card| table.seen_at(card).z).is_sorted());
        table.front::<AtRest>().0
    });
}

#[test]
fn autoplay_flies_home_card_by_card() {
    let mut table = Table::new(midgame());
    table.write("12");
    assert!(table.pile_of("3D").is_home() && table.pile_of("3C").is_home());
    assert_eq!(table.shown_in(card("3D")), Column(0));
    table.run_until(|table| table.shown_in(card("3D")).is_home());
    assert_eq!(table.shown_in(card("3C")), Column(0));
}

#[test]
fn a_supermove_can_be_shown_through_the_cells() {
    let mut table = Table::new(midgame());
    table.configure(|settings| settings.card_by_card = true);
    table.write("18");
    assert_eq!((table.pile_of("6C"), table.shown_in(card("6C"))), (Column(7), Cell(2)));
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn with_reduced_motion_a_deal_and_a_move_are_there_at_once() {
    let mut table = Table::new(classic(1));
    table.configure(|settings| settings.reduced_motion = true);
    table.keys(&[Key::F2]);
    table.assert_matches_rules();
    table.configure(|settings| settings.autoplay = crate::rules::Autoplay::Off);
    table.write("1a");
    table.assert_matches_rules();
}

#[test]
fn the_deal_follows_a_resize() {
    let mut table = Table::new(classic(1));
    table.keys(&[Key::F2]);
    table.wait(0.7);
    assert!((1..52).contains(&table.faces_shown().len()), "the deal is under way");
    table.resize(640.0, 480.0, 1.0);
    table.settle();
    table.assert_matches_rules();
}

#[test]
fn no_frame_of_a_klondike_deal_or_draw_shows_a_hidden_card() {
    let mut table =
        Table::opening(default(), crate::session::StartRequest::Start(deal(draw_three(), 5)));
    let watch = |table: &mut Table| {
        table.run_until(|table| {
            let board = table.board();
            assert!(table.faces_shown().into_iter().all(|card| board.is_face_up(card)));
            *table.get::<Pace>() < Pace::OnWake
        });
    };
    watch(&mut table);
    table.write("s");
    watch(&mut table);
    let hidden = table.board().pile(Column(6))[0];
    table.point(table.on_card(&hidden.to_string()));
    table.set_button(MouseButton::Right, true);
    table.set_key(letter('n'), true);
    watch(&mut table);
    let (board, spoken) = (table.board(), table.spoken().join("\n"));
    for hidden in Card::all().filter(|&card| !board.is_face_up(card)) {
        assert!(!spoken.contains(&hidden.name()), "{hidden}");
        assert!(!table.front::<Highlights>().needed.contains(&hidden));
    }
}

#[test]
fn the_game_sleeps_when_nothing_moves() {
    let mut table = Table::new(midgame());
    assert_eq!(*table.get::<Pace>(), Pace::OnInput);
    table.write("2c");
    table.settle();
    for _ in 0..100 {
        table.frames(1);
        assert_eq!(*table.get::<Pace>(), Pace::EachSecond);
    }
    table.focus(false);
    table.settle();
    assert_eq!(*table.get::<Pace>(), Pace::OnInput);
}

#[test]
fn a_klondike_deal_that_is_hurried_at_once_does_not_show_where_the_hidden_cards_go() {
    let mut table = Table::new(classic(1));
    table
        .app
        .world_mut()
        .write_message(Requested(Action::new(DealCommand::Start(deal(draw_three(), 5)))));
    table.write("s");
    let board = table.board();
    // The old game's faces may be seen on their way to the deck, and nowhere else.
    table.run_until(|table| {
        for card in table.faces_shown().into_iter().filter(|&card| !board.is_face_up(card)) {
            assert!(table.front::<ShownBoard>().place_in_deck(card).is_some(), "{card}");
        }
        table.front::<AtRest>().0
    });
}

#[test]
fn resizing_does_not_pile_up_font_atlases() {
    let mut table = Table::new(midgame());
    let atlases = |table: &Table| table.get::<bevy::text::FontAtlasSet>().len();
    let usual = atlases(&table);
    (0..30_u8)
        .map(f32::from)
        .for_each(|step| table.resize(1600.0 + 64.0 * step, 1000.0 + 40.0 * step, 1.0));
    table.frames(2);
    assert!((1..=usual).contains(&atlases(&table)), "{} after {usual}", atlases(&table));
}
