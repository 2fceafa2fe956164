//! Synthesises the sound effects from decaying sine waves.

use std::f32::consts::TAU;

use crate::protocol::Sound;

pub const SAMPLE_RATE: i32 = 22_050;

/// The notes of the chime, in hertz. They are low enough for people with age-related hearing loss.
const PENTATONIC: [f32; 6] = [392.0, 440.0, 523.25, 587.33, 659.26, 783.99];

/// A decaying sine wave: its start in seconds, its pitch in hertz, the seconds it takes to fade to
/// about a third, and its amplitude from 0 to 1.
type Tone = (f32, f32, f32, f32);

/// Returns the sound as mono samples at `SAMPLE_RATE`. `volume` is a percentage.
pub fn samples(sound: Sound, volume: u8) -> Vec<i16> {
    let knock = |start: f32, pitch: f32, loudness: f32| {
        [(start, pitch, 0.016, loudness), (start, pitch * 2.76, 0.006, loudness / 2.0)]
    };
    let bell =
        |start: f32, pitch: f32| [(start, pitch, 0.28, 0.09), (start, pitch * 2.0, 0.12, 0.03)];
    let tones: Vec<Tone> = match sound {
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
    };
    let seconds = tones.iter().map(|&(start, _, fade, _)| start + 6.0 * fade).fold(0.0, f32::max);
    let sample = |index: usize| {
        let level = |&(start, pitch, fade, loudness): &Tone| {
            let age = (index as f32 / SAMPLE_RATE as f32 - start).max(0.0);
            // Fade each tone in over about 1.4 ms, because starting at full strength would click.
            loudness * (age * 700.0).min(1.0) * (-age / fade).exp() * (TAU * pitch * age).sin()
        };
        (tones.iter().map(level).sum::<f32>() * f32::from(volume) / 100.0 * f32::from(i16::MAX))
            as i16
    };
    (0..(seconds * SAMPLE_RATE as f32) as usize).map(sample).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_sound_is_audible_but_quiet_and_starts_and_ends_in_silence() {
        for sound in [Sound::Snap, Sound::Deal, Sound::Chime(5), Sound::Win] {
            let [soft, peak, loud] = [50, 100, 200]
                .map(|volume| samples(sound, volume).into_iter().map(i16::abs).max().unwrap());
            assert!((1500..11_000).contains(&peak), "{peak}");
            assert_eq!([soft, peak], [peak / 2, loud / 2]);
            let samples = samples(sound, 100);
            assert!(samples[0] == 0 && samples[samples.len() - 1].abs() < 40);
        }
    }
}
