//! What has to stay in sight, and readable, in small windows.

use std::sync::Arc;

use bevy::{input::keyboard::Key, prelude::*, ui::UiGlobalTransform};

use super::{
    card, classic,
    screens::{ask, give_file, send},
    table::Table,
};
use crate::{
    app::{
        base::{
            art::{cache::PictureCache, picture::Picture},
            capabilities::Platform,
            viewport::Viewport,
        },
        features::{
            games::picker::GamesScreen, races::start::RaceCommand, settings::screen::SettingsScreen,
        },
        input::intent::Intent,
        ui::stack::open,
    },
    notation::link::write_link,
    rules::tests::games::{recorded_win, rules_of},
    session::tests::won_game,
    store::{Rival, RivalKind},
};

fn small_phone() -> Table {
    let mut table = Table::new(classic(1));
    table.app.insert_resource(Platform { is_touch: true, ..default() });
    table.resize(375.0, 667.0, 1.0);
    table
}

#[test]
fn the_chosen_games_options_are_in_sight_above_play() {
    let mut table = small_phone();
    let assert_in_sight = |table: &mut Table, game: &str, last_option: &str| {
        table.wait(0.3);
        let [bar, tile, option, play] =
            ["Go to TriPeaks", game, last_option, "Play"].map(|name| table.place_of(name));
        assert!(bar.max.y <= tile.min.y && option.max.y <= play.min.y, "{game}");
    };
    ask(&mut table, open(GamesScreen::at(rules_of("canfield"))));
    table.press("Options");
    assert_in_sight(&mut table, "Canfield. ", "Deals");
    table.press("Klondike. ");
    assert_in_sight(&mut table, "Klondike. ", "Deals");
}

#[test]
fn the_scale_stops_where_the_window_has_no_more_room_and_says_so() {
    let mut table = small_phone();
    ask(&mut table, open(SettingsScreen));
    assert!(!table.says("has room for"));
    table.keys(&[Key::ArrowUp, Key::ArrowUp, Key::ArrowUp]);
    table.keys(&[const { Key::ArrowRight }; 4]);
    table.wait(0.3);
    assert_eq!(
        (table.player().settings().interface_scale, table.get::<Viewport>().unit),
        (125, 1.125)
    );
    assert!(table.says("This window has room for a scale of 112% at most."));

    let first_choice = table.place_of("Off");
    let world = table.app.world_mut();
    let mut texts =
        world.query::<(&Text, &bevy::text::TextLayoutInfo, &ComputedNode, &UiGlobalTransform)>();
    let (_, glyphs, node, at) = texts.iter(world).find(|it| it.0.0 == "Autoplay").unwrap();
    assert!(at.translation.x - node.size.x / 2.0 + glyphs.size.x < first_choice.min.x);
}

#[test]
fn the_rivals_cards_fill_the_width_of_their_panel() {
    let mut table = small_phone();
    let rival =
        Rival { who: RivalKind::Friend, record: won_game(617).record().clone(), assisted: false };
    ask(&mut table, RaceCommand::Rival(Arc::new(rival)));
    table.settle();
    let size = table.get::<PictureCache>().size(&Picture::SmallStrip(card("7D").face())).unwrap();
    let felt = table.place_of("The rival's table");
    assert!(size.x >= 24 && 8.0 * size.x as f32 > 0.8 * felt.width(), "{size} in {felt:?}");
}

#[test]
fn the_corners_buttons_stay_in_the_window_beside_a_long_status() {
    let mut table = small_phone();
    let game = recorded_win(rules_of("golf"));
    let rival = Rival { who: RivalKind::Friend, record: game.record().clone(), assisted: false };
    ask(&mut table, RaceCommand::Rival(Arc::new(rival)));
    table.think_until(|table| table.says("(the coach peeked)"));
    table.frames(2);
    assert!(table.place_of("My game").min.x >= 0.0);
}

#[test]
fn an_invitations_buttons_stay_on_one_line() {
    let mut table = Table::new(classic(1));
    send(&mut table, Intent::Paste(write_link(&won_game(617), false, None).unwrap()));
    for (width, height) in [(640.0, 480.0), (320.0, 568.0)] {
        table.resize(width, height, 1.0);
        table.wait(0.3);
        let [first, last] = ["Not now", "Race it"].map(|name| table.place_of(name));
        assert!(first.min.y == last.min.y && last.max.x < width - 20.0, "{first:?} {last:?}");
    }
}

#[test]
fn a_theme_that_cannot_be_installed_is_explained_beside_the_buttons_until_that_is_dismissed() {
    let mut table = Table::in_browser(1);
    table.app.world_mut().resource_mut::<Platform>().is_touch = true;
    table.resize(720.0, 520.0, 1.0);
    for on_screen in [false, true] {
        if on_screen {
            table.keys(&[Key::Escape]);
            table.press("Themes");
        }
        give_file(&mut table, "plum.zip", b"PK\x03\x04");
        table.settle();
        table.wait(15.0);
        let message = table.place_of("That could not be installed");
        for (name, place) in table.controls().into_iter().filter(|it| it.0.starts_with("Add")) {
            assert!(place.intersect(message).is_empty(), "{name}");
        }
        assert!(message.max.y < 520.0);
        table.press("Dismiss");
        assert!(!table.says("could not be installed") && table.screen().is_some() == on_screen);
    }
}
