//! Stores a photo that comes from a stick, a zip file or a phone. A photo is kept only if it decodes.

use std::io::Read;
use std::path::Path;
use std::slice;

use super::handle::Library;
use super::label_change::LabelChange;
use super::listing::{Added, Novelty, Refusal, Remark};
use crate::picture::{self, Patience, PhotoLabel, PictureError, Source, one_line};
use crate::store::{Incoming, Note, Store, StoreProblem};

const CHUNK_BYTES: usize = 1 << 16;
const MOST_NAME_LETTERS: usize = 100;

/// The sender's details of an incoming photo. They are untrusted, so none is used to build a path.
#[derive(Default)]
pub struct Offer {
    pub length: u64,
    pub file_name: String,
    /// `None` leaves the label to the photo's own metadata.
    pub label: Option<PhotoLabel>,
    pub relabelling: Relabelling,
    pub albums: Vec<String>,
}

/// What an offered label does to a photo that is here already.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Relabelling {
    /// It is used only if the photo has never had a label. This is for a label from a file.
    #[default]
    IfNone,
    /// It replaces the photo's label. This is for a label that a person has typed.
    Replace,
    /// It replaces only the parts that it has. This is for a file's label that staff have chosen.
    Merge,
}

/// Reads a photo from `content`, checks that it decodes, and keeps it in `folder` unless it is here
/// already.
pub fn take_in(
    library: &Library,
    content: impl Read,
    offer: Offer,
    folder: &Path,
    patience: &Patience,
) -> Result<Added, Refusal> {
    let photo = receive(content, offer.length, folder, patience)?;
    let thumbnail = library.try_decoding(photo.draft(), patience)?;
    let place = photo.place(picture::extension_for(photo.draft())?);
    let accepted =
        library.photos().map(|it| it.accepted().join(place.file_name().unwrap_or_default()));
    let twin = accepted.into_iter().chain([place.clone()]).find(|file| file.exists());
    // A label from a file does not replace the photo's own, but staff are told if the two differ.
    let label_from_file = offer.label.clone().filter(|_| offer.relabelling == Relabelling::IfNone);
    let (picture, novelty) = match twin {
        None => (keep(library, photo, &place, offer)?, Novelty::New),
        Some(twin) => take_again(library, photo, &twin, twin != place, offer)?,
    };
    let is_small = picture::is_too_small(thumbnail.original);
    let remarks = Vec::from_iter(is_small.then_some(Remark::TooSmall));
    let label_change = label_from_file
        .filter(|_| novelty == Novelty::Known)
        .and_then(|offered| LabelChange::between(&library.label(&picture), &offered));
    library.keep_thumbnail(&picture, thumbnail);
    Ok(Added { picture, novelty, remarks, label_change })
}

/// Deals with a photo that is here already, as the file `twin`. `needs_staff` is true if visitors
/// see that photo, and this copy of it comes from a phone.
fn take_again(
    library: &Library,
    photo: Incoming,
    twin: &Path,
    needs_staff: bool,
    offer: Offer,
) -> Result<(Source, Novelty), StoreProblem> {
    let picture = Source::File(twin.to_owned());
    // A second Parlour may have changed the label.
    library.store().inspect(|store| store.notes().refresh());
    let known = library.label(&picture);
    let is_noted = library.store().is_some_and(|it| it.notes().note(&picture).label.is_some());
    let may_relabel = offer.relabelling != Relabelling::IfNone || (known.is_empty() && !is_noted);
    let merges = offer.relabelling == Relabelling::Merge;
    // A phone's one line must not wipe a story that staff or the owner may have typed since.
    let keeps_story = merges || needs_staff || (is_noted && library.photos().is_none());
    let completed = |mut new: PhotoLabel| {
        if new.title.is_empty() && merges {
            new.title.clone_from(&known.title);
        }
        if new.credit.is_empty() {
            new.credit.clone_from(&known.credit);
        }
        if new.message.is_empty() {
            new.message.clone_from(&known.message);
        }
        if new.story.is_empty() && keeps_story {
            new.story.clone_from(&known.story);
        }
        new
    };
    let label = offer.label.clone().map(completed).filter(|new| may_relabel && *new != known);
    let novelty = if label.is_some() { Novelty::Relabelled } else { Novelty::Known };
    let Some(store) = library.store().filter(|_| needs_staff && offer.label.is_some()) else {
        return Ok((update(library, twin, label, &offer.albums)?, novelty));
    };
    let place = store.notes().place_for_correction(twin);
    if label.is_some() {
        return Ok((keep(library, photo, &place, Offer { label, ..offer })?, novelty));
    } else if place.exists() {
        // The sender has gone back to the label that is shown, so the correction is withdrawn.
        store.forget(&[Source::File(place)])?;
    }
    Ok((picture, novelty))
}

