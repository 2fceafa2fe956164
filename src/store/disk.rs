//! Reading with a limit, writing that survives a power cut, and the lock between two copies.

use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::Path;

use super::problem::{Cause, StoreProblem};

pub type StoreResult<T> = Result<T, StoreProblem>;

/// The limit for settings and other small files.
pub const MOST_TEXT_BYTES: u64 = 1 << 20;

/// A file is written under this name, then renamed.
pub const DRAFT: &str = ".draft";

/// `None` if there is no such file.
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

/// The names in a folder that are text; none if there is no such folder.
pub fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
    entries.filter_map(|entry| entry.file_name().into_string().ok()).collect()
}

/// Replaces a file whole or not at all. The caller holds a lock, so one draft name serves and a
/// crash leaves no growing litter.
pub fn replace(path: &Path, mut content: impl Read) -> StoreResult<()> {
    let folder = path.parent().unwrap_or(path);
    let draft = folder.join(DRAFT);
    let mut write = || {
        create_folder(folder)?;
        let mut file = File::create(&draft)?;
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

/// Some file systems cannot, and the file is in place all the same.
pub fn sync_folder(folder: &Path) {
    let _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Treats a file that is gone already as removed.
pub fn removed(path: &Path, outcome: io::Result<()>) -> StoreResult<()> {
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
    // Where the file system has no locks, saving without one beats not saving.
    let _ = file.lock();
    Ok(file)
}

/// Tells contents apart. It may differ between releases, so nothing on disk is checked against it.
pub fn fingerprint(content: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    content.hash(&mut hasher);
    hasher.finish()
}

/// Changes when the file is edited or replaced.
pub fn file_key(path: &Path) -> Option<String> {
    let found = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
    let key = fingerprint((std::path::absolute(path).ok()?, found.len(), found.modified().ok()));
    Some(format!("{key:016x}"))
}
