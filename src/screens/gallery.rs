//! The pictures to choose from, with the thumbnails and captions of those lately in view.

use std::cell::RefCell;
use std::path::Path;

use rustc_hash::{FxHashMap, FxHashSet};

use super::words::Words;
use crate::art::photo::Photo;
use crate::picture::Source;

/// How many thumbnails are kept beyond those in view. Each takes about half a megabyte.
const SPARE_THUMBNAILS: usize = 24;

#[derive(Default)]
pub struct Gallery {
    pictures: Vec<Source>,
    /// `None` for a picture that will not load.
    thumbnails: FxHashMap<Source, Option<Photo>>,
    captions: FxHashMap<Source, String>,
    in_view: RefCell<Vec<Source>>,
    asked_for: Vec<Source>,
}

impl Gallery {
    pub fn pictures(&self) -> &[Source] {
        &self.pictures
    }

    /// With none, the built-in pictures stand in.
    pub fn set(&mut self, pictures: Vec<Source>) {
        let mut seen = FxHashSet::default();
        self.pictures =
            pictures.into_iter().filter(|picture| seen.insert(picture.clone())).collect();
        self.thumbnails.retain(|_, thumbnail| thumbnail.is_some());
        if self.pictures.is_empty() {
            self.pictures = Source::built_in();
        }
    }

    pub fn add_first(&mut self, mut pictures: Vec<Source>) {
        pictures.append(&mut self.pictures);
        self.set(pictures);
    }

    /// Returns whether any other picture was left.
    pub fn remove(&mut self, picture: &Source) -> bool {
        self.pictures.retain(|other| other != picture);
        let any_left = !self.pictures.is_empty();
        if !any_left {
            self.pictures = Source::built_in();
        }
        any_left
    }

    /// The picture after this one, round and round.
    pub fn after(&self, picture: Option<&Source>) -> Source {
        let place = self.pictures.iter().position(|other| Some(other) == picture);
        self.pictures[place.map_or(0, |place| (place + 1) % self.pictures.len())].clone()
    }

    /// The caption, or else the picture's name.
    pub fn title(&self, picture: &Source, words: &Words) -> String {
        match (self.captions.get(picture), picture) {
            (Some(caption), _) => caption.clone(),
            (None, Source::BuiltIn(name)) => words.say(&format!("built-in-{name}")),
            (None, Source::File(_)) => {
                Path::new(&picture.name()).file_stem().unwrap_or_default().display().to_string()
            }
        }
    }

    pub fn caption(&self, picture: &Source) -> Option<&str> {
        self.captions.get(picture).map(String::as_str)
    }

    pub fn set_caption(&mut self, picture: &Source, caption: Option<String>) {
        match caption {
            Some(caption) => self.captions.insert(picture.clone(), caption),
            None => self.captions.remove(picture),
        };
    }

    /// Also notes that the picture is in view.
    pub fn thumbnail(&self, picture: &Source) -> Option<&Photo> {
        self.in_view.borrow_mut().push(picture.clone());
        self.thumbnails.get(picture)?.as_ref()
    }

    pub fn set_thumbnail(&mut self, picture: Source, thumbnail: Option<Photo>) {
        self.asked_for.retain(|other| *other != picture);
        self.thumbnails.insert(picture, thumbnail);
    }

    /// Returns the thumbnails that this frame lacked, unless they are already asked for.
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
