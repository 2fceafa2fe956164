//! The texture atlas's index, which records where each piece of art lies. The renderer holds the
//! textures (pages) themselves.
//!
//! Art is painted the first time it is asked for. Entries are never freed one by one: when the
//! atlas fills, it is emptied and the frame is composed again, which repaints only the art still in
//! use.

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

/// Extra texels beyond the budget that only text and controls may use, so that they can still be
/// drawn when pictures have filled the atlas.
const RESERVE: u32 = 2048 * 1024;
/// The time spent painting `Pace::Gradual` images in one frame is limited, and these are the lowest
/// and highest values of that limit. The unit is the time to copy one texel. The lowest takes a Pi 3
/// about a third of a frame, and the highest takes a desktop about as long.
pub const LEAST_WORK_IN_A_FRAME: u32 = 125_000;
pub const MOST_WORK_IN_A_FRAME: u32 = 1_000_000;

/// A rectangle of texels on one page.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Region {
    pub page: u8,
    pub rect: Rect,
    /// True if no texel is even partly transparent.
    pub is_opaque: bool,
}

impl Region {
    /// A part of this region, measured from its top left.
    pub fn part(self, part: Rect) -> Region {
        Region { rect: part.moved(self.rect.min), ..self }
    }
}

/// Newly painted pixels that the renderer has yet to copy into a page.
pub struct Upload {
    pub page: u8,
    pub at: [u32; 2],
    pub pixels: RgbaImage,
}

/// Whether an image must be painted into the atlas in this frame, or may take several frames.
#[derive(Clone, Copy)]
pub enum Pace {
    Now,
    /// The art may be painted over several frames, because a coarser version can be shown
    /// meanwhile. `work` is the cost of painting one texel, as a multiple of the cost of copying
    /// one.
    Gradual {
        work: u32,
    },
}

