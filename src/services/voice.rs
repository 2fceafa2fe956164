//! Speaks through whichever synthesiser is installed.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use crate::children;
use crate::protocol::Speech;

/// The most characters spoken at a time. This many fit in a pipe's buffer, so writing them to the
/// synthesiser never blocks.
const MOST_LETTERS: usize = 4000;

#[derive(Clone, Debug)]
pub enum Synthesiser {
    Espeak(PathBuf),
    SpeechDispatcher(PathBuf),
}

pub struct Voice {
    synthesiser: Option<Synthesiser>,
    speaking: Option<Child>,
}

impl Synthesiser {
    /// Looks for a speech synthesiser on `PATH`. espeak-ng is preferred, since it needs no desktop
    /// session.
    pub fn find() -> Option<Synthesiser> {
        let path = std::env::var_os("PATH")?;
        let find = |name: &str| {
            std::env::split_paths(&path).map(|folder| folder.join(name)).find(|file| file.is_file())
        };
        let espeak = find("espeak-ng").map(Synthesiser::Espeak);
        espeak.or_else(|| find("spd-say").map(Synthesiser::SpeechDispatcher))
    }

    /// Starts the process that says `speech`. For `None`, starts the process that stops speech, if
    /// this synthesiser needs one.
    fn start(&self, speech: Option<Speech>) -> io::Result<Option<Child>> {
        let run = |program: &PathBuf, arguments: &[&str]| {
            let mut command = Command::new(program);
            command.args(arguments).stdin(Stdio::piped());
            children::spawn(command.stdout(Stdio::null()).stderr(Stdio::null()))
        };
        let Some(Speech { text, language, volume }) = speech else {
            return match self {
                Synthesiser::Espeak(_) => Ok(None),
                Synthesiser::SpeechDispatcher(program) => run(program, &["--stop"]).map(Some),
            };
        };
        // Both synthesisers read text in double square brackets as phonemes.
        let text: String = text.replace(['[', ']'], " ").chars().take(MOST_LETTERS).collect();
        Ok(Some(match self {
            Synthesiser::Espeak(program) => {
                let mut child = run(
                    program,
                    &["-v", language, "-a", &volume.to_string(), "-b", "1", "--stdin"],
                )?;
                // Ignore a failed write: a child that has already exited must still be returned, so
                // that it is reaped.
                let _ = child.stdin.take().map(|mut input| input.write_all(text.as_bytes()));
                child
            }
            // With the `text` priority, a new message interrupts the previous one.
            Synthesiser::SpeechDispatcher(program) => {
                // spd-say's volume runs from -100 to 100.
                let volume = format!("--volume={}", i32::from(volume) - 100);
                let mut arguments = vec!["--language", language, "--priority", "text", "--", &text];
                arguments.splice(..0, Some(&*volume).filter(|&it| it != "--volume=0"));
                run(program, &arguments)?
            }
        }))
    }
}

impl Voice {
    pub fn new(synthesiser: Option<Synthesiser>) -> Voice {
        Voice { synthesiser, speaking: None }
    }

    /// Stops any speech in progress, and then says `speech` if it is `Some`.
    pub fn say(&mut self, speech: Option<Speech>) {
        let Some(synthesiser) = &self.synthesiser else { return };
        match self.speaking.take() {
            // `kill` and `wait` fail only if the process has already gone.
            Some(mut child) => _ = child.kill().and_then(|()| child.wait()),
            None if speech.is_none() => return,
            None => {}
        }
        match synthesiser.start(speech) {
            Ok(child) => self.speaking = child,
            Err(error) => log::warn!("the speech synthesiser did not start: {error}"),
        }
    }
}
