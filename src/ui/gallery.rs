//! The pictures to choose from, with the thumbnails and labels of those lately in view.

use std::cell::{OnceCell, RefCell};
use std::collections::VecDeque;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::art::photo::Photo;
use crate::library::albums::Albums;
use crate::library::{Edit, InAlbum, ListedPhoto, Visibility};
use crate::picture::{DailyPicture, PhotoLabel, Source, name_by_person};
use crate::store::picture_digest;
use crate::words::Words;

/// How many thumbnails are kept beyond those in view. Each takes about half a megabyte.
const SPARE_THUMBNAILS: usize = 24;

#[derive(Default)]
pub struct Gallery {
    /// The pictures on offer.
    pictures: Vec<Source>,
    /// The built-in pictures that `set` was given, while the settings keep them from being offered.
    withheld: Option<Vec<Source>>,
    /// Maps each `Gallery::digest` to its picture's index in `pictures`. It is built on first use.
    digests: OnceCell<FxHashMap<u64, usize>>,
    albums: Albums,
    /// True on a desktop, where a photo that has left the folders does not count as withdrawn, so
    /// its puzzle goes on. A kiosk must stop showing such a photo.
    pub keeps_unlisted: bool,
    /// All the photos, including those that are hidden.
    collection: Vec<ListedPhoto>,
    /// The index of each photo in `collection`.
    places: FxHashMap<Source, usize>,
    /// Staff edits, oldest first, that are not yet included in the photo listings from the
    /// background services. They are applied on top of each listing, so that they show at once.
    pending: VecDeque<(FxHashSet<Source>, Edit)>,
    /// How many edits staff have made since the program started, including the pending ones.
    edits: u64,
    /// The loaded thumbnails. The value is `None` for a picture that failed to load.
    thumbnails: FxHashMap<Source, Option<Photo>>,
    labels: FxHashMap<Source, PhotoLabel>,
    /// The pictures whose thumbnails were looked up during this frame.
    in_view: RefCell<Vec<Source>>,
    /// The thumbnails that have been requested and have not arrived.
    asked_for: Vec<Source>,
}

impl Gallery {
    pub fn pictures(&self) -> &[Source] {
        &self.pictures
    }

    /// Replaces the pictures, dropping duplicates. If there are none, the built-in pictures are
    /// used.
    pub fn set(&mut self, pictures: Vec<Source>) {
        let mut seen = FxHashSet::default();
        let mut pictures =
            Vec::from_iter(pictures.into_iter().filter(|it| seen.insert(it.clone())));
        if let Some(withheld) = &mut self.withheld {
            *withheld = pictures.extract_if(.., |picture| picture.collection().is_some()).collect();
        }
        if pictures != self.pictures {
            (self.pictures, self.digests) = (pictures, OnceCell::new());
        }
        self.thumbnails.retain(|_, thumbnail| thumbnail.is_some());
        self.sort_into_albums();
    }

    /// A hash of the picture's path or built-in name, by which a saved game can refer to the
    /// picture without storing its name. It is the same in every release.
    pub fn digest(picture: &Source) -> u64 {
        picture_digest(picture)
    }

    /// Finds the picture whose `Gallery::digest` is `digest`. Returns `None` if it is not in the
    /// gallery, as when it has been hidden or removed.
    pub fn by_digest(&self, digest: u64) -> Option<&Source> {
        let index_all = || self.pictures.iter().map(Gallery::digest).zip(0..).collect();
        Some(&self.pictures[*self.digests.get_or_init(index_all).get(&digest)?])
    }

    /// Sets whether the built-in pictures are offered beside the photos.
    pub fn offer_built_in(&mut self, are_offered: bool) {
        if are_offered == self.withheld.is_some() {
            let withheld = std::mem::replace(&mut self.withheld, (!are_offered).then(Vec::new));
            self.set([self.pictures.clone(), withheld.unwrap_or_default()].concat());
        }
    }

    /// Whether this is a built-in picture, and the settings keep those from being offered. They are
    /// offered regardless while there is no photo.
    pub fn is_withheld(&self, picture: &Source) -> bool {
        let has_photos = self.pictures.first().is_some_and(|it| it.collection().is_none());
        self.withheld.is_some() && has_photos && picture.collection().is_some()
    }

