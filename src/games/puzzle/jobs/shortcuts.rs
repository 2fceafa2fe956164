//! The jobs that shorten the wait for a photo that is slow to decode.

use std::sync::Arc;
use std::time::Duration;

use super::news::PuzzleNews;
use crate::library::Library;
use crate::picture::{Patience, Picture, Source};
use crate::protocol::{Answer, Job, Queue};
use crate::store::Origin;

/// A preview that takes longer than this would only slow the picture itself.
const GLIMPSE_TIME: Duration = Duration::from_secs(3);

/// Fetches something to look at while the picture is being opened by the job that has `ticket`.
#[derive(Debug)]
pub struct Glimpse {
    pub ticket: u64,
    pub picture: Source,
}

impl Job for Glimpse {
    fn queue(&self) -> Queue {
        Queue::Glimpses
    }

    fn gives_way(&self) -> bool {
        true
    }

    fn run(
        self: Box<Self>,
        library: &Library,
        is_superseded: &dyn Fn() -> bool,
    ) -> Option<Box<dyn Answer>> {
        let patience =
            Patience { time: GLIMPSE_TIME, is_wanted: &|| !is_superseded(), ..Patience::FULL };
        let pixels = library.glimpse(&self.picture, &patience)?;
        Some(Box::new(PuzzleNews::Glimpse { ticket: self.ticket, pixels }))
    }
}

/// Stores the pixels of a puzzle that has been saved, so that resuming it need not decode them.
#[derive(Debug)]
pub struct KeepDecoded {
    pub origin: Origin,
    pub pixels: Arc<Picture>,
}

impl Job for KeepDecoded {
    fn queue(&self) -> Queue {
        Queue::Painting
    }

    // Only one waits at a time, because each holds a whole picture in memory.
    fn gives_way(&self) -> bool {
        true
    }

    fn run(self: Box<Self>, library: &Library, _: &dyn Fn() -> bool) -> Option<Box<dyn Answer>> {
        library.keeper_of_decoded(self.origin.source())?.keep_decoded(&self.origin, &self.pixels);
        None
    }
}
