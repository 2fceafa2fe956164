//! Lists a kiosk's photos with what staff have said of them, and carries out their edits.

use std::path::{Path, PathBuf};

use crate::picture::{self, Source, printable};
use crate::screens::{Edit, ListedPhoto, Visibility};
use crate::store::{Photos, Store, StoreProblem, Write};

/// The pictures that were `found`, and then the kiosk's own. Folders just under `roots` are albums.
pub fn list(
    photos: &Photos,
    found: Vec<Source>,
    roots: &[PathBuf],
    is_bad: impl Fn(&Source) -> bool,
) -> Vec<ListedPhoto> {
    let listed = |picture: Source, is_waiting: bool| {
        let note = photos.note(&picture);
        let visibility = match () {
            () if photos.is_removed(&picture, &note) => return None,
            () if is_waiting => Visibility::Waiting,
            () if note.hidden => Visibility::Hidden,
            () if is_bad(&picture) => Visibility::Skipped,
            () => Visibility::Shown,
        };
        let album = note.album.or_else(|| folder_of(&picture, roots)).unwrap_or_default();
        Some(ListedPhoto { picture, name: note.name, album, visibility })
    };
    let own = |folder: &Path, is_waiting: bool| {
        let mut files = picture::list(folder.to_owned()).pictures;
        // Their names say nothing, so they go in the order in which they came.
        files.sort_by_cached_key(|file| file.metadata().and_then(|it| it.modified()).ok());
        files.into_iter().filter_map(move |file| listed(Source::File(file), is_waiting))
    };
    let others = found.into_iter().filter_map(|picture| listed(picture, false));
    others.chain(own(photos.accepted(), false)).chain(own(photos.waiting(), true)).collect()
}

/// Whether staff have hidden or removed it.
pub fn is_withdrawn(photos: &Photos, picture: &Source) -> bool {
    let note = photos.note(picture);
    note.hidden || photos.is_removed(picture, &note)
}

pub fn edit(store: &Store, pictures: &[Source], edit: Edit) -> Result<(), StoreProblem> {
    let Some(photos) = store.photos() else { return Ok(()) };
    match edit {
        Edit::Hide(hidden) => photos.change(pictures, |_, note| note.hidden = hidden),
        Edit::Caption(text) => photos.change(pictures, |_, note| note.caption = Some(text.clone())),
        Edit::Album(name) => photos.change(pictures, |_, note| note.album = Some(name.clone())),
        Edit::Accept(album) => photos.accept(pictures, &album),
        Edit::Remove => {
            // A saved puzzle has a copy of its photo.
            for save in store.puzzles() {
                if pictures.iter().any(|picture| photos.is_same(picture, &save.picture)) {
                    store.write(Write::DeletePuzzle(save.id));
                }
            }
            photos.remove(pictures)
        }
    }
}

fn folder_of(picture: &Source, roots: &[PathBuf]) -> Option<String> {
    let Source::File(path) = picture else { return None };
    let inner = roots.iter().find_map(|root| path.parent()?.strip_prefix(root).ok())?;
    inner.iter().next().map(printable)
}
