//! Shows refusals, answers and warnings over the table, and takes most of them away after a
//! while.

use std::time::Duration;

use accesskit::Role;
use bevy::prelude::*;

use super::{
    kit::{RADIUS, alert, dismiss_button, row, text},
    message::message_with_buttons,
    overlay::{MessageKind, TableMessage, TableMessages},
    presentation::Presentation,
    slot::FillSlot,
    view::View,
    widget::{TextStyle, Tone, Widget},
};
use crate::{
    app::{
        base::{
            action::Action,
            art::icon::Icon,
            frame::{AddToStage, Phase},
            language::ActiveLanguage,
            notices::Notices,
            player::Player,
            sleep::Wake,
        },
        play::happened::{GameEvent, Happened},
    },
    language::{Words, say},
};

const REFUSAL_TIME: Duration = Duration::from_millis(3500);
const TIME_A_LETTER: Duration = Duration::from_millis(60);
const WARNING_TIME: Duration = Duration::from_secs(10);

pub fn plugin(app: &mut App) {
    app.add_to(Phase::React, update)
        .fill(10, answers)
        .fill(20, failure_over_table)
        .fill(30, warnings);
}

fn update(
    mut notices: ResMut<Notices>,
    mut happened: MessageReader<Happened>,
    mut player: ResMut<Player>,
    mut warning_ends: Local<Option<Duration>>,
    (time, language): (Res<Time<Real>>, Res<ActiveLanguage>),
    mut wake: ResMut<Wake>,
) {
    let now = time.elapsed();
    if let Some(Happened { event, .. }) = happened.read().last() {
        let words = match event {
            GameEvent::Refused(refusal) => Some(Words::from(*refusal)),
            GameEvent::Objected(words) => Some(words.clone()),
            _ => None,
        };
        notices.theme_error.take_if(|_| matches!(event, GameEvent::Stepped(..)));
        notices.failure.take_if(|_| matches!(event, GameEvent::Stepped(..)));
        notices.refusal = words.map(|words| (words, now + REFUSAL_TIME));
    }
    notices.refusal.take_if(|(_, ends)| now >= *ends);
    notices.answer.take_if(|(words, ends)| {
        let letters = || language.text(words).chars().count() as u32;
        now >= *ends.get_or_insert_with(|| now + REFUSAL_TIME + TIME_A_LETTER * letters())
    });

    notices
        .warnings
        .extend(player.bypass_change_detection().take_notices().into_iter().map(Words::from));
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

fn dismiss_failure() -> Widget {
    let dismiss = |world: &mut World| world.resource_mut::<Notices>().failure = None;
    dismiss_button(Icon::Close, say::dismiss(), Action::new(dismiss))
}

fn has_central_screen(view: &View) -> bool {
    view.top.presentation.is_some_and(Presentation::is_central)
}

fn failure_over_table(view: &View, _: &TableMessages) -> Option<TableMessage> {
    let words = view.get::<Notices>().failure.as_ref().filter(|_| !has_central_screen(view))?;
    let message = message_with_buttons(view, words, vec![dismiss_failure()]);
    Some(TableMessage(MessageKind::Status, message.outlined(Tone::Warning, 1.0)))
}

/// The failure as the last line of the open screen, where it covers none of the screen's buttons.
pub fn failure_in_screen(view: &View) -> Option<Widget> {
    let words = view.get::<Notices>().failure.as_ref().filter(|_| has_central_screen(view))?;
    let said = text(words, TextStyle::Note).grow().spoken(Role::Alert, words);
    let line =
        row(6.0, [said, dismiss_failure()]).filled(Tone::Bar, RADIUS).outlined(Tone::Warning, 1.0);
    Some(line.styled(|node| {
        node.padding = UiRect::new(px(12), px(4), px(4), px(4));
        node.margin = UiRect::new(px(20), px(20), px(0), px(14));
    }))
}

fn warnings(view: &View, _: &TableMessages) -> Vec<TableMessage> {
    let notices = view.get::<Notices>();
    let theme_error = notices.theme_error.as_ref().filter(|_| view.is_at_table());
    let all = notices
        .warnings
        .front()
        .cloned()
        .into_iter()
        .chain(theme_error.map(say::notice_theme_error));
    all.map(|words| TableMessage(MessageKind::Status, alert(&words, Tone::Warning))).collect()
}
