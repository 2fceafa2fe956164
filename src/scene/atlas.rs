//! The atlas's index: which art lies where. The renderer holds the texture itself.
//!
//! Art is painted the first time it is asked for. Nothing is freed singly: when the atlas fills,
//! it is emptied and the frame is composed again, which brings back only what is still in use.

use std::hash::Hash;

use guillotiere::{SimpleAtlasAllocator, size2};
use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::fingerprint::fingerprint;
use crate::geometry::{Point, Rect, xy};

/// One page holds an ordinary game whole, where the GPU allows a texture this large.
const PAGE: [u32; 2] = [4096, 2048];
/// The atlas starts smaller, since clearing a whole page is a tenth of the time it takes to start.
const FIRST_PAGE: [u32; 2] = [2048, 1024];
/// 96 MiB in all.
const TEXEL_BUDGET: u32 = 3 * PAGE[0] * PAGE[1];
/// Beyond the budget, this much is kept for text and controls, whatever pictures have taken.
const RESERVE: u32 = 2048 * 1024;
/// With the reserve, as many as a `Region` can number.
const MOST_PAGES: u32 = 224;
/// A shortage of memory shrinks the budget and the pages no further than this.
const SMALLEST_PAGE: u32 = 512 * 512;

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

pub struct Atlas {
    page_size: [u32; 2],
    full_size: [u32; 2],
    /// In texels.
    budget: u32,
    pages: Vec<SimpleAtlasAllocator>,
    index: FxHashMap<u64, Region>,
    uploads: Vec<Upload>,
    generation: u64,
    /// Everything here was asked for by the frame being composed.
    fresh: bool,
    overflowed: bool,
}

impl Atlas {
    pub fn new(max_texture_size: u32) -> Atlas {
        Atlas {
            page_size: FIRST_PAGE.map(|side| side.min(max_texture_size)),
            full_size: PAGE.map(|side| side.min(max_texture_size)),
            budget: TEXEL_BUDGET.min(MOST_PAGES.saturating_mul(max_texture_size.saturating_pow(2))),
            pages: Vec::new(),
            index: FxHashMap::default(),
            uploads: Vec::new(),
            generation: 0,
            fresh: true,
            overflowed: false,
        }
    }

    pub fn page_size(&self) -> [u32; 2] {
        self.page_size
    }

    /// Changes whenever regions handed out earlier stop being valid.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Whether a page is large enough for art of this size.
    pub fn takes(&self, size: [u32; 2]) -> bool {
        size[0] + 2 <= self.full_size[0] && size[1] + 2 <= self.full_size[1]
    }

    /// The texels that pictures have between them.
    pub fn room(&self) -> f32 {
        self.budget as f32
    }

    /// Starts again with half of the memory now in use, in smaller pages. Returns whether it could.
    pub fn shrink(&mut self) -> bool {
        let budget = self.budget.min(self.pages.len() as u32 * self.page_texels()) / 2;
        if budget < SMALLEST_PAGE {
            return false;
        }
        let [width, height] = self.page_size;
        if self.page_texels() >= 2 * SMALLEST_PAGE {
            self.page_size = if width > height { [width / 2, height] } else { [width, height / 2] };
        }
        (self.budget, self.full_size) = (budget, self.page_size);
        self.pages.clear();
        self.clear();
        true
    }

    /// Everything that was made from it must then be made again.
    pub fn clear(&mut self) {
        self.pages.iter_mut().for_each(SimpleAtlasAllocator::clear);
        self.index.clear();
        self.uploads.clear();
        self.generation += 1;
        self.fresh = true;
    }

