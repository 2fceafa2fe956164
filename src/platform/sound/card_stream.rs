//! Feeds the mixer's samples to the best sound card that opens, on a thread of its own.
//!
//! SDL cannot do this: it offers each card only in its raw form, which a Pi's HDMI port does not take.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, thread};

use alsa::pcm::{Access, Format, HwParams, PCM};
use alsa::{Direction, ValueOr};
use parking_lot::Mutex;

use super::cards;
use super::mixer::{SAMPLE_RATE, SharedMixer};
use crate::protocol::SoundSocket;

/// The samples in one write, and the writes that the card holds. A sound is at most 64 ms late.
const PERIOD: usize = 1024;
const PERIODS: usize = 3;
/// A card that takes no samples for this long, in milliseconds, has stopped.
const STALL: u32 = 2000;

/// Held by the thread that has a card open, so that the next one waits for it to be closed.
static CARD: Mutex<()> = Mutex::new(());

pub struct CardStream(Arc<Shared>);

#[derive(Default)]
struct Shared {
    is_closed: AtomicBool,
    /// The id of the output that is playing, or why none is. `None` while it is opening.
    state: Mutex<Option<Result<String, String>>>,
}

impl CardStream {
    pub fn start(choice: Option<String>, mixer: SharedMixer) -> io::Result<CardStream> {
        let shared = Arc::new(Shared::default());
        let stream = CardStream(Arc::clone(&shared));
        thread::Builder::new().name("sound".to_owned()).spawn(move || {
            let _alone = CARD.lock();
            // ALSA would otherwise print its complaints about each port that has no screen.
            let _complaints = alsa::Output::local_error_handler();
            if let Err(reason) = shared.play(choice.as_deref(), &mixer) {
                *shared.state.lock() = Some(Err(reason));
            }
        })?;
        Ok(stream)
    }

    pub fn output_id(&self) -> Option<String> {
        self.0.state.lock().clone()?.ok()
    }

    pub fn failure(&self) -> Option<String> {
        self.0.state.lock().clone()?.err()
    }
}

impl Drop for CardStream {
    fn drop(&mut self) {
        self.0.is_closed.store(true, Ordering::Relaxed);
    }
}

impl Shared {
    fn play(&self, choice: Option<&str>, mixer: &SharedMixer) -> Result<(), String> {
        let mut failure = "there is no sound card".to_owned();
        for output in cards::in_order(cards::outputs(), choice) {
            let id = output.described.id;
            let played = open(&output.pcm).and_then(|pcm| {
                log::info!("sound goes to {id}");
                if output.described.socket == SoundSocket::Hdmi {
                    mixer.lock().warm_up();
                }
                *self.state.lock() = Some(Ok(id.clone()));
                self.feed(&pcm, mixer)
            });
            // If a speaker is unplugged, the next output carries on.
            match played {
                Ok(()) => return Ok(()),
                Err(error) => failure = format!("{id}: {error}"),
            }
        }
        Err(failure)
    }

    fn feed(&self, pcm: &PCM, mixer: &SharedMixer) -> alsa::Result<()> {
        let (card, mut samples) = (pcm.io_i16()?, [0; PERIOD]);
        let mut written = PERIOD;
        while !self.is_closed.load(Ordering::Relaxed) {
            if written == PERIOD {
                mixer.lock().fill(&mut samples);
                written = 0;
            }
            let write = |has_room| match has_room {
                true => card.writei(&samples[written..]),
                false => Err(alsa::Error::new("snd_pcm_wait", libc::ETIMEDOUT)),
            };
            match pcm.wait(Some(STALL)).and_then(write) {
                Ok(count) => written += count,
                Err(error) if error.errno() == libc::EAGAIN => {}
                Err(error) => pcm.try_recover(error, true)?,
            }
        }
        Ok(())
    }
}

/// Opens a card without blocking, so that one that another program has is passed over.
fn open(name: &str) -> alsa::Result<PCM> {
    let pcm = PCM::new(name, Direction::Playback, true)?;
    let format = HwParams::any(&pcm)?;
    format.set_access(Access::RWInterleaved)?;
    format.set_format(Format::s16())?;
    format.set_channels(1)?;
    format.set_rate(SAMPLE_RATE, ValueOr::Nearest)?;
    format.set_period_size_near(PERIOD as _, ValueOr::Nearest)?;
    format.set_buffer_size_near((PERIODS * PERIOD) as _)?;
    pcm.hw_params(&format)?;
    drop(format);
    Ok(pcm)
}
