//! Chooses a soft sound for what happens at the table. The platform plays it.

pub mod synth;

use std::{collections::HashMap, sync::Arc, time::Duration};

use bevy::{math::ops, prelude::*};

use crate::{
    app::{
        base::{
            art::active_theme::ActiveTheme,
            frame::{AddToStage, Phase},
            player::Player,
        },
        play::{
            happened::{GameEvent, Happened},
            tables::FrontTable,
        },
        table::{
            cards::Landed,
            celebration::Celebration,
            hand::{hands::Hands, pick::HandEvent},
        },
    },
    rules::{PileId, Rank},
    theme::SoundKind,
};

/// Cards that land closer together than this make one sound.
const SHORTEST_GAP: Duration = Duration::from_millis(45);

pub fn plugin(app: &mut App) {
    app.add_message::<Sound>()
        .add_message::<SpeakerRequest>()
        .init_resource::<Recordings>()
        .add_to(
            Phase::Draw,
            (
                load_recordings.run_if(resource_changed::<ActiveTheme>),
                choose_sounds,
                request_playback,
            ),
        );
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sound {
    Deal,
    PickUp,
    Drop,
    Home(Rank),
    Refusal,
    Win,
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

/// One or more recordings of each sound.
#[derive(Resource, Default)]
struct Recordings(HashMap<SoundKind, Vec<Wav>>);

/// Takes each sound from the theme, or else uses the built-in one, which is made only once.
fn load_recordings(
    theme: Res<ActiveTheme>,
    mut recordings: ResMut<Recordings>,
    mut built_in: Local<Recordings>,
) {
    for kind in SoundKind::ALL {
        let synthesize = || -> Vec<Wav> {
            synth::takes(kind).iter().map(|samples| synth::wav(samples).into()).collect()
        };
        let takes = match theme.sound(kind) {
            Some(wav) => vec![wav],
            None => built_in.0.entry(kind).or_insert_with(synthesize).clone(),
        };
        recordings.0.insert(kind, takes);
    }
}

fn choose_sounds(
    (mut happened, mut hand_events, mut landed): (
        MessageReader<Happened>,
        MessageReader<HandEvent>,
        MessageReader<Landed>,
    ),
    (table, parts): (FrontTable, Query<(&Celebration, &Hands)>),
    (player, time): (Res<Player>, Res<Time<Real>>),
    mut sounds: MessageWriter<Sound>,
    (mut last_landing, mut was_finishing, mut volume): (
        Local<Duration>,
        Local<bool>,
        Local<Option<(bool, u8)>>,
    ),
) {
    let celebration = parts.get(table.tables.front()).map_or(&Celebration::None, |it| it.0);
    sounds.write_batch(happened.read().last().and_then(|it| match it.event {
        GameEvent::Dealt(_) => Some(Sound::Deal),
        GameEvent::Refused(_) | GameEvent::Objected(_) => Some(Sound::Refusal),
        _ => None,
    }));
    let is_holding =
        |event: &&HandEvent| parts.get(event.table).is_ok_and(|(_, hands)| hands.held.is_some());
    if hand_events.read().filter(is_holding).count() > 0 {
        sounds.write(Sound::PickUp);
    }
    // After the cascade the cards return to the foundations in silence.
    let is_over =
        !table.tables.is_split && table.board().is_won() && *celebration != Celebration::Finishing;
    let loudest = landed.read().max_by_key(|landed| landed.pile.is_home());
    if let Some(&Landed { card, pile, .. }) =
        loudest.filter(|_| !is_over && time.elapsed() - *last_landing >= SHORTEST_GAP)
    {
        *last_landing = time.elapsed();
        sounds.write(if pile.is_home() && pile != PileId::Discard {
            Sound::Home(card.rank())
        } else {
            Sound::Drop
        });
    }
    if std::mem::replace(&mut *was_finishing, *celebration == Celebration::Finishing) && is_over {
        sounds.write(Sound::Win);
    }
    // A sound plays when the volume changes, so that the player can judge it.
    let chosen = (player.settings().sound, player.settings().volume);
    if volume.replace(chosen).is_some_and(|last| last != chosen) {
        sounds.write(Sound::Home(Rank::ACE));
    }
}

/// The playback speed for a rank. Each rank is one step higher in the major scale.
fn pitch(rank: Rank) -> f32 {
    let step = usize::from(rank.number() - 1);
    let semitones = [0, 2, 4, 5, 7, 9, 11][step % 7] + 12 * (step / 7);
    ops::exp2(semitones as f32 / 12.0)
}

fn request_playback(
    mut sounds: MessageReader<Sound>,
    mut speaker: MessageWriter<SpeakerRequest>,
    recordings: Res<Recordings>,
    player: Res<Player>,
    mut was_on: Local<bool>,
) {
    let settings = player.settings();
    let is_on = settings.sound && settings.volume > 0;
    if std::mem::replace(&mut *was_on, is_on) != is_on {
        speaker.write(if is_on { SpeakerRequest::TurnOn } else { SpeakerRequest::TurnOff });
    }
    for &sound in sounds.read().filter(|_| is_on) {
        let wobble = rand::random_range(0.92..1.08);
        let (kind, speed) = match sound {
            Sound::Deal => (SoundKind::Deal, wobble),
            Sound::PickUp => (SoundKind::PickUp, wobble),
            Sound::Drop => (SoundKind::Drop, wobble),
            Sound::Home(rank) => (SoundKind::Home, pitch(rank)),
            Sound::Refusal => (SoundKind::Refusal, 1.0),
            Sound::Win => (SoundKind::Win, 1.0),
        };
        let takes = &recordings.0[&kind];
        let wav = takes[rand::random_range(0..takes.len())].clone();
        // The setting is squared, so that each of its steps sounds about the same size.
        let gain = (f32::from(settings.volume) / 100.0).powi(2);
        speaker.write(SpeakerRequest::Play(Playback { wav, gain, speed }));
    }
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    #[test]
    fn every_sound_decodes_is_soft_and_starts_and_ends_without_a_click() {
        for samples in SoundKind::ALL.into_iter().flat_map(synth::takes) {
            let decoded: Vec<f32> =
                rodio::Decoder::new_wav(Cursor::new(synth::wav(&samples))).unwrap().collect();
            assert_eq!(decoded.len(), samples.len());
            assert!(decoded.len() as f32 / synth::RATE < 3.0);
            let peak = decoded.iter().fold(0.0_f32, |peak, sample| peak.max(sample.abs()));
            assert!((0.05..0.7).contains(&peak), "peak {peak}");
            assert!(decoded[0].abs() < 0.01 && decoded[decoded.len() - 1].abs() < 0.01);
        }
    }

    #[test]
    fn the_home_sound_rises_with_the_rank() {
        assert!(Rank::all().map(pitch).is_sorted_by(|lower, higher| lower < higher));
    }
}
