//! Decodes a file in a helper process, so that no picture can hang, crash or starve the game.

use std::fs::{self, File};
use std::io::{self, Read, Seek, Write};
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{MemfdFlags, memfd_create};
use rustix::process::Signal;

use super::decoded::{Bitmap, Detail};
use super::error::PictureError;
use super::helper::{self, CHUNK_BYTES, Reply};
use super::{limits, resample};
use crate::children;
use crate::geometry::xy;

const POLL: Timespec = Timespec { tv_sec: 0, tv_nsec: 50_000_000 };
/// The size limit for a helper's `Reply`. It is ample, because a reply holds only two sizes and an
/// outline, or a line of error text.
const MOST_REPLY_BYTES: usize = 4096;

/// The conditions under which loading a picture is abandoned.
pub struct Patience<'a> {
    /// The longest that the helper may take in all.
    pub time: Duration,
    /// How long the helper process may go without using any processor time, as happens when the
    /// file's drive stops answering.
    pub stall: Duration,
    /// Polled while waiting. Returning false cancels the load.
    pub is_wanted: &'a dyn Fn() -> bool,
}

impl Patience<'static> {
    pub const FULL: Patience<'static> =
        Patience { time: limits::MAX_TIME, stall: limits::MAX_STALL, is_wanted: &|| true };
}

pub fn decode(file: &Path, detail: Detail, patience: &Patience) -> Result<Bitmap, PictureError> {
    let mut command = helper::command(helper::COMMAND);
    command.args([detail.name(), "--"]).arg(file);
    run(command, patience)
}

fn run(command: Command, patience: &Patience) -> Result<Bitmap, PictureError> {
    let mut helper = Helper::start(command)?;
    let reply = helper.reply(MOST_REPLY_BYTES, patience)?;
    let sizes = postcard::from_bytes::<Reply>(&reply).map_err(|_| PictureError::Crashed)??;
    [sizes.original, sizes.sent].into_iter().try_for_each(limits::check_size)?;
    let mut image = resample::unchecked_blank(sizes.sent)?;
    image.rchunks_mut(CHUNK_BYTES).try_for_each(|chunk| helper.fill(chunk, patience))?;
    let outline = sizes.outline.into_iter().map(|[x, y]| xy(x, y)).collect();
    Ok(Bitmap { original: sizes.original, image, outline })
}

/// A running helper process, which is killed when this is dropped.
pub(super) struct Helper {
    process: Child,
    output: ChildStdout,
    log: File,
    /// When the helper was given its current request.
    started: Instant,
    /// The helper's processor time in clock ticks, and when that value was first seen. If the value
    /// stops changing, the helper has stalled.
    progress: (Option<u64>, Instant),
}

impl Helper {
    pub fn start(command: Command) -> Result<Helper, PictureError> {
        Helper::spawn(command).map_err(|error| match error.kind() {
            io::ErrorKind::OutOfMemory => limits::out_of_memory(),
            _ => PictureError::Crashed,
        })
    }

    fn spawn(mut command: Command) -> io::Result<Helper> {
        let log = File::from(memfd_create("log", MemfdFlags::CLOEXEC)?);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(log.try_clone()?);
        let mut process = children::spawn(&mut command)?;
        let (output, started) = (process.stdout.take().expect("it is piped"), Instant::now());
        // A larger pipe only makes the transfer faster, so failure is ignored.
        let _ = rustix::pipe::fcntl_setpipe_size(&output, CHUNK_BYTES);
        Ok(Helper { process, output, log, started, progress: (None, started) })
    }

    /// Sends the helper another request, and restarts the timeouts.
    pub fn send(&mut self, request: &[u8]) -> Result<(), PictureError> {
        (self.started, self.progress) = (Instant::now(), (None, Instant::now()));
        let input = self.process.stdin.as_mut().expect("it is piped");
        input.write_all(request).map_err(|_| PictureError::Crashed)
    }

