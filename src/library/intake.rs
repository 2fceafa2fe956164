//! Stores a photo that comes from a USB stick or a phone. A photo is kept only if it decodes.

use std::io::Read;
use std::path::{Path, PathBuf};

use super::handle::Library;
use super::listing::{Added, Refusal};
use super::picture_folders::own_pictures;
use crate::picture::{self, Patience, PictureError, Source, one_line};
use crate::store::{Incoming, Note};

const CHUNK_BYTES: usize = 1 << 16;
const MOST_NAME_LETTERS: usize = 100;

/// The sender's details of an incoming photo. They are untrusted, so none is used to build a path.
pub struct Offer {
    pub length: u64,
    pub file_name: String,
    pub caption: Option<String>,
    pub album: Option<String>,
}

/// The folder for photos from phones. In a kiosk they wait there for staff to accept them.
/// Otherwise they go among the player's own pictures.
pub fn folder_for_phones(library: &Library) -> Option<PathBuf> {
    match library.photos() {
        Some(photos) => Some(photos.waiting().to_owned()),
        None => Some(own_pictures()?.join("Parlour")),
    }
}

/// Reads a photo from `content`, checks that it decodes, and keeps it in `folder` unless it is a
/// duplicate.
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
    let duplicate = match library.photos() {
        Some(photos) => {
            let stem = offer.file_name.rsplit_once('.').map_or(&*offer.file_name, |(stem, _)| stem);
            let name = Some(one_line(stem).chars().take(MOST_NAME_LETTERS).collect());
            photos.add(
                photo,
                &place,
                Note { name, caption: offer.caption, album: offer.album, ..Note::default() },
            )?
        }
        None => {
            offer.caption.map(|caption| photo.caption(&place, &caption)).transpose()?;
            library.look_in(folder);
            if place.exists() { Some(place.clone()) } else { photo.keep(&place).map(|()| None)? }
        }
    };
    let added =
        Added { is_new: duplicate.is_none(), picture: Source::File(duplicate.unwrap_or(place)) };
    library.keep_thumbnail(&added.picture, thumbnail);
    Ok(added)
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
