//! The game's own sounds: cards on felt, and the notes of wooden bars in E major.

use super::{
    event::Sound,
    synth::{Envelope, Track},
};
use crate::app::table::reward::Reward;

/// How many recordings each sound has, so that it varies.
pub const TAKES: u8 = 5;

/// The frequency of the ace's note, which is the E above middle C.
const TONIC: f32 = 329.63;
const THIRD: f32 = TONIC * 1.26;
const FIFTH: f32 = TONIC * 1.498;

/// One take of a sound. Each note is made at its own pitch, because a recording that is played faster
/// gets shrill.
pub fn record(sound: Sound, take: u8) -> Vec<f32> {
    let mut track = Track::new(take.into());
    let note = TONIC * sound.pitch();
    match sound {
        Sound::Shuffle => track.riffle(),
        Sound::Flick => track.flick(0.0, 1.0),
        Sound::PickUp => track.slide(0.0, 1.0),
        Sound::Drop => track.pat(0.0, 1.0),
        Sound::Turn => {
            track.slide(0.0, 0.5);
            track.flick(0.02, 1.0);
        }
        Sound::Pack => {
            track.slide(0.0, 0.6);
            track.pat(0.01, 1.0);
            track.pat(0.1, 0.5);
        }
        Sound::Pair => {
            track.pat(0.0, 1.0);
            track.bar(0.0, FIFTH, 0.06, 0.09);
            track.pat(0.06, 0.7);
            track.bar(0.06, 2.0 * TONIC, 0.08, 0.09);
        }
        Sound::Home(_) => {
            track.pat(0.0, 0.7);
            track.bar(0.0, note, 0.11, 0.2);
        }
        Sound::Reward(Reward::Streak(_)) => track.bar(0.0, note, 0.1, 1.0),
        Sound::Reward(Reward::Suit) => track.arpeggio(&[2.0 * THIRD, 2.0 * FIFTH, 4.0 * TONIC]),
        Sound::Reward(Reward::Run) => track.arpeggio(&[FIFTH, note, 2.0 * THIRD, 2.0 * FIFTH]),
        Sound::Refusal => {
            track.bar(0.0, FIFTH / 2.0, 0.045, 1.0);
            track.bar(0.1, THIRD / 2.0, 0.055, 1.0);
        }
        Sound::Win => track.fanfare(),
    }
    let decibels = track.about(decibels(sound), 0.03);
    track.finish(decibels)
}

/// The loudness of a sound at full volume. The more often it is heard, the softer it is.
fn decibels(sound: Sound) -> f32 {
    match sound {
        Sound::Flick => -30.0,
        Sound::PickUp => -29.0,
        Sound::Shuffle | Sound::Turn => -28.0,
        Sound::Drop | Sound::Pack | Sound::Refusal => -27.0,
        Sound::Pair | Sound::Reward(Reward::Streak(_)) => -26.0,
        Sound::Home(_) | Sound::Reward(_) => -25.0,
        Sound::Win => -22.5,
    }
}

impl Track {
    /// A card landing flat on felt.
    fn pat(&mut self, start: f32, level: f32) {
        let (decay, thud) = (self.about(0.015, 0.2), self.about(165.0, 0.15));
        self.rustle(start, 350.0..2200.0, Envelope { attack: 0.002, decay }, level);
        self.tone(start, thud, Envelope { attack: 0.003, decay: 0.018 }, 0.16 * level);
    }

    /// The edge of a card snapping down, which is lighter and brighter than a pat.
    fn flick(&mut self, start: f32, level: f32) {
        let (decay, body) = (self.about(0.009, 0.25), self.about(260.0, 0.2));
        self.rustle(start, 1000.0..3600.0, Envelope { attack: 0.002, decay }, level);
        self.tone(start, body, Envelope { attack: 0.002, decay: 0.008 }, 0.08 * level);
    }

    /// A card sliding over another.
    fn slide(&mut self, start: f32, level: f32) {
        let attack = self.about(0.022, 0.2);
        self.rustle(start, 1400.0..3800.0, Envelope { attack, decay: 0.02 }, level);
    }

