//! Adds a sound effect and speech together. A Pi's HDMI port takes only one stream at a time.

use std::collections::VecDeque;
use std::sync::Arc;

use parking_lot::Mutex;

use super::chimes::Chime;
use crate::protocol::Sound;

/// Every HDMI port takes this rate, so the system need not convert it.
pub const SAMPLE_RATE: u32 = 48_000;

pub type SharedMixer = Arc<Mutex<Mixer>>;

#[derive(Default)]
pub struct Mixer {
    chime: Option<(Sound, Chime)>,
    speech: Option<Utterance>,
    /// How many utterances have begun, by which late samples of an earlier one are recognised.
    utterances: u64,
    /// For how many more samples the loudspeaker may be muted. Speech and the test sound wait.
    warm_up: u32,
}

struct Utterance {
    samples: VecDeque<i16>,
    /// How far the synthesiser's samples advance for each of ours.
    step: f32,
    /// The position between the second and third of `samples`, from 0 to 1.
    phase: f32,
    gain: f32,
    is_complete: bool,
}

impl Mixer {
    /// Plays `sound`, cutting off any that is playing. The exception is the winning sound, which
    /// always plays to its end. `volume` is a percentage.
    pub fn play(&mut self, sound: Sound, volume: u8) {
        if !matches!(self.chime, Some((Sound::Win, _))) {
            self.chime = Some((sound, Chime::new(sound, volume, SAMPLE_RATE)));
        }
    }

    /// Replaces any speech with a new utterance, and returns its number for `add_speech`.
    pub fn begin_speech(&mut self, volume: u8) -> u64 {
        let (samples, gain) = ([0].into(), f32::from(volume) / 100.0);
        self.speech = Some(Utterance { samples, step: 1.0, phase: 0.0, gain, is_complete: false });
        self.utterances += 1;
        self.utterances
    }

    /// Adds samples to an utterance. Returns false if it is no longer wanted.
    pub fn add_speech(&mut self, number: u64, rate: u32, samples: &[i16]) -> bool {
        let Some(speech) = self.utterance(number) else { return false };
        speech.step = rate as f32 / SAMPLE_RATE as f32;
        speech.samples.extend(samples);
        true
    }

    pub fn complete_speech(&mut self, number: u64) {
        self.utterance(number).into_iter().for_each(|speech| speech.is_complete = true);
    }

    pub fn hush(&mut self) {
        self.speech = None;
    }

    pub fn silence(&mut self) {
        (self.chime, self.speech) = (None, None);
    }

    /// Call this when a stream to a television begins.
    pub fn warm_up(&mut self) {
        self.warm_up = SAMPLE_RATE * 3 / 2;
    }

    pub fn is_busy(&self) -> bool {
        self.chime.is_some() || self.speech.is_some()
    }

    /// Writes the next mono samples.
    pub fn fill(&mut self, samples: &mut [i16]) {
        for sample in samples {
            self.warm_up = self.warm_up.saturating_sub(1);
            let is_warm = self.warm_up == 0;
            let chime = match &mut self.chime {
                Some((Sound::Test, _)) if !is_warm => Some(0.0),
                playing => playing.as_mut().and_then(|(_, chime)| chime.next()),
            };
            let speech = self.speech.as_mut();
            let speech = if is_warm { speech.and_then(Utterance::next) } else { Some(0.0) };
            self.chime.take_if(|_| chime.is_none());
            self.speech.take_if(|_| speech.is_none());
            let level = limited(chime.unwrap_or(0.0) + speech.unwrap_or(0.0));
            *sample = (level * f32::from(i16::MAX)) as i16;
        }
    }

    fn utterance(&mut self, number: u64) -> Option<&mut Utterance> {
        self.speech.as_mut().filter(|_| number == self.utterances)
    }
}

