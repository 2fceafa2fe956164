//! The helper process, which decodes one file and writes it to its standard output.
//!
//! It writes the length of a [`Reply`] in four bytes, the reply in postcard encoding, and then any
//! pixels in chunks, last first.

use std::fs;
use std::io::{self, Write};
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::Command;

use rustix::process::{Resource, Rlimit, Signal, getppid, getrlimit, setrlimit};
use serde::{Deserialize, Serialize};

use super::decoded::Detail;
use super::error::PictureError;
use super::{decode, limits, memory};

/// The hidden subcommand.
pub const COMMAND: &str = "decode-picture";
/// The helper frees each chunk once it is sent, so the two processes never both hold the picture.
pub const CHUNK_BYTES: usize = 1 << 20;
/// Address space that decoders reserve and hardly touch, such as their threads' stacks.
const UNTOUCHED_BYTES: u64 = 192 << 20;

pub type Reply = Result<Sizes, PictureError>;

#[derive(Serialize, Deserialize)]
pub struct Sizes {
    pub original: [u32; 2],
    pub sent: [u32; 2],
    pub outline: Vec<[f32; 2]>,
}

/// The command that starts a helper. Its first argument after the subcommand is this process's id.
pub(super) fn command(subcommand: &str) -> Command {
    // This is the running program even after an upgrade has replaced its file.
    let mut command = Command::new("/proc/self/exe");
    command.arg0("parlour").arg(subcommand).arg(std::process::id().to_string());
    command
}

/// Makes this process a helper that ends with its `parent`. Returns whether that is still there.
pub(super) fn begin(parent: i32) -> io::Result<bool> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    restrain();
    Ok(getppid().map(|found| found.as_raw_pid()) == Some(parent))
}

pub(super) fn with_length(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_ne_bytes(), message].concat()
}

/// `parent` is the process that asked.
pub fn serve(file: &Path, detail: Detail, parent: i32) -> io::Result<()> {
    if !begin(parent)? {
        return Ok(());
    }
    let (reply, mut pixels): (Reply, _) = match decode::guarded(|| decode::file(file, detail)) {
        Ok(bitmap) => {
            let sent = bitmap.image.dimensions().into();
            let outline = bitmap.outline.iter().map(|at| [at.x, at.y]).collect();
            (Ok(Sizes { original: bitmap.original, sent, outline }), bitmap.image.into_raw())
        }
        Err(error) => (Err(error), Vec::new()),
    };
    let reply = postcard::to_stdvec(&reply).map_err(io::Error::other)?;
    // `Stdout` would search the pixels for line ends.
    let mut output = fs::File::from(rustix::io::dup(io::stdout())?);
    output.write_all(&with_length(&reply))?;
    while !pixels.is_empty() {
        let start = pixels.len().saturating_sub(CHUNK_BYTES);
        output.write_all(&pixels[start..])?;
        pixels.truncate(start);
        pixels.shrink_to_fit();
    }
    Ok(())
}

/// For a decoder that takes more than was estimated: it fails, or else is the first to be killed.
fn restrain() {
    // Each is only a precaution, so decoding goes on without it.
    let _ = rustix::thread::set_name(c"parlour-decode");
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let most = limits::working_bytes().saturating_add(memory::in_use("VmData:") + UNTOUCHED_BYTES);
    let before = getrlimit(Resource::Data);
    let current = Some(before.current.map_or(most, |limit| limit.min(most)));
    let _ = setrlimit(Resource::Data, Rlimit { current, ..before });
}