    /// Runs `compose` for one frame, and once more on an emptied atlas if it ran out of room.
    pub fn frame<T>(&mut self, mut compose: impl FnMut(&mut Atlas) -> T) -> T {
        let mut frame = compose(self);
        if std::mem::take(&mut self.overflowed) {
            if std::mem::replace(&mut self.page_size, self.full_size) != self.full_size {
                self.pages.clear();
            }
            self.clear();
            frame = compose(self);
            // An atlas that is nearly full of live art would be emptied again at once.
            let used: f32 = self.index.values().map(|region| region.rect.area()).sum();
            if used > 0.7 * self.pages.len() as f32 * self.page_texels() as f32 {
                self.add_page(self.budget);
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
        self.within(self.budget + RESERVE.min(self.budget / 2), key, size, paint)
    }

    /// The same for a photo, a cut or a card, which are not given the reserve.
    pub fn picture(
        &mut self,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        self.within(self.budget, key, size, paint)
    }

    fn within(
        &mut self,
        budget: u32,
        key: impl Hash,
        size: [u32; 2],
        paint: impl FnOnce() -> RgbaImage,
    ) -> Option<Region> {
        let key = fingerprint(&(key, size));
        if let Some(&region) = self.index.get(&key) {
            return Some(region);
        }
        if size.contains(&0) || !self.takes(size) || self.overflowed {
            return None;
        }
        let (page, at) = self.allocate(size.map(|side| side + 2), budget)?;
        self.uploads.push(Upload { page, at, pixels: with_border(paint()) });
        let texels = |[x, y]: [u32; 2]| -> Point { xy(x as f32, y as f32) };
        let region = Region { page, rect: Rect::at(texels(at) + xy(1.0, 1.0), texels(size)) };
        self.index.insert(key, region);
        Some(region)
    }

    pub fn take_uploads(&mut self) -> Vec<Upload> {
        std::mem::take(&mut self.uploads)
    }

    fn allocate(&mut self, size: [u32; 2], budget: u32) -> Option<(u8, [u32; 2])> {
        let allowed = self.pages_within(budget);
        loop {
            for (page, allocator) in self.pages.iter_mut().take(allowed).enumerate() {
                if let Some(place) = allocator.allocate(size2(size[0] as i32, size[1] as i32)) {
                    return Some((page as u8, [place.min.x as u32, place.min.y as u32]));
                }
            }
            self.overflowed =
                !self.pages.is_empty() && (!self.fresh || self.page_size != self.full_size);
            if self.overflowed || !self.add_page(budget) {
                return None;
            }
        }
    }

    fn page_texels(&self) -> u32 {
        self.page_size[0] * self.page_size[1]
    }

    fn pages_within(&self, budget: u32) -> usize {
        budget.div_ceil(self.page_texels()) as usize
    }

    fn add_page(&mut self, budget: u32) -> bool {
        let allowed = self.pages.len() < self.pages_within(budget);
        if allowed {
            let [width, height] = self.page_size;
            self.pages.push(SimpleAtlasAllocator::new(size2(width as i32, height as i32)));
        }
        allowed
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

#[cfg(test)]
mod tests {
    use super::*;

    fn ask(atlas: &mut Atlas, key: u32) -> Option<Region> {
        atlas.picture(key, [400, 400], || RgbaImage::new(400, 400))
    }

    #[test]
    fn a_border_repeats_the_nearest_texel() {
        let texel = |x: u32, y: u32| image::Rgba([x as u8, y as u8, 7, 9]);
        for (width, height) in [(1, 1), (1, 4), (5, 1), (2, 2), (9, 6)] {
            let nearest = |x: u32, y: u32| texel(x.clamp(1, width) - 1, y.clamp(1, height) - 1);
            let expected = RgbaImage::from_fn(width + 2, height + 2, nearest);
            assert_eq!(with_border(RgbaImage::from_fn(width, height, texel)), expected);
        }
    }

    #[test]
    fn art_no_longer_in_use_makes_way_before_the_atlas_grows() {
        let mut atlas = Atlas::new(1024);
        for key in 0..50 {
            assert_eq!(atlas.frame(|atlas| ask(atlas, key)).map(|region| region.page), Some(0));
        }
        assert!(atlas.generation() > 0);
    }

    #[test]
    fn the_first_page_grows_before_a_second_is_added() {
        let mut atlas = Atlas::new(4096);
        assert_eq!(
            (atlas.frame(|atlas| ask(atlas, 0)).is_some(), atlas.page_size()),
            (true, FIRST_PAGE)
        );
        let pages: Vec<u8> = atlas.frame(|atlas| {
            (0..30).map(|key| ask(atlas, key).map_or(9, |region| region.page)).collect()
        });
        assert_eq!((pages, atlas.page_size()), (vec![0; 30], PAGE));
    }

    #[test]
    fn one_frame_spills_to_further_pages_up_to_the_budget() {
        let mut atlas = Atlas::new(512);
        let placed = atlas.frame(|atlas| (0..200).filter_map(|key| ask(atlas, key)).count());
        assert_eq!(placed as u32, TEXEL_BUDGET / (512 * 512));
    }

    #[test]
    fn pictures_that_fill_the_atlas_leave_room_for_text() {
        for limit in [256, 2048, 4096] {
            let mut atlas = Atlas::new(limit);
            let blank = |side| move || RgbaImage::new(side, side);
            let glyphs = atlas.frame(|atlas| {
                (0..).find(|key| atlas.picture(key, [254; 2], blank(254)).is_none());
                (0..300).filter_map(|key| atlas.art(key, [62; 2], blank(62))).count()
            });
            assert_eq!(glyphs, 300, "with pages of {limit}");
        }
    }
}
