//! Expands files and folders into a list of picture files, decoding nothing.

use std::collections::HashSet;
use std::ffi::OsStr;
use std::fs::{self, File, FileType};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};

use super::error::PictureError;
use super::format::{self, Format};
use super::limits::{MAX_ENTRIES, MAX_PICTURES};

/// Files with these extensions are listed without being opened. That keeps a large folder quick,
/// and means that a damaged picture gets an error message instead of being silently left out.
const PICTURE_EXTENSIONS: &[&str] = &[
    "jpg", "jpeg", "jpe", "jfif", "png", "webp", "gif", "bmp", "tif", "tiff", "jxl", "heic",
    "heif", "hif", "avif",
];
/// Files with these extensions are never listed. They are sidecars, videos and raw files, several
/// of which start with the same bytes as a JPEG or a TIFF.
const OTHER_EXTENSIONS: &[&str] = &[
    "xmp", "aae", "json", "thm", "pp3", "dop", "txt", "xml", "ini", "db", "mp4", "mov", "m4v",
    "mp", "avi", "mkv", "webm", "mts", "3gp", "lrv", "dng", "cr2", "cr3", "nef", "nrw", "arw",
    "sr2", "orf", "raf", "rw2", "pef", "srw",
];
/// Recycle bins, snapshots and preview caches that other systems hide without a leading dot.
#[rustfmt::skip]
const SYSTEM_FOLDERS: &[&str] = &[
    // Synology
    "@eaDir", "#recycle", "#snapshot", "@sharesnap", "@sharebin", "@tmp",
    // QNAP
    "@Recycle", "@Recently-Snapshot", "@Transcode", "@__thumb",
    // NetApp, Buffalo and Netatalk
    "~snapshot", "trashbox", "Network Trash Folder", "Temporary Items",
    // Windows
    "$RECYCLE.BIN", "RECYCLER", "System Volume Information", "FOUND.000",
    // macOS, Android and Linux
    "__MACOSX", "LOST.DIR", "lost+found",
];
/// The prefix of a snapshot folder's name on Windows and Samba.
const SNAPSHOT: &[u8] = b"@GMT-";

/// The folder where finished puzzles are saved as pictures. Those show the seams between the
/// pieces, so a search skips this folder.
pub const FINISHED_FOLDER: &str = "Finished in Parlour";

/// What [`find`] found.
#[derive(Debug, Default)]
pub struct Found {
    pub files: Vec<PathBuf>,
    pub problems: Vec<(PathBuf, PictureError)>,
}

/// Expands `paths` into picture files. A path to a file is kept whatever its extension, and a
/// folder is searched recursively.
pub fn find(paths: &[PathBuf]) -> Found {
    find_within(paths, MAX_PICTURES, MAX_ENTRIES)
}

/// The immediate contents of one folder, in natural order (`2` before `10`).
#[derive(Clone, Debug, Default)]
pub struct Listing {
    pub folder: PathBuf,
    pub folders: Vec<PathBuf>,
    pub pictures: Vec<PathBuf>,
    /// The folder of the system's wallpapers, if it is to be offered beside this folder.
    pub wallpapers: Option<PathBuf>,
}

/// Lists a folder's subfolders and pictures. A folder that cannot be read lists as empty.
pub fn list(folder: PathBuf) -> Listing {
    let mut walk =
        Walk { found: Found::default(), max_pictures: MAX_PICTURES, entries_left: MAX_ENTRIES };
    let entries = walk.list(&folder, &mut HashSet::new()).unwrap_or_default();
    let mut listing = Listing { folder, ..Listing::default() };
    for (path, kind) in entries.into_iter().rev() {
        if kind.is_dir() {
            listing.folders.push(path);
        } else if kind.is_file() && is_picture(&path) {
            listing.pictures.push(path);
        }
    }
    listing
}

/// Checks that a file looks like a supported picture, by its first bytes only.
pub fn glance(file: &Path) -> Result<(), PictureError> {
    // Kernel files, such as those in `/proc`, report a length of zero, and reading one can block
    // for ever.
    if fs::metadata(file)?.len() == 0 {
        return Err(PictureError::Empty);
    }
    Format::of(&format::head(File::open(file)?)?).map(drop)
}

/// The extension that a picture file should have, judged by its first bytes.
pub fn extension_for(file: &Path) -> Result<&'static str, PictureError> {
    format::extension(&format::head(File::open(file)?)?)
}

