//! The changes that staff, or a desktop's owner, make to photos and albums, and their effect on a
//! listing.

use super::label_part::LabelPart;
use super::listing::{InAlbum, ListedPhoto, Visibility};

#[derive(Clone, Debug, PartialEq)]
pub enum Edit {
    Hide(bool),
    /// Sets one part of the label.
    Text(LabelPart, String),
    /// Turns the photos a quarter turn clockwise.
    Turn,
    /// Puts the photos in this album and no other. An empty name means no album.
    Album(String),
    /// Puts the photos in this album as well.
    AlsoIn(String),
    OutOf(String),
    /// Accepts waiting photos into the named album.
    Accept(String),
    Remove,
    /// Makes the photo the cover of this album.
    Cover(String),
    Rename {
        from: String,
        to: String,
    },
    /// Puts the albums in this order.
    Order(Vec<String>),
}

impl Edit {
    /// Applies the edit to one photo of a listing in memory. `is_chosen` is whether the photo is one
    /// of those being edited. Returns whether the photo stays in the list.
    pub fn apply_to(&self, photo: &mut ListedPhoto, is_chosen: bool) -> bool {
        let (albums, is_public) = (&mut photo.albums, photo.visibility.is_public());
        match self {
            Edit::Cover(name) => albums
                .iter_mut()
                .filter(|it| it.name == *name)
                .for_each(|it| it.is_cover = is_chosen),
            Edit::Rename { from, to } if from != to && albums.iter().any(|it| it.name == *from) => {
                albums.retain(|it| it.name != *to);
                albums
                    .iter_mut()
                    .filter(|it| it.name == *from)
                    .for_each(|it| it.name.clone_from(to));
            }
            Edit::Order(names) => albums
                .iter_mut()
                .for_each(|it| it.rank = names.iter().position(|name| *name == it.name)),
            _ if !is_chosen => {}
            // A photo that is accepted moves, and is listed again under its new path.
            Edit::Remove | Edit::Accept(_) => return false,
            Edit::Hide(true) if is_public => photo.visibility = Visibility::Hidden,
            Edit::Hide(false) if photo.visibility == Visibility::Hidden => {
                photo.visibility = Visibility::Shown
            }
            Edit::Album(name) | Edit::AlsoIn(name) => {
                albums.retain(|it| it.name == *name || matches!(self, Edit::AlsoIn(_)));
                if !name.is_empty() && albums.iter().all(|it| it.name != *name) {
                    albums.push(InAlbum::named(name));
                }
            }
            Edit::OutOf(name) => albums.retain(|it| it.name != *name),
            // A turn shows once it is stored, because the thumbnail must be made again.
            Edit::Hide(_) | Edit::Text(..) | Edit::Turn | Edit::Rename { .. } => {}
        }
        true
    }
}
