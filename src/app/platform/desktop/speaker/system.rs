//! The real sound output, through rodio.

use std::{io::Cursor, thread, time::Duration};

use rodio::{
    Decoder, DeviceSinkBuilder, MixerDeviceSink, Source, cpal,
    cpal::{
        BufferSize, Device, DeviceId, StreamError,
        traits::{DeviceTrait, HostTrait},
    },
};

use super::output::Output;
use crate::app::table::sound::Playback;

/// On Linux, cpal retries a failed device in a tight loop, and reports each failure. A pause in
/// the report keeps that loop from using a whole core until the stream is closed.
const PAUSE_AFTER_REPEATED_FAILURE: Duration = Duration::from_millis(250);

/// The samples in each half of the output's buffer, which is about 20 ms. rodio's own choice is twice as
/// many, and a card is then heard well after it has landed. Fewer would break up on a busy computer.
const BUFFER_SIZE: BufferSize = BufferSize::Fixed(1024);

#[derive(Default)]
pub struct SystemOutput {
    /// Once the default device has worked, no other is tried. Taking the sound card while a sound
    /// server restarts would lock that server out.
    default_has_worked: bool,
}

pub struct SystemStream {
    /// It is `None` only while the stream is dropped.
    sink: Option<MixerDeviceSink>,
    /// The device that was the system's default when this stream was opened.
    default_device: Option<DeviceId>,
}

impl Output for SystemOutput {
    type Stream = SystemStream;

    fn open(&mut self, on_failure: impl Fn() + Clone + Send + 'static) -> Option<SystemStream> {
        // With no sound card, ALSA would fill the terminal with its complaints.
        #[cfg(target_os = "linux")]
        let _complaints = alsa::Output::local_error_handler();
        let host = cpal::default_host();
        let default = host.default_output_device();
        let default_device = default.as_ref().and_then(|device| device.id().ok());
        let mut sink = default.and_then(|device| open_sink(device, on_failure.clone()));
        self.default_has_worked |= sink.is_some();
        if !self.default_has_worked {
            let mut devices = host.devices().ok()?.filter(is_worth_trying);
            sink = devices.find_map(|device| open_sink(device, on_failure.clone()));
        }
        sink.map(|sink| SystemStream { sink: Some(sink), default_device })
    }

    fn has_changed_device(&self, stream: &SystemStream) -> bool {
        let default = cpal::default_host().default_output_device();
        default.and_then(|device| device.id().ok()) != stream.default_device
    }

    fn play(&self, stream: &SystemStream, playback: Playback) {
        // A theme's sounds were checked when it was loaded, so decoding does not fail.
        if let (Some(sink), Ok(sound)) = (&stream.sink, Decoder::new_wav(Cursor::new(playback.wav)))
        {
            sink.mixer().add(sound.speed(playback.speed).amplify(playback.gain));
        }
    }
}

impl Drop for SystemStream {
    /// Closing waits for cpal's thread, which never ends if its device failed during a write. So
    /// another thread does the waiting, and the next stream can still be opened.
    fn drop(&mut self) {
        let sink = self.sink.take();
        let _ = thread::Builder::new().name("speaker-close".to_owned()).spawn(move || drop(sink));
    }
}

/// ALSA lists a device that discards all sound. It also lists JACK, which prints five lines to the
/// terminal at each attempt while its server is not running.
fn is_worth_trying(device: &Device) -> bool {
    device.description().is_ok_and(|it| !matches!(it.driver(), Some("null" | "jack")))
}

fn open_sink(
    device: Device,
    on_failure: impl Fn() + Clone + Send + 'static,
) -> Option<MixerDeviceSink> {
    let mut has_failed = false;
    let on_error = move |error: StreamError| match error {
        // The stream recovers from this by itself.
        StreamError::BufferUnderrun => {}
        _ if has_failed => thread::sleep(PAUSE_AFTER_REPEATED_FAILURE),
        _ => {
            has_failed = true;
            on_failure();
        }
    };
    let builder = DeviceSinkBuilder::from_device(device).ok()?.with_error_callback(on_error);
    let mut sink = builder.with_buffer_size(BUFFER_SIZE).open_sink_or_fallback().ok()?;
    sink.log_on_drop(false);
    Some(sink)
}
