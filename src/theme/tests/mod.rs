//! Themes, made in a folder as a player would make them.

mod bench;
mod cardsets;
mod documented;
mod escapes;
mod faces;
mod importing;
mod inheriting;
mod letters;
mod limits;
mod mistakes;
mod painting;
mod slow;
mod version_1;
mod version_2;
mod watching;
mod wording;

use std::{
    fs,
    io::{Cursor, Write},
    path::{Path, PathBuf},
};

use glam::UVec2;
use image::{ImageFormat, RgbImage};
use resvg::tiny_skia::{Color, Pixmap};
use tempfile::TempDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use super::{ColourSettings, Library, Painter, Rgba, Theme, ThemeChoice, canvas};
use crate::rules::{Card, Rank, Suit};

const CARD: UVec2 = UVec2::new(50, 70);
const RED: Rgba = Rgba([255, 0, 0, 255]);
const BLUE: Rgba = Rgba([0, 0, 255, 255]);
const BLUE_GIF: &[u8] = include_bytes!("../../../tests/fixtures/themes/blue.gif");
const BLUE_JPEG: &[u8] = include_bytes!("../../../tests/fixtures/themes/blue.jpg");

/// A home folder. Its themes are in `themes/`, and the one under test is `themes/mine/`.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    fn with(theme: impl AsRef<[u8]>) -> Self {
        let home = Self::new();
        home.add("theme.ron", theme);
        home
    }

    fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    fn write(&self, path: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, bytes).unwrap();
        path
    }

    fn add(&self, file: &str, bytes: impl AsRef<[u8]>) -> &Self {
        self.write(&format!("themes/mine/{file}"), bytes);
        self
    }

    fn library(&self) -> Library {
        Library::at(self.path("themes")).with_shared(self.path("share"))
    }

    #[track_caller]
    fn load(&self, name: &str) -> Theme {
        match self.library().load(&ThemeChoice::of(name)) {
            Ok(theme) => theme,
            Err(error) => panic!("{error}"),
        }
    }

    #[track_caller]
    fn painter(&self) -> Painter {
        Painter::new(self.load("mine"), ColourSettings::default())
    }

    #[track_caller]
    fn assert_refused(&self, message: &str) {
        let error = self.library().load(&ThemeChoice::of("mine")).unwrap_err();
        assert_says(&error.to_string(), message);
    }

    /// Checks the error message, and that a failed install leaves nothing behind.
    #[track_caller]
    fn assert_not_installed(&self, source: &Path, message: &str) {
        let count = || fs::read_dir(self.path("themes")).map_or(0, Iterator::count);
        let before = count();
        assert_says(&self.library().install(source, None).unwrap_err().to_string(), message);
        assert_eq!(count(), before);
    }
}

#[track_caller]
fn assert_says(error: &str, message: &str) {
    assert!(error.replace('\\', "/").contains(message), "{error}\ndoes not say\n{message}");
}

fn card(rank: u8, suit: Suit) -> Card {
    Card::new(Rank::new(rank).unwrap(), suit)
}

/// A colour that only this card has.
fn colour_of(card: Card) -> Rgba {
    Rgba([card.rank().number() * 16, card.suit() as u8 * 64, 99, 255])
}

fn pixel(picture: &Pixmap, x: u32, y: u32) -> Rgba {
    let pixel = picture.pixel(x, y).unwrap().demultiply();
    Rgba([pixel.red(), pixel.green(), pixel.blue(), pixel.alpha()])
}

fn middle(picture: &Pixmap) -> Rgba {
    pixel(picture, picture.width() / 2, picture.height() / 2)
}

/// Every face is its own card's colour, from side to side.
#[track_caller]
fn assert_right_faces(theme: Theme) {
    let painter = Painter::new(theme, ColourSettings::default());
    for card in Card::all() {
        let face = painter.face(card, CARD, None);
        let samples = [(2, 35), (47, 35), (25, 2), (25, 67)].map(|(x, y)| pixel(&face, x, y));
        assert_eq!(samples, [colour_of(card); 4], "{card}");
    }
}

fn svg(content: &str) -> String {
    format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 50 70'>{content}</svg>")
}

fn plain_svg(colour: Rgba) -> String {
    svg(&format!("<rect width='50' height='70' fill='{colour}'/>"))
}

fn png(Rgba([red, green, blue, alpha]): Rgba) -> Vec<u8> {
    let mut picture = canvas::blank(UVec2::new(10, 15));
    picture.fill(Color::from_rgba8(red, green, blue, alpha));
    picture.encode_png().unwrap()
}

/// A rectangle for each card in its own colour, and a blue back.
fn sheet_elements(id: impl Fn(Card) -> String) -> String {
    let element = |id: String, place: usize, colour: Rgba| {
        let x = place * 30;
        format!(
            "<g id='{id}' transform='translate({x} 5)'><rect width='20' height='30' fill='{colour}'/></g>"
        )
    };
    let cards = Card::all().map(|card| element(id(card), card.index(), colour_of(card)));
    cards.chain([element("back".to_owned(), 52, BLUE)]).collect()
}

fn usual_id(card: Card) -> String {
    format!("{}-{}", card.rank().name(), card.suit().name())
}

fn wav(samples: u32) -> Vec<u8> {
    let sample_format = hound::SampleFormat::Int;
    let spec =
        hound::WavSpec { channels: 1, sample_rate: 8000, bits_per_sample: 16, sample_format };
    let mut bytes = Cursor::new(Vec::new());
    let mut writer = hound::WavWriter::new(&mut bytes, spec).unwrap();
    (0..samples).for_each(|sample| writer.write_sample(sample as i16).unwrap());
    writer.finalize().unwrap();
    bytes.into_inner()
}

/// A card that is a circle of one colour, on a transparent background.
fn round_png(colour: Rgba) -> Vec<u8> {
    let mut picture = canvas::blank(UVec2::splat(80));
    let circle = canvas::rounded(canvas::whole(&picture), 40.0);
    canvas::fill(&mut picture, &circle, colour);
    picture.encode_png().unwrap()
}

/// A picture of one colour as a BMP or a PPM.
fn uncompressed(Rgba([red, green, blue, _]): Rgba, size: UVec2, format: ImageFormat) -> Vec<u8> {
    let picture = RgbImage::from_pixel(size.x, size.y, [red, green, blue].into());
    let mut bytes = Cursor::new(Vec::new());
    if format == ImageFormat::Pnm {
        write!(bytes, "P6\n# A card\n{} {}\n255\n", size.x, size.y).unwrap();
        bytes.write_all(&picture).unwrap();
    } else {
        picture.write_to(&mut bytes, format).unwrap();
    }
    bytes.into_inner()
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, bytes) in files {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}
