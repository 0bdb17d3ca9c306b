//! Makes recordings from filtered noise and sine waves.

use std::{
    f32::consts::{PI, SQRT_2, TAU},
    io::Cursor,
    ops::Range,
};

use bevy::{math::ops, prelude::*};
use hound::{SampleFormat, WavSpec, WavWriter};

/// The number of samples in a second. Most outputs have this rate, and need not convert it.
pub const RATE: f32 = 48_000.0;

/// Nothing above this frequency is kept, so that no sound is sharp.
const BRIGHTEST: f32 = 6500.0;
/// A sound that dies away is followed for this many times its decay, which is to 60 dB below its start.
const DECAYS: f32 = 7.0;

fn samples_in(seconds: f32) -> usize {
    (seconds * RATE) as usize
}

/// Rises smoothly from 0 to 1 as `share` does.
fn smooth(share: f32) -> f32 {
    let share = share.min(1.0);
    share * share * (3.0 - 2.0 * share)
}

/// How a sound swells and dies away, in seconds.
#[derive(Clone, Copy)]
pub struct Envelope {
    pub attack: f32,
    /// After the attack, the level falls to about a third in this time.
    pub decay: f32,
}

impl Envelope {
    fn levels(self) -> impl Iterator<Item = f32> {
        let (attack, fall) = (samples_in(self.attack), ops::exp(-1.0 / (self.decay * RATE)));
        let rising = (0..attack).map(move |index| smooth(index as f32 / attack as f32));
        let falling = std::iter::successors(Some(1.0), move |level| Some(level * fall));
        rising.chain(falling.take(samples_in(self.decay * DECAYS)))
    }
}

/// A filter that lets low frequencies pass, and falls by 12 dB in each octave above them.
fn low_pass(frequency: f32) -> impl FnMut(f32) -> f32 {
    let warped = ops::tan(PI * frequency / RATE);
    let scale = 1.0 / (1.0 + warped * (warped + SQRT_2));
    let (mut band_state, mut low_state) = (0.0, 0.0);
    move |sample| {
        let band = scale * (band_state + warped * (sample - low_state));
        let low = low_state + warped * band;
        (band_state, low_state) = (2.0 * band - band_state, 2.0 * low - low_state);
        low
    }
}

/// A filter that lets high frequencies pass, and falls by 6 dB in each octave below them.
fn high_pass(frequency: f32) -> impl FnMut(f32) -> f32 {
    let (pull, mut low) = (1.0 - ops::exp(-TAU * frequency / RATE), 0.0);
    move |sample| {
        low += pull * (sample - low);
        sample - low
    }
}

/// The level of the loudest tenth of a second, in decibels. Low frequencies count for less, as they do
/// for the ear. `scripts/check-sound` measures in the same way.
pub fn loudness(samples: &[f32]) -> f32 {
    let powers: Vec<f32> =
        samples.iter().copied().map(high_pass(400.0)).map(|it| it * it).collect();
    let blocks: Vec<f32> = powers.chunks(samples_in(0.01)).map(|it| it.iter().sum()).collect();
    let windows = (0..blocks.len()).map(|first| blocks[first..].iter().take(10).sum::<f32>());
    10.0 * ops::log10(windows.fold(0.0, f32::max) / samples_in(0.1) as f32)
}

/// A recording that is being made. The same seed always gives the same samples.
pub struct Track {
    samples: Vec<f32>,
    seed: u32,
}

impl Track {
    pub fn new(seed: u32) -> Self {
        Self { samples: Vec::new(), seed: seed.wrapping_add(1).wrapping_mul(0x9e37_79b9) }
    }

    /// A random number from -1 to 1.
    fn random(&mut self) -> f32 {
        self.seed = self.seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        self.seed as i32 as f32 / i32::MAX as f32
    }

    /// A random number that differs from `value` by at most this share of it.
    pub fn about(&mut self, value: f32, share: f32) -> f32 {
        value * (1.0 + share * self.random())
    }

    /// Adds noise between two frequencies, which is the sound of paper.
    pub fn rustle(&mut self, start: f32, band: Range<f32>, envelope: Envelope, level: f32) {
        let (mut low, mut high) = (low_pass(self.about(band.end, 0.15)), high_pass(band.start));
        let noise: Vec<f32> = envelope.levels().map(|it| it * high(low(self.random()))).collect();
        self.add(start, level, noise);
    }

    /// Adds a sine wave.
    pub fn tone(&mut self, start: f32, frequency: f32, envelope: Envelope, level: f32) {
        let (step, mut phase) = (Vec2::from_angle(TAU * frequency / RATE), Vec2::X);
        let wave = envelope.levels().map(|level| {
            phase = step.rotate(phase);
            level * phase.y
        });
        self.add(start, level, wave);
    }

    fn add(&mut self, start: f32, level: f32, samples: impl IntoIterator<Item = f32>) {
        for (index, sample) in (samples_in(start)..).zip(samples) {
            if index >= self.samples.len() {
                self.samples.resize(index + 1, 0.0);
            }
            self.samples[index] += level * sample;
        }
    }

    /// The samples at this [`loudness`], softened and with the end faded out.
    pub fn finish(self, decibels: f32) -> Vec<f32> {
        let soft = self.samples.iter().copied().map(low_pass(BRIGHTEST)).map(low_pass(BRIGHTEST));
        let fade = |index| smooth((self.samples.len() - 1 - index) as f32 / (0.01 * RATE));
        let samples: Vec<f32> = soft.enumerate().map(|(index, it)| it * fade(index)).collect();
        let gain = ops::powf(10.0, (decibels - loudness(&samples)) / 20.0);
        samples.into_iter().map(|sample| gain * sample).collect()
    }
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