    /// A deck being riffled. The cards fall faster and faster, and it ends before the first is dealt.
    fn riffle(&mut self) {
        const LENGTH: f32 = 0.3;
        let mut start = 0.0;
        while start < LENGTH {
            let share = start / LENGTH;
            let level = self.about(0.3 + 3.0 * share * (1.0 - share), 0.3);
            self.rustle(start, 800.0..3400.0, Envelope { attack: 0.0015, decay: 0.005 }, level);
            start += self.about(0.024 - 0.012 * share, 0.25);
        }
    }

    /// A wooden bar that is struck. Its overtones fade as they near the frequencies at which the ear
    /// is most sensitive, so a high note is as mellow as a low one.
    fn bar(&mut self, start: f32, frequency: f32, decay: f32, level: f32) {
        for (ratio, share) in [(1.0, 1.0), (2.0, 0.22), (4.0, 0.1)] {
            let mellow = 1.0 / (1.0 + (frequency * ratio / 2200.0).powi(4));
            let level = self.about(level * share * mellow, 0.15);
            let envelope = Envelope { attack: 0.004, decay: decay / ratio };
            self.tone(start, frequency * ratio, envelope, level);
        }
    }

    fn arpeggio(&mut self, notes: &[f32]) {
        for (place, &note) in notes.iter().enumerate() {
            self.bar(0.03 + 0.07 * place as f32, note, 0.12, 1.0);
        }
    }

    /// A rising chord.
    fn fanfare(&mut self) {
        const NOTES: [(f32, f32); 8] = [
            (0.0, TONIC),
            (0.11, THIRD),
            (0.22, FIFTH),
            (0.33, 2.0 * TONIC),
            (0.55, FIFTH),
            (0.66, 2.0 * TONIC),
            (0.66, 2.0 * THIRD),
            (0.68, 2.0 * FIFTH),
        ];
        for (start, note) in NOTES {
            self.bar(start, note, 0.16 + 0.2 * start, 1.0 - 0.4 * start);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::{
        super::synth::{RATE, loudness, wav},
        *,
    };
    use crate::rules::Rank;

    fn every_sound() -> impl Iterator<Item = Sound> {
        use Sound::{Drop, Flick, Pack, Pair, PickUp, Refusal, Shuffle, Turn, Win};
        let rewards = [Reward::Suit, Reward::Run, Reward::Streak(2), Reward::Streak(u8::MAX)];
        let others = [Shuffle, Flick, PickUp, Drop, Turn, Pack, Pair, Refusal, Win];
        Rank::all().map(Sound::Home).chain(rewards.map(Sound::Reward)).chain(others)
    }

    #[test]
    fn every_take_decodes_has_headroom_and_an_even_loudness_and_no_click() {
        for (sound, take) in every_sound().flat_map(|it| (0..TAKES).map(move |take| (it, take))) {
            let file = Cursor::new(wav(&record(sound, take)));
            let samples: Vec<f32> = rodio::Decoder::new_wav(file).unwrap().collect();
            assert!(samples.len() as f32 / RATE < 3.0, "{sound:?}");
            assert!(samples.iter().all(|sample| sample.abs() < 0.6), "{sound:?}");
            assert!((-31.0..-21.5).contains(&loudness(&samples)), "{sound:?}");
            // A click is a step, which the fourth difference brings out.
            let padded = [&[0.0; 4], &samples[..], &[0.0; 4]].concat();
            let step = |it: &[f32]| it[0] - 4.0 * it[1] + 6.0 * it[2] - 4.0 * it[3] + it[4];
            let sharpest = padded.windows(5).map(step).fold(0.0, |most, it| it.abs().max(most));
            assert!(sharpest < 0.06, "{sound:?}: {sharpest}");
            assert!(samples[0].abs() < 0.001 && samples[samples.len() - 1] == 0.0, "{sound:?}");
        }
    }

    #[test]
    fn the_notes_rise_with_the_rank_and_with_the_streak() {
        // After the card's own noise, a note crosses zero twice in each period.
        let frequency = |sound| {
            let samples = record(sound, 0);
            let tail = &samples[(0.2 * RATE) as usize..(0.4 * RATE) as usize];
            tail.windows(2).filter(|pair| (pair[0] < 0.0) != (pair[1] < 0.0)).count()
        };
        let rises = |lower: &usize, higher: &usize| lower < higher;
        assert!(Rank::all().map(Sound::Home).map(frequency).is_sorted_by(rises));
        assert!((2..=14).map(Reward::Streak).map(Sound::Reward).map(frequency).is_sorted_by(rises));
    }
}
