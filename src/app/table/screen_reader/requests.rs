//! Carries out a screen reader's clicks.

use bevy::{a11y::ActionRequest, prelude::*};

use crate::app::{
    base::{
        frame::{AddToStage, FrameEnd, Phase},
        layout::find::Spot,
        sleep::Wake,
    },
    input::{
        control_id::ControlId,
        intent::{Intent, TableGesture},
    },
    play::game::TableGame,
    table::cards::{Card, Marker},
};

pub fn plugin(app: &mut App) {
    app.add_message::<ActionRequest>()
        .add_message::<ReaderClick>()
        .add_to(Phase::Measure, (collect_clicks, press))
        .add_to(FrameEnd::Report, stay_awake);
}

/// A screen reader's click, on the entity with these bits.
#[derive(Message)]
pub struct ReaderClick(pub u64);

/// Requests are handed over late in a frame, and carried out in the next.
fn stay_awake(mut asked: MessageReader<ActionRequest>, mut wake: ResMut<Wake>) {
    wake.next_frame_if(asked.read().count() > 0);
}

fn collect_clicks(mut asked: MessageReader<ActionRequest>, mut clicks: MessageWriter<ReaderClick>) {
    let clicked = asked.read().filter(|request| request.action == accesskit::Action::Click);
    clicks.write_batch(clicked.map(|request| ReaderClick(request.target_node.0)));
}

/// Presses a control, a pile or a card.
fn press(
    mut clicks: MessageReader<ReaderClick>,
    targets: Query<(AnyOf<(&ControlId, &Marker, &Card)>, &ChildOf)>,
    games: Query<&TableGame>,
    mut intents: MessageWriter<Intent>,
) {
    let intent = |&ReaderClick(bits): &ReaderClick| {
        let ((control, marker, card), parent) = targets.get(Entity::try_from_bits(bits)?).ok()?;
        if let Some(&control) = control {
            return Some(Intent::Press(control));
        }
        let board = games.get(parent.parent()).ok()?.board();
        let spot = match card {
            Some(&Card(card)) => Spot { pile: board.find(card).0, card: Some(card) },
            None => Spot { pile: marker?.0, card: board.top(marker?.0) },
        };
        Some(Intent::Table(parent.parent(), TableGesture::Tap { spot: Some(spot), again: false }))
    };
    intents.write_batch(clicks.read().filter_map(intent));
}
