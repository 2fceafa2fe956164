//! The atlas's index: which art lies where. The renderer holds the texture itself.
//!
//! Art is painted the first time it is asked for. Nothing is freed singly: when the atlas fills,
//! it is emptied and the frame is composed again, which brings back only what is still in use.

mod pages;
#[cfg(test)]
mod tests;

use std::hash::Hash;
use std::ops::Range;

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::fingerprint::fingerprint;
use crate::geometry::{Rect, xy};
use pages::Pages;

/// Beyond the budget, this much is kept for text and controls, whatever pictures have taken.
const RESERVE: u32 = 2048 * 1024;
/// The work in one frame on art that can wait, in texels copied. It takes about half of a frame.
const WORK_IN_A_FRAME: u32 = 1_000_000;

/// A rectangle of texels on one page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub page: u8,
    pub rect: Rect,
}

impl Region {
    /// A part of this region, measured from its top left.
    pub fn part(self, part: Rect) -> Region {
        Region { rect: part.moved(self.rect.min), ..self }
    }
}

pub struct Upload {
    pub page: u8,
    pub at: [u32; 2],
    pub pixels: RgbaImage,
}

/// How soon some art is needed.
#[derive(Clone, Copy)]
pub enum Pace {
    Now,
    /// Coarser art can stand in for a few frames. A texel takes `work` times as long to paint as to copy.
    Gradual {
        work: u32,
    },
}

/// The place of some art, and how much of it has been painted.
#[derive(Clone, Copy)]
struct Entry {
    region: Region,
    rows: u32,
}

pub struct Atlas {
    pages: Pages,
    index: FxHashMap<u64, Entry>,
    uploads: Vec<Upload>,
    generation: u64,
    /// Everything here was asked for by the frame being composed.
    fresh: bool,
    overflowed: bool,
    work_left: u32,
    delays: usize,
}

impl Atlas {
    pub fn new(max_texture_size: u32) -> Atlas {
        Atlas {
            pages: Pages::new(max_texture_size),
            index: FxHashMap::default(),
            uploads: Vec::new(),
            generation: 0,
            fresh: true,
            overflowed: false,
            work_left: 0,
            delays: 0,
        }
    }

