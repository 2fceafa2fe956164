//! Plays sounds. An open device wakes the processor all the time, so it is closed when silent.

use sdl2::audio::{AudioQueue, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use super::chimes::{self, SAMPLE_RATE};
use crate::scene::Millis;
use crate::screens::Sound;

/// The device stays open this long after a sound, since the next move is often near.
const LINGER: Millis = 2500;
/// Closing blocks for some 50 ms, which would show in a drag, so it waits for this long a lull.
const LULL: Millis = 400;
/// A television that is off has no sound card. It is looked for again after this long.
const RETRY: Millis = 5000;

#[derive(Default)]
pub struct Speaker {
    /// With the latest sound, and when it ends.
    open: Option<(AudioQueue<i16>, Sound, Millis)>,
    last_frame: Millis,
    subsystem: Option<AudioSubsystem>,
    retry_at: Millis,
}

impl Speaker {
    /// The volume is in per cent.
    pub fn play(&mut self, sound: Sound, volume: u8, sdl: &Sdl, now: Millis) {
        let is_celebrating = |&(_, playing, ends): &_| playing == Sound::Win && now < ends;
        if self.open.as_ref().is_some_and(is_celebrating) || now < self.retry_at {
            return;
        }
        if let Err(error) = self.start(sound, volume, sdl, now) {
            log::info!("playing without sound: {error}");
            // A new subsystem chooses its driver afresh.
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

    /// Closes the device if it is time, or says when that will be.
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