pub(super) fn find_within(paths: &[PathBuf], max_pictures: usize, max_entries: usize) -> Found {
    let mut walk = Walk { found: Found::default(), max_pictures, entries_left: max_entries };
    for path in paths {
        let outcome = match fs::metadata(path) {
            Ok(metadata) if metadata.is_dir() => walk.walk(path),
            Ok(metadata) if metadata.is_file() => walk.keep(path.clone()),
            Ok(_) => Err(PictureError::NotAFile),
            Err(error) => Err(error.into()),
        };
        if let Err(error) = outcome {
            walk.found.problems.push((path.clone(), error));
        }
    }
    walk.found
}

struct Walk {
    found: Found,
    max_pictures: usize,
    entries_left: usize,
}

impl Walk {
    fn keep(&mut self, file: PathBuf) -> Result<(), PictureError> {
        if self.found.files.len() == self.max_pictures {
            return Err(PictureError::TooMany);
        }
        self.found.files.push(file);
        Ok(())
    }

    /// Collects the pictures under `root`, depth first. The `walkdir` crate is not used, because it
    /// would read and sort a whole folder before the limit on entries could stop it.
    fn walk(&mut self, root: &Path) -> Result<(), PictureError> {
        let before = self.found.files.len();
        // Mark the root's ancestors as visited, so that a symbolic link to one of them is not
        // followed. Following it would bring in the root's sibling folders.
        let real_root = fs::canonicalize(root)?;
        let mut visited = real_root.ancestors().skip(1).flat_map(identity).collect();
        let mut pending = self.list(root, &mut visited)?;
        while let Some((path, kind)) = pending.pop() {
            if kind.is_dir() && !path.ends_with(FINISHED_FOLDER) {
                match self.list(&path, &mut visited) {
                    Ok(entries) => pending.extend(entries),
                    Err(error) => self.found.problems.push((path, error.into())),
                }
            } else if kind.is_file() && is_picture(&path) {
                self.keep(path)?;
            }
        }
        match self.entries_left {
            0 => Err(PictureError::TooMany),
            _ if self.found.files.len() == before => Err(PictureError::NoPictures),
            _ => Ok(()),
        }
    }

    /// Lists a folder's visible entries in reverse order, ready to be popped, following links. A
    /// folder already in `visited` lists as empty, which stops links from causing a loop.
    fn list(
        &mut self,
        folder: &Path,
        visited: &mut HashSet<(u64, u64)>,
    ) -> io::Result<Vec<(PathBuf, FileType)>> {
        let mut entries = Vec::new();
        if !visited.insert(identity(folder)?) {
            return Ok(entries);
        }
        for entry in fs::read_dir(folder)?.take(self.entries_left) {
            self.entries_left -= 1;
            let entry = entry?;
            if is_hidden(&entry.file_name()) {
                continue;
            }
            let kind = entry.file_type().and_then(|kind| match kind.is_symlink() {
                true => Ok(fs::metadata(entry.path())?.file_type()),
                false => Ok(kind),
            });
            entries.extend(kind.map(|kind| (entry.path(), kind)));
        }
        entries.sort_by_cached_key(|(path, _)| {
            let name = path.file_name().unwrap_or_default();
            (natural_key(&name.to_string_lossy()), name.to_owned())
        });
        entries.reverse();
        Ok(entries)
    }
}

fn identity(folder: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(folder).map(|metadata| (metadata.dev(), metadata.ino()))
}

fn is_hidden(name: &OsStr) -> bool {
    let bytes = name.as_encoded_bytes();
    bytes.starts_with(b".") || bytes.starts_with(SNAPSHOT) || is_among(name, SYSTEM_FOLDERS)
}

fn is_among(name: &OsStr, names: &[&str]) -> bool {
    names.iter().any(|known| name.eq_ignore_ascii_case(known))
}

fn is_picture(file: &Path) -> bool {
    let extension = file.extension().unwrap_or_default();
    is_among(extension, PICTURE_EXTENSIONS)
        || (!is_among(extension, OTHER_EXTENSIONS) && glance(file).is_ok())
}

/// A sort key that ignores case and orders numbers by value, by prefixing each number with its
/// count of digits. Unlike in the natural-order crates, a dot sorts first, so that `a.jpg` comes
/// before its copy `a (2).jpg`.
fn natural_key(name: &str) -> Vec<u8> {
    let mut key = Vec::with_capacity(name.len() + 4);
    for run in
        name.to_lowercase().as_bytes().chunk_by(|a, b| a.is_ascii_digit() && b.is_ascii_digit())
    {
        match run[0] {
            b'0'..=b'9' => {
                let digits = &run[run.iter().take_while(|&&digit| digit == b'0').count()..];
                key.extend([b'0', digits.len() as u8]);
                key.extend(digits);
            }
            b'.' => key.push(0),
            other => key.push(other),
        }
    }
    key
}
