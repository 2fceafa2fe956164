//! Reads labels from photo metadata. This is done in a helper process, like decoding, because a
//! malformed file could crash or hang the parser.
//!
//! A screenful of thumbnails needs dozens of labels, so one helper answers many requests, and exits
//! once it has been idle for `IDLE_TIME`. Each request (a path and the photo's name) and each reply
//! (a label) is a four-byte length followed by that many bytes in postcard encoding.

use std::cell::Cell;
use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read, Write};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::label::PhotoLabel;
use super::stored;
use crate::picture::error::PictureError;
use crate::picture::helper;
use crate::picture::supervisor::{Helper, Patience};

/// The hidden subcommand that runs the program as a caption helper.
pub const COMMAND: &str = "read-captions";
/// More than the longest label takes.
const MOST_REPLY_BYTES: usize = 32 << 10;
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
        let mut request = vec![0; u32::from_ne_bytes(length) as usize];
        input.read_exact(&mut request)?;
        let (path, name): (&[u8], &str) =
            postcard::from_bytes(&request).map_err(io::Error::other)?;
        let label = stored::stored_label(Path::new(OsStr::from_bytes(path)), name);
        let reply = postcard::to_stdvec(&label).map_err(io::Error::other)?;
        io::stdout().write_all(&helper::with_length(&reply))?;
        io::stdout().flush()?;
    }
    Ok(())
}

/// Asks the helper for the label in a file's metadata. It is empty if the file crashes or hangs the
/// helper.
#[cfg_attr(test, allow(dead_code))]
pub fn stored_label(file: &Path, name: &str) -> PhotoLabel {
    // Each thread has its own helper, so that one slow file holds up no other thread.
    thread_local!(static HELPER: Cell<Option<Helper>> = const { Cell::new(None) });
    let request = postcard::to_stdvec(&(file.as_os_str().as_bytes(), name)).unwrap_or_default();
    let ask = |mut helper: Helper| {
        helper.send(&helper::with_length(&request))?;
        let reply = helper.reply(MOST_REPLY_BYTES, &PATIENCE)?;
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
    reply.ok().and_then(|reply| postcard::from_bytes(&reply).ok()).unwrap_or_default()
}
