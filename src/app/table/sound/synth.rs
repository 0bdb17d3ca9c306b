//! The sounds, made from sine waves and filtered noise.

use std::{f32::consts::TAU, io::Cursor};

use bevy::{math::ops, prelude::*};
use hound::{SampleFormat, WavSpec, WavWriter};

use crate::theme::SoundKind;

/// The number of samples in a second.
pub const RATE: f32 = 44_100.0;

/// The recordings of a sound. The most frequent sounds have several, so that they vary.
pub fn takes(kind: SoundKind) -> Vec<Vec<f32>> {
    match kind {
        SoundKind::Deal => vec![riffle()],
        SoundKind::PickUp => (1..=3).map(slide).collect(),
        SoundKind::Drop => (4..=6).map(pat).collect(),
        SoundKind::Home => vec![chime()],
        SoundKind::Refusal => vec![refusal()],
        SoundKind::Win => vec![fanfare()],
    }
}

/// Samples a function of time, with both ends faded so that they do not click.
fn sampled(seconds: f32, mut at: impl FnMut(f32) -> f32) -> Vec<f32> {
    let sample = |index: usize| {
        let time = index as f32 / RATE;
        at(time) * (time / 0.002).min((seconds - time) / 0.02).min(1.0)
    };
    (0..(seconds * RATE) as usize).map(sample).collect()
}

/// Noise between two frequencies, which is the sound of paper.
fn rustle(seed: u32, low: f32, high: f32) -> impl FnMut() -> f32 {
    let pull = |frequency: f32| 1.0 - ops::exp(-TAU * frequency / RATE);
    let (low, high) = (pull(low), pull(high));
    let (mut state, mut bright, mut soft, mut dull) = (seed, 0.0, 0.0, 0.0);
    move || {
        state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        bright += high * (state as i32 as f32 / i32::MAX as f32 - bright);
        soft += high * (bright - soft);
        dull += low * (soft - dull);
        soft - dull
    }
}

/// A wooden bar struck at time 0.
fn bar(time: f32, frequency: f32, ring: f32) -> f32 {
    let partial = |ratio: f32, level: f32| {
        level * ops::sin(TAU * frequency * ratio * time) * ops::exp(-time * ratio / ring)
    };
    if time < 0.0 {
        0.0
    } else {
        (partial(1.0, 1.0) + partial(2.0, 0.18) + partial(4.0, 0.12)) * (time / 0.004).min(1.0)
    }
}

/// A card sliding off its pile.
fn slide(seed: u32) -> Vec<f32> {
    let mut paper = rustle(seed, 1200.0, 3600.0 + 500.0 * seed as f32);
    sampled(0.09, |time| 0.36 * paper() * (time / 0.025).min(1.0) * ops::exp(-time / 0.03))
}

/// A card landing on felt.
fn pat(seed: u32) -> Vec<f32> {
    let mut paper = rustle(seed, 400.0, 1500.0 + 200.0 * seed as f32);
    let thud = 110.0 + 9.0 * seed as f32;
    sampled(0.1, |time| 0.75 * paper() * ops::exp(-time / 0.012) + 0.2 * bar(time, thud, 0.022))
}

/// A deck being riffled, faster towards the end.
fn riffle() -> Vec<f32> {
    const LENGTH: f32 = 0.36;
    let mut paper = rustle(7, 700.0, 3800.0);
    sampled(LENGTH, |time| {
        let flick = (time * 38.0 + time * time * 50.0).fract();
        0.5 * paper() * ops::exp(-flick * 4.0) * ops::sin(time / LENGTH * TAU / 2.0)
    })
}

/// The ace's note. Higher ranks play it faster.
fn chime() -> Vec<f32> {
    sampled(0.6, |time| 0.2 * bar(time, 329.63, 0.13))
}

fn refusal() -> Vec<f32> {
    sampled(0.36, |time| 0.24 * (bar(time, 196.0, 0.05) + bar(time - 0.1, 164.81, 0.06)))
}

/// A rising chord in the key of the home notes.
fn fanfare() -> Vec<f32> {
    const NOTES: [(f32, f32); 8] = [
        (0.0, 329.63),
        (0.11, 415.3),
        (0.22, 493.88),
        (0.33, 659.26),
        (0.55, 493.88),
        (0.66, 659.26),
        (0.66, 830.61),
        (0.68, 987.77),
    ];
    sampled(2.2, |time| {
        NOTES.iter().map(|&(start, note)| 0.12 * bar(time - start, note, 0.18 + start * 0.25)).sum()
    })
}

/// The samples as a 16-bit mono WAV file.
pub fn wav(samples: &[f32]) -> Vec<u8> {
    let format = WavSpec {
        channels: 1,
        sample_rate: RATE as u32,
        bits_per_sample: 16,
        sample_format: SampleFormat::Int,
    };
    let mut file = Cursor::new(Vec::new());
    let written = WavWriter::new(&mut file, format).and_then(|mut writer| {
        samples
            .iter()
            .try_for_each(|sample| writer.write_sample((sample * f32::from(i16::MAX)) as i16))?;
        writer.finalize()
    });
    written.expect("writing to memory cannot fail");
    file.into_inner()
}
