use std::{
    fs,
    io::{Cursor, Write},
    sync::mpsc,
};

use bevy::{
    input::keyboard::Key,
    prelude::*,
    tasks::{AsyncComputeTaskPool, IoTaskPool, TaskPool},
    text::TextLayoutInfo,
};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{art::face, card, midgame, screens::give_file, table::Table};
use crate::{
    app::{
        base::{
            art::{
                active_theme::ActiveTheme,
                cache::PictureCache,
                picture::Picture,
                theme_library::{ThemeLibrary, ThemeSource},
            },
            capabilities::Platform,
            language::Languages,
            layout::Layout,
        },
        table::{pose::AtRest, sound::SpeakerRequest},
    },
    language::{Catalogue, tests::own_file},
    session::StartRequest,
    store::MemoryStorage,
    theme::{Library, Origin, Rgba, ThemeChoice, ThemePart},
};

struct Folder {
    folder: TempDir,
    storage: MemoryStorage,
}

impl Folder {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), storage: default() }
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn drop_on(&self, table: &mut Table, path: &str) {
        let path_buf = self.folder.path().join(path);
        table.send(FileDragAndDrop::DroppedFile { window: table.window, path_buf });
        table.frames(1);
        table.settle();
    }

    fn open(&self, theme: Option<&str>) -> Table {
        let mut table = self.launch(theme);
        table.settle();
        table
    }

    fn launch(&self, theme: Option<&str>) -> Table {
        let source = ThemeSource {
            library: Library::at(self.folder.path().join("themes")),
            for_this_run: theme.map(ThemeChoice::of),
        };
        Table::with_themes(self.storage.clone(), StartRequest::Start(midgame()), source)
    }
}

/// Gives the game a file as a browser does, and waits for the result.
fn choose(table: &mut Table, name: &str, bytes: &[u8]) {
    give_file(table, name, bytes);
    table.settle();
}

fn zipped(theme: &str) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.start_file("theme.ron", SimpleFileOptions::default()).unwrap();
    zip.write_all(theme.as_bytes()).unwrap();
    zip.finish().unwrap().into_inner()
}

/// Keeps every thread of a pool busy, as a slow theme does, until the result is dropped.
fn occupy(pool: &TaskPool) -> Vec<mpsc::Sender<()>> {
    let occupy_one = |_| {
        let ((release, released), (start, started)) = (mpsc::channel(), mpsc::channel());
        pool.spawn(async move { _ = (start.send(()), released.recv()) }).detach();
        started.recv().unwrap();
        release
    };
    (0..pool.thread_num()).map(occupy_one).collect()
}

fn paper(table: &Table) -> Rgba {
    table.get::<ActiveTheme>().palette.paper
}

fn title(table: &Table) -> &str {
    table.get::<ActiveTheme>().loaded.title()
}

