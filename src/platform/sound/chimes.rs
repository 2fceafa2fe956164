//! Synthesises the sound effects from decaying sine waves.

use std::f32::consts::TAU;
use std::ops::Range;

use crate::protocol::Sound;

/// The notes of the chime, in hertz. They are low enough for people with age-related hearing loss.
const PENTATONIC: [f32; 6] = [392.0, 440.0, 523.25, 587.33, 659.26, 783.99];

/// A decaying sine wave: its start in seconds, its pitch in hertz, the seconds it takes to fade to
/// about a third, and its amplitude from 0 to 1.
type Tone = (f32, f32, f32, f32);

/// A sound's levels, from -1 to 1. They are worked out as they are played, so that starting a long
/// sound does not hold up a frame.
pub struct Chime {
    tones: Vec<Tone>,
    gain: f32,
    sample_rate: f32,
    indices: Range<u32>,
}

impl Chime {
    /// `volume` is a percentage.
    pub fn new(sound: Sound, volume: u8, sample_rate: u32) -> Chime {
        let (tones, sample_rate) = (tones(sound), sample_rate as f32);
        let seconds =
            tones.iter().map(|&(start, _, fade, _)| start + 6.0 * fade).fold(0.0, f32::max);
        let indices = 0..(seconds * sample_rate) as u32;
        Chime { tones, gain: f32::from(volume) / 100.0, sample_rate, indices }
    }
}

impl Iterator for Chime {
    type Item = f32;

    fn next(&mut self) -> Option<f32> {
        let time = self.indices.next()? as f32 / self.sample_rate;
        let level = |&(start, pitch, fade, loudness): &Tone| {
            let age = (time - start).max(0.0);
            // Fade each tone in over about 1.4 ms, because starting at full strength would click.
            loudness * (age * 700.0).min(1.0) * (-age / fade).exp() * (TAU * pitch * age).sin()
        };
        Some(self.gain * self.tones.iter().map(level).sum::<f32>())
    }
}

fn tones(sound: Sound) -> Vec<Tone> {
    let knock = |start: f32, pitch: f32, loudness: f32| {
        [(start, pitch, 0.016, loudness), (start, pitch * 2.76, 0.006, loudness / 2.0)]
    };
    let bell =
        |start: f32, pitch: f32| [(start, pitch, 0.28, 0.09), (start, pitch * 2.0, 0.12, 0.03)];
    match sound {
        Sound::Snap => knock(0.0, 620.0, 0.2).into(),
        Sound::Deal => (0..8u8)
            .flat_map(|card| {
                knock(0.036 * f32::from(card), 820.0 + 45.0 * f32::from(card * 3 % 5), 0.08)
            })
            .collect(),
        Sound::Chime(count) => {
            let pitch = PENTATONIC[count % PENTATONIC.len()];
            [bell(0.0, pitch), bell(0.11, pitch * 1.5)].concat()
        }
        // A rising major arpeggio.
        Sound::Win => [(0.0, 523.25), (0.12, 659.26), (0.24, 783.99), (0.4, 1046.5)]
            .into_iter()
            .flat_map(|(start, pitch)| bell(start, pitch))
            .collect(),
        Sound::Test => (0u8..)
            .zip([0, 2, 4, 5])
            .flat_map(|(beat, note)| bell(0.45 * f32::from(beat), PENTATONIC[note]))
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn samples(sound: Sound, volume: u8) -> Vec<i16> {
        Chime::new(sound, volume, 48_000).map(|level| (level * 32767.0) as i16).collect()
    }

    #[test]
    fn each_sound_is_audible_but_quiet_and_starts_and_ends_in_silence() {
        for sound in [Sound::Snap, Sound::Deal, Sound::Chime(5), Sound::Win, Sound::Test] {
            let [soft, peak, loud] = [50, 100, 200]
                .map(|volume| samples(sound, volume).into_iter().map(i16::abs).max().unwrap());
            assert!((1500..11_000).contains(&peak), "{peak}");
            assert_eq!([soft, peak], [peak / 2, loud / 2]);
            let samples = samples(sound, 100);
            assert!(samples[0] == 0 && samples[samples.len() - 1].abs() < 40);
        }
    }
}