/// Keeps a new photo. A kiosk puts its label in the notes. A desktop puts it in a text file beside
/// the photo, where the owner's other programs and backups find it too.
fn keep(
    library: &Library,
    photo: Incoming,
    place: &Path,
    offer: Offer,
) -> Result<Source, StoreProblem> {
    let stem = offer.file_name.rsplit_once('.').map_or(&*offer.file_name, |(stem, _)| stem);
    let name = Some(one_line(stem).chars().take(MOST_NAME_LETTERS).collect());
    let note = Note { name, albums: Some(offer.albums), ..Note::default() };
    let picture = Source::File(place.to_owned());
    let inside = || Source::File(photo.draft().to_owned()).label().unwrap_or_default();
    let label =
        offer.label.filter(|label| offer.relabelling == Relabelling::Replace || *label != inside());
    if let Some(photos) = library.photos() {
        return photos.add(photo, place, Note { label, ..note }).map(|()| picture);
    }
    if let Some(label) = label {
        Incoming::write_label(place, &label)?;
    }
    photo.keep(place)?;
    if let Some(notes) = library.store().map(Store::notes) {
        // Notes are also found by content, so if the owner has hidden this photo elsewhere, the copy
        // stays hidden.
        notes.change(slice::from_ref(&picture), |_, own| {
            *own = Note { content: own.content, hidden: own.hidden, ..note.clone() }
        })?;
    }
    Ok(picture)
}

/// Gives a photo that is here already a new label, if there is one, and adds it to `albums`.
fn update(
    library: &Library,
    file: &Path,
    label: Option<PhotoLabel>,
    albums: &[String],
) -> Result<Source, StoreProblem> {
    let (picture, is_kiosk) = (Source::File(file.to_owned()), library.photos().is_some());
    if let Some(label) = label.as_ref().filter(|_| !is_kiosk) {
        Incoming::write_label(file, label)?;
    }
    if let Some(store) = library.store().filter(|_| label.is_some() || !albums.is_empty()) {
        let records = store.notes().albums.read().unwrap_or_default();
        store.notes().change(slice::from_ref(&picture), |_, note| {
            if label.is_some() {
                note.label = label.clone().filter(|_| is_kiosk);
            }
            let own = note.albums.get_or_insert_default();
            // If staff have renamed the photo's album, its old name must not come back.
            let own_records = Vec::from_iter(records.iter().filter(|it| own.contains(&it.name)));
            let is_former_name =
                |name: &String| own_records.iter().any(|it| it.folders.contains(name));
            own.retain(|name| !albums.contains(name) || is_former_name(name));
            own.extend(albums.iter().filter(|name| !is_former_name(name)).cloned());
        })?;
    }
    Ok(picture)
}

fn receive(
    content: impl Read,
    length: u64,
    folder: &Path,
    patience: &Patience,
) -> Result<Incoming, Refusal> {
    let mut photo = Incoming::new(folder, length)?;
    let (mut content, mut chunk) = (content.take(length), vec![0; CHUNK_BYTES]);
    while content.limit() > 0 {
        match content.read(&mut chunk).map_err(PictureError::from)? {
            _ if !(patience.is_wanted)() => return Err(PictureError::Cancelled.into()),
            0 => return Err(PictureError::CutOff.into()),
            read => photo.add(&chunk[..read])?,
        }
    }
    Ok(photo)
}
