//! Carries out an `Edit` on disk.

use rustc_hash::{FxHashMap, FxHashSet};

use super::edit::Edit;
use super::handle::Library;
use super::listing::ListedPhoto;
use crate::picture::Source;
use crate::store::{AlbumRecord, Photos, Store, StoreProblem, picture_digest};

type Outcome = Result<(), StoreProblem>;

impl Library {
    pub fn edit(&self, pictures: &[Source], edit: Edit) -> Outcome {
        let outcome = self.store().map_or(Ok(()), |store| carry_out(edit, pictures, store, self));
        self.count_edit();
        outcome
    }
}

fn carry_out(edit: Edit, pictures: &[Source], store: &Store, library: &Library) -> Outcome {
    let notes = store.notes();
    match &edit {
        &Edit::Hide(hidden) => notes.set_hidden(pictures, hidden),
        Edit::Text(part, text) => notes.change(pictures, |picture, note| {
            note.label = Some(part.replaced(&library.label(picture), text))
        }),
        Edit::Turn => notes.change(pictures, |_, note| note.turns = (note.turns + 1) % 4),
        Edit::Album(_) | Edit::AlsoIn(_) | Edit::OutOf(_) => sort(&edit, pictures, notes, library),
        Edit::Accept(album) => accept(album, pictures, store, library),
        Edit::Remove => {
            let forgotten = store.forget(pictures);
            forgotten.and(forget_in_albums(pictures, notes, library))
        }
        Edit::Cover(name) => notes
            .albums
            .change(|records| record(records, name).cover = pictures.first().map(picture_digest)),
        Edit::Rename { from, to } => {
            notes.albums.change(|records| rename(records, from, to))?;
            notes.rename_album(from, to)
        }
        Edit::Order(names) => notes.albums.change(|records| {
            records.iter_mut().for_each(|record| record.rank = None);
            (0..).zip(names).for_each(|(rank, name)| record(records, name).rank = Some(rank));
        }),
    }
}

/// Changes the photos' albums. A photo's present albums may come from its folder, so the edit is
/// applied to the listing, and the result is stored.
fn sort(edit: &Edit, pictures: &[Source], notes: &Photos, library: &Library) -> Outcome {
    let listed = library.collection().into_iter().map(|photo| (photo.picture.clone(), photo));
    let listed = FxHashMap::from_iter(listed);
    notes.change(pictures, |picture, note| {
        let unlisted = || ListedPhoto::plain(picture.clone(), []);
        let mut photo = listed.get(picture).cloned().unwrap_or_else(unlisted);
        edit.apply_to(&mut photo, true);
        note.albums = Some(photo.album_names());
    })
}

/// Accepts waiting photos. One that only corrects the label of an accepted photo gives that photo
/// its label, and is then forgotten.
fn accept(album: &str, pictures: &[Source], store: &Store, library: &Library) -> Outcome {
    let (notes, mut corrections, mut accepted) = (store.notes(), Vec::new(), Vec::new());
    for picture in pictures {
        let original = notes.corrected_by(picture);
        if let Some(original) = &original {
            let label = notes.note(picture).label;
            notes
                .change(std::slice::from_ref(original), |_, note| note.label.clone_from(&label))?;
            corrections.push(picture.clone());
        }
        accepted.push(original.unwrap_or_else(|| picture.clone()));
    }
    sort(&Edit::AlsoIn(album.to_owned()), &accepted, notes, library)?;
    notes.accept(&accepted)?;
    if corrections.is_empty() { Ok(()) } else { store.forget(&corrections) }
}

/// Clears what the albums' records hold of photos that have been removed: their place on a cover,
/// and the name of an album that is left empty.
fn forget_in_albums(removed: &[Source], notes: &Photos, library: &Library) -> Outcome {
    let digests = FxHashSet::from_iter(removed.iter().map(picture_digest));
    let in_use =
        FxHashSet::from_iter(library.collection().iter().flat_map(ListedPhoto::album_names));
    notes.albums.change(|records| {
        records.retain(|record| in_use.contains(&record.name));
        records.iter_mut().for_each(|record| _ = record.cover.take_if(|it| digests.contains(it)));
    })
}

fn record<'a>(records: &'a mut Vec<AlbumRecord>, name: &str) -> &'a mut AlbumRecord {
    let index = records.iter().position(|record| record.name == name).unwrap_or_else(|| {
        records.push(AlbumRecord { name: name.to_owned(), ..AlbumRecord::default() });
        records.len() - 1
    });
    &mut records[index]
}

/// Renames an album. If there is already one called `to`, the two become one.
fn rename(records: &mut Vec<AlbumRecord>, from: &str, to: &str) {
    let old = records.extract_if(.., |record| record.name == from).last().unwrap_or_default();
    let new = record(records, to);
    (new.rank, new.cover) = (new.rank.or(old.rank), new.cover.or(old.cover));
    new.folders.extend(old.folders.into_iter().chain([from.to_owned()]));
    new.folders.retain(|name| name != to);
}
