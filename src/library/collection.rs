//! Lists the photos with the notes on them, and decides which of them may be shown.

use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::folder_albums;
use super::listing::{InAlbum, ListedPhoto, Visibility};
use super::picture_folders::{PictureFolders, is_within};
use crate::picture::{self, Found, Source};
use crate::scene::fingerprint;
use crate::store::{AlbumRecord, Note, People, Photos, Places, Store, picture_digest};

/// Lists the `found` files, a kiosk's accepted photos, the built-in pictures, and then the photos
/// that are waiting for staff.
pub fn list(
    store: Option<&Store>,
    found: &Found,
    folders: &PictureFolders,
    is_bad: impl Fn(&Source) -> bool,
) -> Vec<ListedPhoto> {
    let (kiosk, notes) = (store.and_then(Store::photos), store.map(Store::notes));
    let mut pictures = Vec::from_iter(found.files.iter().cloned().map(Source::File));
    let (originals, to_hide) = notes.map(|it| originals_to_list(it, found)).unwrap_or_default();
    pictures.extend(originals);
    if let Some(photos) = kiosk {
        // A searched folder may contain the kiosk's own data folder, which would bring in photos
        // that staff have not accepted.
        pictures.retain(|picture| !is_kiosks_file(photos, picture));
        pictures.extend(own_photos(photos.accepted()));
    } else if let Some(store) = store.filter(|it| is_within(it.data_folder(), &folders.paths)) {
        // People's photos, and a kiosk's, are never public on the desktop.
        let private = [People::FOLDER, Places::KIOSK].map(|name| store.data_folder().join(name));
        pictures.retain(|it| !matches!(it, Source::File(file) if is_within(file, &private)));
    }
    pictures.extend(Source::built_in().into_iter().filter(|_| folders.built_in));
    let first_waiting = pictures.len();
    pictures.extend(kiosk.into_iter().flat_map(|photos| own_photos(photos.waiting())));

    let album_of = match kiosk {
        Some(_) => folder_albums::in_kiosk(&folders.paths),
        None => folder_albums::on_desktop(&found.files, folders.added.as_deref()),
    };
    let records = notes.and_then(|notes| notes.albums.read().ok()).unwrap_or_default();
    let by_name = FxHashMap::from_iter(records.iter().map(|record| (&record.name, record)));
    let renamed = records.iter().flat_map(|it| it.folders.iter().map(|folder| (folder, &it.name)));
    let renamed = FxHashMap::from_iter(renamed);
    let listed = |(index, (picture, note)): (usize, (Source, Note))| {
        let visibility = match () {
            () if note.removed.is_some() => return None,
            () if index >= first_waiting => Visibility::Waiting,
            () if note.hidden && (kiosk.is_some() || !folders.names(&picture)) => {
                Visibility::Hidden
            }
            () if to_hide.contains(&picture) => Visibility::Hidden,
            () if is_bad(&picture) => Visibility::Skipped,
            () => Visibility::Shown,
        };
        let names = note.albums.unwrap_or_else(|| {
            let names = folder_albums::of_all_copies(&picture, found, &album_of).into_iter();
            names.map(|name| renamed.get(&name).map_or(name, |&new| new.clone())).collect()
        });
        let albums =
            names.iter().map(|name| membership(name, &picture, by_name.get(name).copied()));
        let albums = albums.collect();
        let version = fingerprint(&(note.label, note.turns));
        Some(ListedPhoto { picture, name: note.name, albums, version, visibility })
    };
    let notes =
        notes.map_or_else(|| vec![Note::default(); pictures.len()], |it| it.notes_of(&pictures));
    pictures.into_iter().zip(notes).enumerate().filter_map(listed).collect()
}

/// The originals that are listed although the search found an edit, and those of them to list as
/// hidden. An original with a note of its own is listed as any photo is. If its edit is withdrawn, it
/// is listed as hidden, so that staff can choose to show it.
fn originals_to_list(notes: &Photos, found: &Found) -> (Vec<Source>, FxHashSet<Source>) {
    let (mut listed, mut to_hide) = (Vec::new(), FxHashSet::default());
    for (original, edit) in &found.originals {
        let [original, edit] = [original, edit].map(|file| Source::File(file.clone()));
        if notes.note(&original) != Note::default() {
            listed.push(original);
        } else if notes.note(&edit).is_withdrawn() {
            to_hide.insert(original.clone());
            listed.push(original);
        }
    }
    (listed, to_hide)
}

fn membership(name: &str, picture: &Source, record: Option<&AlbumRecord>) -> InAlbum {
    let is_cover = record.and_then(|it| it.cover).is_some_and(|it| it == picture_digest(picture));
    InAlbum { name: name.to_owned(), rank: record.and_then(|it| it.rank), is_cover }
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
