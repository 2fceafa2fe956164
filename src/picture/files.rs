//! Reads a file that is either on disk or inside a zip file. A file inside one has a path that goes
//! through it as if it were a folder, such as `/media/stick/Photos.zip/Wedding/a.jpg`.

use std::fs::{self, File};
use std::io::{self, Read};
use std::os::fd::AsRawFd;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::SystemTime;

use parking_lot::Mutex;
use rustc_hash::FxHashMap;
use rustix::fs::{MemfdFlags, memfd_create};

use super::archive::{Archive, Member, has_zip_name};
use super::error::PictureError;
use super::limits::{self, MAX_ENTRIES};

type Index = Arc<FxHashMap<String, Member>>;
/// A file's path, and the length and modification time of the file or of the zip file that it is in.
pub type Version = (PathBuf, u64, Option<SystemTime>);

/// The members of the zip files that were read last, oldest first. The files are not kept open,
/// since that would stop their stick from being unmounted.
static INDEXES: Mutex<Vec<(Version, Index)>> = Mutex::new(Vec::new());

/// Frees the memory that lists the zip files' members.
pub fn forget_archives() {
    INDEXES.lock().clear();
}

/// If the path leads into a zip file, returns that file and the member's name.
pub fn in_archive(path: &Path) -> Option<(&Path, &str)> {
    let zip = path.ancestors().skip(1).find(|above| has_zip_name(above) && above.is_file())?;
    Some((zip, path.strip_prefix(zip).ok()?.to_str()?))
}

pub fn version(file: &Path) -> io::Result<Version> {
    let metadata = fs::metadata(in_archive(file).map_or(file, |(zip, _)| zip))?;
    Ok((file.to_owned(), metadata.len(), metadata.modified().ok()))
}

fn index_of(zip: &Path) -> Result<Index, PictureError> {
    let version = version(zip)?;
    if let Some((_, index)) = INDEXES.lock().iter().find(|(known, _)| *known == version) {
        return Ok(Arc::clone(index));
    }
    // Of two members with one name, the first is the one that a search lists.
    let index = Index::new(Archive::open(zip)?.members()?.into_iter().rev().collect());
    let mut indexes = INDEXES.lock();
    indexes.push((version, Arc::clone(&index)));
    while indexes.iter().map(|(_, index)| index.len()).sum::<usize>() > MAX_ENTRIES {
        indexes.remove(0);
    }
    Ok(index)
}

/// Opens the file, and calls `read` with its content and its length.
pub fn with_content<T>(
    path: &Path,
    read: impl FnOnce(&mut dyn Read, u64) -> T,
) -> Result<T, PictureError> {
    if let Some((zip, name)) = in_archive(path) {
        let member = *index_of(zip)?.get(name).ok_or(PictureError::Missing)?;
        return Ok(read(&mut Archive::open(zip)?.read(member)?, member.length()));
    }
    // Opening a pipe blocks, and so may reading a kernel file, whose length is given as zero.
    match fs::metadata(path)? {
        found if !found.is_file() => Err(PictureError::NotAFile),
        found if found.len() == 0 => Ok(read(&mut io::empty(), 0)),
        found => Ok(read(&mut File::open(path)?, found.len())),
    }
}

/// Reads up to `most` bytes from the start of the file.
pub fn read_start(path: &Path, most: u64) -> Result<Vec<u8>, PictureError> {
    let mut bytes = Vec::new();
    with_content(path, |content, _| content.take(most).read_to_end(&mut bytes))??;
    Ok(bytes)
}

/// The folder that a photo is in, in which to look for the files that describe it.
pub enum Neighbours {
    OnDisk(PathBuf),
    /// The folder's name within the archive, and the path and members of each part of the archive.
    InArchive(PathBuf, Vec<(PathBuf, Index)>),
}

impl Neighbours {
    pub fn of(photo: &Path) -> Neighbours {
        let folder_of = |file: &Path| file.parent().unwrap_or(file).to_owned();
        let Some((zip, name)) = in_archive(photo) else {
            return Neighbours::OnDisk(folder_of(photo));
        };
        let indexed = |part: PathBuf| index_of(&part).ok().map(|index| (part, index));
        let parts = parts_of(zip).into_iter().filter_map(indexed).collect();
        Neighbours::InArchive(folder_of(name.as_ref()), parts)
    }

    /// The path of the file with this name, if there is one.
    pub fn find(&self, name: impl AsRef<Path>) -> Option<PathBuf> {
        match self {
            Neighbours::OnDisk(folder) => Some(folder.join(name)).filter(|file| file.is_file()),
            Neighbours::InArchive(folder, parts) => {
                let name = folder.join(name).into_os_string().into_string().ok()?;
                let (zip, _) = parts.iter().find(|(_, index)| index.contains_key(&name))?;
                Some(zip.join(name))
            }
        }
    }
}

/// If this zip file is one part of a download, returns the start of the name that all its parts have.
/// Google Takeout splits an export into `takeout-DATE-001.zip` and so on, and often puts a photo's
/// record in another part than the photo.
pub fn series(zip: &Path) -> Option<String> {
    let (series, _number) = zip.file_stem()?.to_str()?.rsplit_once('-')?;
    (has_zip_name(zip) && series.starts_with("takeout-")).then(|| series.to_owned())
}

/// The zip file, and then the other parts of the same download.
pub fn parts_of(zip: &Path) -> Vec<PathBuf> {
    let mut parts = vec![zip.to_owned()];
    if let Some(own) = series(zip) {
        let folder = zip.parent().filter(|it| !it.as_os_str().is_empty()).unwrap_or(".".as_ref());
        let names = fs::read_dir(folder).into_iter().flatten().map_while(Result::ok);
        let files = names.map(|entry| zip.with_file_name(entry.file_name()));
        parts.extend(
            files.filter(|it| it != zip && series(it).as_ref() == Some(&own) && it.is_file()),
        );
    }
    parts
}

/// A path at which a helper process can open a file. A file from an archive or a phone is held in
/// memory for as long as this lasts, so that a photo which is only looked at never reaches the disk.
pub struct Openable {
    pub path: PathBuf,
    _memory: Option<File>,
}

impl Openable {
    pub fn new(path: &Path) -> Result<Openable, PictureError> {
        match in_archive(path) {
            Some(_) => with_content(path, Openable::in_memory)?,
            None => Ok(Openable { path: path.to_owned(), _memory: None }),
        }
    }

    pub fn in_memory(content: &mut dyn Read, length: u64) -> Result<Openable, PictureError> {
        limits::check_held(length)?;
        let memory = memfd_create("photo", MemfdFlags::CLOEXEC).map_err(io::Error::from)?;
        let mut memory = File::from(memory);
        if io::copy(&mut content.take(length), &mut memory)? < length {
            return Err(PictureError::CutOff);
        }
        let path = format!("/proc/{}/fd/{}", std::process::id(), memory.as_raw_fd());
        Ok(Openable { path: path.into(), _memory: Some(memory) })
    }
}
