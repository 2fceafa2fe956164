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
        let outcome = self.edit_uncounted(pictures, edit);
        self.count_edit();
        outcome
    }

    /// Carries out an edit that the screens have not asked for, and so are not waiting to see.
    pub fn edit_uncounted(&self, pictures: &[Source], edit: Edit) -> Outcome {
        self.store().map_or(Ok(()), |store| carry_out(edit, pictures, store, self))
    }
}

fn carry_out(edit: Edit, pictures: &[Source], store: &Store, library: &Library) -> Outcome {
    let notes = store.notes();
    match &edit {
        Edit::Hide(true) => {
            library.forget_naming_of(pictures);
            notes.set_hidden(pictures, true)
        }
        Edit::Hide(false) => notes.set_hidden(pictures, false),
        Edit::Text(part, text) => notes.change(pictures, |picture, note| {
            note.label = Some(part.replaced(&library.label(picture), text))
        }),
        Edit::Turn => notes.change(pictures, |_, note| note.turns = (note.turns + 1) % 4),
        Edit::Album(_) | Edit::AlsoIn(_) | Edit::OutOf(_) => sort(&edit, pictures, notes, library),
        Edit::Accept(album) => accept(album, pictures, store, library),
        Edit::Remove => remove(pictures, store, library),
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

/// Forgets the photos. Then it unsets any album cover that was one of them, and deletes the record of
/// any album that they have left empty.
fn remove(pictures: &[Source], store: &Store, library: &Library) -> Outcome {
    let (albums, digests) =
        (&store.notes().albums, FxHashSet::from_iter(pictures.iter().map(picture_digest)));
    // Listing reads files, so it is done only if there is a record that may have to go.
    if albums.read().unwrap_or_default().is_empty() {
        return store.forget(pictures);
    }
    let (gone, kept): (Vec<ListedPhoto>, _) = library
        .collection()
        .into_iter()
        .partition(|it| digests.contains(&picture_digest(&it.picture)));
    let [left, in_use] =
        [gone, kept].map(|all| FxHashSet::from_iter(all.iter().flat_map(ListedPhoto::album_names)));
    store.forget(pictures)?;
    albums.change(|records| {
        records.retain(|record| in_use.contains(&record.name) || !left.contains(&record.name));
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