    pub fn page_sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.pages.sizes()
    }

    /// Changes whenever regions handed out earlier stop being valid.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// How often gradual art has been asked for in this frame, and was not ready.
    pub fn delays(&self) -> usize {
        self.delays
    }

    /// Whether a page is large enough for art of this size.
    pub fn takes(&self, size: [u32; 2]) -> bool {
        self.pages.takes(size.map(|side| side + 2))
    }

    /// The texels that pictures have between them.
    pub fn room(&self) -> f32 {
        self.pages.budget() as f32
    }

    /// Starts again with half of the memory now in use, in smaller pages. Returns whether it could.
    pub fn shrink(&mut self) -> bool {
        let has_shrunk = self.pages.shrink();
        if has_shrunk {
            self.clear();
        }
        has_shrunk
    }

    /// Everything that was made from it must then be made again.
    pub fn clear(&mut self) {
        self.pages.clear();
        self.index.clear();
        self.uploads.clear();
        self.generation += 1;
        self.fresh = true;
    }

    /// Runs `compose` for one frame, and once more on an emptied atlas if it ran out of room.
    pub fn frame<T>(&mut self, mut compose: impl FnMut(&mut Atlas) -> T) -> T {
        (self.work_left, self.delays) = (WORK_IN_A_FRAME, 0);
        let mut frame = compose(self);
        if std::mem::take(&mut self.overflowed) {
            self.clear();
            frame = compose(self);
            // An atlas that is nearly full of live art would be emptied again at once.
            let used: f32 = self.index.values().map(|entry| entry.region.rect.area()).sum();
            if used > 0.7 * self.pages.texels() as f32 {
                self.pages.add(self.pages.budget());
            }
        }
        self.fresh = false;
        frame
    }

    /// The glyph, icon or shape named `key`, painted now if it is new; `None` if there is no room.
    pub fn art(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        let budget = self.pages.budget() + RESERVE.min(self.pages.budget() / 2);
        self.within(budget, key, size, Pace::Now, |_| paint())
    }

    /// The same for a photo, a cut or a card, which are not given the reserve.
    pub fn picture(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        self.picture_by_rows(key, size, Pace::Now, |_| paint())
    }

    /// The same for one that `paint` can make some rows of. Until they are all made, it is `None`.
    pub fn picture_by_rows(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        pace: Pace,
        paint: impl FnOnce(Range<u32>) -> RgbaImage,
    ) -> Option<Region> {
        self.within(self.pages.budget(), key, size, pace, paint)
    }

    /// Art that has been painted already.
    pub fn find(&self, key: impl Hash, size: [u32; 2]) -> Option<Region> {
        let entry = self.index.get(&fingerprint(&(key, size)))?;
        (entry.rows == size[1]).then_some(entry.region)
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    fn within(
        &mut self,
        budget: u32,
        key: impl Hash,
        size @ [width, height]: [u32; 2],
        pace: Pace,
        paint: impl FnOnce(Range<u32>) -> RgbaImage,
    ) -> Option<Region> {
        let key = fingerprint(&(key, size));
        let known = self.index.get(&key).copied();
        if let Some(entry) = known.filter(|entry| entry.rows == height) {
            return Some(entry.region);
        }
        if size.contains(&0) || !self.takes(size) || self.overflowed {
            return None;
        }
        let first = known.map_or(0, |entry| entry.rows);
        let rows = first..first + self.afford(height - first, width, pace);
        if rows.is_empty() {
            return None;
        }
        let region = known.map(|entry| entry.region).or_else(|| self.allocate(size, budget))?;
        self.index.insert(key, Entry { region, rows: rows.end });
        let mut at = [region.rect.min.x, region.rect.min.y].map(|side| side as u32 - 1);
        let mut pixels = with_border(paint(rows.clone()));
        if first > 0 {
            // Its border would cover the row before.
            (pixels, at[1]) = (without_first_row(pixels), at[1] + first + 1);
        }
        self.uploads.push(Upload { page: region.page, at, pixels });
        (rows.end == height).then_some(region)
    }

    /// How many of these rows there is time for in this frame.
    fn afford(&mut self, rows: u32, width: u32, pace: Pace) -> u32 {
        let Pace::Gradual { work } = pace else { return rows };
        let afforded = rows.min(self.work_left / (work * width));
        self.work_left -= afforded * work * width;
        self.delays += usize::from(afforded < rows);
        afforded
    }

    fn allocate(&mut self, size: [u32; 2], budget: u32) -> Option<Region> {
        loop {
            if let Some((page, at)) = self.pages.allocate(size.map(|side| side + 2), budget) {
                let [at, size] = [at, size].map(|[x, y]| xy(x as f32, y as f32));
                return Some(Region { page, rect: Rect::at(at + xy(1.0, 1.0), size) });
            }
            self.overflowed = self.pages.should_be_emptied(!self.fresh);
            if self.overflowed || !self.pages.add(budget) {
                return None;
            }
        }
    }
}

/// Repeats the outermost texels once, so that filtering never reaches a neighbour's art.
fn with_border(art: RgbaImage) -> RgbaImage {
    let (width, height) = art.dimensions();
    let (stride, rows, mut bytes) = (width as usize * 4, height as usize, art.into_raw());
    // In place and from the bottom up, since fresh memory for a photo costs more than the copying.
    bytes.reserve_exact((stride + 8) * (rows + 2) - bytes.len());
    bytes.resize((stride + 8) * (rows + 2), 0);
    for y in (1..rows + 2).rev() {
        let (from, to) = ((y.min(rows) - 1) * stride, y * (stride + 8));
        bytes.copy_within(from..from + stride, to + 4);
        bytes.copy_within(to + 4..to + 8, to);
        bytes.copy_within(to + stride..to + stride + 4, to + stride + 4);
    }
    bytes.copy_within(stride + 8..2 * (stride + 8), 0);
    RgbaImage::from_raw(width + 2, height + 2, bytes).expect("it was given this size")
}

fn without_first_row(art: RgbaImage) -> RgbaImage {
    let ((width, height), mut bytes) = (art.dimensions(), art.into_raw());
    bytes.drain(..width as usize * 4);
    RgbaImage::from_raw(width, height - 1, bytes).expect("it has one row less")
}
