//! Brings what a parcel holds into this Parlour.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::slice;
use std::sync::Arc;

use toml_edit::DocumentMut;

use super::error::ParcelError;
use super::manifest::Picture;
use super::reader::{LOGO, Parcel};
use super::stored_files::{self, PERSON};
use super::writer::Watch;
use crate::geometry::Rect;
use crate::library::intake::{self, Offer, Relabelling};
use crate::library::{Added, AddedCounts, Edit, Library, Novelty, Refusal};
use crate::picture::{Patience, PictureError, Source, one_line};
use crate::settings::{Scope, Settings};
use crate::store::restore::{Part, Stage};
use crate::store::{Incoming, Moves, People, Person, PersonId, Store, disk, formats};

const MOST_ALBUM_LETTERS: usize = 60;
const MOST_ALBUMS: usize = 20;

/// Unpacks these parts of a backup, ready to be committed. `pictures` is the folder of a desktop's
/// added photos. With `is_at_screen`, staff are using this machine's code and touch screen right now.
pub fn stage_backup(
    parcel: &Parcel,
    parts: &[Part],
    store: &Store,
    pictures: &Path,
    is_at_screen: bool,
    watch: Watch,
) -> Result<Stage, ParcelError> {
    let (places, mut moves) = (store.places(), Moves::default());
    let stage = Stage::new(places)?;
    // A kiosk's folder is inside the desktop's, so it must be tried first.
    for &part in parts.iter().rev() {
        let to = match part {
            Part::Pictures => pictures.to_owned(),
            _ => places.data_of(part == Part::Kiosk),
        };
        if part == Part::Pictures && parcel.files_in(part.name()).next().is_some() {
            Incoming::check_room(&to, stored_files::length_of(parcel, &[part.name()]))?;
        }
        stored_files::unpack(parcel, part.name(), &stage.folder_of(part), watch)?;
        stored_files::note_move(&mut moves, parcel, part.name(), &to);
    }
    let moves = Arc::new(moves);
    for &part in parts.iter().filter(|&&part| part != Part::Pictures) {
        let folder = stage.folder_of(part);
        let people = People::new(&folder);
        store.relocate(&folder, &moves)?;
        people
            .ids()
            .into_iter()
            .try_for_each(|id| store.relocate(&people.folder_of(id), &moves))?;
        if part == Part::Kiosk {
            keep_own_settings(&folder.join(part.settings_file()), store, is_at_screen)?;
            forget_running(&folder.join("logbook.json"))?;
        }
    }
    Ok(stage)
}

/// Keeps a backup's staff settings from naming folders, which could show private photos to visitors,
/// and from replacing this machine's code or calibration, which could shut staff out.
fn keep_own_settings(file: &Path, store: &Store, is_at_screen: bool) -> Result<(), ParcelError> {
    let (own_file, keys) =
        (store.places().config.join(Part::Kiosk.settings_file()), store.setting_keys());
    let read = |file: &Path| -> Result<DocumentMut, ParcelError> {
        let bytes = disk::read(file, disk::MOST_TEXT_BYTES)?.unwrap_or_default();
        let parsed = Settings::default().parse(&bytes, file, keys);
        parsed.map(|(_, document)| document).map_err(|error| ParcelError::damaged(error.cause))
    };
    let (mut new, own) = (read(file)?, read(&own_file).unwrap_or_default());
    let before = new.to_string();
    for key in keys.iter().filter(|key| !Scope::PORTABLE.contains(&Scope::of(key))) {
        let (table, name) =
            key.name.split_once('.').map_or((None, key.name), |(it, name)| (Some(it), name));
        let kept = table.map_or(Some(own.as_item()), |it| own.get(it)).and_then(|it| it.get(name));
        let place = match table {
            Some(table) if kept.is_some() || new.contains_key(table) => {
                new.entry(table).or_insert(toml_edit::table())
            }
            Some(_) => continue,
            None => new.as_item_mut(),
        };
        match (place.as_table_like_mut(), kept) {
            (Some(place), Some(kept)) => drop(place.insert(name, kept.clone())),
            (Some(place), None) if is_at_screen || Scope::of(key) == Scope::Paths => {
                drop(place.remove(name))
            }
            _ => {}
        }
    }
    if new.to_string() != before {
        fs::write(file, new.to_string())?;
    }
    Ok(())
}

/// A logbook that was copied while its kiosk ran would report a power cut at the next start.
fn forget_running(file: &Path) -> Result<(), ParcelError> {
    let bytes = disk::read(file, disk::MOST_TEXT_BYTES).ok().flatten().unwrap_or_default();
    if let Ok(mut logbook) = formats::read_logbook(&bytes)
        && logbook.running.take().is_some()
    {
        fs::write(file, formats::write_logbook(&logbook))?;
    }
    Ok(())
}

/// Adds the person, in place of the same person if they are here already.
pub fn person(
    parcel: &Parcel,
    store: &Store,
    settings: &Settings,
    watch: Watch,
) -> Result<PersonId, ParcelError> {
    let (id, people, mut moves) = (parcel.person_id()?, store.people(), Moves::default());
    let draft = people.draft()?;
    stored_files::unpack(parcel, PERSON, draft.path(), watch)?;
    stored_files::note_move(&mut moves, parcel, PERSON, &people.folder_of(id));
    store.relocate(draft.path(), &Arc::new(moves))?;
    let mut person =
        People::read(draft.path(), id).map_err(|_| ParcelError::damaged("its person"))?;
    // A person may have needed no code among residents, but must need one in a public room.
    person.needs_code |= store.is_kiosk() && settings.kiosk.is_for_strangers();
    let (others, name) = (people.list(), person.name.clone());
    let is_taken = |name: &str| others.iter().any(|other| other.id != id && other.is_called(name));
    let short = String::from_iter(name.chars().take(30));
    let mut names = [name].into_iter().chain((2..).map(|number| format!("{short} {number}")));
    person.name = Person::tidy_name(&names.find(|name| !is_taken(name)).unwrap_or_default());
    People::write(draft.path(), &person)?;
    disk::sync_disk(draft.path())?;
    people.install(draft, id)?;
    Ok(id)
}

