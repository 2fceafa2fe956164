//! What each pair of cards shows.
//!
//! A save refers to its pictures only by digest, and they are looked up in the gallery whenever
//! they are needed. So a photo that is hidden, removed or unreadable leaves the game at once, and
//! its pair shows a drawing instead.

use image::RgbaImage;
use rand::seq::SliceRandom;
use rustc_hash::FxHashSet;

use super::drawings;
use super::saves::PairsSave;
use crate::picture::Source;
use crate::ui::{Context, Gallery, random};

/// Two photos look alike if their colours differ on average by less than this, out of 255.
const ALIKE: u32 = 6;
/// The photos are compared at this many points along each side.
const SAMPLES: u32 = 12;

#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    Picture(Source),
    /// The name of a drawing, which is also the message id of its caption.
    Drawing(String),
}

impl Face {
    pub fn of(pair: usize, save: &PairsSave, gallery: &Gallery) -> Face {
        match picture_of(pair, save, gallery) {
            Some(picture) => Face::Picture(picture.clone()),
            None => Face::Drawing(drawings::of_pair(pair, save.seed)),
        }
    }

    /// The caption to show and speak. Returns `None` for a photo with no caption whose file name is
    /// only a camera's serial number, such as `IMG_2041`.
    pub fn caption(&self, Context { gallery, words, .. }: &Context) -> Option<String> {
        match self {
            Face::Drawing(name) => Some(words.say(name)),
            Face::Picture(picture) => gallery.own_title(picture, words),
        }
    }
}

pub fn picture_of<'a>(pair: usize, save: &PairsSave, gallery: &'a Gallery) -> Option<&'a Source> {
    gallery.by_digest(save.pictures[pair]?)
}

fn is_photo(picture: &Source) -> bool {
    matches!(picture, Source::File(_))
}

/// Whether the save was dealt from a different set of photos: it uses photos, and none of them is
/// in the gallery now.
pub fn are_of_other_photos(save: &PairsSave, gallery: &Gallery) -> bool {
    let built_in = Vec::from_iter(Source::built_in().iter().map(Gallery::digest));
    let mut photos = save.pictures.iter().flatten().filter(|it| !built_in.contains(it)).peekable();
    // A gallery with no photos may not have been searched yet, so it proves nothing.
    photos.peek().is_some()
        && photos.all(|&photo| gallery.by_digest(photo).is_none())
        && gallery.pictures().iter().any(is_photo)
}

/// Chooses the pictures of a game. It goes on choosing during play for the pairs that the player
/// has not yet seen, because folders are searched and thumbnails are loaded in the background.
#[derive(Default)]
pub struct Chooser {
    /// The digests of the pictures that look like another one in this game.
    lookalikes: FxHashSet<u64>,
    /// The digests of the pictures that have been compared with the others, and differ from them.
    distinct: FxHashSet<u64>,
}

impl Chooser {
    /// Assigns an unused photo to each pair that has none and that the player has not yet seen.
    /// When the photos run out, pairs with no picture get built-in pictures.
    pub fn choose(&mut self, save: &mut PairsSave, gallery: &Gallery) {
        self.drop_lookalikes(save, gallery);
        let lacks_photo = |&pair: &usize| {
            !save.game.position().seen[pair]
                && !picture_of(pair, save, gallery).is_some_and(is_photo)
        };
        let open = Vec::from_iter((0..save.game.pairs()).filter(lacks_photo));
        if open.is_empty() {
            return;
        }
        let mut spare = Vec::from_iter(gallery.pictures());
        spare.shuffle(&mut random::seeded(save.seed));
        spare.sort_by_key(|it| (!is_photo(it), save.game.is_gentle() && it.is_busy()));
        let taken = save.pictures.clone();
        let mut spare = (spare.into_iter().map(|picture| (picture, Gallery::digest(picture))))
            .filter(|(_, it)| !taken.contains(&Some(*it)) && !self.lookalikes.contains(it))
            .peekable();
        for pair in open {
            let has_picture = picture_of(pair, save, gallery).is_some();
            if let Some((_, digest)) = spare.next_if(|(next, _)| is_photo(next) || !has_picture) {
                save.pictures[pair] = Some(digest);
            }
        }
    }

    /// If two pairs' pictures look alike, as copies of one photo do, removes the picture from a
    /// pair that the player has not yet seen. Otherwise nobody could tell which of the four cards
    /// match.
    fn drop_lookalikes(&mut self, save: &mut PairsSave, gallery: &Gallery) {
        let thumbnail = |pair: usize, save: &PairsSave| {
            Some(gallery.thumbnail_at_hand(picture_of(pair, save, gallery)?)?.pixels())
        };
        for pair in 0..save.game.pairs() {
            let is_new = |digest: &u64| !self.distinct.contains(digest);
            let Some(digest) = save.pictures[pair].filter(is_new) else { continue };
            let Some(own) = thumbnail(pair, save) else { continue };
            let is_twin = |&other: &usize| {
                let theirs = thumbnail(other, save).filter(|_| other != pair);
                theirs.is_some_and(|theirs| look_alike(&own.levels, &theirs.levels))
            };
            let twin = (0..save.game.pairs()).find(is_twin);
            let is_unseen = |&pair: &usize| !save.game.position().seen[pair];
            match twin.and_then(|twin| [pair, twin].into_iter().find(is_unseen)) {
                Some(dropped) => self.lookalikes.extend(save.pictures[dropped].take()),
                None => _ = self.distinct.insert(digest),
            }
        }
    }
}

/// Compares two pictures by their smallest mipmap levels.
fn look_alike(one: &[RgbaImage], other: &[RgbaImage]) -> bool {
    let (Some(one), Some(other)) = (one.last(), other.last()) else { return false };
    let colour_at = |image: &RgbaImage, x: u32, y: u32| {
        let along = |sample: u32, side: u32| (2 * sample + 1) * side / (2 * SAMPLES);
        image.get_pixel(along(x, image.width()), along(y, image.height())).0
    };
    let difference_at = |(x, y)| {
        let [one, other] = [one, other].map(|image| colour_at(image, x, y));
        (0..3).map(|channel| u32::from(one[channel].abs_diff(other[channel]))).sum::<u32>()
    };
    let points = (0..SAMPLES).flat_map(|x| (0..SAMPLES).map(move |y| (x, y)));
    points.map(difference_at).sum::<u32>() < ALIKE * 3 * SAMPLES * SAMPLES
}