    /// Reads a length-prefixed message of at most `most` bytes.
    pub fn reply(&mut self, most: usize, patience: &Patience) -> Result<Vec<u8>, PictureError> {
        let mut length = [0; 4];
        self.fill(&mut length, patience)?;
        let mut reply = vec![0; (u32::from_ne_bytes(length) as usize).min(most)];
        self.fill(&mut reply, patience).map(|()| reply)
    }

    fn fill(&mut self, mut buffer: &mut [u8], patience: &Patience) -> Result<(), PictureError> {
        while !buffer.is_empty() {
            if poll(&mut [PollFd::new(&self.output, PollFlags::IN)], Some(&POLL)) != Ok(1) {
                self.check(patience)?;
                continue;
            }
            match self.output.read(buffer) {
                Ok(read @ 1..) => buffer = &mut buffer[read..],
                _ => return Err(self.cause_of_death()),
            }
        }
        Ok(())
    }

    fn check(&mut self, patience: &Patience) -> Result<(), PictureError> {
        let ticks = self.processor_ticks();
        if ticks != self.progress.0 {
            self.progress = (ticks, Instant::now());
        }
        if !(patience.is_wanted)() {
            Err(PictureError::Cancelled)
        } else if self.started.elapsed() >= patience.time {
            Err(PictureError::TooSlow(patience.time.as_secs()))
        } else if ticks.is_some() && self.progress.1.elapsed() >= patience.stall {
            Err(PictureError::Stalled)
        } else {
            Ok(())
        }
    }

    fn processor_ticks(&self) -> Option<u64> {
        let status = fs::read_to_string(format!("/proc/{}/stat", self.process.id())).ok()?;
        // User and system time are the twelfth and thirteenth fields after the process's name.
        let fields = status.rsplit_once(')')?.1.split_whitespace();
        fields.skip(11).take(2).map(|ticks| ticks.parse::<u64>().ok()).sum()
    }

    fn cause_of_death(&mut self) -> PictureError {
        let signal = self.process.wait().ok().and_then(|status| status.signal());
        let mut log = Vec::new();
        let _ = self.log.rewind().and_then(|()| (&self.log).take(1 << 16).read_to_end(&mut log));
        let log = String::from_utf8_lossy(&log);
        log::info!("a decoder ended by signal {signal:?}: {}", log.trim());
        // When memory runs out, either the kernel sends SIGKILL, or Rust or C++ aborts with a
        // message that contains these words.
        let said_so = ["memory allocation", "bad_alloc"].iter().any(|words| log.contains(words));
        if said_so || signal == Some(Signal::KILL.as_raw()) {
            limits::out_of_memory()
        } else {
            PictureError::Crashed
        }
    }
}

impl Drop for Helper {
    fn drop(&mut self) {
        let _ = self.process.kill().and_then(|()| self.process.wait());
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_way_that_a_helper_fails_gets_its_own_reason() {
        let ending = |script: &str, patience: Patience| {
            let mut command = Command::new("sh");
            command.args(["-c", script]);
            run(command, &patience).err().unwrap()
        };
        let (full, brief) = (|| Patience::FULL, Duration::from_secs(1));
        let (spin, sleep) = ("while :; do :; done", "exec sleep 600");
        assert_eq!(ending(spin, Patience { time: brief, ..full() }), PictureError::TooSlow(1));
        assert_eq!(ending(sleep, Patience { stall: brief, ..full() }), PictureError::Stalled);
        assert_eq!(
            ending(sleep, Patience { is_wanted: &|| false, ..full() }),
            PictureError::Cancelled
        );
        assert_eq!(ending("kill -SEGV $$", full()), PictureError::Crashed);
        assert_eq!(ending("echo some words", full()), PictureError::Crashed);
        assert_eq!(ending("kill -KILL $$", full()), limits::out_of_memory());
        assert_eq!(
            ending("echo std::bad_alloc >&2; kill -ABRT $$", full()),
            limits::out_of_memory()
        );
    }
}
