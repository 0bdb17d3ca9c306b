//! Shows refusals, answers and warnings over the table, and takes each away after a while.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    kit::alert,
    overlay::{MessageKind, TableMessage, TableMessages},
    slot::FillSlot,
    view::View,
    widget::Tone,
};
use crate::app::{
    base::{
        frame::{AddToStage, Phase},
        notices::Notices,
        player::Player,
        sleep::Wake,
    },
    play::happened::{GameEvent, Happened},
};

const REFUSAL_TIME: Duration = Duration::from_millis(3500);
const TIME_A_LETTER: Duration = Duration::from_millis(60);
const WARNING_TIME: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_to(Phase::React, update).fill(10, answers).fill(30, warnings);
}

fn update(
    mut notices: ResMut<Notices>,
    mut happened: MessageReader<Happened>,
    mut player: ResMut<Player>,
    mut warning_ends: Local<Option<Duration>>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let now = time.elapsed();
    if let Some(Happened { event, .. }) = happened.read().last() {
        let words = match event {
            GameEvent::Refused(refusal) => Some(refusal.to_string()),
            GameEvent::Objected(words) => Some((*words).to_owned()),
            _ => None,
        };
        notices.theme_error.take_if(|_| matches!(event, GameEvent::Stepped(..)));
        notices.refusal = words.map(|words| (words, now + REFUSAL_TIME));
    }
    notices.refusal.take_if(|(_, ends)| now >= *ends);
    notices.answer.take_if(|(words, ends)| {
        now >= *ends.get_or_insert(now + REFUSAL_TIME + TIME_A_LETTER * words.len() as u32)
    });

    notices
        .warnings
        .extend(player.bypass_change_detection().take_notices().iter().map(ToString::to_string));
    if warning_ends.take_if(|ends| now >= *ends).is_some() {
        notices.warnings.pop_front();
    }
    if !notices.warnings.is_empty() {
        warning_ends.get_or_insert(now + WARNING_TIME);
    }
    wake.within_a_second_if(
        notices.refusal.is_some()
            || notices.answer.is_some()
            || warning_ends.is_some()
            || player.is_saving(),
    );
}

fn answers(view: &View, _: &TableMessages) -> Vec<TableMessage> {
    let notices = view.get::<Notices>();
    let refusal = notices.refusal.as_ref().filter(|_| view.is_at_table()).map(|it| &it.0);
    let all = refusal.into_iter().chain(notices.answer.as_ref().map(|it| &it.0));
    all.map(|words| TableMessage(MessageKind::Status, alert(words, Tone::Line))).collect()
}

fn warnings(view: &View, _: &TableMessages) -> Vec<TableMessage> {
    let notices = view.get::<Notices>();
    let theme_error = notices.theme_error.as_ref().filter(|_| view.is_at_table());
    let all = notices
        .warnings
        .front()
        .cloned()
        .into_iter()
        .chain(theme_error.map(|error| format!("Theme: {error}")));
    all.map(|words| TableMessage(MessageKind::Status, alert(&words, Tone::Warning))).collect()
}
