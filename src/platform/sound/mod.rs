//! Plays sounds and speech, mixed into one stream.
//!
//! An open stream wakes the processor constantly, so it is closed when nobody is playing. A kiosk
//! keeps it open between moves, because a television mutes the first second of each new stream.

mod card_stream;
mod cards;
mod chimes;
mod mixer;
mod voice;

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired};
use sdl2::{AudioSubsystem, Sdl};

use crate::protocol::{Sound, SoundReport, Speech};
use crate::scene::Millis;
use card_stream::CardStream;
use cards::Output;
use mixer::{SAMPLE_RATE, SharedMixer};
use voice::Voice;
pub use voice::can_speak;

/// How long a desktop's stream stays open after a sound, since another move often follows soon.
const LINGER: Millis = 2500;
/// How long a kiosk's stream stays open after the last sound or input.
const VISIT_PAUSE: Millis = 120_000;
/// Closing SDL's device blocks for about 50 ms, which would make a drag stutter. It is therefore
/// closed only once no frame has been drawn for this long.
const LULL: Millis = 400;
/// How long to wait before trying again when no device will open. A television's sound card, for
/// example, refuses while the television is off.
const RETRY: Millis = 5000;

pub struct Speaker {
    mixer: SharedMixer,
    voice: Voice,
    stream: Option<Stream>,
    subsystem: Option<AudioSubsystem>,
    /// Whether the stream opens at the first input, and stays open for as long as somebody plays.
    is_held_open: bool,
    /// Whether Parlour chooses among the sound cards. Otherwise the system has chosen.
    picks_card: bool,
    /// The id of the output that staff have chosen.
    choice: Option<String>,
    failure: Option<String>,
    last_use: Millis,
    last_frame: Millis,
    retry_at: Millis,
}

enum Stream {
    System { _device: AudioDevice<Feed> },
    Card(CardStream),
}

struct Feed(SharedMixer);

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, samples: &mut [i16]) {
        self.0.lock().fill(samples);
    }
}

impl Speaker {
    pub fn new(is_kiosk: bool, is_on_console: bool) -> Speaker {
        let mixer = SharedMixer::default();
        Speaker {
            voice: Voice::new(SharedMixer::clone(&mixer)),
            mixer,
            stream: None,
            subsystem: None,
            is_held_open: is_kiosk || is_on_console,
            picks_card: is_on_console && !cards::has_system_chosen(),
            choice: None,
            failure: None,
            last_use: 0,
            last_frame: 0,
            retry_at: 0,
        }
    }

    /// Sets which output to try first. `None` means the usual order.
    pub fn choose(&mut self, output: &Option<String>) {
        if self.choice != *output {
            self.choice = output.clone();
            self.close();
        }
    }

    /// Plays `sound`. `volume` is a percentage.
    pub fn play(&mut self, sound: Sound, volume: u8, sdl: &Sdl, now: Millis) {
        if sound == Sound::Test {
            // Staff may just have plugged something in.
            self.close();
        }
        if self.open(sdl, now) {
            self.mixer.lock().play(sound, volume);
        }
    }

    /// Stops any speech in progress, and then says `speech` if it is `Some`.
    pub fn say(&mut self, speech: Option<Speech>, sdl: &Sdl, now: Millis) {
        let is_heard = speech.is_some() && (!self.voice.is_mixed() || self.open(sdl, now));
        self.voice.say(speech.filter(|_| is_heard));
    }

    /// Call this at each input, if sounds or speech are on.
    pub fn note_input(&mut self, sdl: &Sdl, now: Millis) {
        if self.is_held_open {
            self.open(sdl, now);
        }
    }

    /// Ends the stream, so that the next sound chooses its output afresh.
    pub fn close(&mut self) {
        (self.stream, self.retry_at, self.failure) = (None, 0, None);
    }

    /// Closes the stream once it has been idle for long enough. `drew` says whether a frame was
    /// just drawn. Returns when the stream is due to close, or `None` if it is closed.
    pub fn tick(&mut self, now: Millis, drew: bool) -> Option<Millis> {
        if drew {
            self.last_frame = now;
        }
        self.notice_failure(now);
        let is_system = matches!(self.stream.as_ref()?, Stream::System { .. });
        if self.mixer.lock().is_busy() {
            self.last_use = now;
        }
        let idle_at = self.last_use + if self.is_held_open { VISIT_PAUSE } else { LINGER };
        let closes = if is_system { idle_at.max(self.last_frame + LULL) } else { idle_at };
        if now < closes {
            return Some(closes);
        }
        self.close();
        None
    }

    /// What the staff's page about sound shows.
    pub fn report(&mut self, now: Millis) -> SoundReport {
        self.notice_failure(now);
        let outputs = if self.picks_card { cards::outputs() } else { Vec::new() };
        let in_use = if let Some(Stream::Card(it)) = &self.stream { it.output_id() } else { None };
        SoundReport {
            picks_card: self.picks_card,
            outputs: outputs.into_iter().map(|Output { described, .. }| described).collect(),
            in_use,
            failure: self.failure.clone(),
        }
    }

    /// Opens the stream unless it is open. Returns false if there is none.
    fn open(&mut self, sdl: &Sdl, now: Millis) -> bool {
        self.notice_failure(now);
        self.last_use = now;
        if self.stream.is_none() && now >= self.retry_at {
            match self.start(sdl) {
                Ok(stream) => (self.stream, self.failure) = (Some(stream), None),
                Err(reason) => self.fail(reason, now),
            }
        }
        self.stream.is_some()
    }

    fn start(&mut self, sdl: &Sdl) -> Result<Stream, String> {
        let mixer = SharedMixer::clone(&self.mixer);
        if self.picks_card {
            let stream = CardStream::start(self.choice.clone(), mixer);
            return stream.map(Stream::Card).map_err(|error| error.to_string());
        }
        let audio = self.subsystem.take().map_or_else(|| sdl.audio(), Ok)?;
        let (freq, channels, samples) = (Some(SAMPLE_RATE as i32), Some(1), Some(1024));
        let wanted = AudioSpecDesired { freq, channels, samples };
        let device = self.subsystem.insert(audio).open_playback(None, &wanted, |_| Feed(mixer))?;
        device.resume();
        Ok(Stream::System { _device: device })
    }

    /// A card's stream opens and fails on its own thread.
    fn notice_failure(&mut self, now: Millis) {
        if let Some(Stream::Card(stream)) = &self.stream
            && let Some(reason) = stream.failure()
        {
            self.fail(reason, now);
        }
    }

    fn fail(&mut self, reason: String, now: Millis) {
        log::info!("playing without sound: {reason}");
        self.mixer.lock().silence();
        // Drop the subsystem too, so that SDL chooses an audio driver again on the next try.
        (self.stream, self.subsystem) = (None, None);
        (self.failure, self.retry_at) = (Some(reason), now + RETRY);
    }
}
