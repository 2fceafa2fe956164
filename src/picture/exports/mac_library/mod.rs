//! A Mac's photo library. Its files have meaningless names, and only its database says which photos
//! are hidden or deleted, what they are called, and which albums they are in.
//!
//! The database is read in a helper process, because a damaged one could crash or hang SQLite.

mod database;

use std::fs::File;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use parking_lot::Mutex;

use database::{Catalogue, Entry, log_of};

use crate::picture::error::PictureError;
use crate::picture::files::{self, Neighbours, Version};
use crate::picture::helper;
use crate::picture::source::printable;
use crate::picture::supervisor::{Helper, Patience};

/// The hidden subcommand that runs the program as the helper that reads a database.
pub const COMMAND: &str = "read-mac-library";
/// The extensions of the folders in which Apple's Photos, iPhoto and Aperture keep a library.
const EXTENSIONS: [&str; 4] =
    ["photoslibrary", "photolibrary", "migratedphotolibrary", "aplibrary"];
/// Where the database is since macOS 10.15, in earlier versions of Photos, and in iPhoto and
/// Aperture. A library may still have an older one beside its current one, so the first counts.
const DATABASES: [&str; 3] =
    ["database/Photos.sqlite", "database/photos.db", "Database/apdb/Library.apdb"];
/// The largest database that is unpacked from a zip file.
const MOST_PACKED_BYTES: u64 = 4 << 30;
const MOST_REPLY_BYTES: usize = 64 << 20;
const MOST_REMEMBERED: usize = 4;

/// The versions of a database and of its log.
type Versions = [Option<Version>; 2];

/// The databases that were read last, oldest first. One that could not be read has `None`.
static CATALOGUES: Mutex<Vec<(Versions, Option<Arc<Catalogue>>)>> = Mutex::new(Vec::new());

/// A library has a database that cannot be read, so any of its photos may be hidden or deleted.
#[derive(Clone, Copy, Debug)]
pub struct UnreadableDatabase;

#[derive(Clone)]
pub struct MacLibrary {
    folder: PathBuf,
    catalogue: Arc<Catalogue>,
}

/// Whether this is the name of a library's folder.
pub fn is_library(name: &str) -> bool {
    let is_known = |extension: &str| EXTENSIONS.iter().any(|it| extension.eq_ignore_ascii_case(it));
    name.rsplit_once('.').is_some_and(|(_, extension)| is_known(extension))
}

/// The library that this file or folder is in, if any.
pub fn folder_of(path: &Path) -> Option<&Path> {
    path.ancestors().find(|it| it.file_name().is_some_and(|it| is_library(&it.to_string_lossy())))
}

/// Frees the memory that holds what the databases say.
pub fn forget_catalogues() {
    CATALOGUES.lock().clear();
}

impl MacLibrary {
    /// A library with no database knows nothing about its photos.
    pub fn open(folder: &Path) -> Result<MacLibrary, UnreadableDatabase> {
        let database = DATABASES.iter().find_map(|name| existing(&folder.join(name)));
        let catalogue = database.map_or(Some(Arc::default()), |file| catalogue_of(&file));
        Ok(MacLibrary {
            folder: folder.to_owned(),
            catalogue: catalogue.ok_or(UnreadableDatabase)?,
        })
    }

    /// What the database says about a photo, which may be an original or an edit.
    pub fn entry(&self, photo: &Path) -> Option<&Entry> {
        let inner = photo.strip_prefix(&self.folder).ok()?.to_str()?;
        // Since macOS 10.15, the name of each of a photo's files starts with the photo's UUID.
        let uuid = || inner.rsplit('/').next()?.split(['_', '.']).next();
        self.catalogue.get(&database::key(inner.strip_prefix("Masters/").or_else(uuid)?))
    }
}

fn existing(file: &Path) -> Option<PathBuf> {
    Neighbours::of(file).find(file.file_name()?)
}

fn catalogue_of(database: &Path) -> Option<Arc<Catalogue>> {
    let versions = [database, &log_of(database)].map(|file| files::version(file).ok());
    // The lock is held while the database is read, so that two threads do not both read it.
    let mut known = CATALOGUES.lock();
    if let Some((_, catalogue)) = known.iter().find(|(then, _)| *then == versions) {
        return catalogue.clone();
    }
    let read = read(database).inspect_err(|error| log::warn!("{}: {error}", printable(database)));
    let catalogue = read.ok().map(Arc::new);
    if known.len() == MOST_REMEMBERED {
        known.remove(0);
    }
    known.push((versions, catalogue.clone()));
    catalogue
}

/// SQLite cannot read inside a zip file, so a database there is unpacked while it is read.
fn read(database: &Path) -> Result<Catalogue, Box<dyn std::error::Error>> {
    if files::in_archive(database).is_none() {
        return Ok(ask_helper(database)??);
    }
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("database");
    unpack(database, &copy)?;
    if let Some(log) = existing(&log_of(database)) {
        unpack(&log, &log_of(&copy))?;
    }
    Ok(ask_helper(&copy)??)
}

fn unpack(file: &Path, to: &Path) -> Result<(), PictureError> {
    files::with_content(file, |content, length| {
        if length > MOST_PACKED_BYTES {
            let excess = format!("a database in it is over {} GiB", MOST_PACKED_BYTES >> 30);
            return Err(PictureError::ZipTooLarge(excess));
        }
        io::copy(content, &mut File::create(to)?)?;
        Ok(())
    })?
}

/// The helper's reply. Its error is SQLite's message.
type Reply = Result<Catalogue, String>;

fn reply_for(database: &Path) -> Reply {
    database::read(database).map_err(|error| printable(error.to_string()))
}

fn ask_helper(database: &Path) -> Result<Reply, PictureError> {
    // A test binary cannot be run as a helper process.
    if cfg!(test) {
        return Ok(reply_for(database));
    }
    let mut command = helper::command(COMMAND);
    command.arg("--").arg(database);
    let reply = Helper::start(command)?.reply(MOST_REPLY_BYTES, &Patience::FULL)?;
    postcard::from_bytes(&reply).map_err(|_| PictureError::Crashed)
}

/// The helper's main function. `parent` is the id of the process that started the helper.
pub fn serve(database: &Path, parent: i32) -> io::Result<()> {
    if !helper::begin(parent)? {
        return Ok(());
    }
    let reply = postcard::to_stdvec(&reply_for(database)).map_err(io::Error::other)?;
    io::stdout().write_all(&helper::with_length(&reply))?;
    io::stdout().flush()
}
