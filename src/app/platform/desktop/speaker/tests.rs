//! When streams are opened and closed, with a pretended output and clock.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    sync::{mpsc, mpsc::Receiver},
    time::{Duration, Instant},
};

use super::{RETRY_AFTER, Speaker, SpeakerEvent, output::Output};
use crate::app::table::sound::{Playback, SpeakerRequest};

struct FakeOutput {
    /// The name of the system's output device, if it has one.
    device: Option<&'static str>,
    clock: Rc<Cell<Instant>>,
    time_to_open: Duration,
    /// For each attempt to open a stream, the way to make that stream fail.
    attempts: Vec<Box<dyn Fn()>>,
    /// The device on which each sound was played.
    heard: RefCell<Vec<&'static str>>,
}

impl Output for FakeOutput {
    type Stream = &'static str;

    fn open(&mut self, on_failure: impl Fn() + Clone + Send + 'static) -> Option<Self::Stream> {
        self.clock.set(self.clock.get() + self.time_to_open);
        self.attempts.push(Box::new(on_failure));
        self.device
    }

    fn has_changed_device(&self, stream: &Self::Stream) -> bool {
        self.device != Some(*stream)
    }

    fn play(&self, stream: &Self::Stream, _: Playback) {
        self.heard.borrow_mut().push(*stream);
    }
}

struct Fixture {
    speaker: Speaker<FakeOutput>,
    failures: Receiver<SpeakerEvent>,
    clock: Rc<Cell<Instant>>,
}

impl Fixture {
    fn new(device: Option<&'static str>) -> Self {
        let (sender, failures) = mpsc::channel();
        let clock = Rc::new(Cell::new(Instant::now()));
        let output = FakeOutput {
            device,
            clock: clock.clone(),
            time_to_open: Duration::ZERO,
            attempts: Vec::new(),
            heard: RefCell::default(),
        };
        Self { speaker: Speaker::new(output, sender), failures, clock }
    }

    fn request(&mut self, request: SpeakerRequest) {
        let event = SpeakerEvent::Requested(request, self.clock.get());
        self.speaker.handle(event, || self.clock.get());
    }

    fn play(&mut self) {
        let playback = Playback { wav: Vec::new().into(), gain: 1.0, speed: 1.0 };
        self.request(SpeakerRequest::Play(playback));
    }

    fn fail_stream(&mut self, index: usize) {
        self.speaker.output.attempts[index]();
        self.speaker.handle(self.failures.try_recv().unwrap(), || self.clock.get());
    }

    fn heard(&self) -> Vec<&'static str> {
        self.speaker.output.heard.borrow().clone()
    }
}

#[test]
fn a_failed_stream_is_closed_at_once_and_the_next_sound_opens_another() {
    let mut fixture = Fixture::new(Some("speakers"));
    fixture.play();
    fixture.fail_stream(0);
    assert_eq!(fixture.speaker.stream, None);
    fixture.play();
    // A late report from the old stream does not close the new one.
    fixture.fail_stream(0);
    fixture.play();
    assert_eq!(fixture.heard(), ["speakers"; 3]);
    assert_eq!(fixture.speaker.output.attempts.len(), 2);
}

#[test]
fn sound_follows_the_systems_output_device() {
    let mut fixture = Fixture::new(Some("speakers"));
    fixture.play();
    fixture.speaker.output.device = Some("headphones");
    fixture.play();
    assert_eq!(fixture.heard(), ["speakers", "headphones"]);
}

#[test]
fn no_stream_is_held_while_sound_is_off() {
    let mut fixture = Fixture::new(Some("speakers"));
    fixture.request(SpeakerRequest::TurnOn);
    fixture.play();
    assert_eq!(fixture.speaker.stream, Some("speakers"));
    fixture.request(SpeakerRequest::TurnOff);
    assert_eq!(fixture.speaker.stream, None);
}

#[test]
fn a_missing_device_is_looked_for_again_but_not_for_every_sound() {
    let mut fixture = Fixture::new(None);
    fixture.play();
    fixture.play();
    assert_eq!(fixture.speaker.output.attempts.len(), 1);
    fixture.speaker.output.device = Some("speakers");
    fixture.clock.set(fixture.clock.get() + RETRY_AFTER);
    fixture.play();
    assert_eq!(fixture.heard(), ["speakers"]);
}

#[test]
fn a_sound_that_waited_long_for_its_device_is_left_out() {
    let mut fixture = Fixture::new(Some("speakers"));
    fixture.speaker.output.time_to_open = Duration::from_secs(2);
    fixture.play();
    assert!(fixture.heard().is_empty());
    fixture.play();
    assert_eq!(fixture.heard(), ["speakers"]);
}