impl Utterance {
    /// The next level, from -1 to 1. It is silence while the synthesiser is behind, and `None` at the end.
    fn next(&mut self) -> Option<f32> {
        while self.phase >= 1.0 && self.samples.pop_front().is_some() {
            self.phase -= 1.0;
        }
        if self.samples.len() < 4 {
            return (!self.is_complete).then_some(0.0);
        }
        let [a, b, c, d] = [0, 1, 2, 3].map(|it| f32::from(self.samples[it]) / 32768.0);
        let t = self.phase;
        self.phase += self.step;
        // A Catmull-Rom curve. Straight lines between the samples would make the voice buzz.
        let bend = 2.0 * a - 5.0 * b + 4.0 * c - d + t * (3.0 * (b - c) + d - a);
        Some(self.gain * (b + 0.5 * t * (c - a + t * bend)))
    }
}

/// Rounds off the loudest peaks, which would otherwise crackle at a high volume.
fn limited(level: f32) -> f32 {
    const KNEE: f32 = 0.7;
    let excess = (level.abs() - KNEE) / (1.0 - KNEE);
    if excess > 0.0 { (KNEE + (1.0 - KNEE) * excess.tanh()).copysign(level) } else { level }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn heard(mixer: &mut Mixer, count: usize) -> Vec<i16> {
        let mut samples = vec![0; count];
        mixer.fill(&mut samples);
        samples
    }

    /// A 440 Hz tone, at the time of this sample.
    fn tone(index: usize, rate: u32) -> f32 {
        10_000.0 * (std::f32::consts::TAU * 440.0 * index as f32 / rate as f32).sin()
    }

    fn speaking(rate: u32) -> Mixer {
        let mut mixer = Mixer::default();
        let number = mixer.begin_speech(100);
        let samples = Vec::from_iter((0..rate as usize / 10).map(|it| tone(it, rate) as i16));
        mixer.add_speech(number, rate, &samples);
        mixer.complete_speech(number);
        mixer
    }

    #[test]
    fn speech_keeps_its_pitch_and_length_at_either_synthesisers_rate() {
        for rate in [16_000, 22_050] {
            let mut mixer = speaking(rate);
            for (index, sample) in heard(&mut mixer, 4700).into_iter().enumerate().skip(3) {
                assert!((f32::from(sample) - tone(index, SAMPLE_RATE)).abs() < 20.0, "{index}");
            }
            assert!(mixer.is_busy());
            heard(&mut mixer, 100);
            assert!(!mixer.is_busy());
        }
    }

    #[test]
    fn a_sound_and_speech_are_heard_together() {
        let (mut both, mut only_sound) = (speaking(16_000), Mixer::default());
        both.play(Sound::Snap, 100);
        only_sound.play(Sound::Snap, 100);
        let [both, sound, speech] =
            [both, only_sound, speaking(16_000)].map(|mut it| heard(&mut it, 4000));
        assert!(sound.iter().any(|&it| it > 3000));
        assert!((0..4000).all(|it| (both[it] - sound[it] - speech[it]).abs() <= 2));
    }

    #[test]
    fn the_rest_of_an_interrupted_utterance_is_not_heard() {
        let mut mixer = Mixer::default();
        let first = mixer.begin_speech(100);
        mixer.begin_speech(100);
        assert!(!mixer.add_speech(first, 16_000, &[9000; 100]));
        mixer.complete_speech(first);
        assert!(heard(&mut mixer, 100) == [0; 100] && mixer.is_busy());
    }

    #[test]
    fn no_word_is_spent_on_a_television_that_is_still_muted() {
        let mut mixer = speaking(16_000);
        mixer.play(Sound::Test, 100);
        mixer.warm_up();
        assert!(heard(&mut mixer, 71_999).iter().all(|&it| it == 0));
        let mut at_once = speaking(16_000);
        at_once.play(Sound::Test, 100);
        assert_eq!(heard(&mut mixer, 4000), heard(&mut at_once, 4000));
    }
}
