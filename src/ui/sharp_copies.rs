//! Copies of photos with more detail than their thumbnails have, for a screen that shows them large.
//! They are decoded one at a time, and kept only at the size that is shown.

use rustc_hash::FxHashMap;

use super::context::Context;
use crate::art::photo::Photo;
use crate::library::Library;
use crate::picture::{Detail, Patience, Picture, Source};
use crate::protocol::{Answer, Job, Queue};

/// A picture, and the length in pixels at which its longer side is shown.
pub type Wanted = (Source, u32);

#[derive(Default)]
pub struct SharpCopies {
    /// The decoded copies. The value is `None` if decoding failed.
    copies: FxHashMap<Wanted, Option<Photo>>,
    /// The id (from `Context::new_ticket`) of the decoding job that is running, if any.
    waiting_for: Option<u64>,
}

impl SharpCopies {
    /// The most detailed copy of the picture that has been loaded, which may be its thumbnail.
    pub fn best<'a>(&'a self, picture: &Source, context: &'a Context) -> Option<&'a Photo> {
        let copies = self.copies.iter().filter(|((source, _), _)| source == picture);
        let copies = copies.filter_map(|((_, side), photo)| Some((side, photo.as_ref()?)));
        let sharpest = copies.max_by_key(|&(side, _)| side).map(|(_, photo)| photo);
        sharpest.or_else(|| context.gallery.thumbnail_at_hand(picture))
    }

    /// Drops the copies that are not `wanted`, and starts to decode the first one that is missing.
    pub fn keep_only(&mut self, wanted: &[Wanted], context: &mut Context) {
        self.copies.retain(|copy, _| wanted.contains(copy));
        let missing = wanted.iter().find(|copy| !self.copies.contains_key(copy));
        if let (Some(wanted), None) = (missing, self.waiting_for) {
            let ticket = context.new_ticket();
            self.waiting_for = Some(ticket);
            context.start_job(Sharpen { ticket, wanted: wanted.clone() });
        }
    }

    pub fn receive(&mut self, Sharpened { ticket, wanted, pixels }: Sharpened) {
        if self.waiting_for.take_if(|waiting| *waiting == ticket).is_some() {
            self.copies.insert(wanted, pixels.map(Photo::new));
        }
    }

    /// Stops waiting for the running job, and forgets the failed copies so that they are retried.
    /// Both are needed because a job started by another screen may have cancelled this screen's
    /// jobs.
    pub fn start_over(&mut self) {
        self.waiting_for = None;
        self.copies.retain(|_, copy| copy.is_some());
    }
}

#[derive(Debug)]
pub struct Sharpen {
    ticket: u64,
    wanted: Wanted,
}

#[derive(Debug)]
pub struct Sharpened {
    ticket: u64,
    wanted: Wanted,
    pixels: Option<Picture>,
}

impl Answer for Sharpened {
    fn opened_picture(&self) -> Option<&Source> {
        Some(&self.wanted.0)
    }
}

impl Job for Sharpen {
    fn queue(&self) -> Queue {
        Queue::Pictures
    }

    fn run(
        self: Box<Self>,
        library: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>> {
        let Sharpen { ticket, wanted: (picture, side) } = *self;
        let patience = Patience { is_wanted: &|| !is_superseded(), ..Patience::FULL };
        let loaded = library
            .begin_opening(&picture)
            .and_then(|()| library.load(&picture, Detail::Base, &patience));
        let pixels = loaded.ok().map(|mut pixels| {
            // Keep the smallest mipmap level that is sharp at this size, and all the smaller
            // levels.
            let is_sharp =
                |level: &image::RgbaImage| level.width().max(level.height()) * 8 >= side * 7;
            pixels.levels.drain(..pixels.levels.iter().rposition(is_sharp).unwrap_or(0));
            pixels.turned(library.turns(&picture))
        });
        Some(Box::new(Sharpened { ticket, wanted: (picture, side), pixels }))
    }
}
