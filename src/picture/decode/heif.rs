//! Decodes HEIC and AVIF by running libheif's converter, so that libheif is optional.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::os::unix::fs::FileExt;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::heif_boxes::{self, Meta};
use super::heif_primary;
use super::input::{Input, read_array};
use crate::picture::canvas::Request;
use crate::picture::{Picture, PictureError, limits};

/// The same program, under its names since and before libheif 1.18.
const CONVERTERS: &[&str] = &["heif-dec", "heif-convert"];
const INPUT: &str = "input.heif";
const LOG: &str = "log";
const SIGKILL: i32 = 9;

pub fn decode(mut input: Input, length: u64, request: Request) -> Result<Picture, PictureError> {
    let mut meta = heif_boxes::read_meta(&mut input, length)?;
    let primary = heif_primary::isolate(&mut meta.boxes).ok_or(PictureError::Damaged)?;
    limits::check_size(primary.size)?;
    limits::check_memory(length)?;
    limits::check_memory(limits::pixels(primary.size) * if primary.deep { 12 } else { 6 })?;

    // The converter sees only fixed names in a private folder, so no file's name can be an option.
    let folder = tempfile::Builder::new().prefix("parlour-").tempdir().map_err(no_space)?;
    copy_as_still(input, &meta, &folder.path().join(INPUT)).map_err(no_space)?;
    // The converter writes JPEG about ten times as fast as PNG.
    let output = if primary.has_alpha { "output.png" } else { "output.jpg" };
    let converter = start(CONVERTERS, folder.path(), output)?;
    let succeeded = succeeds(converter, limits::MAX_CONVERTER_TIME)?;
    let output = folder.path().join(output);
    if !succeeded || !output.exists() {
        return Err(failure(&String::from_utf8_lossy(&fs::read(folder.path().join(LOG))?)));
    }
    let request = Request { already_upright: true, profile: primary.profile, ..request };
    super::file(&output, request).map_err(|error| match error {
        // The converter does not notice a failed write.
        PictureError::Empty | PictureError::CutOff => no_space(io::ErrorKind::StorageFull.into()),
        other => other,
    })
}

/// The converter refuses a file branded as an animation, although it has a still picture too.
fn copy_as_still(mut input: Input, meta: &Meta, path: &Path) -> io::Result<()> {
    input.rewind()?;
    let mut head = read_array::<12>(&mut input)?;
    match &head[8..] {
        b"avis" => head[8..].copy_from_slice(b"avif"),
        b"msf1" | b"hevc" => head[8..].copy_from_slice(b"heic"),
        _ => {}
    }
    let mut copy = File::create(path)?;
    copy.write_all(&head)?;
    io::copy(&mut input, &mut copy)?;
    copy.write_all_at(&meta.boxes, meta.start)
}

/// Starts the first of the programs that is installed.
fn start(programs: &[&str], folder: &Path, output: &str) -> Result<Child, PictureError> {
    for program in programs {
        let log = File::create(folder.join(LOG)).map_err(no_space)?;
        let mut command = Command::new(program);
        command.args(["-q", "95", INPUT, output]).current_dir(folder);
        match command.stdin(Stdio::null()).stdout(Stdio::null()).stderr(log).spawn() {
            Err(error)
                if matches!(
                    error.kind(),
                    io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied
                ) => {}
            outcome => return Ok(outcome?),
        }
    }
    Err(PictureError::NeedsLibheif)
}

fn succeeds(mut child: Child, patience: Duration) -> Result<bool, PictureError> {
    let started = Instant::now();
    while started.elapsed() < patience {
        if let Some(status) = child.try_wait()? {
            // This is how the kernel ends the largest program when memory runs out.
            if status.signal() == Some(SIGKILL) {
                return Err(limits::out_of_memory());
            }
            return Ok(status.success());
        }
        thread::sleep(Duration::from_millis(5));
    }
    child.kill()?;
    child.wait()?;
    Err(PictureError::TooLarge(format!("it takes over {} seconds to decode", patience.as_secs())))
}

fn failure(log: &str) -> PictureError {
    let says = |words: &[&str]| words.iter().any(|word| log.contains(word));
    if says(&["Unsupported codec", "No decoding plugin"]) {
        PictureError::Unsupported(
            "HEIC without libheif-plugin-libde265, or AVIF without libheif-plugin-dav1d,",
        )
    } else if says(&["bad_alloc", "Memory allocation"]) {
        limits::out_of_memory()
    } else if says(&["No space left", "write error", "Write Error"]) {
        no_space(io::ErrorKind::StorageFull.into())
    } else if says(&["end of file"]) {
        PictureError::CutOff
    } else {
        PictureError::Damaged
    }
}

fn no_space(error: io::Error) -> PictureError {
    PictureError::NoTemporarySpace(error.kind())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn without_a_converter_the_message_names_the_package() {
        let folder = tempfile::tempdir().unwrap();
        let error = start(&["parlour-absent-converter"], folder.path(), "output.png").unwrap_err();
        assert_eq!(error.message_id(), "picture-needs-libheif");
        assert!(error.to_string().contains("libheif-examples"));
    }

    #[test]
    fn a_missing_plugin_is_told_from_damage() {
        let missing = failure("Unsupported feature: Unsupported codec");
        assert!(missing.to_string().contains("libheif-plugin-libde265"));
        assert_eq!(failure("Decoder plugin generated an error"), PictureError::Damaged);
    }

    #[test]
    fn a_converter_that_hangs_is_stopped() {
        let child = Command::new("sleep").arg("600").spawn().unwrap();
        assert_eq!(succeeds(child, Duration::ZERO).unwrap_err().message_id(), "picture-too-large");
    }

    #[test]
    fn a_converter_that_is_killed_ran_out_of_memory() {
        let mut child = Command::new("sleep").arg("600").spawn().unwrap();
        child.kill().unwrap();
        assert_eq!(succeeds(child, limits::MAX_CONVERTER_TIME), Err(limits::out_of_memory()));
    }
}
