//! Speaks through the best synthesiser that is installed.

use std::io::{self, Read, Write};
use std::path::PathBuf;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::thread;

use tempfile::TempDir;

use super::mixer::SharedMixer;
use crate::children;
use crate::protocol::Speech;

/// The most characters spoken at a time. This many fit in a pipe's buffer, so writing them to the
/// synthesiser never blocks.
const MOST_LETTERS: usize = 4000;
/// The length of the WAV header that Pico and espeak-ng write, and where in it the sample rate is.
const HEADER: usize = 44;
const RATE_AT: usize = 24;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    Pico,
    Espeak,
    /// It plays the speech itself, through the desktop's sound server.
    SpeechDispatcher,
}

/// The programs in order of preference. Pico has the most natural voice.
const PROGRAMS: [(Kind, &str); 3] =
    [(Kind::Pico, "pico2wave"), (Kind::Espeak, "espeak-ng"), (Kind::SpeechDispatcher, "spd-say")];

pub struct Voice {
    synthesiser: Option<(Kind, PathBuf)>,
    mixer: SharedMixer,
    speaking: Option<Child>,
    /// Pico writes only to a file whose name ends in `.wav`. This folder holds such a link to its
    /// standard output, so that speech can start before all of it has been made.
    link_folder: Option<TempDir>,
}

pub fn can_speak() -> bool {
    find_synthesiser().is_some()
}

fn find_synthesiser() -> Option<(Kind, PathBuf)> {
    let path = std::env::var_os("PATH")?;
    PROGRAMS.into_iter().find_map(|(kind, name)| {
        let mut files = std::env::split_paths(&path).map(|folder| folder.join(name));
        Some((kind, files.find(|file| file.is_file())?))
    })
}

impl Voice {
    pub fn new(mixer: SharedMixer) -> Voice {
        Voice { synthesiser: find_synthesiser(), mixer, speaking: None, link_folder: None }
    }

    /// Whether the speech goes through the mixer, which then needs an open stream.
    pub fn is_mixed(&self) -> bool {
        matches!(self.synthesiser, Some((Kind::Pico | Kind::Espeak, _)))
    }

    /// Stops any speech in progress, and then says `speech` if it is `Some`.
    pub fn say(&mut self, speech: Option<Speech>) {
        self.mixer.lock().hush();
        match self.speaking.take() {
            // `kill` and `wait` fail only if the process has already gone.
            Some(mut child) => _ = child.kill().and_then(|()| child.wait()),
            None if speech.is_none() => return,
            None => {}
        }
        if let Err(error) = self.start(speech) {
            log::warn!("the speech synthesiser did not start: {error}");
            self.mixer.lock().hush();
        }
    }

    /// Starts the process that says `speech`. For `None`, starts the process that stops speech, if
    /// this synthesiser needs one.
    fn start(&mut self, speech: Option<Speech>) -> io::Result<()> {
        let Some((kind, program)) = self.synthesiser.clone() else { return Ok(()) };
        let mut command = Command::new(program);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        let Some(Speech { text, language, volume }) = speech else {
            if kind == Kind::SpeechDispatcher {
                self.speaking = Some(children::spawn(command.arg("--stop"))?);
            }
            return Ok(());
        };
        // Text in double square brackets would be read as phonemes. Pico takes angle brackets for
        // commands, some of which read or write files.
        let text = text.replace(['[', ']', '<', '>'], " ");
        let text: String = text.chars().take(MOST_LETTERS).collect();
        match kind {
            Kind::Pico => {
                command.args(["--lang", &pico_voice(language), "--wave"]).arg(self.link()?)
            }
            Kind::Espeak => command.args(["-v", language, "-b", "1", "--stdin", "--stdout"]),
            Kind::SpeechDispatcher => {
                // spd-say's volume runs from -100 to 100.
                let loudness = format!("--volume={}", i32::from(volume) - 100);
                command.args((volume != 100).then_some(loudness));
                // With the `text` priority, a new message interrupts the previous one.
                command.args(["--language", language, "--priority", "text", "--", &text]);
                self.speaking = Some(children::spawn(&mut command)?);
                return Ok(());
            }
        };
        let child = self.speaking.insert(children::spawn(command.stdout(Stdio::piped()))?);
        let (mut input, wave) = child.stdin.take().zip(child.stdout.take()).expect("two pipes");
        input.write_all(text.as_bytes())?;
        let (number, mixer) = (self.mixer.lock().begin_speech(volume), self.mixer.clone());
        let listen = move || {
            // An error means that the synthesiser has been stopped, or had nothing to say.
            let _ = pass_on(wave, number, &mixer);
            mixer.lock().complete_speech(number);
        };
        thread::Builder::new().name("speech".to_owned()).spawn(listen).map(drop)
    }

    fn link(&mut self) -> io::Result<PathBuf> {
        let folder = self.link_folder.take().map_or_else(TempDir::new, Ok)?;
        let link = self.link_folder.insert(folder).path().join("speech.wav");
        if !link.is_symlink() {
            std::os::unix::fs::symlink("/dev/stdout", &link)?;
        }
        Ok(link)
    }
}

impl Drop for Voice {
    fn drop(&mut self) {
        self.say(None);
    }
}

fn pico_voice(language: &str) -> String {
    if language == "en" {
        "en-GB".to_owned()
    } else {
        format!("{language}-{}", language.to_uppercase())
    }
}

/// Gives the mixer the synthesiser's samples as they come.
fn pass_on(mut wave: ChildStdout, number: u64, mixer: &SharedMixer) -> io::Result<()> {
    let mut header = [0; HEADER];
    wave.read_exact(&mut header)?;
    let rate = u32::from_le_bytes(header.as_chunks().0[RATE_AT / 4]);
    let mut bytes = Vec::new();
    while (&mut wave).take(2048).read_to_end(&mut bytes)? > 0 {
        // Pico ends by going back to correct its header, which in a pipe adds a second one. So that
        // many bytes are always held back.
        let ready = bytes.len().saturating_sub(HEADER) / 2;
        let pairs = bytes.as_chunks().0[..ready].iter();
        let samples = Vec::from_iter(pairs.map(|&it| i16::from_le_bytes(it)));
        bytes.drain(..2 * ready);
        if !mixer.lock().add_speech(number, rate, &samples) {
            break;
        }
    }
    Ok(())
}
