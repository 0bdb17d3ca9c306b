//! What the game tells the player at the table: refusals, storage notices, warnings and tips.

use std::{collections::VecDeque, time::Duration};

use bevy::prelude::*;

use super::{Screen, Screens};
use crate::{
    app::{
        Phase, Play,
        idle::Wake,
        referee::Happened,
        table::{Hands, Stillness},
    },
    rules::Outlook,
    store::Settings,
};

const REFUSAL_TIME: Duration = Duration::from_millis(3500);
const TIME_A_LETTER: Duration = Duration::from_millis(60);
const NOTICE_TIME: Duration = Duration::from_secs(10);
/// The warning pulses for this long and then rests, so that the game can sleep.
pub(super) const PULSE_SECONDS: f32 = 3.6;
const MOVES_FOR_A_TIP: u8 = 3;

pub(super) const TIPS: [&str; 3] = [
    "Drag a card, or click it and then its new place. Double-click for the best move.",
    "Hold the right button to see a buried card. Point at a foundation to find what it needs.",
    "Undo is unlimited, and every move is saved. The menu has the rules and the keys.",
];
pub(super) const TOUCH_TIPS: [&str; TIPS.len()] = [
    "Tap a card to play it, or drag it.",
    "Hold a finger on a buried card to see it.",
    "Undo is unlimited, and every move is saved.",
];

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<TableMessages>()
        .add_systems(Update, (tell, warn, pass_tips).after(Phase::Animate).before(Phase::Present));
}

#[derive(Resource, Default)]
pub(in crate::app) struct TableMessages {
    /// Why the last thing tried was refused, and when to stop saying so.
    pub refusal: Option<(String, Duration)>,
    /// The last answer, and once it is showing, when to take it away.
    pub answer: Option<(String, Option<Duration>)>,
    /// Notices from storage. The first is showing, until the time given.
    pub notices: VecDeque<String>,
    notice_ends: Option<Duration>,
    /// What is wrong with the theme. It stays until that is mended, or the player plays on.
    pub theme_error: Option<String>,
    /// For how many seconds the last move has been warned of.
    pub last_move: Option<f32>,
}

impl TableMessages {
    /// Answers what the player has just done.
    pub fn say(&mut self, words: String) {
        self.answer = Some((words, None));
    }
}

fn tell(
    mut messages: ResMut<TableMessages>,
    mut happened: MessageReader<Happened>,
    mut play: ResMut<Play>,
    time: Res<Time<Real>>,
    mut wake: ResMut<Wake>,
) {
    let now = time.elapsed();
    if let Some(event) = happened.read().last() {
        let words = match event {
            Happened::Refused(refusal) => Some(refusal.to_string()),
            Happened::Objected(words) => Some((*words).to_owned()),
            _ => None,
        };
        messages.theme_error.take_if(|_| matches!(event, Happened::Stepped(..)));
        messages.refusal = words.map(|words| (words, now + REFUSAL_TIME));
    }
    messages.refusal.take_if(|(_, ends)| now >= *ends);
    messages.answer.take_if(|(words, ends)| {
        now >= *ends.get_or_insert(now + REFUSAL_TIME + TIME_A_LETTER * words.len() as u32)
    });

    messages
        .notices
        .extend(play.bypass_change_detection().take_notices().iter().map(ToString::to_string));
    if messages.notice_ends.take_if(|ends| now >= *ends).is_some() {
        messages.notices.pop_front();
    }
    if !messages.notices.is_empty() {
        messages.notice_ends.get_or_insert(now + NOTICE_TIME);
    }
    wake.within_a_second_if(
        messages.refusal.is_some()
            || messages.answer.is_some()
            || messages.notice_ends.is_some()
            || play.is_saving(),
    );
}

/// Waits for the cards to land, so that the player sees the position that is being judged.
fn warn(
    (mut messages, mut screens, mut wake): (ResMut<TableMessages>, ResMut<Screens>, ResMut<Wake>),
    mut happened: MessageReader<Happened>,
    (play, stillness, hand, time): (Res<Play>, Res<Stillness>, Res<Hands>, Res<Time>),
    mut is_judged: Local<bool>,
) {
    if Happened::any_changes_board(&mut happened) {
        (*is_judged, messages.last_move) = (false, None);
    }
    if !*is_judged && stillness.0 && hand.held.is_none() && screens.top().is_none() {
        *is_judged = true;
        match play.board().outlook() {
            Outlook::Stuck => screens.open(Screen::Stuck),
            Outlook::OneMove => messages.last_move = Some(0.0),
            Outlook::Open => {}
        }
    }
    if let Some(age) = &mut messages.last_move {
        let pulses = play.settings().move_warning && !play.settings().reduced_motion;
        *age = if pulses { (*age + time.delta_secs()).min(PULSE_SECONDS) } else { PULSE_SECONDS };
        wake.next_frame_if(*age < PULSE_SECONDS);
    }
}

/// A tip makes way for the next after a few moves, so none ever has to be dismissed.
fn pass_tips(mut play: ResMut<Play>, mut happened: MessageReader<Happened>, mut moves: Local<u8>) {
    for _ in happened.read().filter(|event| matches!(event, Happened::Stepped(..))) {
        let tips_seen = play.settings().tips_seen;
        *moves = (*moves + 1) % MOVES_FOR_A_TIP;
        if *moves == 0 && usize::from(tips_seen) < TIPS.len() {
            let settings = Settings { tips_seen: tips_seen + 1, ..play.settings().clone() };
            play.set_settings(settings);
        }
    }
}
