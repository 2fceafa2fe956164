//! Decodes HEIC and AVIF by running libheif's converter, so that libheif is optional.

use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::heif_boxes::{self, Properties};
use super::{Input, read_array};
use crate::picture::canvas::Request;
use crate::picture::{Picture, PictureError, colour, limits};

/// The same program, under its names since and before libheif 1.18.
const CONVERTERS: &[&str] = &["heif-dec", "heif-convert"];
const INPUT: &str = "input.heif";
const LOG: &str = "log";

pub fn decode(mut input: Input, length: u64, request: Request) -> Result<Picture, PictureError> {
    let properties = heif_boxes::read(&mut input, length)?;
    limits::check_size(properties.size)?;
    limits::check_memory(length)?;
    limits::check_memory(limits::pixels(properties.size) * if properties.deep { 12 } else { 6 })?;

    // The converter sees only fixed names in a private folder, so no file's name can be an option.
    let folder = tempfile::Builder::new().prefix("parlour-").tempdir().map_err(no_space)?;
    copy_as_still(input, &folder.path().join(INPUT)).map_err(no_space)?;
    let extension = if fits_jpeg(&properties) { "jpg" } else { "png" };
    let converter = start(CONVERTERS, folder.path(), &format!("output.{extension}"))?;
    if !succeeds(converter, limits::MAX_CONVERTER_TIME)? {
        return Err(failure(&String::from_utf8_lossy(&fs::read(folder.path().join(LOG))?)));
    }
    // The pictures of a file that has several are numbered.
    let outputs =
        ["output", "output-1"].map(|name| folder.path().join(name).with_extension(extension));
    let output = outputs.iter().find(|output| output.exists()).ok_or(PictureError::Damaged)?;
    let codes = properties.codes.filter(|_| !properties.has_icc);
    let profile = codes.and_then(|codes| colour::coded_profile(codes.primaries, codes.transfer));
    super::file(output, Request { already_upright: true, profile, ..request }).map_err(|error| {
        match error {
            // The converter does not notice a failed write.
            PictureError::Empty | PictureError::CutOff => {
                no_space(io::ErrorKind::StorageFull.into())
            }
            other => other,
        }
    })
}

/// JPEG is several times quicker to write than PNG, but the converter copies the samples into it
/// as they are, so they have to be JPEG's kind. Phones that give an ICC profile use that kind.
fn fits_jpeg(properties: &Properties) -> bool {
    let same_coding = properties
        .codes
        .map_or(properties.has_icc, |c| c.full_range && matches!(c.matrix, 2 | 5 | 6));
    same_coding && !properties.has_alpha && !properties.deep
}

/// The converter refuses a file branded as an animation, although it has a still picture too.
fn copy_as_still(mut input: Input, path: &Path) -> io::Result<()> {
    input.rewind()?;
    let mut head = read_array::<12>(&mut input)?;
    match &head[8..] {
        b"avis" => head[8..].copy_from_slice(b"avif"),
        b"msf1" | b"hevc" => head[8..].copy_from_slice(b"heic"),
        _ => {}
    }
    let mut copy = File::create(path)?;
    copy.write_all(&head)?;
    io::copy(&mut input, &mut copy).map(drop)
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
    if says(&["Unsupported codec", "plugin"]) {
        PictureError::Unsupported("a codec that the installed libheif has no plugin for")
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
    fn a_converter_that_hangs_is_stopped() {
        let child = Command::new("sleep").arg("600").spawn().unwrap();
        assert_eq!(succeeds(child, Duration::ZERO).unwrap_err().message_id(), "picture-too-large");
    }
}
