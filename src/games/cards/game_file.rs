//! Reads card games in JSON, one after another.

use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use encoding_rs_io::DecodeReaderBytesBuilder;
use serde_json::Value;

use crate::picture::printable;

/// The size limit for one game, which is enough for about 100,000 moves.
const MOST_GAME_BYTES: u64 = 1 << 20;
const FORM: &str = "`parlour spider --print` or `parlour patience --print` shows the form";

pub struct GameFile {
    name: String,
    text: BufReader<Box<dyn Read>>,
    games_read: usize,
}

impl GameFile {
    pub fn open(path: &Path) -> Result<GameFile, String> {
        let (name, bytes): (String, Box<dyn Read>) = if path == Path::new("-") {
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            (
                printable(path),
                Box::new(
                    File::open(path).map_err(|error| unreadable(&printable(path), error.kind()))?,
                ),
            )
        };
        let text = DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes);
        Ok(GameFile { name, text: BufReader::new(Box::new(text)), games_read: 0 })
    }

    /// Reads the next game's JSON, or returns `None` at the end of the file. An error means that the
    /// rest of the file cannot be read.
    pub fn next_json(&mut self) -> Result<Option<Value>, String> {
        let (name, number) = (&self.name, self.games_read + 1);
        let mut within_limit = (&mut self.text).take(MOST_GAME_BYTES);
        let next =
            serde_json::Deserializer::from_reader(&mut within_limit).into_iter::<Value>().next();
        let value = match next {
            Some(Ok(value @ Value::Object(_))) => value,
            _ if within_limit.limit() == 0 => {
                return Err(format!("{name}: game {number} is over the limit of 1 MiB"));
            }
            None if number == 1 => {
                return Err(format!("{name}: it holds no game; {FORM}"));
            }
            None => return Ok(None),
            Some(Err(error)) if error.is_io() => {
                return Err(unreadable(name, io::Error::from(error).kind()));
            }
            Some(Err(error)) if error.is_eof() => {
                return Err(format!("{name}: game {number} is cut off; copy the file again"));
            }
            Some(Err(error)) => {
                // Drop serde's line number. It counts from the end of the previous game, so it
                // would mislead.
                let cause = error.to_string().split(" at line").collect::<Vec<_>>()[0].to_owned();
                return Err(format!("{name}: game {number} is not JSON ({cause}); {FORM}"));
            }
            Some(Ok(_)) => {
                return Err(format!("{name}: game {number} is not a JSON object; {FORM}"));
            }
        };
        self.games_read = number;
        Ok(Some(value))
    }

    /// Says which game has this fault: the one that was read last.
    pub fn blame(&self, fault: String) -> String {
        format!("{}: game {}: {}", self.name, self.games_read, printable(fault))
    }
}

fn unreadable(name: &str, cause: io::ErrorKind) -> String {
    let cause = if cause == io::ErrorKind::NotFound {
        "there is no such file".to_owned()
    } else {
        format!("it cannot be read ({cause})")
    };
    format!("{name}: {cause}; name a file of card games in JSON")
}
