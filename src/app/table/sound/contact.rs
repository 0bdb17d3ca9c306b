//! Tells when a card is about to touch the table.

use std::time::Duration;

use bevy::prelude::*;
use bevy_tweening::TweenAnim;

use crate::{
    app::{
        base::frame::{AddToStage, Phase},
        table::{
            cards::Card,
            pose::{Goal, Place},
        },
    },
    rules,
};

/// A card's sound starts this long before its tween ends. An eased card looks as if it has landed
/// during the last 25 ms or so, and a sound takes about 40 ms to pass the output's buffer.
const LEAD: Duration = Duration::from_millis(50);

pub fn plugin(app: &mut App) {
    app.add_message::<Contact>().add_to(Phase::Draw, note_contacts);
}

/// A card is about to come to rest in another place, or to finish turning over where it lies.
#[derive(Message, Clone, Copy, Debug)]
pub struct Contact {
    pub card: rules::Card,
    pub from: Place,
    pub to: Place,
}

/// What is remembered of a card from the last frame.
#[derive(Component)]
struct Course {
    place: Place,
    turn: f32,
    /// Where the card came from, until its contact has been reported.
    origin: Option<Place>,
}

fn note_contacts(
    mut commands: Commands,
    mut cards: Query<(Entity, &Card, &Goal, Option<&TweenAnim>, Option<&mut Course>)>,
    time: Res<Time>,
    mut contacts: MessageWriter<Contact>,
) {
    // The frame that is nearest to the moment is chosen, unless frames are so slow that the sound
    // would come well before the picture.
    let lead = LEAD + (time.delta() / 2).min(LEAD / 4);
    for (entity, &Card(card), &Goal { place, pose }, tween, course) in &mut cards {
        let Some(mut course) = course else {
            commands.entity(entity).try_insert(Course { place, turn: pose.turn, origin: None });
            continue;
        };
        if course.place != place {
            course.origin = Some(course.place);
        } else if course.turn != pose.turn {
            course.origin.get_or_insert(place);
        }
        (course.place, course.turn) = (place, pose.turn);
        let left = tween
            .map(TweenAnim::tweenable)
            .map_or(Duration::ZERO, |tween| tween.cycle_duration().saturating_sub(tween.elapsed()));
        if let Some(from) = course.origin.take_if(|_| left <= lead) {
            contacts.write(Contact { card, from, to: place });
        }
    }
}
