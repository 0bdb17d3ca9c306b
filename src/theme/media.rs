//! Checks fonts and sounds, because the engine does not, and panics on a bad one.

use hound::{SampleFormat, WavReader};
use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::pen::NullPen,
    raw::TableProvider,
};

use super::{error::Problem, limits};

pub(super) fn check_font(bytes: &[u8]) -> Result<(), Problem> {
    let wrong = |reason: &str| Problem::unreadable("a TrueType or OpenType font", reason);
    let font = FontRef::new(bytes).map_err(|_| {
        wrong(match bytes {
            [b'w', b'O', b'F', ..] => "it is a web font, which has to be converted first",
            [b't', b't', b'c', b'f', ..] => "it is a collection of several fonts",
            _ => "it is another kind of file, or is damaged",
        })
    })?;
    let metrics = font.metrics(Size::unscaled(), LocationRef::default());
    let em = f32::from(metrics.units_per_em);
    let is_named = font.localized_strings(skrifa::string::StringId::FAMILY_NAME).next().is_some();
    if em < 16.0 || font.hmtx().is_err() || !is_named {
        return Err(wrong("it has no name or no measurements"));
    }
    let (letters, outlines) = (font.charmap(), font.outline_glyphs());
    let sizes = font.glyph_metrics(Size::unscaled(), LocationRef::default());
    for letter in ('0'..='9').chain('A'..='Z').chain('a'..='z') {
        let glyph = letters.map(letter).and_then(|glyph| outlines.get(glyph));
        if glyph.is_none_or(|glyph| glyph.draw(Size::unscaled(), &mut NullPen).is_err()) {
            return Err(wrong(&format!("it cannot draw \"{letter}\"")));
        }
    }
    // Each glyph is drawn into a texture, so it must not be too large.
    let mut boxes = letters.mappings().take(100_000).filter_map(|(_, glyph)| sizes.bounds(glyph));
    if boxes.any(|ink| (ink.x_max - ink.x_min).max(ink.y_max - ink.y_min) > 16.0 * em) {
        return Err(wrong("it has a letter over 16 times its size"));
    }
    Ok(())
}

/// Whether a font that has been checked has each letter of a text.
#[cfg(feature = "app")]
pub(crate) fn has_letters(font: &[u8], text: &str) -> bool {
    let mut letters = text.chars().filter(|it| !it.is_ascii() && it.is_alphabetic());
    letters.all(|letter| FontRef::new(font).is_ok_and(|font| font.charmap().map(letter).is_some()))
}

pub(super) fn check_sound(bytes: &[u8]) -> Result<(), Problem> {
    let wrong = |reason: &str| Problem::unreadable("an uncompressed WAV sound", reason);
    let mut reader = WavReader::new(bytes).map_err(|error| {
        wrong(match error {
            _ if !bytes.starts_with(b"RIFF") => "it is another kind of file",
            hound::Error::Unsupported => "it is compressed",
            _ => "it is cut short or damaged",
        })
    })?;
    let spec = reader.spec();
    if !(1..=2).contains(&spec.channels) || !(4_000..=192_000).contains(&spec.sample_rate) {
        return Err(wrong("it is not mono or stereo at 4 to 192 kHz"));
    }
    if reader.duration() == 0 {
        return Err(wrong("it is empty"));
    }
    limits::SOUND.allow(u64::from(reader.duration()) * 1000 / u64::from(spec.sample_rate))?;
    let is_valid = match (spec.sample_format, spec.bits_per_sample) {
        (SampleFormat::Int, 8 | 16 | 24 | 32) => reader.samples::<i32>().all(|one| one.is_ok()),
        // Samples may be somewhat over full scale, but not loud enough to hurt.
        (SampleFormat::Float, 32) => {
            reader.samples::<f32>().all(|one| one.is_ok_and(|level| level.abs() <= 2.0))
        }
        _ => false,
    };
    if is_valid { Ok(()) } else { Err(wrong("its samples are cut short or damaged")) }
}
