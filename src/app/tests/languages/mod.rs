//! Choosing a language, and what follows the choice.

mod layout;
mod tour;

use bevy::{input::keyboard::Key, prelude::*};

use super::{classic, screens::ask, table::Table};
use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            capabilities::Platform,
            language::{ActiveLanguage, Languages},
        },
        features::{daily::screen::CalendarScreen, sharing::screen::ShareScreen},
        platform::desktop::languages::watch,
        ui::stack::open,
    },
    language::{Catalogue, tests::own_file},
    session::StartRequest,
    store::{Day, LanguageFolder, MemoryStorage},
    theme::Theme,
};

/// Czech is not shipped, so these tests do not depend on a translation.
const CZECH: &str = "
language-name = Čeština
language-title = Jazyk
language-system = Podle systému
undo = Zpět
title-with-deal = { $game } č. #{ $deal }
game-yukon = Jukon
pile-cell = volné pole { $number }
refusal-cell-taken = Toto pole je obsazené
index-jack = B
index-queen = D
";

impl Table {
    fn with_czech(storage: &MemoryStorage, locales: &[&str]) -> Self {
        let mut table = Self::opening(storage.clone(), StartRequest::Start(classic(1)));
        let world = table.app.world_mut();
        world.resource_mut::<Languages>().catalogue = Catalogue::with([own_file("cs", CZECH)]);
        world.resource_mut::<Platform>().locales =
            locales.iter().map(|&it| it.to_owned()).collect();
        table.settle();
        table
    }
}

#[test]
fn a_chosen_language_applies_at_once_to_all_that_is_showing_and_is_kept() {
    let storage = MemoryStorage::default();
    let mut table = Table::with_czech(&storage, &[]);
    table.write("1a2a");
    assert!(table.says("That free cell is taken"));
    table.keys(&[Key::F5]);
    ["Language", "Čeština, From your own file"].into_iter().for_each(|name| table.press(name));
    assert!(table.says("Jazyk") && table.says("Zpět") && table.says("Redo"));
    assert_eq!(table.title(), "FreeCell č. #1");
    assert!(table.spoken().contains(&"6 of spades in volné pole 1".to_owned()));
    table.keys(&[Key::Escape, Key::Escape]);
    assert!(table.says("Toto pole je obsazené"));

    let mut table = Table::with_czech(&storage, &["en-US"]);
    table.keys(&[Key::F5]);
    ["Jazyk", "Podle systému"].into_iter().for_each(|name| table.press(name));
    assert_eq!((table.title(), &table.player().settings().language), ("FreeCell #1", &None));
}

#[test]
fn the_first_known_language_of_the_system_is_used_and_the_command_line_overrides_it_for_one_run() {
    let mut table = Table::with_czech(&MemoryStorage::default(), &["ja-JP", "cs-CZ", "en"]);
    table.configure(|settings| settings.language = Some("a file that has gone".to_owned()));
    table.frames(1);
    assert!(table.says("Zpět"));
    table.app.world_mut().resource_mut::<Languages>().for_this_run = "en".parse().ok();
    table.keys(&[Key::F5]);
    ["Language", "Čeština"].into_iter().for_each(|name| table.press(name));
    assert!(table.says("Zpět"));
}

#[test]
fn the_c_locale_is_english_whichever_locales_come_after_it() {
    for (locales, undo) in [(["C", "cs"], "Undo"), (["POSIX", "cs"], "Undo"), (["cs", "C"], "Zpět")]
    {
        assert!(Table::with_czech(&MemoryStorage::default(), &locales).says(undo), "{locales:?}");
    }
}

#[test]
fn the_picker_finds_a_game_by_its_translated_and_its_english_title() {
    let mut table = Table::with_czech(&MemoryStorage::default(), &["cs"]);
    for typed in ["juk", "yukon"] {
        table.keys(&[Key::F6]);
        table.write(typed);
        assert!(table.says("Jukon: Klondike without") && !table.says("Scorpion"), "{typed}");
        table.keys(&[Key::Escape]);
    }
}