    pub fn albums(&self) -> &Albums {
        &self.albums
    }

    pub fn collection(&self) -> &[ListedPhoto] {
        &self.collection
    }

    /// Replaces the photos with a new listing. `edits` is how many staff edits had been
    /// carried out when the listing was made. Returns the absolute paths of the pictures that were
    /// public before and no longer are.
    pub fn set_collection(
        &mut self,
        mut photos: Vec<ListedPhoto>,
        edits: u64,
    ) -> FxHashSet<Source> {
        let unseen = self.edits.saturating_sub(edits) as usize;
        self.pending.drain(..self.pending.len().saturating_sub(unseen));
        for (edited, edit) in &self.pending {
            photos.retain_mut(|photo| edit.apply_to(photo, edited.contains(&photo.picture)));
        }
        self.places =
            (0..).zip(&photos).map(|(place, photo)| (photo.picture.clone(), place)).collect();
        let shown = photos.iter().filter(|photo| photo.visibility == Visibility::Shown);
        let shown = shown.map(|photo| photo.picture.clone()).collect();
        let before = std::mem::replace(&mut self.collection, photos);
        self.set(shown);
        for old in &before {
            match self.listed(&old.picture) {
                Some(new) if new.version == old.version => {}
                None if self.keeps_unlisted => {}
                Some(_) => _ = self.thumbnails.remove(&old.picture),
                None => {
                    self.thumbnails.remove(&old.picture);
                    self.labels.remove(&old.picture);
                }
            }
        }
        let is_withdrawn = |picture: &Source| {
            !self.listed(picture).map_or(self.keeps_unlisted, ListedPhoto::is_public)
        };
        let was_public = before.into_iter().filter(ListedPhoto::is_public).map(|it| it.picture);
        was_public.filter(is_withdrawn).map(|picture| picture.absolute()).collect()
    }

    /// Shows the effect of a staff edit at once, before the background services have carried it
    /// out. Returns the pictures that are no longer public, as `set_collection` does.
    pub fn edit(&mut self, photos: &[Source], edit: Edit) -> FxHashSet<Source> {
        if let Edit::Text(part, text) = &edit {
            for photo in photos {
                self.set_label(photo, part.replaced(self.label(photo), text));
            }
        }
        self.pending.push_back((photos.iter().cloned().collect(), edit));
        self.edits += 1;
        self.set_collection(self.collection.clone(), 0)
    }

    pub fn listed(&self, picture: &Source) -> Option<&ListedPhoto> {
        self.collection.get(*self.places.get(picture)?)
    }

    fn sort_into_albums(&mut self) {
        if self.pictures.is_empty() {
            let withheld = self.withheld.clone().filter(|withheld| !withheld.is_empty());
            self.pictures = withheld.unwrap_or_else(Source::built_in);
            self.digests = OnceCell::new();
        }
        self.albums = Albums::new(&self.pictures, |index| self.albums_of(&self.pictures[index]));
    }

    fn albums_of(&self, picture: &Source) -> &[InAlbum] {
        self.listed(picture).map_or(&[], |photo| &photo.albums)
    }

    pub fn add_first(&mut self, mut pictures: Vec<Source>) {
        pictures.extend_from_slice(&self.pictures);
        self.set(pictures);
    }

    /// Removes `picture`, and returns whether any others remain. If none does, the gallery falls
    /// back on the built-in pictures.
    pub fn remove(&mut self, picture: &Source) -> bool {
        self.pictures.retain(|other| other != picture);
        self.digests = OnceCell::new();
        let any_left = !self.pictures.is_empty();
        self.sort_into_albums();
        any_left
    }

