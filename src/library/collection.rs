//! Lists a kiosk's photos with the staff's notes on them, and carries out the staff's edits.

use std::path::{Path, PathBuf};

use super::listing::{Edit, ListedPhoto, Visibility};
use super::picture_folders::is_within;
use crate::picture::{self, Source, printable};
use crate::store::{Note, Photos, Store, StoreProblem};

/// Lists the `found` files, the kiosk's accepted photos, the `found` built-in pictures, and then the
/// photos that are waiting for staff. A folder directly under one of `roots` counts as an album.
pub fn list(
    photos: &Photos,
    mut found: Vec<Source>,
    roots: &[PathBuf],
    is_bad: impl Fn(&Source) -> bool,
) -> Vec<ListedPhoto> {
    // A searched folder may contain the kiosk's own data folder, which would bring in photos that
    // staff have not accepted.
    found.retain(|picture| !is_kiosks_file(photos, picture));
    found.extend(own_photos(photos.accepted()));
    found.sort_by_key(|picture| matches!(picture, Source::BuiltIn(_)));
    let first_waiting = found.len();
    found.extend(own_photos(photos.waiting()));
    let notes = photos.notes_of(&found);
    let listed = |(index, (picture, note)): (usize, (Source, Note))| {
        let visibility = match () {
            () if note.removed.is_some() => return None,
            () if index >= first_waiting => Visibility::Waiting,
            () if note.hidden => Visibility::Hidden,
            () if is_bad(&picture) => Visibility::Skipped,
            () => Visibility::Shown,
        };
        let album = note.album.or_else(|| folder_of(&picture, roots)).unwrap_or_default();
        Some(ListedPhoto { picture, name: note.name, album, visibility })
    };
    found.into_iter().zip(notes).enumerate().filter_map(listed).collect()
}

/// Lists the kiosk's folder of accepted photos or of waiting photos. The order is oldest first,
/// because the file names are only hashes.
fn own_photos(folder: &Path) -> impl Iterator<Item = Source> {
    let mut files = picture::list(folder.to_owned()).pictures;
    files.sort_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
    files.into_iter().map(Source::File)
}

/// Whether the picture is in the data folder, where the kiosk keeps its own photos and its puzzles'
/// copies of photos.
fn is_kiosks_file(photos: &Photos, picture: &Source) -> bool {
    let data = photos.accepted().parent();
    matches!(picture.absolute(), Source::File(file) if data.is_some_and(|it| file.starts_with(it)))
}

/// Whether visitors may see this picture: it is built in, accepted by staff or within `roots`, and
/// has not been hidden or removed. `roots` are the files and folders that the kiosk was given.
pub fn may_show(photos: &Photos, picture: &Source, roots: &[PathBuf]) -> bool {
    let is_given = match picture {
        Source::BuiltIn(_) => true,
        Source::File(file) if is_kiosks_file(photos, picture) => {
            file.parent() == Some(photos.accepted()) && file.is_file()
        }
        // A file that is itself one of the `roots` is allowed even if it no longer exists, so that
        // the attempt to open it reports an error.
        Source::File(file) => {
            let is_named =
                |root: &PathBuf| Source::File(root.clone()).absolute() == picture.absolute();
            is_within(file, roots) && (file.is_file() || roots.iter().any(is_named))
        }
    };
    photos.refresh();
    is_given && !photos.note(picture).is_withdrawn()
}

pub fn edit(store: &Store, pictures: &[Source], edit: Edit) -> Result<(), StoreProblem> {
    let Some(photos) = store.photos() else { return Ok(()) };
    match edit {
        Edit::Hide(hidden) => photos.set_hidden(pictures, hidden),
        Edit::Caption(text) => photos.change(pictures, |note| note.caption = Some(text.clone())),
        Edit::Album(name) => photos.change(pictures, |note| note.album = Some(name.clone())),
        Edit::Accept(album) => photos.accept(pictures, &album),
        Edit::Remove => store.forget(pictures),
    }
}

fn folder_of(picture: &Source, roots: &[PathBuf]) -> Option<String> {
    let Source::File(path) = picture else { return None };
    let inner = roots.iter().find_map(|root| path.parent()?.strip_prefix(root).ok())?;
    inner.iter().next().map(printable)
}
