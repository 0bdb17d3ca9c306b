//! Soft sounds for what happens at the table. With no sound device they are simply not heard.

mod synth;

use std::{collections::HashMap, time::Duration};

use bevy::{audio::Volume, math::ops, prelude::*};

use super::{
    Phase, Play,
    art::Look,
    referee::Happened,
    table::{Celebration, Handled, Hands, Landed},
};
use crate::{rules::Rank, theme::SoundKind};

/// Cards that land closer together than this make one sound.
const SHORTEST_GAP: Duration = Duration::from_millis(45);
/// No sound is longer. Bevy removes a finished one only if a device has played it.
const LONGEST_SOUND: Duration = Duration::from_secs(4);

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Sound>().init_resource::<Recordings>().add_systems(
        Update,
        (compose.run_if(resource_changed::<Look>), listen, sound, forget)
            .chain()
            .in_set(Phase::Present),
    );
}

#[derive(Message, Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Sound {
    Deal,
    PickUp,
    Drop,
    Home(Rank),
    Refusal,
    Win,
}

/// One take or more of each sound.
#[derive(Resource, Default)]
struct Recordings(HashMap<SoundKind, Vec<Handle<AudioSource>>>);

#[derive(Component)]
struct Started(Duration);

fn compose(
    look: Res<Look>,
    mut recordings: ResMut<Recordings>,
    mut sources: ResMut<Assets<AudioSource>>,
    mut own: Local<Recordings>,
) {
    for kind in SoundKind::ALL {
        let takes = match look.theme.sound(kind) {
            Some(bytes) => vec![sources.add(AudioSource { bytes })],
            None => {
                let record = |samples: Vec<f32>| {
                    sources.add(AudioSource { bytes: synth::wav(&samples).into() })
                };
                own.0
                    .entry(kind)
                    .or_insert_with(|| synth::takes(kind).into_iter().map(record).collect())
                    .clone()
            }
        };
        recordings.0.insert(kind, takes);
    }
}

fn listen(
    (mut happened, mut handled, mut landed): (
        MessageReader<Happened>,
        MessageReader<Handled>,
        MessageReader<Landed>,
    ),
    (celebration, hand, play, time): (Res<Celebration>, Res<Hands>, Res<Play>, Res<Time<Real>>),
    mut sounds: MessageWriter<Sound>,
    (mut last_landing, mut was_finishing, mut volume): (
        Local<Duration>,
        Local<bool>,
        Local<Option<(bool, u8)>>,
    ),
) {
    sounds.write_batch(happened.read().last().and_then(|event| match event {
        Happened::Dealt(_) => Some(Sound::Deal),
        Happened::Refused(_) | Happened::Objected(_) => Some(Sound::Refusal),
        _ => None,
    }));
    if handled.read().count() > 0 && hand.held.is_some() {
        sounds.write(Sound::PickUp);
    }
    // After the cascade the cards return to the foundations in silence.
    let is_over = play.board().is_won() && *celebration != Celebration::Finishing;
    let loudest = landed.read().max_by_key(|landed| landed.1.is_home());
    if let Some(&Landed(card, pile)) =
        loudest.filter(|_| !is_over && time.elapsed() - *last_landing >= SHORTEST_GAP)
    {
        *last_landing = time.elapsed();
        sounds.write(if pile.is_home() { Sound::Home(card.rank()) } else { Sound::Drop });
    }
    if std::mem::replace(&mut *was_finishing, *celebration == Celebration::Finishing) && is_over {
        sounds.write(Sound::Win);
    }
    // A new volume is heard as it is chosen.
    let chosen = (play.settings().sound, play.settings().volume);
    if volume.replace(chosen).is_some_and(|last| last != chosen) {
        sounds.write(Sound::Home(Rank::ACE));
    }
}

/// A step up the major scale for each rank.
fn pitch(rank: Rank) -> f32 {
    let step = usize::from(rank.number() - 1);
    let semitones = [0, 2, 4, 5, 7, 9, 11][step % 7] + 12 * (step / 7);
    ops::exp2(semitones as f32 / 12.0)
}

fn sound(
    mut commands: Commands,
    mut sounds: MessageReader<Sound>,
    recordings: Res<Recordings>,
    play: Res<Play>,
    time: Res<Time<Real>>,
) {
    let settings = play.settings();
    for &sound in sounds.read().filter(|_| settings.sound && settings.volume > 0) {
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
        let recording = &takes[rand::random_range(0..takes.len())];
        // Squared, so that each step of the setting sounds about the same size.
        let volume = Volume::Linear((f32::from(settings.volume) / 100.0).powi(2));
        let playback = PlaybackSettings::DESPAWN.with_volume(volume).with_speed(speed);
        commands.spawn((AudioPlayer::new(recording.clone()), playback, Started(time.elapsed())));
    }
}

fn forget(mut commands: Commands, players: Query<(Entity, &Started)>, time: Res<Time<Real>>) {
    for (entity, _) in
        players.iter().filter(|(_, started)| time.elapsed() - started.0 > LONGEST_SOUND)
    {
        commands.entity(entity).try_despawn();
    }
}

#[cfg(test)]
mod tests {
    use bevy::audio::Decodable;

    use super::*;

    #[test]
    fn every_sound_decodes_is_soft_and_starts_and_ends_without_a_click() {
        for samples in SoundKind::ALL.into_iter().flat_map(synth::takes) {
            let decoded: Vec<f32> =
                AudioSource { bytes: synth::wav(&samples).into() }.decoder().collect();
            assert_eq!(decoded.len(), samples.len());
            assert!(decoded.len() as f32 / synth::RATE < LONGEST_SOUND.as_secs_f32());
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