#[test]
fn the_week_starts_on_the_day_of_the_systems_region() {
    for (locale, first, column_of_friday) in
        [("en-GB", "Mon", 4), ("en-US", "Sun", 5), ("ar-EG", "Sat", 6)]
    {
        let mut table = Table::with_czech(&MemoryStorage::default(), &[locale]);
        ask(&mut table, open(CalendarScreen(Day("2025-08-01".parse().unwrap()))));
        table.wait(0.3);
        let world = table.app.world_mut();
        let mut texts = world.query::<(&Text, &bevy::ui::UiGlobalTransform)>();
        let mut middle_of =
            |name| texts.iter(world).find(|it| it.0.0 == name).unwrap().1.translation.x;
        let mut days =
            ["Mon", "Tue", "Wed", "Thu", "Fri", "Sat", "Sun"].map(|it| (middle_of(it), it));
        days.sort_by(|a, b| a.0.total_cmp(&b.0));
        assert_eq!((days[0].1, days[column_of_friday].1), (first, "Fri"));
        assert!(
            (table.place_of("2025-08-01").center().x - days[column_of_friday].0).abs() < 3.0,
            "{locale}"
        );
    }
}

#[test]
fn the_cards_get_the_languages_letters_only_if_the_player_asks() {
    let mut table = Table::with_czech(&MemoryStorage::default(), &["cs"]);
    let theme = |table: &Table| Theme::clone(table.get::<ActiveTheme>());
    let usual = theme(&table);
    assert_eq!(usual, usual.clone().with_letters(None));
    table.keys(&[Key::F5]);
    ["Jazyk", "Local letters on the cards (B\u{a0}D\u{a0}K)"]
        .into_iter()
        .for_each(|name| table.press(name));
    assert!(
        theme(&table) != usual
            && theme(&table) == usual.clone().with_letters(Some(['A', 'B', 'D', 'K']))
    );
    table.press("English");
    table.frames(1);
    assert_eq!(theme(&table), usual);
}

#[test]
fn a_players_file_is_read_again_when_the_window_gets_the_focus_and_its_mistake_is_shown() {
    let folder = tempfile::TempDir::new().unwrap();
    let write = |text| std::fs::write(folder.path().join("en.ftl"), text).unwrap();
    write("undo = Oops");
    let mut table = Table::new(classic(1));
    watch(&mut table.app, LanguageFolder(folder.path().into()));
    table.frames(1);
    assert!(table.says("Oops"));
    write("undo = Whoops\nredo = { $again }");
    table
        .app
        .world_mut()
        .write_message(bevy::window::WindowFocused { window: table.window, focused: true });
    table.frames(1);
    assert!(
        table.says("Whoops") && table.says("Redo") && table.says("en.ftl has a mistake on line 2")
    );
}

#[test]
fn a_language_whose_cards_have_the_english_letters_has_no_switch_for_them() {
    let mut table = Table::with_czech(&MemoryStorage::default(), &["en"]);
    table.keys(&[Key::F5]);
    table.press("Language");
    assert!(table.says("Deutsch") && !table.says("Local letters"));
}

#[test]
fn no_line_breaks_at_a_no_break_space() {
    let mut table = Table::with_czech(&MemoryStorage::default(), &["en"]);
    let text = (1..60).map(|count| format!("{}\u{a0}! ", "i".repeat(count % 7 + 1)));
    let file = own_file("cs", &format!("share-link-note = {}", String::from_iter(text)));
    let language = Catalogue::with([file.clone()]).load(&file.tag).unwrap();
    table.app.insert_resource(ActiveLanguage(language));
    ask(&mut table, open(ShareScreen));
    for width in (300..340).step_by(2) {
        table.resize(width as f32, 700.0, 1.0);
        table.frames(2);
        let world = table.app.world_mut();
        let mut texts = world.query::<(&Text, &bevy::text::ComputedTextBlock)>();
        let (text, block) = texts.iter(world).find(|it| it.0.starts_with("ii")).unwrap();
        let lines = Vec::from_iter(block.buffer().lines().map(|line| &text.0[line.text_range()]));
        assert!(lines.len() > 2 && lines.iter().all(|line| line.starts_with('i')), "{lines:?}");
    }
}
