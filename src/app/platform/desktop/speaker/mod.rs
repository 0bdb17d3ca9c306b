//! Plays the game's sounds from a thread of its own, so that a slow device never holds up a frame.
//!
//! A stream is opened for the first sound. It is closed when it fails, when the system's output
//! device changes, when sound is turned off and after a long silence. The next sound opens another.

mod output;
mod system;
#[cfg(test)]
mod tests;

use std::{
    sync::{
        mpsc,
        mpsc::{Receiver, RecvTimeoutError, Sender},
    },
    thread,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use self::output::Output;
use crate::app::{
    base::frame::{AddToStage, Phase},
    table::sound::SpeakerRequest,
};

/// An open stream keeps the sound card awake, so it is closed after this long without a sound.
const LONGEST_SILENCE: Duration = Duration::from_secs(60);
/// A sound that is this late no longer matches the picture, and is left out.
const LONGEST_DELAY: Duration = Duration::from_millis(300);
/// After a stream could not be opened, sounds are left out for this long before the next attempt.
const RETRY_AFTER: Duration = Duration::from_secs(1);

pub fn plugin(app: &mut App) {
    let (sender, events) = mpsc::channel();
    let for_failures = sender.clone();
    // If the thread cannot start, the game is silent, as it is without a sound card.
    let _ = thread::Builder::new()
        .name("speaker".to_owned())
        .spawn(move || Speaker::new(system::SystemOutput::default(), for_failures).run(&events));
    let forward = move |mut requests: MessageReader<SpeakerRequest>| {
        for request in requests.read() {
            let _ = sender.send(SpeakerEvent::Requested(request.clone(), Instant::now()));
        }
    };
    app.add_to(Phase::Finish, forward);
}

/// What wakes the speaker's thread.
enum SpeakerEvent {
    /// The game made this request at this time.
    Requested(SpeakerRequest, Instant),
    Failed(StreamId),
}

/// Tells a stream from earlier ones, whose failures may still be reported.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct StreamId(u64);

/// Decides when a stream is opened and closed.
struct Speaker<O: Output> {
    output: O,
    stream: Option<O::Stream>,
    newest_stream: StreamId,
    /// When the last attempt to open a stream failed.
    refused_at: Option<Instant>,
    failures: Sender<SpeakerEvent>,
}

impl<O: Output> Speaker<O> {
    fn new(output: O, failures: Sender<SpeakerEvent>) -> Self {
        let newest_stream = StreamId::default();
        Self { output, stream: None, newest_stream, refused_at: None, failures }
    }

    fn run(mut self, events: &Receiver<SpeakerEvent>) {
        loop {
            match events.recv_timeout(LONGEST_SILENCE) {
                Ok(event) => self.handle(event, Instant::now),
                Err(RecvTimeoutError::Timeout) => self.stream = None,
                Err(RecvTimeoutError::Disconnected) => return,
            }
        }
    }

    fn handle(&mut self, event: SpeakerEvent, now: impl Fn() -> Instant) {
        match event {
            SpeakerEvent::Requested(SpeakerRequest::Play(playback), asked_at) => {
                self.ensure_stream(&now);
                if let Some(stream) = &self.stream
                    && now().duration_since(asked_at) <= LONGEST_DELAY
                {
                    self.output.play(stream, playback);
                }
            }
            SpeakerEvent::Requested(SpeakerRequest::TurnOn, _) => self.refused_at = None,
            SpeakerEvent::Requested(SpeakerRequest::TurnOff, _) => self.stream = None,
            SpeakerEvent::Failed(id) if id == self.newest_stream => self.stream = None,
            SpeakerEvent::Failed(_) => {}
        }
    }

    /// Opens a stream on the system's current device, unless one is open there.
    fn ensure_stream(&mut self, now: impl Fn() -> Instant) {
        if self.stream.as_ref().is_some_and(|stream| self.output.has_changed_device(stream)) {
            self.stream = None;
        }
        let may_try = self.refused_at.is_none_or(|then| now().duration_since(then) >= RETRY_AFTER);
        if self.stream.is_none() && may_try {
            self.newest_stream.0 += 1;
            let (id, failures) = (self.newest_stream, self.failures.clone());
            self.stream = self.output.open(move || {
                let _ = failures.send(SpeakerEvent::Failed(id));
            });
            self.refused_at = self.stream.is_none().then(now);
        }
    }
}