/// Adds the parcel's pictures, with their labels and albums. Returns how many are here now, and how
/// many would not open. A set-up's labels and turns also replace those of the photos
/// that are here already.
pub fn pictures(
    parcel: &Parcel,
    library: &Library,
    is_set_up: bool,
    watch: Watch,
) -> Result<(AddedCounts, usize), ParcelError> {
    let folder = library.folder_for_imports().ok_or(ParcelError::Missing)?;
    let (mut counts, mut refused, mut covers) = (AddedCounts::default(), 0, BTreeMap::new());
    for picture in &parcel.manifest.pictures {
        match add_picture(parcel, picture, library, &folder, is_set_up, watch) {
            Ok(Added { picture: added, novelty, .. }) => {
                counts.add(novelty);
                covers
                    .extend(album_names(&picture.covers).into_iter().map(|it| (it, added.clone())));
            }
            Err(refusal @ (Refusal::Disk(_) | Refusal::Picture(PictureError::Cancelled))) => {
                return Err(refusal.into());
            }
            Err(Refusal::Picture(_)) => refused += 1,
        }
    }
    follow_renaming(parcel, library)?;
    for (album, photo) in covers {
        library.edit_uncounted(&[photo], Edit::Cover(album))?;
    }
    if !parcel.manifest.album_order.is_empty() {
        let order = parcel.manifest.album_order.iter().take(1000).map(|name| album_name(name));
        library.edit_uncounted(&[], Edit::Order(order.collect()))?;
    }
    Ok((counts, refused))
}

/// Renames the albums that have been renamed where the set-up was made, since an earlier copy of it.
/// An album that merely has the same old name shares no photo with the new one, and is left alone.
fn follow_renaming(parcel: &Parcel, library: &Library) -> Result<(), ParcelError> {
    let renamed = &parcel.manifest.renamed_albums;
    if renamed.is_empty() {
        return Ok(());
    }
    let mut renamings = BTreeSet::new();
    for photo in library.collection() {
        let holds_photo = |to: &String| !to.is_empty() && photo.is_in(to);
        for from in photo.album_names() {
            let to = renamed.get(&from).map(|to| album_name(to)).filter(holds_photo);
            renamings.extend(to.filter(|to| *to != from).map(|to| (from, to)));
        }
    }
    for (from, to) in renamings {
        library.edit_uncounted(&[], Edit::Rename { from, to })?;
    }
    Ok(())
}

fn add_picture(
    parcel: &Parcel,
    picture: &Picture,
    library: &Library,
    folder: &Path,
    is_set_up: bool,
    watch: Watch,
) -> Result<Added, Refusal> {
    let (content, length) = parcel.read(&picture.file)?;
    let (label, albums) = (Some(picture.label()), album_names(&picture.albums));
    // A photo that has no label in the parcel keeps any that it has been given here.
    let corrects = is_set_up && !picture.label().is_empty();
    let relabelling = if corrects { Relabelling::Replace } else { Relabelling::IfNone };
    let offer =
        Offer { length, file_name: format!("{}.", picture.name), label, albums, relabelling };
    let patience = Patience { is_wanted: &|| watch(0), ..Patience::FULL };
    let added = intake::take_in(library, content, offer, folder, &patience)?;
    watch(length);
    let may_turn = is_set_up || added.novelty == Novelty::New;
    let needs_turn = may_turn && library.turns(&added.picture) != picture.turns % 4;
    if let Some(store) = library.store().filter(|_| needs_turn) {
        store
            .notes()
            .change(slice::from_ref(&added.picture), |_, note| note.turns = picture.turns % 4)?;
    }
    Ok(added)
}

fn album_name(name: &str) -> String {
    one_line(&String::from_iter(name.chars().take(MOST_ALBUM_LETTERS)))
}

fn album_names(names: &[String]) -> Vec<String> {
    names
        .iter()
        .take(MOST_ALBUMS)
        .map(|name| album_name(name))
        .filter(|it| !it.is_empty())
        .collect()
}

/// The settings that a set-up gives, on top of the `present` ones.
pub fn settings(
    parcel: &Parcel,
    store: &Store,
    present: &Settings,
) -> Result<Settings, ParcelError> {
    let (text, keys) =
        (parcel.manifest.settings.as_deref().unwrap_or_default(), store.setting_keys());
    let parsed = present.clone().parse(text.as_bytes(), Path::new("/"), keys);
    let (given, _) = parsed.map_err(|error| ParcelError::damaged(error.cause))?;
    Ok(present.taking(&given, Scope::PORTABLE, keys))
}

/// Takes a set-up's logo, or removes the present one if the set-up has none.
pub fn logo(parcel: &Parcel, library: &Library) -> Result<(), ParcelError> {
    let file = parcel.has(LOGO).then(|| parcel.openable(LOGO)).transpose()?;
    Ok(library.set_emblem(file.as_ref().map(|it| (Source::File(it.path.clone()), Rect::UNIT)))?)
}
