//! Goes through folders and zip files, and collects the files that may matter.

use std::collections::HashSet;
use std::fs::{self, FileType};
use std::io;
use std::os::unix::fs::MetadataExt;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::found::{Found, Omission};
use super::item::Item;
use super::names::{self, Kind};
use super::order::natural_key;
use crate::picture::archive::Archive;
use crate::picture::error::PictureError;
use crate::picture::{files, format};

/// The folder where finished puzzles are saved as pictures. Those show the seams between the
/// pieces, so a search skips this folder.
pub const FINISHED_FOLDER: &str = "Finished in Parlour";

pub struct Walk {
    pub items: Vec<Item>,
    /// The problems, and the folders that were left out. Its `files` are filled in later.
    pub found: Found,
    /// The zip files that have been opened.
    zips: Vec<PathBuf>,
    pub opens_zips: bool,
    pub pictures_left: usize,
    pub entries_left: usize,
}

impl Walk {
    pub fn new(max_pictures: usize, max_entries: usize, opens_zips: bool) -> Walk {
        let (items, found, zips) = Default::default();
        Walk {
            items,
            found,
            zips,
            opens_zips,
            pictures_left: max_pictures,
            entries_left: max_entries,
        }
    }

    pub fn keep(&mut self, item: Item) -> Result<(), PictureError> {
        if item.kind == Kind::Picture {
            self.pictures_left = self.pictures_left.checked_sub(1).ok_or(PictureError::TooMany)?;
        }
        self.items.push(item);
        Ok(())
    }

    /// Collects the files under `root`, depth first. The `walkdir` crate is not used, because it
    /// would read and sort a whole folder before the limit on entries could stop it.
    pub fn folder(&mut self, root: &Path) -> Result<(), PictureError> {
        // Mark the root's ancestors as visited, so that a symbolic link to one of them is not
        // followed. Following it would bring in the root's sibling folders.
        let real_root = fs::canonicalize(root)?;
        let mut visited = real_root.ancestors().skip(1).flat_map(identity).collect();
        let mut pending = self.list(root, &mut visited)?;
        while let Some((path, kind)) = pending.pop() {
            if kind.is_file() {
                self.file(path)?;
            } else if kind.is_dir() && self.enters(&path.to_string_lossy()) {
                match self.list(&path, &mut visited) {
                    Ok(entries) => pending.extend(entries),
                    Err(error) => self.found.problems.push((path, error.into())),
                }
            }
        }
        if self.entries_left == 0 { Err(PictureError::TooMany) } else { Ok(()) }
    }

    fn file(&mut self, path: PathBuf) -> Result<(), PictureError> {
        let (place, kind) = (path.to_string_lossy().into_owned(), kind_on_disk(&path));
        match kind {
            Kind::Zip if self.opens_zips => match self.zip(&path) {
                Err(error) if error != PictureError::TooMany => {
                    self.found.problems.push((path, error))
                }
                outcome => outcome?,
            },
            Kind::Zip | Kind::Ignored | Kind::Unknown => {}
            _ => self.keep(Item { path, place, kind, packed: None })?,
        }
        Ok(())
    }

    /// Collects the members of a zip file, in the order that they would have if it were unpacked.
    pub fn zip(&mut self, zip: &Path) -> Result<(), PictureError> {
        let archive = Rc::new(Archive::open(zip)?);
        let mut members = archive.members()?;
        let download =
            files::series(zip).map_or(zip.to_owned(), |series| zip.with_file_name(series));
        let download = download.to_string_lossy();
        self.zips.push(zip.to_owned());
        self.entries_left =
            self.entries_left.checked_sub(members.len()).ok_or(PictureError::TooMany)?;
        members.sort_by_cached_key(|(name, _)| (natural_key(name), name.clone()));
        members.dedup_by(|(later, _), (earlier, _)| later == earlier);
        // The folder that was skipped last, and the one that was entered last, with final slashes.
        let (mut skipped, mut entered) = (None::<String>, String::new());
        for (place, member) in members {
            if skipped.as_ref().is_some_and(|folder| place.starts_with(folder)) {
                continue;
            }
            let folders = place.match_indices('/').map(|(slash, _)| &place[..=slash]);
            let mut new_folders = folders.filter(|folder| !entered.starts_with(folder));
            if let Some(folder) = new_folders.find(|it| !self.enters(it.trim_end_matches('/'))) {
                skipped = Some(folder.to_owned());
                continue;
            }
            let (folder, name) = place.split_at(place.rfind('/').map_or(0, |slash| slash + 1));
            folder.clone_into(&mut entered);
            let kind = match names::kind_of_file(name) {
                Kind::Ignored | Kind::Unknown => continue,
                Kind::Picture if member.is_encrypted => return Err(PictureError::ZipLocked),
                Kind::Zip => Kind::Unusable(Omission::OtherArchive),
                kind => kind,
            };
            let packed = Some((Rc::clone(&archive), member));
            self.keep(Item {
                path: zip.join(&place),
                place: [&*download, "/", &place].concat(),
                kind,
                packed,
            })?;
        }
        Ok(())
    }

    /// Adds the records from the parts of a download that were not asked for. They may say that a
    /// photo in a part that was asked for is deleted.
    pub fn add_records_of_other_parts(&mut self) {
        let parts =
            HashSet::<PathBuf>::from_iter(self.zips.iter().flat_map(|zip| files::parts_of(zip)));
        for part in parts.iter().filter(|part| !self.zips.contains(part)) {
            let mut walk = Walk::new(usize::MAX, self.entries_left, false);
            // A part that cannot be read has no records to give.
            let _ = walk.zip(part);
            self.entries_left = walk.entries_left;
            self.items.extend(walk.items.into_iter().filter(|item| item.kind == Kind::Record));
        }
    }

    /// Whether to look into the folder at this path. A bin or a folder of previews is recorded as
    /// left out, but a folder that the system hides is not.
    fn enters(&mut self, folder: &str) -> bool {
        let mut parts = folder.rsplit('/');
        let [name, parent, grandparent] = [(); 3].map(|()| parts.next().unwrap_or_default());
        if name == FINISHED_FOLDER || names::is_hidden_folder(name) {
            return false;
        }
        let omission = names::omission_of_folder([grandparent, parent, name]);
        omission.inspect(|&why| self.found.left_out.add(why, name)).is_none()
    }

    /// Lists a folder's entries in reverse order, ready to be popped, following links. A folder
    /// already in `visited` lists as empty, which stops links from causing a loop.
    pub fn list(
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

/// What a file is, by its name or, if that says nothing, by its first bytes.
pub fn kind_on_disk(file: &Path) -> Kind {
    match names::kind_of_file(&file.file_name().unwrap_or_default().to_string_lossy()) {
        Kind::Unknown if format::glance(file).is_ok() => Kind::Picture,
        kind => kind,
    }
}

fn identity(folder: &Path) -> io::Result<(u64, u64)> {
    fs::metadata(folder).map(|metadata| (metadata.dev(), metadata.ino()))
}