    /// The next picture in the same album, wrapping round. A picture that is in no album, or alone
    /// in one, is followed by the next in the gallery. `None` gives the first picture.
    pub fn after(&self, picture: Option<&Source>) -> Source {
        let place = self.pictures.iter().position(|other| Some(other) == picture);
        let own = picture.and_then(|picture| self.albums_of(picture).first());
        let (first, count) = (place.map_or(0, |place| place + 1), self.pictures.len());
        // A photo is followed by a photo, and a built-in picture by one of its own collection.
        let collection = place.map(|place| self.pictures[place].collection());
        let is_next = |&other: &usize| {
            own.is_none_or(|own| {
                self.albums_of(&self.pictures[other]).iter().any(|it| it.name == own.name)
            }) && collection.is_none_or(|it| it == self.pictures[other].collection())
                && Some(other) != place
        };
        let next = (first..count).chain(0..first).find(is_next);
        self.pictures[next.unwrap_or(first % count)].clone()
    }

    /// The title in the picture's label, or else its name. `None` if a machine made that name.
    pub fn own_title(&self, picture: &Source, words: &Words) -> Option<String> {
        let standard = DailyPicture::of_source(picture).map(DailyPicture::standard);
        match (self.caption(picture), standard.as_ref().unwrap_or(picture)) {
            (Some(caption), _) => Some(caption.to_owned()),
            (None, Source::BuiltIn(name)) => Some(words.say(&format!("built-in-{name}"))),
            (None, Source::File(_)) => name_by_person(&self.file_name(picture)),
        }
    }

    /// The picture's `own_title` or, where something must be written, the words "A photo".
    pub fn title(&self, picture: &Source, words: &Words) -> String {
        self.own_title(picture, words).unwrap_or_else(|| words.say("untitled"))
    }

    /// The name that the photo's file had when it was added, without its extension.
    pub fn file_name(&self, picture: &Source) -> String {
        let own =
            || Path::new(&picture.name()).file_stem().unwrap_or_default().display().to_string();
        self.listed(picture).and_then(|photo| photo.name.clone()).unwrap_or_else(own)
    }

    /// The title in the picture's label, if it has one.
    pub fn caption(&self, picture: &Source) -> Option<&str> {
        Some(&*self.label(picture).title).filter(|title| !title.is_empty())
    }

    /// The picture's label, which arrives with its thumbnail. It is empty until then.
    pub fn label(&self, picture: &Source) -> &PhotoLabel {
        static EMPTY: PhotoLabel = PhotoLabel {
            title: String::new(),
            story: String::new(),
            credit: String::new(),
            message: String::new(),
        };
        self.labels.get(picture).unwrap_or(&EMPTY)
    }

    pub fn set_label(&mut self, picture: &Source, label: PhotoLabel) {
        match label.is_empty() {
            true => self.labels.remove(picture),
            false => self.labels.insert(picture.clone(), label),
        };
    }

    /// Returns the thumbnail if it is loaded, and marks the picture as in view so that `end_frame`
    /// requests a missing one.
    pub fn thumbnail(&self, picture: &Source) -> Option<&Photo> {
        self.in_view.borrow_mut().push(picture.clone());
        self.thumbnails.get(picture)?.as_ref()
    }

    /// Like `thumbnail`, but never causes a missing thumbnail to be requested.
    pub fn thumbnail_at_hand(&self, picture: &Source) -> Option<&Photo> {
        self.thumbnails.contains_key(picture).then(|| self.thumbnail(picture)).flatten()
    }

    /// Has the picture's thumbnail and label loaded again when they are next wanted.
    pub fn reload(&mut self, picture: &Source) {
        self.thumbnails.remove(picture);
    }

    pub fn set_thumbnail(&mut self, picture: Source, thumbnail: Option<Photo>) {
        self.asked_for.retain(|other| *other != picture);
        self.thumbnails.insert(picture, thumbnail);
    }

    /// Evicts surplus thumbnails, and returns the pictures in view whose thumbnails need loading.
    /// Returns `None` if that list is unchanged since it was last requested.
    pub fn end_frame(&mut self) -> Option<Vec<Source>> {
        let mut in_view = self.in_view.take();
        if self.thumbnails.len() > in_view.len() + SPARE_THUMBNAILS {
            self.thumbnails.retain(|picture, _| in_view.contains(picture));
        }
        in_view.retain(|picture| !self.thumbnails.contains_key(picture));
        (in_view != self.asked_for).then(|| {
            self.asked_for.clone_from(&in_view);
            in_view
        })
    }
}