#[test]
fn a_saved_edit_shows_and_a_broken_one_keeps_the_theme_and_the_game() {
    let folder = Folder::new();
    folder.write("themes/mine/theme.ron", r#"(colours: (paper: "ffe0c0"))"#);
    let mut table = folder.open(Some("mine"));
    table.write("2c");
    let before = face(&mut table, card("TS"));

    folder.write("themes/mine/theme.ron", "(\n  colours: (papr: \"fff\"))");
    table.run_until(|table| table.says("theme.ron:2:"));
    assert!(table.says("paper"));
    assert_eq!(paper(&table), Rgba([0xff, 0xe0, 0xc0, 0xff]));

    folder.write("themes/mine/theme.ron", r#"(colours: (paper: "c0e0ff"), card: (height: 1.7))"#);
    table.run_until(|table| paper(table) == Rgba([0xc0, 0xe0, 0xff, 0xff]));
    table.settle();
    let size = table.front::<Layout>().card;
    assert!((size.y / size.x - 1.7).abs() < 0.01 && !table.says("theme.ron"));
    assert_ne!(face(&mut table, card("TS")).data, before.data);
    assert_eq!(table.steps(), 1);
    table.assert_matches_rules();
    assert_eq!(table.player().settings().theme, ThemeChoice::default(), "--theme is for one run");
}

#[test]
fn saving_a_themes_art_redraws_it() {
    let folder = Folder::new();
    let square = |colour| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{colour}"/></svg>"#
        )
    };
    folder.write("themes/mine/theme.ron", r#"(parts: (court: "court.svg"))"#);
    folder.write("themes/mine/court.svg", square("red"));
    let mut table = folder.open(Some("mine"));
    folder.write("themes/mine/court.svg", square("blue"));
    table.run_until(|table| {
        face(table, card("KH")).get_color_at(50, 100).unwrap().to_srgba() == Srgba::BLUE
    });
}

#[test]
fn the_picker_mixes_deck_back_and_table_and_the_choice_is_kept() {
    let folder = Folder::new();
    let mut table = folder.open(None);
    let classic = table.get::<ActiveTheme>().palette;
    table.keys(&[Key::F7]);
    for name in ["Midnight", "Deck", "Classic", "Back", "Pixel"] {
        table.press(name);
    }
    table.settle();
    let mixed = table.get::<ActiveTheme>().palette;
    assert!(mixed.paper == classic.paper && mixed.felt_centre != classic.felt_centre);
    let chosen = ThemeChoice {
        deck: Some("classic".into()),
        back: Some("pixel".into()),
        ..ThemeChoice::of("midnight")
    };
    assert_eq!(table.player().settings().theme, chosen);
    assert_eq!(folder.open(None).get::<ActiveTheme>().palette, mixed);
}

#[test]
fn a_dropped_folder_is_installed_and_applied_and_anything_else_is_explained() {
    let folder = Folder::new();
    folder.write("downloads/plum/theme.ron", r#"(title: "Plum")"#);
    folder.write("downloads/letter.txt", "Dear all");
    let mut table = folder.open(None);
    folder.drop_on(&mut table, "downloads/letter.txt");
    assert!(table.says("\"letter.txt\" could not be imported: it is not a theme, a deck, a game"));
    table.keys(&[Key::F7]);
    folder.drop_on(&mut table, "downloads/plum");
    assert!(folder.folder.path().join("themes/plum/theme.ron").exists());
    assert!(title(&table) == "Plum" && table.controls().iter().any(|control| control.0 == "Plum"));
}

#[test]
fn a_chosen_theme_that_has_broken_or_gone_does_not_stop_the_game() {
    let folder = Folder::new();
    folder.open(None).configure(|settings| settings.theme = ThemeChoice::of("gone"));
    let mut table = folder.open(None);
    assert!(table.says("no theme called") && title(&table) == "Classic");
    table.write("2c");
    table.settle();
    table.assert_matches_rules();
    assert!(!table.says("no theme called"));
}

#[test]
fn a_theme_sets_the_motion_the_font_and_the_sounds() {
    let folder = Folder::new();
    let mut wav = Cursor::new(Vec::new());
    let format = hound::WavSpec {
        channels: 1,
        sample_rate: 8000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut writer = hound::WavWriter::new(&mut wav, format).unwrap();
    (0..800_i16).for_each(|sample| writer.write_sample(sample).unwrap());
    writer.finalize().unwrap();
    // Bytes after a font's last table are ignored, and tell this copy from the game's own.
    let font = [damascene_fonts_inter::INTER_VARIABLE, &[0; 4]].concat();
    folder.write("themes/mine/tap.wav", wav.get_ref());
    folder.write("themes/mine/font.ttf", &font);
    folder.write("themes/mine/theme.ron", r#"(font: "font.ttf", sounds: (drop: "tap.wav"), motion: (shortest_flight: 0.9, longest_flight: 0.9))"#);
    let mut table = folder.open(Some("mine"));
    table.write("2c");
    table.wait(0.8);
    assert!(!table.front::<AtRest>().0);
    let mut cursor = table.get::<Messages<SpeakerRequest>>().get_cursor_current();
    table.run_until(|table| {
        cursor.read(table.get::<Messages<SpeakerRequest>>()).any(|request| {
            matches!(request, SpeakerRequest::Play(playback) if *playback.wav == **wav.get_ref())
        })
    });
    // The cards of a deal make the theme's sound too, and never at one speed twice running.
    table.keys(&[Key::F3]);
    table.write("1\n");
    let mut speeds = Vec::new();
    table.run_until(|table| {
        speeds.extend(cursor.read(table.get()).filter_map(|request| match request {
            SpeakerRequest::Play(it) if *it.wav == **wav.get_ref() => Some(it.speed),
            _ => None,
        }));
        speeds.len() > 8
    });
    assert!(speeds.windows(2).all(|pair| pair[0] != pair[1]), "{speeds:?}");
    table.settle();

    let length_of_font = |table: &mut Table| {
        let world = table.app.world_mut();
        let mut texts = world.query::<&TextFont>();
        let FontSource::Handle(used) = &texts.iter(world).next().unwrap().font else {
            panic!("the font is no asset")
        };
        world.resource::<Assets<Font>>().get(used).unwrap().data.len()
    };
    assert_eq!(length_of_font(&mut table), font.len());

    // The font gives way to the game's own in a language that has a letter which it lacks.
    table.app.world_mut().resource_mut::<Languages>().catalogue =
        Catalogue::with([own_file("en", "live-rematch = 戻")]);
    table.frames(2);
    assert_eq!(length_of_font(&mut table), font.len() - 4);
}

#[test]
fn text_in_the_usual_font_still_shows_after_a_theme_gains_a_font() {
    let folder = Folder::new();
    folder.write("themes/mine/font.ttf", damascene_fonts_inter::INTER_VARIABLE);
    folder.write("themes/mine/theme.ron", "()");
    let mut table = folder.open(Some("mine"));
    // This stands for a name that has a letter which the theme's font lacks.
    let world = table.app.world_mut();
    let usual = world.query::<&TextFont>().iter(world).next().unwrap().clone();
    let name = world.spawn((Text::new("Name"), usual)).id();
    table.frames(2);

    folder.write("themes/mine/theme.ron", r#"(font: "font.ttf")"#);
    table.run_until(|table| table.get::<ActiveTheme>().font().is_some());
    table.frames(3);
    let glyphs = &table.app.world().get::<TextLayoutInfo>(name).unwrap().glyphs;
    let images = table.get::<Assets<Image>>();
    assert_eq!(glyphs.iter().filter(|it| images.contains(it.atlas_info.texture)).count(), 4);
}

#[test]
fn a_built_in_theme_stands_in_until_a_slow_one_is_loaded_and_drawn() {
    let folder = Folder::new();
    folder.write("themes/slow/theme.ron", r#"(colours: (paper: "00f"))"#);
    let is_blue = |table: &mut Table| {
        let ten = face(table, card("TS"));
        ten.get_color_at(ten.width() - 8, 12).unwrap().to_srgba() == Srgba::BLUE
    };
    // The first game starts Bevy's pools.
    folder.launch(None);
    let pools: [&TaskPool; 2] = [IoTaskPool::get(), AsyncComputeTaskPool::get()];
    for loading_or_drawing in pools {
        let busy = occupy(loading_or_drawing);
        let mut table = folder.launch(Some("slow"));
        assert_eq!(
            table.get::<ClearColor>().0,
            table.get::<ActiveTheme>().palette.felt_edge.into()
        );
        let shown = [Picture::Table, Picture::Back, Picture::Face(card("TS"))];
        table.run_until(|table| {
            shown.iter().all(|it| table.get::<PictureCache>().size(it).is_some())
        });
        assert!(!is_blue(&mut table));
        drop(busy);
        table.settle();
        assert!(is_blue(&mut table));
    }
}

#[test]
fn themes_in_files_of_one_name_are_all_kept_and_are_called_by_their_titles() {
    let folder = Folder::new();
    let dropped = |table: &mut Table, name: &str, bytes: &[u8]| {
        folder.write(name, bytes);
        folder.drop_on(table, name);
    };
    let ways: [(Table, &dyn Fn(&mut Table, &str, &[u8])); 2] =
        [(folder.open(None), &dropped), (Table::in_browser(1), &choose)];
    for (mut table, add) in ways {
        for (theme, title) in [
            (r#"(title: "Plum")"#, "Plum"),
            (r#"(title: "Pear")"#, "Pear"),
            (r#"(title: "Plum")"#, "Plum"),
            (r#"(title: "Plum", table: Colour("000"))"#, "Plum (2)"),
        ] {
            add(&mut table, "Archive.zip", &zipped(theme));
            assert!(table.says(&format!("The theme \"{title}\" is installed")), "{title}");
        }
        let listings = &table.get::<ThemeLibrary>().listings;
        let own = listings.iter().filter(|theme| theme.origin == Origin::Player);
        assert_eq!(Vec::from_iter(own.map(|theme| &*theme.title)), ["Plum", "Pear", "Plum (2)"]);
    }
}

#[test]
fn a_theme_is_called_by_its_title_before_it_is_removed() {
    let mut table = Table::in_browser(1);
    choose(&mut table, "Archive.zip", &zipped(r#"(title: "Plum")"#));
    table.keys(&[Key::Escape]);
    ["Themes", "Remove"].into_iter().for_each(|name| table.press(name));
    assert!(table.says("This erases \"Plum\"") && !table.says("Archive"));
}

#[test]
fn a_file_that_is_no_theme_gets_a_plain_message_on_the_desktop_and_in_a_browser() {
    let (folder, whole) = (Folder::new(), zipped("()"));
    let cases: [(&str, &[u8], &str); 6] = [
        ("plum.zip", b"", "\"plum.zip\" could not be imported: it is empty"),
        ("plum.zip", b"<html>", "its name ends in .zip, but it is another kind of file"),
        ("plum.zip", &whole[..whole.len() / 2], "plum.zip: expected a zip: it is cut short"),
        ("plum.rar", b"Rar!", "it is not a theme, a deck, a game or a profile"),
        ("plum.ron", b"(version: 1, title: \"Plum\")", "has to be called theme.ron"),
        ("backup.txt", b"(version: 999, content: ())", "newer version"),
    ];
    let (mut desktop, mut browser) = (folder.open(None), Table::in_browser(1));
    for (name, bytes, message) in cases {
        folder.write(name, bytes);
        folder.drop_on(&mut desktop, name);
        choose(&mut browser, name, bytes);
        assert!(desktop.says(message) && browser.says(message), "{message}");
    }
    choose(&mut browser, "paris.svg", b"<svg/>");
    assert!(browser.says("has to be zipped"));
}

/// The titles of the themes that the picker offers, in their order.
fn offered(table: &mut Table) -> Vec<String> {
    table.settle();
    let titles: Vec<_> =
        table.get::<ThemeLibrary>().listings.iter().map(|it| it.title.clone()).collect();
    let mut tiles = table.controls();
    tiles.retain(|control| titles.contains(&control.0));
    tiles.sort_by_key(|(_, place)| (place.min.y as i32, place.min.x as i32));
    tiles.into_iter().map(|tile| tile.0).collect()
}

fn is_ticked(table: &mut Table, title: &str) -> bool {
    let world = table.app.world_mut();
    let mut nodes = world.query::<&bevy::a11y::AccessibilityNode>();
    nodes.iter(world).any(|it| it.label() == Some(title) && it.toggled() == Some(true.into()))
}

#[test]
fn each_tab_offers_only_the_themes_that_have_that_part_and_ticks_the_one_that_is_inherited() {
    let folder = Folder::new();
    folder.write(
        "themes/a/theme.ron",
        r#"(title: "Plum", extend: "midnight", table: Colour("402060"))"#,
    );
    folder.write("themes/b/theme.ron", r#"(title: "Cream", colours: (paper: "ffe0c0"))"#);
    let mut table = folder.open(Some("a"));
    table.keys(&[Key::F7]);
    let all = offered(&mut table);
    assert_eq!(all[..4], ["Classic", "Large print", "Midnight", "Pixel"]);
    assert_eq!(all[all.len() - 2..], ["Cream", "Plum"]);
    for (tab, own, ticked) in [
        ("Deck", &["Cream"][..], "Midnight"),
        ("Back", &[], "Midnight"),
        ("Table", &["Plum"], "Plum"),
    ] {
        table.press(tab);
        let mut titles = offered(&mut table);
        titles.retain(|title| ["Cream", "Plum"].contains(&title.as_str()));
        assert!(titles == own && is_ticked(&mut table, ticked), "{tab}: {titles:?}");
    }
}

#[test]
fn a_long_list_opens_at_the_chosen_theme_and_draws_and_keeps_what_is_in_sight() {
    let folder = Folder::new();
    (10..70).for_each(|number| folder.write(&format!("themes/t{number}/theme.ron"), "()"));
    let mut table = folder.open(Some("t69"));
    let cache = folder.folder.path().join("cache");
    table.app.insert_resource(Platform { cache_folder: Some(cache.clone()), ..default() });
    table.resize(640.0, 480.0, 1.0);
    table.keys(&[Key::F7]);
    let is_drawn = |table: &Table, name: &str| {
        let sample = Picture::Sample(name.to_owned(), ThemePart::All);
        table.get::<PictureCache>().size(&sample).is_some()
    };
    table.run_until(|table| is_drawn(table, "t69"));
    assert!(!is_drawn(&table, "t57") && table.place_of("t69").max.y < 480.0);
    table.settle();
    assert!(is_drawn(&table, "t57") && !is_drawn(&table, "t30") && !table.says("Page"));
    assert!(fs::read_dir(cache.join("theme-samples")).unwrap().count() > 8);
    table.keys(&[Key::ArrowUp, Key::Enter]);
    assert_eq!(table.player().settings().theme, ThemeChoice::of("t65"));

    let mut table = folder.open(Some("t69"));
    table.app.insert_resource(Platform { cache_folder: Some(cache), ..default() });
    table.keys(&[Key::F7]);
    table.run_until(|table| is_drawn(table, "t66"));
    assert!(is_drawn(&table, "t69"), "kept pictures appear together");
}
