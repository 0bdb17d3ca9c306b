//! What a browser changes: its shortcuts, and files that come and go as bytes.

use std::io::{Cursor, Write};

use bevy::{input::keyboard::Key, prelude::*};
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{
    classic,
    screens::give_file,
    table::{Table, shown},
    winning::cascading,
};
use crate::app::{
    base::{
        art::active_theme::ActiveTheme,
        capabilities::{Capabilities, Platform, PlatformRequest},
    },
    features::{
        games::select_deal::SelectDealScreen, menu::screen::MenuScreen,
        themes::picker::ThemesScreen,
    },
};

impl Table {
    pub fn in_browser(number: i64) -> Self {
        let mut table = Self::new(classic(number));
        table.app.insert_resource(Platform { capabilities: Capabilities::BROWSER, ..default() });
        table
    }

    /// The next platform request that the game sends.
    pub fn platform_request(&mut self) -> PlatformRequest {
        let mut platform_request = None;
        let mut take = |table: &mut Self| {
            platform_request =
                table.app.world_mut().resource_mut::<Messages<PlatformRequest>>().drain().next();
            platform_request.is_some()
        };
        if !take(self) {
            self.run_until(take);
        }
        platform_request.unwrap()
    }
}

#[test]
fn the_browsers_own_shortcuts_do_nothing_to_the_game_and_are_not_offered() {
    let mut table = Table::in_browser(1);
    table.write("1a");
    table.keys(&[Key::F1, Key::F4, Key::F5, Key::F6, Key::F7, Key::F10, Key::F11]);
    "rnqg".chars().for_each(|key| table.command(key));
    assert_eq!((table.screen(), table.steps(), table.title()), (None, 1, "FreeCell #1"));
    assert!(!table.player().settings().full_screen);
    table.keys(&[Key::Escape]);
    assert!(table.says("F3") && !table.says("F5") && !table.says("Quit"));
    table.keys(&[Key::F3]);
    assert_eq!(table.screen(), shown(SelectDealScreen::default()));
}

#[test]
fn a_macs_browser_keeps_its_history_and_its_inspector() {
    let mut table = Table::in_browser(1);
    table.app.insert_resource(Platform {
        capabilities: Capabilities::BROWSER,
        is_apple: true,
        ..default()
    });
    table.write("1a");
    for (is_shifted, key, steps) in
        [(false, "z", 0), (false, "y", 0), (true, "C", 0), (true, "Z", 1)]
    {
        let keys =
            [Some(Key::Super), is_shifted.then_some(Key::Shift), Some(Key::Character(key.into()))];
        table.strike(&Vec::from_iter(keys.into_iter().flatten()));
        table.frames(1);
        assert_eq!((table.steps(), table.says("copied")), (steps, false), "{key}");
    }
}

#[test]
fn an_exported_profile_is_resumed_by_another_table() {
    let mut table = Table::in_browser(617);
    table.write("2a");
    table.keys(&[Key::Escape]);
    ["Settings", "Profile", "Export"].into_iter().for_each(|name| table.press(name));
    let PlatformRequest::SaveProfile { name, text } = table.platform_request() else {
        panic!("nothing was saved")
    };
    let mut other = Table::in_browser(1);
    give_file(&mut other, &name, text.as_bytes());
    assert_eq!((other.title(), other.board()), ("FreeCell #617", table.board()));
    assert!(other.says("1 game in progress"));
    give_file(&mut other, &name, &text.as_bytes()[..text.len() / 2]);
    assert!(other.says("could not be imported") && other.board() == table.board());
}

#[test]
fn a_zipped_theme_is_applied_and_kept_until_it_is_removed() {
    let zip = |theme: &str| {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.start_file("plum/theme.ron", SimpleFileOptions::default()).unwrap();
        zip.write_all(theme.as_bytes()).unwrap();
        zip.finish().unwrap().into_inner()
    };
    let mut table = Table::in_browser(1);
    for (title, name) in [("Plum", "plum"), ("Riper plum", "plum-2")] {
        let bytes = zip(&format!("(title: \"{title}\")"));
        give_file(&mut table, "plum.zip", &bytes);
        assert_eq!(
            table.platform_request(),
            PlatformRequest::KeepTheme { name: name.to_owned(), zip: bytes.into() }
        );
        table.run_until(|table| table.get::<ActiveTheme>().loaded.title() == title);
    }
    give_file(&mut table, "plum.zip", &zip("(extend: \"pear\")"));
    table.run_until(|table| table.says("could not be installed"));
    assert_eq!(table.get::<ActiveTheme>().loaded.title(), "Riper plum");

    table.keys(&[Key::Escape]);
    table.press("Themes");
    table.run_until(|table| table.says("Remove"));
    ["Remove", "Remove it"].into_iter().for_each(|name| table.press(name));
    assert_eq!(table.platform_request(), PlatformRequest::ForgetTheme("plum-2".to_owned()));
    table.run_until(|table| !table.says("Riper plum") && !table.says("Remove"));
    assert_eq!(
        (table.screen(), &table.player().settings().theme),
        (shown(ThemesScreen::default()), &default())
    );
}

#[test]
fn escape_reaches_the_menu_from_a_won_table() {
    let mut table = cascading();
    table.keys(&[Key::Escape, Key::Escape, Key::Escape]);
    assert_eq!(table.screen(), shown(MenuScreen));
}
