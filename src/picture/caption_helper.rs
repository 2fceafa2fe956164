//! Reads captions from photo metadata. This is done in a helper process, like decoding, because a
//! malformed file could crash or hang the parser.
//!
//! A screenful of thumbnails needs dozens of captions, so one helper answers many requests, and
//! exits once it has been idle for `IDLE_TIME`. Each request (a path) and each reply (a caption) is
//! a four-byte length followed by that many bytes.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::error::PictureError;
use super::supervisor::{Helper, Patience};
use super::{helper, stored_caption};

/// The hidden subcommand that runs the program as a caption helper.
pub const COMMAND: &str = "read-captions";
const IDLE_TIME: Timespec = Timespec { tv_sec: 2, tv_nsec: 0 };
const PATIENCE: Patience = Patience { time: Duration::from_secs(10), ..Patience::FULL };

/// The helper's main loop. `parent` is the id of the process that started the helper.
pub fn serve(parent: i32) -> io::Result<()> {
    if !helper::begin(parent)? {
        return Ok(());
    }
    // Read the descriptor directly, because `poll` cannot see data that waits in `Stdin`'s buffer.
    let (mut input, mut length) = (File::from(rustix::io::dup(io::stdin())?), [0; 4]);
    while poll(&mut [PollFd::new(&input, PollFlags::IN)], Some(&IDLE_TIME))? == 1 {
        input.read_exact(&mut length)?;
        let mut path = vec![0; u32::from_ne_bytes(length) as usize];
        input.read_exact(&mut path)?;
        let caption = stored_caption::stored_caption(Path::new(OsStr::from_bytes(&path)));
        io::stdout().write_all(&helper::with_length(caption.unwrap_or_default().as_bytes()))?;
        io::stdout().flush()?;
    }
    Ok(())
}

/// Asks the helper for the caption in a photo's metadata. Returns `None` if there is none, or if
/// the photo crashes or hangs the helper.
#[cfg_attr(test, allow(dead_code))]
pub fn stored_caption(file: &Path) -> Option<String> {
    // Each thread has its own helper, so that one slow file holds up no other thread.
    thread_local!(static HELPER: Cell<Option<Helper>> = const { Cell::new(None) });
    let ask = |mut helper: Helper| {
        helper.send(&helper::with_length(file.as_os_str().as_bytes()))?;
        let reply = helper.reply(4 * stored_caption::MOST_LETTERS, &PATIENCE)?;
        HELPER.set(Some(helper));
        Ok(reply)
    };
    let reply = match HELPER.take().map(ask) {
        // The previous helper may have exited because it was idle, so start a new one.
        None | Some(Err(PictureError::Crashed)) => {
            Helper::start(helper::command(COMMAND)).and_then(ask)
        }
        Some(reply) => reply,
    };
    String::from_utf8(reply.ok()?).ok().filter(|text| !text.is_empty())
}
