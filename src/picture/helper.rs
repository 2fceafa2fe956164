//! The helper process, which decodes one file and writes the result to its standard output.
//!
//! The output is the length of a [`Reply`] in four bytes, the reply in postcard encoding, and then
//! any pixels. The pixels are sent in chunks, starting with the last, so that the helper can shrink
//! its buffer as it goes.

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

/// The hidden subcommand that runs the program as a decoding helper.
pub const COMMAND: &str = "decode-picture";
/// The size of the chunks in which pixels are sent to the parent process. The helper frees each
/// chunk once it is sent, so the two processes never both hold the whole picture.
pub const CHUNK_BYTES: usize = 1 << 20;
/// An allowance for address space that decoders reserve but hardly touch, such as thread stacks.
const UNTOUCHED_BYTES: u64 = 192 << 20;

pub type Reply = Result<Sizes, PictureError>;

/// Describes the pixels that follow a successful reply. `sent` is their width and height.
#[derive(Serialize, Deserialize)]
pub struct Sizes {
    pub original: [u32; 2],
    pub sent: [u32; 2],
    pub outline: Vec<[f32; 2]>,
}

/// The command that starts a helper. Its first argument after the subcommand is this process's id.
pub(super) fn command(subcommand: &str) -> Command {
    // This path names the running program even after an upgrade has replaced its file.
    let mut command = Command::new("/proc/self/exe");
    command.arg0("parlour").arg(subcommand).arg(std::process::id().to_string());
    command
}

/// Sets this process up as a helper: limits its resources, and has it killed when its parent exits.
/// Returns false if `parent` has already gone.
pub(super) fn begin(parent: i32) -> io::Result<bool> {
    rustix::process::set_parent_process_death_signal(Some(Signal::KILL))?;
    limit_resources();
    Ok(getppid().map(|found| found.as_raw_pid()) == Some(parent))
}

pub(super) fn with_length(message: &[u8]) -> Vec<u8> {
    [&(message.len() as u32).to_ne_bytes(), message].concat()
}

/// The helper's main function. `parent` is the id of the process that started the helper.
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
    // Write to the descriptor directly, because `Stdout` would search the pixels for line ends.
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

/// Limits this process's memory, in case a decoder uses more than was estimated. Either the
/// decoder's allocation then fails, or the kernel's out-of-memory killer picks this process first.
fn limit_resources() {
    // Each step is only a precaution, so errors are ignored.
    let _ = rustix::thread::set_name(c"parlour-decode");
    let _ = fs::write("/proc/self/oom_score_adj", "1000");
    let _ = setrlimit(Resource::Core, Rlimit { current: Some(0), maximum: Some(0) });
    let most = limits::working_bytes().saturating_add(memory::in_use("VmData:") + UNTOUCHED_BYTES);
    let before = getrlimit(Resource::Data);
    let current = Some(before.current.map_or(most, |limit| limit.min(most)));
    let _ = setrlimit(Resource::Data, Rlimit { current, ..before });
}
