//! Writes a file to a USB stick or a folder, and reads it back before giving it its name.
//!
//! The packaged kiosk's sticks are mounted read-only, and it has no right to change that. It sends the
//! file to `packaging/write-stick`, which makes the stick writable only while it writes.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::net::Shutdown;
use std::os::unix::fs::{MetadataExt, OpenOptionsExt};
use std::os::unix::net::UnixStream;
use std::path::{Path, PathBuf};

use flate2::{CrcReader, CrcWriter};
use rustix::fs::{Advice, fadvise, statfs};

use super::error::ParcelError;
use super::writer::{self, Plan, Watch};
use crate::picture::one_line;
use crate::settings::STICKS;
use crate::store::{Space, disk};

/// The environment variable that names the socket of `packaging/write-stick`.
const SOCKET: &str = "PARLOUR_STICK_SOCKET";
/// What a file's name ends with until the file has been checked.
const UNFINISHED: &str = ".part";
/// `MSDOS_SUPER_MAGIC`, the file system type that `statfs` gives for FAT.
const FAT: u32 = 0x4d44;
const MOST_NAME_LETTERS: usize = 50;

/// Writes a file's content.
pub type Fill<'a> = &'a dyn Fn(&mut dyn Write) -> Result<(), ParcelError>;

#[derive(Clone, Debug, PartialEq)]
pub struct Drive {
    pub folder: PathBuf,
    pub is_stick: bool,
}

impl Drive {
    /// The stick with the most room, among those that are mounted under `roots`. A root that is not one
    /// of the usual places counts as a stick itself, since it may be a shared folder.
    pub fn find_stick(roots: &[PathBuf]) -> Option<Drive> {
        let inside =
            |folder: &Path| Vec::from_iter(disk::names_in(folder).iter().map(|it| folder.join(it)));
        let device = |path: &Path| path.metadata().ok().filter(|it| it.is_dir()).map(|it| it.dev());
        let is_mount =
            |it: &PathBuf| device(it).is_some() && device(it) != it.parent().and_then(device);
        let mounts = |it: PathBuf| if is_mount(&it) { vec![it] } else { inside(&it) };
        let mounted = roots.iter().flat_map(|root| inside(root)).flat_map(mounts).filter(is_mount);
        let is_usable = |it: &PathBuf| {
            helper_for(it).is_some() || Space::at(it).is_some_and(|it| !it.is_read_only)
        };
        let largest = mounted.filter(is_usable).max_by_key(|it| Space::at(it).map(|it| it.free));
        let named = roots
            .iter()
            .find(|it| it.is_dir() && !STICKS.iter().any(|usual| *it == Path::new(usual)));
        largest.or(named.cloned()).map(|folder| Drive { folder, is_stick: true })
    }

    /// A name that no file on the drive has, made of `words` and `extension`. Any file system can hold it.
    pub fn free_name(&self, words: &str, extension: &str) -> String {
        let plain = words.replace(|it: char| !it.is_alphanumeric() && it != '-', " ");
        let stem = one_line(&String::from_iter(plain.chars().take(MOST_NAME_LETTERS)));
        let stem = if stem.is_empty() { "Parlour" } else { &stem };
        let numbered = (2..).map(|number| format!("{stem} ({number}).{extension}"));
        let is_free = |name: &String| {
            ["", UNFINISHED].iter().all(|end| !self.folder.join(name.clone() + end).exists())
        };
        [format!("{stem}.{extension}")]
            .into_iter()
            .chain(numbered)
            .find(is_free)
            .unwrap_or_default()
    }
}

