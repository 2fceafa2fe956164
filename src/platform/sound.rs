//! Plays sounds. An open audio device wakes the processor constantly, so the device is closed when
//! there is nothing to play.

use sdl2::audio::{AudioQueue, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use super::chimes::{self, SAMPLE_RATE};
use crate::protocol::Sound;
use crate::scene::Millis;

/// The device stays open this long after a sound ends, since another move often follows soon.
const LINGER: Millis = 2500;
/// Closing the device blocks for about 50 ms, which would make a drag stutter. It is therefore
/// closed only once no frame has been drawn for this long.
const LULL: Millis = 400;
/// How long to wait before trying again when the device will not open. A television's sound card,
/// for example, is missing while the television is off.
const RETRY: Millis = 5000;

#[derive(Default)]
pub struct Speaker {
    /// The open device, the latest sound played on it, and the time at which that sound ends.
    open: Option<(AudioQueue<i16>, Sound, Millis)>,
    last_frame: Millis,
    subsystem: Option<AudioSubsystem>,
    retry_at: Millis,
}

impl Speaker {
    /// Plays `sound`, cutting off any sound that is playing. The exception is the winning sound,
    /// which always plays to its end. `volume` is a percentage.
    pub fn play(&mut self, sound: Sound, volume: u8, sdl: &Sdl, now: Millis) {
        let is_celebrating = |&(_, playing, ends): &_| playing == Sound::Win && now < ends;
        if self.open.as_ref().is_some_and(is_celebrating) || now < self.retry_at {
            return;
        }
        if let Err(error) = self.start(sound, volume, sdl, now) {
            log::info!("playing without sound: {error}");
            // Drop the subsystem too, so that SDL chooses an audio driver again on the next try.
            (self.subsystem, self.retry_at) = (None, now + RETRY);
        }
    }

    fn start(&mut self, sound: Sound, volume: u8, sdl: &Sdl, now: Millis) -> Result<(), String> {
        let audio = self.subsystem.take().map_or_else(|| sdl.audio(), Ok)?;
        let audio = self.subsystem.insert(audio);
        let queue = match self.open.take() {
            Some((queue, ..)) => queue,
            None => audio.open_queue(
                None,
                &AudioSpecDesired {
                    freq: Some(SAMPLE_RATE),
                    channels: Some(1),
                    samples: Some(512),
                },
            )?,
        };
        let samples = chimes::samples(sound, volume);
        queue.clear();
        queue.queue_audio(&samples)?;
        queue.resume();
        self.open =
            Some((queue, sound, now + samples.len() as Millis * 1000 / SAMPLE_RATE as Millis));
        Ok(())
    }

    /// Closes the device once it has been idle for long enough. `drew` says whether a frame was
    /// just drawn. Returns when the device is due to close, or `None` if it is closed.
    pub fn tick(&mut self, now: Millis, drew: bool) -> Option<Millis> {
        if drew {
            self.last_frame = now;
        }
        let (_, _, ends) = self.open.as_ref()?;
        let closes = (ends + LINGER).max(self.last_frame + LULL);
        if now < closes {
            return Some(closes);
        }
        self.open = None;
        None
    }
}
