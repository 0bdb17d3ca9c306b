use std::fs;

use bevy::{input::keyboard::Key, prelude::*};
use tempfile::TempDir;

use super::{Table, art::face, card, midgame};
use crate::{
    app::{
        art::{Dress, Look},
        layout::Layout,
        sound::SpeakerRequest,
        table::Stillness,
    },
    session::Request,
    store::MemoryStorage,
    theme::{Choice, Library, Rgba},
};

struct Studio {
    folder: TempDir,
    storage: MemoryStorage,
}

impl Studio {
    fn new() -> Self {
        Self { folder: TempDir::new().unwrap(), storage: default() }
    }

    fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.folder.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    fn open(&self, theme: Option<&str>) -> Table {
        let dress = Dress {
            library: Library::at(self.folder.path().join("themes")),
            for_this_run: theme.map(Choice::of),
        };
        let mut table = Table::dressed(self.storage.clone(), Request::Start(midgame()), dress);
        table.settle();
        table
    }
}

fn paper(table: &Table) -> Rgba {
    table.get::<Look>().palette.paper
}

fn title(table: &Table) -> &str {
    table.get::<Look>().theme.title()
}

#[test]
fn a_saved_edit_shows_and_a_broken_one_keeps_the_look_and_the_game() {
    let studio = Studio::new();
    studio.write("themes/mine/theme.ron", r#"(colours: (paper: "ffe0c0"))"#);
    let mut table = studio.open(Some("mine"));
    table.write("2c");
    let before = face(&mut table, card("TS"));

    studio.write("themes/mine/theme.ron", "(\n  colours: (papr: \"fff\"))");
    table.run_until(|table| table.says("theme.ron:2:"));
    assert!(table.says("paper"));
    assert_eq!(paper(&table), Rgba([0xff, 0xe0, 0xc0, 0xff]));

    studio.write("themes/mine/theme.ron", r#"(colours: (paper: "c0e0ff"), card: (height: 1.7))"#);
    table.run_until(|table| paper(table) == Rgba([0xc0, 0xe0, 0xff, 0xff]));
    table.settle();
    let size = table.get::<Layout>().card;
    assert!((size.y / size.x - 1.7).abs() < 0.01 && !table.says("theme.ron"));
    assert_ne!(face(&mut table, card("TS")).data, before.data);
    assert_eq!(table.steps(), 1);
    table.assert_matches_rules();
    assert_eq!(table.play().settings().theme, Choice::default(), "--theme is for one run");
}

#[test]
fn saving_a_themes_art_redraws_it() {
    let studio = Studio::new();
    let square = |colour| {
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0h9v9H0z" fill="{colour}"/></svg>"#
        )
    };
    studio.write("themes/mine/theme.ron", r#"(parts: (court: "court.svg"))"#);
    studio.write("themes/mine/court.svg", square("red"));
    let mut table = studio.open(Some("mine"));
    studio.write("themes/mine/court.svg", square("blue"));
    table.run_until(|table| {
        face(table, card("KH")).get_color_at(50, 100).unwrap().to_srgba() == Srgba::BLUE
    });
}

#[test]
fn the_picker_mixes_deck_back_and_table_and_the_choice_is_kept() {
    let studio = Studio::new();
    let mut table = studio.open(None);
    let classic = table.get::<Look>().palette;
    table.keys(&[Key::F7]);
    for name in ["Midnight", "Deck", "Classic", "Back", "Pixel"] {
        table.press(name);
    }
    table.settle();
    let mixed = table.get::<Look>().palette;
    assert!(mixed.paper == classic.paper && mixed.felt_centre != classic.felt_centre);
    let chosen = Choice {
        deck: Some("classic".into()),
        back: Some("pixel".into()),
        ..Choice::of("midnight")
    };
    assert_eq!(table.play().settings().theme, chosen);
    assert_eq!(studio.open(None).get::<Look>().palette, mixed);
}

#[test]
fn a_dropped_folder_is_installed_and_worn_and_anything_else_is_explained() {
    let studio = Studio::new();
    studio.write("downloads/plum/theme.ron", r#"(title: "Plum")"#);
    studio.write("downloads/letter.txt", "Dear all");
    let mut table = studio.open(None);
    let drop = |table: &mut Table, path: &str| {
        table.send(FileDragAndDrop::DroppedFile {
            window: table.window,
            path_buf: studio.folder.path().join(path),
        });
        table.frames(1);
        table.settle();
    };
    drop(&mut table, "downloads/letter.txt");
    assert!(table.says("could not be installed"));
    table.keys(&[Key::F7]);
    drop(&mut table, "downloads/plum");
    assert!(studio.folder.path().join("themes/plum/theme.ron").exists());
    assert!(title(&table) == "Plum" && table.controls().iter().any(|control| control.0 == "Plum"));
}

#[test]
fn a_chosen_theme_that_has_broken_or_gone_does_not_stop_the_game() {
    let studio = Studio::new();
    studio.open(None).configure(|settings| settings.theme = Choice::of("gone"));
    let mut table = studio.open(None);
    assert!(table.says("no theme called") && title(&table) == "Classic");
    table.write("2c");
    table.settle();
    table.assert_matches_rules();
    assert!(!table.says("no theme called"));
}

#[test]
fn a_theme_sets_the_motion_the_font_and_the_sounds() {
    let studio = Studio::new();
    let mut wav = std::io::Cursor::new(Vec::new());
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
    studio.write("themes/mine/tap.wav", wav.get_ref());
    studio.write("themes/mine/font.ttf", &font);
    studio.write("themes/mine/theme.ron", r#"(font: "font.ttf", sounds: (drop: "tap.wav"), motion: (shortest_flight: 0.9, longest_flight: 0.9))"#);
    let mut table = studio.open(Some("mine"));
    table.write("2c");
    table.wait(0.8);
    assert!(!table.get::<Stillness>().0);
    let mut cursor = table.get::<Messages<SpeakerRequest>>().get_cursor_current();
    table.run_until(|table| {
        cursor.read(table.get::<Messages<SpeakerRequest>>()).any(|request| {
            matches!(request, SpeakerRequest::Play(playback) if *playback.wav == **wav.get_ref())
        })
    });
    table.settle();

    let world = table.app.world_mut();
    let mut texts = world.query::<&TextFont>();
    let FontSource::Handle(used) = &texts.iter(world).next().unwrap().font else {
        panic!("the font is no asset")
    };
    assert_eq!(world.resource::<Assets<Font>>().get(used).unwrap().data.len(), font.len());
}