/// Writes `file`, which will be up to `length` bytes long. Until it has been read back whole, it has
/// another name, and any file of its own name is untouched. `checking` follows the reading.
pub fn write_file(
    file: &Path,
    length: u64,
    fill: Fill,
    checking: Watch,
) -> Result<(), ParcelError> {
    let folder = file.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
    if length > u32::MAX.into() && statfs(folder).is_ok_and(|it| it.f_type as u32 == FAT) {
        return Err(ParcelError::TooLargeForStick);
    } else if Space::at(folder).is_some_and(|space| space.free < length) {
        return Err(ParcelError::NoRoom);
    }
    let mut draft = file.as_os_str().to_owned();
    draft.push(UNFINISHED);
    let (draft, helper) = (PathBuf::from(draft), helper_for(folder));
    let write = || {
        let checksum = match &helper {
            Some(socket) => ask(socket, "write", file, fill)?,
            None => {
                let mut output = File::options()
                    .write(true)
                    .create(true)
                    .truncate(true)
                    .mode(0o600)
                    .open(&draft)?;
                let checksum = fill_with_checksum(&mut output, fill)?;
                output.sync_all().map(|()| checksum)?
            }
        };
        if read_back(&draft, checking)? != checksum {
            return Err(ParcelError::NotVerified);
        }
        match &helper {
            Some(socket) => ask(socket, "keep", file, &|_| Ok(())).map(drop),
            None => Ok(fs::rename(&draft, file).inspect(|()| disk::sync_folder(folder))?),
        }
    };
    // If the unfinished file cannot be deleted either, the stick has probably been pulled out.
    write().inspect_err(|_| match &helper {
        Some(socket) => drop(ask(socket, "discard", file, &|_| Ok(()))),
        None => drop(fs::remove_file(&draft)),
    })
}

/// Writes a parcel with `write_file`, when nobody is following its progress.
pub fn write_plan(file: &Path, plan: &Plan) -> Result<(), ParcelError> {
    write_file(file, plan.length(), &|output| plan.write(output, &|_| true), &|_| true)
}

/// The CRC-32 of some bytes, and how many there are, modulo 2^32.
type Checksum = (u32, u32);

fn fill_with_checksum(output: &mut dyn Write, fill: Fill) -> Result<Checksum, ParcelError> {
    let mut output = BufWriter::with_capacity(1 << 18, CrcWriter::new(output));
    fill(&mut output)?;
    output.flush()?;
    Ok((output.get_ref().crc().sum(), output.get_ref().crc().amount()))
}

fn read_back(file: &Path, watch: Watch) -> Result<Checksum, ParcelError> {
    let file = File::open(file)?;
    // Otherwise the bytes would come from memory, and not from the stick.
    fadvise(&file, 0, None, Advice::DontNeed).map_err(io::Error::from)?;
    let mut reader = CrcReader::new(io::BufReader::with_capacity(1 << 18, file));
    writer::copy(&mut reader, &mut io::sink(), watch)?;
    Ok((reader.crc().sum(), reader.crc().amount()))
}

/// The helper's socket, if `folder` is one of the packaged kiosk's sticks.
fn helper_for(folder: &Path) -> Option<PathBuf> {
    std::env::var_os(SOCKET)
        .filter(|_| folder.parent() == Some(STICKS[0].as_ref()))
        .map(PathBuf::from)
}

/// Sends the helper a line, `VERB STICK NAME`, and then what `fill` writes. It answers `ok`, or a reason.
fn ask(socket: &Path, verb: &str, file: &Path, fill: Fill) -> Result<Checksum, ParcelError> {
    let [stick, name] =
        [file.parent().unwrap_or(file), file].map(|it| it.file_name().unwrap_or_default());
    let mut stream = UnixStream::connect(socket)?;
    writeln!(stream, "{verb} {} {}", stick.display(), name.display())?;
    let (checksum, mut answer) = (fill_with_checksum(&mut stream, fill), String::new());
    // The answer is waited for in any case, since the stick is read-only again by then.
    let _ = stream
        .shutdown(Shutdown::Write)
        .and_then(|()| stream.take(1000).read_to_string(&mut answer));
    match answer.trim() {
        "ok" => checksum,
        reason => {
            Err(ParcelError::Failed(format!("the stick was not written: {}", one_line(reason))))
        }
    }
}
