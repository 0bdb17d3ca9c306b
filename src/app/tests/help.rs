//! Help at the table: the meter, the lights, the warnings, the tips and the sounds.

use bevy::{input::keyboard::Key, prelude::*};

use super::{
    card, classic, midgame,
    player::letter,
    position, sized,
    table::{Table, shown},
};
use crate::{
    app::{
        base::art::{cache::PictureCache, icon::Icon, picture::Picture},
        features::endings::stuck::StuckScreen,
        table::{
            highlight::Highlights,
            sound::{Sound, SpeakerRequest},
        },
    },
    rules::{
        PileId::{Cell, Column, Foundation},
        Rank, Start, Suit, Variant,
    },
    session::StartRequest,
    store::{MemoryStorage, Storage},
};

/// A game with one cell, in which the kings bury nearly everything.
fn nearly_stuck(cell: &str, last_column: &str) -> Table {
    let text = format!(
        "Foundations: H-8 C-8 D-8 S-8\nFreecells: {cell}\n: 9H 9C TH TC KH\n: 9D 9S TD TS KD\n: JH JC JD JS KC\n: {last_column}"
    );
    Table::new(Start::Board(position(Variant::BakersGame, sized(1, 4, false), &text)))
}

#[test]
fn the_meter_shows_how_many_cards_can_move() {
    let mut table = Table::new(midgame());
    let reads =
        |table: &mut Table, words: &str| table.spoken().iter().any(|it| it.starts_with(words));
    assert!(reads(&mut table, "6 cards can move together, or 3 to an empty column"));
    table.write("2c");
    assert!(reads(&mut table, "4 cards can move together, or 2 to an empty column"));
    table.write("28");
    assert!(table.spoken().contains(&"2 cards can move together".to_owned()));
}

#[test]
fn the_legal_destinations_of_a_held_card_glow() {
    let mut table = Table::new(midgame());
    table.click(table.on_card("5H"));
    let expected = [Column(0), Column(7), Cell(2), Cell(3), Foundation(Suit::Hearts)];
    assert_eq!(table.front::<Highlights>().destinations, expected);
}

#[test]
fn pointing_at_a_foundation_or_holding_n_lights_the_next_cards() {
    let mut table = Table::new(midgame());
    let needed = ["5H", "3C", "3D", "3S"].map(card);
    table.point(table.on_pile(Foundation(Suit::Clubs)));
    table.frames(1);
    assert_eq!(table.front::<Highlights>().needed, needed);
    table.point(Vec2::ZERO);
    for is_down in [true, false] {
        table.set_key(letter('n'), is_down);
        table.frames(1);
        assert_eq!(table.front::<Highlights>().needed == needed, is_down);
    }
}

#[test]
fn the_last_move_is_warned_of_and_then_the_panel_offers_a_way_back() {
    let mut table = nearly_stuck("KS", "QC QD QS QH");
    assert!(table.says("Only one move is left"));
    table.write("41");
    table.settle();
    assert_eq!(table.screen(), shown(StuckScreen));
    table.keys(&[Key::Enter]);
    assert_eq!((table.steps(), table.screen()), (0, None));

    let mut table = nearly_stuck("-", "KS QC QD QS QH");
    assert!(!table.says("Only one move is left"));
}

#[test]
fn an_icon_is_drawn_in_the_first_frame_that_shows_it() {
    let has_bitmap = |table: &Table, icon, size| {
        table.get::<PictureCache>().size(&Picture::Icon(icon, size))
            == Some(UVec2::splat(size.into()))
    };
    let mut table = nearly_stuck("-", "QC QD QS QH KS");
    table.write("4a");
    table.run_until(|table| table.says("Only one move is left"));
    assert!(has_bitmap(&table, Icon::Help, 18));
    table.keys(&[Key::Escape]);
    assert!(has_bitmap(&table, Icon::Statistics, 20));
}

#[test]
fn three_tips_pass_by_themselves_and_do_not_come_back() {
    let storage = MemoryStorage::default();
    let mut table = Table::opening(storage.clone(), StartRequest::Start(classic(617)));
    table.press("No, thanks");
    for (tip, moves) in
        ["Tip 1", "Tip 2", "Tip 3"].into_iter().zip(["83 53 6a", "6b 6c 56", "c5 a5 b6"])
    {
        table.frames(1);
        assert!(table.says(tip), "{tip}");
        table.write(moves);
    }
    assert_eq!(table.steps(), 9);
    assert!(!Table::opening(storage, StartRequest::Resume).says("Tip"));
}

#[test]
fn a_notice_from_storage_is_shown_and_play_goes_on() {
    let storage = MemoryStorage::default();
    storage.write("settings.ron", b"(version: 1, content: oops").unwrap();
    let mut table = Table::opening(storage, StartRequest::Start(midgame()));
    table.write("2c");
    assert!(table.says("damaged"));
    assert_eq!(table.steps(), 1);
    table.wait(11.0);
    assert!(!table.says("damaged"));
}

#[test]
fn each_event_has_its_sound_and_the_switch_silences_them() {
    let mut table = Table::new(midgame());
    let mut cursor = table.get::<Messages<Sound>>().get_cursor_current();
    let mut heard: Vec<Sound> = Vec::new();
    for keys in ["2", "c", "3h", "1a"] {
        table.write(keys);
        for _ in 0..20 {
            heard.extend(cursor.read(table.get::<Messages<Sound>>()));
            table.frames(1);
        }
    }
    assert_eq!(
        heard,
        [Sound::PickUp, Sound::Drop, Sound::Home(Rank::new(5).unwrap()), Sound::Refusal]
    );

    let mut cursor = table.get::<Messages<SpeakerRequest>>().get_cursor_current();
    let mut requests_after_a_refusal = |table: &mut Table| -> Vec<SpeakerRequest> {
        table.write("1a");
        cursor.read(table.get::<Messages<SpeakerRequest>>()).cloned().collect()
    };
    assert!(matches!(requests_after_a_refusal(&mut table)[..], [SpeakerRequest::Play(_), ..]));
    table.configure(|settings| settings.sound = false);
    assert!(matches!(requests_after_a_refusal(&mut table)[..], [SpeakerRequest::TurnOff]));
    assert!(requests_after_a_refusal(&mut table).is_empty());
}