/// Where an image is stored in the atlas, and how many of its rows have been painted so far.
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
    /// True from when the atlas is emptied until the next frame has been composed. During that time
    /// every image in the atlas is in use, so emptying the atlas again would gain nothing.
    has_only_live_art: bool,
    /// Whether the atlas ran out of room in this frame and must be emptied rather than grown.
    overflowed: bool,
    work_in_a_frame: u32,
    /// What remains of `work_in_a_frame` for this frame.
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
            has_only_live_art: true,
            overflowed: false,
            work_in_a_frame: MOST_WORK_IN_A_FRAME,
            work_left: 0,
            delays: 0,
        }
    }

    pub fn page_sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.pages.sizes()
    }

    /// A counter that changes whenever the regions handed out earlier become invalid.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Makes this new atlas take over from one that had reached this `generation`.
    pub fn follow(&mut self, generation: u64) {
        self.generation = generation + 1;
    }

    /// How many `Pace::Gradual` images could not be finished in this frame. If there are any,
    /// another frame is needed.
    pub fn delays(&self) -> usize {
        self.delays
    }

    pub fn set_work_in_a_frame(&mut self, work: u32) {
        self.work_in_a_frame = work;
    }

    /// Whether a page is large enough for art of this size.
    pub fn takes(&self, size: [u32; 2]) -> bool {
        self.pages.takes(size.map(|side| side + 2))
    }

    /// The total number of texels available for pictures.
    pub fn room(&self) -> f32 {
        self.pages.budget() as f32
    }

    /// Empties the atlas and limits it to half the memory that it was using, in smaller pages.
    /// Returns false, and changes nothing, if it cannot shrink any further.
    pub fn shrink(&mut self) -> bool {
        let has_shrunk = self.pages.shrink();
        if has_shrunk {
            self.clear();
        }
        has_shrunk
    }

    /// Empties the atlas. Every `Region` handed out so far, and every sprite that uses one, becomes
    /// invalid.
    pub fn clear(&mut self) {
        self.pages.clear();
        self.index.clear();
        self.uploads.clear();
        self.generation += 1;
        self.has_only_live_art = true;
    }

    /// Runs `compose` for one frame, and once more on an emptied atlas if it ran out of room.
    pub fn frame<T>(&mut self, mut compose: impl FnMut(&mut Atlas) -> T) -> T {
        (self.work_left, self.delays) = (self.work_in_a_frame, 0);
        let mut frame = compose(self);
        if std::mem::take(&mut self.overflowed) {
            self.clear();
            frame = compose(self);
            // If the images still in use nearly fill the atlas, add a page. Otherwise the atlas
            // would soon have to be emptied again.
            let used: f32 = self.index.values().map(|entry| entry.region.rect.area()).sum();
            if used > 0.7 * self.pages.texels() as f32 {
                self.pages.add([0; 2], self.pages.budget());
            }
        }
        self.has_only_live_art = false;
        frame
    }

    /// Returns the region of the glyph, icon or shape identified by `key` and `size`, calling
    /// `paint` if it is not in the atlas yet. Returns `None` if there is no room.
    pub fn art(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        let budget = self.pages.budget() + RESERVE.min(self.pages.budget() / 2);
        self.find_or_paint(budget, key, size, Pace::Now, |_| paint())
    }

    /// Like `art`, but for large images such as photos, outlines and cards. These must fit in the
    /// budget, and may not use the extra space (`RESERVE`) kept for text and controls.
    pub fn picture(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        self.picture_by_rows(key, size, Pace::Now, |_| paint())
    }

    /// Like `picture`, but `paint` is asked for a range of rows, so that the work can be spread
    /// over several frames. Returns `None` until every row is painted.
    pub fn picture_by_rows(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        pace: Pace,
        paint: impl FnOnce(Range<u32>) -> RgbaImage,
    ) -> Option<Region> {
        self.find_or_paint(self.pages.budget(), key, size, pace, paint)
    }

    /// Looks up art without painting it. Returns `None` unless it is completely painted.
    pub fn find(&self, key: impl Hash, size: [u32; 2]) -> Option<Region> {
        let entry = self.index.get(&fingerprint(&(key, size)))?;
        (entry.rows == size[1]).then_some(entry.region)
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    /// Does the work of `art` and `picture_by_rows`, using only the pages that fit in `budget`
    /// texels.
    fn find_or_paint(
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
        let rows = first..first + self.spend_work_on_rows(height - first, width, pace);
        if rows.is_empty() {
            return None;
        }
        let mut region = known.map(|entry| entry.region).or_else(|| self.allocate(size, budget))?;
        let pixels = paint(rows.clone());
        region.is_opaque &= is_opaque(&pixels);
        self.index.insert(key, Entry { region, rows: rows.end });
        let mut at = [region.rect.min.x, region.rect.min.y].map(|side| side as u32 - 1);
        let mut pixels = with_border(pixels);
        if first > 0 {
            // These rows continue an image that is partly painted. Drop their top border, which
            // would overwrite the last row painted before.
            (pixels, at[1]) = (without_first_row(pixels), at[1] + first + 1);
        }
        self.uploads.push(Upload { page: region.page, at, pixels });
        (rows.end == height).then_some(region)
    }

    /// Returns how many of `rows` there is time to paint in this frame, and deducts their cost from
    /// `work_left`.
    fn spend_work_on_rows(&mut self, rows: u32, width: u32, pace: Pace) -> u32 {
        let Pace::Gradual { work } = pace else { return rows };
        let afforded = rows.min(self.work_left / (work * width));
        self.work_left -= afforded * work * width;
        self.delays += usize::from(afforded < rows);
        afforded
    }

    fn allocate(&mut self, size: [u32; 2], budget: u32) -> Option<Region> {
        let bordered = size.map(|side| side + 2);
        loop {
            if let Some((page, at)) = self.pages.allocate(bordered, budget) {
                let [at, size] = [at, size].map(|[x, y]| xy(x as f32, y as f32));
                return Some(Region {
                    page,
                    rect: Rect::at(at + xy(1.0, 1.0), size),
                    is_opaque: true,
                });
            }
            self.overflowed = self.pages.should_be_emptied(bordered, !self.has_only_live_art);
            if self.overflowed || !self.pages.add(bordered, budget) {
                return None;
            }
        }
    }
}

fn is_opaque(art: &RgbaImage) -> bool {
    // The compiler vectorises a fold, but not a loop that can stop at any texel.
    let shared_alpha_bits = |run: &[[u8; 4]]| run.iter().fold(u8::MAX, |bits, it| bits & it[3]);
    art.as_chunks::<4>().0.chunks(1024).all(|run| shared_alpha_bits(run) == u8::MAX)
}

/// Adds a one-texel border that repeats the edge texels, so that filtering never reads neighbouring
/// art.
fn with_border(art: RgbaImage) -> RgbaImage {
    let (width, height) = art.dimensions();
    let (stride, rows, mut bytes) = (width as usize * 4, height as usize, art.into_raw());
    // Work in place, from the bottom row up. For a photo, allocating a second buffer would cost
    // more than the copying does.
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
