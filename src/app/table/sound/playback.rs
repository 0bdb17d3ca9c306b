//! Turns each sound into a recording, a gain and a speed for the platform to play.

use std::{
    collections::HashMap,
    mem::{Discriminant, discriminant},
    sync::Arc,
    time::Duration,
};

use bevy::prelude::*;

use super::{
    built_in::{TAKES, record},
    event::Sound,
    synth::wav,
};
use crate::{
    app::base::{
        art::active_theme::ActiveTheme,
        frame::{AddToStage, Phase},
        player::Player,
    },
    theme::SoundKind,
};

/// The seconds in which a sound's weight in the crowd falls to about a third.
const CROWD_MEMORY: f32 = 0.25;

pub fn plugin(app: &mut App) {
    app.add_message::<SpeakerRequest>().add_to(Phase::Draw, request_playback);
}

/// What the platform's sound output is asked to do.
#[derive(Message, Clone, Debug)]
pub enum SpeakerRequest {
    /// Sound is switched on, so the platform may open a device.
    TurnOn,
    /// Sound is switched off, so the platform lets go of its device.
    TurnOff,
    Play(Playback),
}

/// One sound to play now.
#[derive(Clone, Debug)]
pub struct Playback {
    pub wav: Wav,
    /// The factor by which each sample is multiplied.
    pub gain: f32,
    /// The factor by which the speed, and so the pitch, is multiplied.
    pub speed: f32,
}

/// The bytes of a WAV file.
pub type Wav = Arc<[u8]>;

/// The sound of a theme that stands for this one.
fn kind_in_theme(sound: Sound) -> SoundKind {
    match sound {
        Sound::Shuffle => SoundKind::Deal,
        Sound::PickUp | Sound::Turn => SoundKind::PickUp,
        Sound::Flick | Sound::Drop | Sound::Pack | Sound::Pair => SoundKind::Drop,
        Sound::Home(_) | Sound::Reward(_) => SoundKind::Home,
        Sound::Refusal => SoundKind::Refusal,
        Sound::Win => SoundKind::Win,
    }
}

/// A theme has one recording of each sound. Those that are not notes vary in speed.
fn speed_in_theme(sound: Sound, take: u8) -> f32 {
    match kind_in_theme(sound) {
        SoundKind::Deal | SoundKind::PickUp | SoundKind::Drop => {
            0.92.lerp(1.08, f32::from(take) / f32::from(TAKES - 1))
        }
        SoundKind::Home | SoundKind::Refusal | SoundKind::Win => sound.pitch(),
    }
}

/// The built-in recordings, each made when it is first needed.
#[derive(Default)]
struct Takes {
    recorded: HashMap<(Sound, u8), Wav>,
    last: HashMap<Discriminant<Sound>, u8>,
}

impl Takes {
    /// Any take of this sound except the last one.
    fn choose(&mut self, sound: Sound) -> u8 {
        let last = self.last.entry(discriminant(&sound)).or_default();
        *last = (*last + rand::random_range(1..TAKES)) % TAKES;
        *last
    }

    fn wav(&mut self, sound: Sound, take: u8) -> Wav {
        self.recorded
            .entry((sound, take))
            .or_insert_with(|| wav(&record(sound, take)).into())
            .clone()
    }
}

/// The sounds of the last moments. Each makes the next one softer, so that many in a row are about as
/// loud as one.
#[derive(Default)]
struct Crowd {
    size: f32,
    counted_at: Duration,
}

impl Crowd {
    /// Adds a sound, and returns its gain.
    fn admit(&mut self, sound: Sound, now: Duration) -> f32 {
        let weight = match sound {
            Sound::Refusal | Sound::Win => return 1.0,
            // A note rings on under the next ones.
            Sound::Home(_) | Sound::Reward(_) => 0.8,
            _ => 0.25,
        };
        let size = self.size * ops::exp(-(now - self.counted_at).as_secs_f32() / CROWD_MEMORY);
        *self = Self { size: size + weight, counted_at: now };
        (1.0 + size).sqrt().recip()
    }
}

fn request_playback(
    (mut sounds, mut speaker): (MessageReader<Sound>, MessageWriter<SpeakerRequest>),
    (player, theme, time): (Res<Player>, Res<ActiveTheme>, Res<Time<Real>>),
    (mut takes, mut crowd, mut was_on): (Local<Takes>, Local<Crowd>, Local<bool>),
) {
    let settings = player.settings();
    let is_on = settings.sound && settings.volume > 0;
    if std::mem::replace(&mut *was_on, is_on) != is_on {
        speaker.write(if is_on { SpeakerRequest::TurnOn } else { SpeakerRequest::TurnOff });
    }
    // The setting is squared, so that each of its steps sounds about the same size.
    let volume = (f32::from(settings.volume) / 100.0).powi(2);
    for &sound in sounds.read().filter(|_| is_on) {
        let take = takes.choose(sound);
        let (wav, speed) = match theme.sound(kind_in_theme(sound)) {
            Some(own) => (own, speed_in_theme(sound, take)),
            None => (takes.wav(sound, take), 1.0),
        };
        let gain = volume * crowd.admit(sound, time.elapsed());
        speaker.write(SpeakerRequest::Play(Playback { wav, gain, speed }));
    }
}
