//! Puts a picture, or the part of it behind one piece, into the atlas at the detail needed.
//!
//! A picture is stored as levels (mipmaps), each half the size of the one before.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::RgbaImage;

use super::photo_patch::{FRINGE, Patch};
use crate::geometry::{Point, Rect, xy};
use crate::picture::Picture;
use crate::scene::{Atlas, Pace, Region};

/// The longest side, in texels, of a mipmap level that `whole_if_best` will put into the atlas
/// whole. A larger level goes in as a separate patch for each puzzle piece.
const LARGEST_WHOLE: f32 = 2040.0;
/// The most texels per screen pixel that a mipmap level may have. A more detailed level would
/// shimmer from aliasing.
const MAX_TEXELS_PER_PIXEL: f32 = 1.7;
/// A decoded picture, with the ids under which its parts are stored in the atlas.
#[derive(Clone, Debug)]
pub struct Photo {
    id: u64,
    /// The id shared by every copy of this picture, at any resolution, and used in its atlas keys.
    /// `refine` keeps it, so that low-resolution parts already in the atlas can be shown while
    /// sharper ones are being painted.
    family: u64,
    /// The sizes of the mipmap levels of every copy of this picture so far, largest first.
    sizes: Arc<[Point]>,
    picture: Arc<Picture>,
}

impl Photo {
    pub fn new(picture: Picture) -> Photo {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        let (id, sizes) =
            (NEXT.fetch_add(1, Ordering::Relaxed), picture.levels.iter().map(size_of));
        Photo { id, family: id, sizes: sizes.collect(), picture: Arc::new(picture) }
    }

    /// Replaces this photo with `finer`, a more detailed copy of the same picture.
    pub fn refine(&mut self, finer: Photo) {
        let mut sizes = [&*finer.sizes, &*self.sizes].concat();
        sizes.sort_by(|a, b| b.x.total_cmp(&a.x));
        *self = Photo { family: self.family, sizes: sizes.into(), ..finer };
    }

    /// A unique id. A more detailed copy of the same picture has a different one.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn pixels(&self) -> Arc<Picture> {
        Arc::clone(&self.picture)
    }

    /// The photo cropped to `part`, which is given in fractions of its width and height.
    pub fn cropped(&self, part: Rect) -> Photo {
        if part == Rect::UNIT { self.clone() } else { Photo::new(self.picture.cropped(part)) }
    }

    pub fn outline(&self) -> &[Point] {
        &self.picture.outline
    }

    pub fn original_size(&self) -> [u32; 2] {
        self.picture.original
    }

    pub fn shape(&self) -> Point {
        xy(self.picture.original[0] as f32, self.picture.original[1] as f32)
    }

    /// Whether a more detailed copy of the original would look sharper at the size `shown`.
    pub fn lacks_detail(&self, shown: Point) -> bool {
        let held = size_of(&self.picture.levels[0]).longer_side();
        held < shown.longer_side() * 0.85 && held * 1.2 < self.shape().longer_side()
    }

    /// The mipmap levels that are coarse enough not to shimmer when the whole picture is drawn at
    /// the size `shown`, most detailed first.
    pub fn levels(&self, shown: Point) -> impl Iterator<Item = &RgbaImage> {
        let levels = &self.picture.levels;
        let is_coarse_enough = |level: &RgbaImage| {
            size_of(level).longer_side() <= shown.longer_side() * MAX_TEXELS_PER_PIXEL
        };
        levels.iter().skip(levels.iter().position(is_coarse_enough).unwrap_or(levels.len() - 1))
    }

    /// Puts the whole picture into the atlas, at the most detailed mipmap level that suits the size
    /// `shown` and that there is room for. If the atlas has the next smaller level, that stands in
    /// while this one is painted over several frames, so that a growing picture does not stutter.
    pub fn whole(&self, atlas: &mut Atlas, shown: Point) -> Option<Region> {
        let next = self.levels(shown).nth(1);
        let stand_in =
            next.and_then(|level| Patch::new(self.family, size_of(level), Rect::UNIT).find(atlas));
        let pace = if stand_in.is_some() { Pace::Gradual { work: 1 } } else { Pace::Now };
        self.levels(shown).find_map(|level| self.paint(atlas, level, Rect::UNIT, pace))
    }

    /// Like `whole`, but does not settle for less detail: returns `None` if the best level for the
    /// size `shown` exceeds `LARGEST_WHOLE` or `room` texels.
    pub fn whole_if_best(&self, atlas: &mut Atlas, shown: Point, room: f32) -> Option<Region> {
        let fits = |size: Point| size.longer_side() <= LARGEST_WHOLE && size.x * size.y <= room;
        let level = self.levels(shown).next().filter(|level| fits(size_of(level)))?;
        self.sharpest(atlas, level, Rect::UNIT)
    }

    /// The size of the most detailed mipmap level that suits the size `shown` and is small enough
    /// for `patches` parts of it to fit in `room` texels. Zero if there is no such level. `part` is
    /// the size of one part, as fractions of the picture's width and height.
    pub fn size_within(&self, room: f32, shown: Point, part: Point, patches: f32) -> Point {
        let fits = |size: &Point| {
            let side = |texels: f32, share: f32| texels * share + 2.0 * FRINGE + 3.0;
            side(size.x, part.x) * side(size.y, part.y) * patches <= room
        };
        self.levels(shown).map(size_of).find(fits).unwrap_or_default()
    }

    /// Puts `part` of the picture (in fractions of its width and height) into the atlas. Returns
    /// the region that the whole picture would cover if it were stored around that part. Only the
    /// texels of `part` are sure to be valid.
    pub fn around(&self, atlas: &mut Atlas, shown: Point, part: Rect) -> Option<Region> {
        self.levels(shown).find_map(|level| self.sharpest(atlas, level, part.clipped(Rect::UNIT)))
    }

    /// Paints `part` of `level`. If the atlas already has that part of another suitable level, the
    /// painting is spread over several frames and the other level is returned meanwhile.
    fn sharpest(&self, atlas: &mut Atlas, level: &RgbaImage, part: Rect) -> Option<Region> {
        let size = size_of(level);
        let find = |size: Point, part: Rect| Patch::new(self.family, size, part).find(atlas);
        if let Some(ready) = find(size, part) {
            return Some(ready);
        }
        let mut coarser = self.sizes.iter().filter(|other| other.x < size.x * MAX_TEXELS_PER_PIXEL);
        let stand_in =
            coarser.find_map(|&size| find(size, part).or_else(|| find(size, Rect::UNIT)));
        let pace = if stand_in.is_some() { Pace::Gradual { work: 1 } } else { Pace::Now };
        self.paint(atlas, level, part, pace).or(stand_in)
    }

    fn paint(
        &self,
        atlas: &mut Atlas,
        level: &RgbaImage,
        part: Rect,
        pace: Pace,
    ) -> Option<Region> {
        Patch::new(self.family, size_of(level), part).paint(atlas, level, pace)
    }
}

fn size_of(level: &RgbaImage) -> Point {
    xy(level.width() as f32, level.height() as f32)
}
