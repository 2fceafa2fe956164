//! File helpers: reads with a size limit, writes that survive a power cut, and the lock that keeps
//! two running instances from writing at once.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::problem::{Cause, StoreProblem};

pub type StoreResult<T> = Result<T, StoreProblem>;

/// The limit for settings and other small files.
pub const MOST_TEXT_BYTES: u64 = 1 << 20;

/// The name of the temporary file (the "draft") that `replace` writes and then renames.
pub const DRAFT: &str = ".draft";

/// Reads a whole file of at most `limit` bytes. Returns `None` if there is no such file.
pub fn read(path: &Path, limit: u64) -> StoreResult<Option<Vec<u8>>> {
    let unreadable = |error: io::Error| Cause::Unreadable(error.kind()).at(path);
    match fs::metadata(path) {
        Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory) => {
            Ok(None)
        }
        Err(error) => Err(unreadable(error)),
        // Opening a pipe would wait for ever.
        Ok(found) if !found.is_file() => Err(Cause::damaged("not a file").at(path)),
        Ok(found) if found.len() > limit => Err(Cause::damaged("far too large").at(path)),
        Ok(_) => fs::read(path).map(Some).map_err(unreadable),
    }
}

/// The names in a folder, leaving out any that are not UTF-8. Empty if the folder cannot be read.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// Replaces a file atomically, by writing a draft and renaming it. The caller holds a lock, so
/// every write in a folder can use the same draft name, and crashes do not pile up drafts.
pub fn replace(path: &Path, mut content: impl Read) -> StoreResult<()> {
    let folder = path.parent().unwrap_or(path);
    let draft = folder.join(DRAFT);
    let mut write = || {
        create_folder(folder)?;
        let mut file = File::create(&draft)?;
        #[cfg(test)]
        super::tests::take_step();
        #[cfg(test)]
        super::tests::fill_disk(path, &mut file)?;
        io::copy(&mut content, &mut file)?;
        file.sync_all()?;
        fs::rename(&draft, path)
    };
    let written = write().inspect(|()| sync_folder(folder)).inspect_err(|_| {
        let _ = fs::remove_file(&draft);
    });
    written.map_err(|error| StoreProblem::writing(path, &error))
}

/// Adds to the end of a file. The caller holds a lock.
pub fn append(path: &Path, content: &[u8]) -> StoreResult<()> {
    let write = || {
        let mut file = File::options().create(true).append(true).open(path)?;
        let length = file.metadata()?.len();
        file.write_all(content)
            .and_then(|()| file.sync_all())
            .inspect_err(|_| drop(file.set_len(length)))
    };
    let written = write().inspect(|()| sync_folder(path.parent().unwrap_or(path)));
    written.map_err(|error| StoreProblem::writing(path, &error))
}

/// Like `create_dir_all`, but the new folders survive a power cut.
pub fn create_folder(folder: &Path) -> io::Result<()> {
    let missing = folder.ancestors().take_while(|above| !above.is_dir()).count();
    fs::create_dir_all(folder)?;
    folder.ancestors().skip(1).take(missing).for_each(sync_folder);
    Ok(())
}

/// Flushes a folder's entries to disk. Errors are ignored: some file systems cannot sync a folder,
/// and the files are in place regardless.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Flushes everything that has been written to the disk that holds `folder`. For many files that is
/// much quicker than syncing each.
pub fn sync_disk(folder: &Path) -> StoreResult<()> {
    let synced = File::open(folder).and_then(|folder| Ok(rustix::fs::syncfs(folder)?));
    synced.map_err(|error| StoreProblem::writing(folder, &error))
}

/// Converts the result of removing or moving `path`. "Not found" counts as success.
pub fn ignore_missing(path: &Path, outcome: io::Result<()>) -> StoreResult<()> {
    match outcome {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            Err(StoreProblem::writing(path, &error))
        }
        _ => Ok(()),
    }
}

/// Keeps other copies of the program from writing in a folder until the result is dropped.
pub fn lock(folder: &Path) -> StoreResult<File> {
    let opened = create_folder(folder).and_then(|()| File::open(folder));
    let file = opened.map_err(|error| StoreProblem::writing(folder, &error))?;
    // Ignore failure: if the file system has no locks, it is better to save unlocked than not at
    // all.
    let _ = file.lock();
    Ok(file)
}

/// A quick hash for detecting changes. It may differ between releases, so it must not be used as a
/// stored checksum.
pub fn fingerprint(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// A hash of a file's path, length and modification time, so it changes when the file is moved,
/// edited or replaced. `None` if the path is not a regular file.
pub fn file_key(path: &Path) -> Option<String> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let key = fingerprint((std::path::absolute(path).ok()?, found.len(), found.modified().ok()));
    Some(format!("{key:016x}"))
}
