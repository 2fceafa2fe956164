//! Puts a picture, or the part of it behind one piece, into the atlas at the detail needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::RgbaImage;

use super::photo_patch::{FRINGE, Patch};
use crate::geometry::{Point, Rect, TablePoint, xy};
use crate::picture::Picture;
use crate::puzzle::{Cut, Grid, Piece};
use crate::scene::{Atlas, Pace, Region};

/// Larger levels go into the atlas a piece at a time.
const LARGEST_WHOLE: f32 = 2040.0;
/// A level with more texels to a pixel than this would shimmer.
const MOST_DENSE: f32 = 1.7;
/// Cells are compared in a picture about this large, and may differ by this many levels of 255.
const COMPARED_SIDE: f32 = 700.0;
const UNSEEN: u8 = 5;

#[derive(Clone, Debug)]
pub struct Photo {
    id: u64,
    /// The id of the first copy. Finer ones keep it, so that its art can stand in for theirs.
    family: u64,
    /// Those of the family's levels, largest first.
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

    /// Takes the pixels of a more detailed copy.
    pub fn refine(&mut self, finer: Photo) {
        let mut sizes = [&*finer.sizes, &*self.sizes].concat();
        sizes.sort_by(|a, b| b.x.total_cmp(&a.x));
        *self = Photo { family: self.family, sizes: sizes.into(), ..finer };
    }

    /// Tells this photo from every other, a more detailed copy of it included.
    pub fn id(&self) -> u64 {
        self.id
    }

    pub fn pixels(&self) -> Arc<Picture> {
        Arc::clone(&self.picture)
    }

    /// `part` is in shares of the sides.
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

    /// Whether the original has detail that this copy lacks, shown at this size.
    pub fn lacks_detail(&self, shown: Point) -> bool {
        let held = size_of(&self.picture.levels[0]).longer_side();
        held < shown.longer_side() * 0.85 && held * 1.2 < self.shape().longer_side()
    }

    /// The levels fit to show the whole picture at this size, best first.
    fn levels(&self, shown: Point) -> impl Iterator<Item = &RgbaImage> {
        let levels = &self.picture.levels;
        let calm =
            |level: &RgbaImage| size_of(level).longer_side() <= shown.longer_side() * MOST_DENSE;
        levels.iter().skip(levels.iter().position(calm).unwrap_or(levels.len() - 1))
    }

    pub fn whole(&self, atlas: &mut Atlas, shown: Point) -> Option<Region> {
        self.levels(shown).find_map(|level| self.paint(atlas, level, Rect::UNIT, Pace::Now))
    }

    /// The whole picture, if that has all the detail there is for this size and fits in `room` texels.
    pub fn whole_if_best(&self, atlas: &mut Atlas, shown: Point, room: f32) -> Option<Region> {
        let fits = |size: Point| size.longer_side() <= LARGEST_WHOLE && size.x * size.y <= room;
        let level = self.levels(shown).next().filter(|level| fits(size_of(level)))?;
        self.sharpest(atlas, level, Rect::UNIT)
    }

    /// The size of the best level for `shown` of which this many `patches` fit in `room` texels.
    /// `part` is the share of the picture's width and height in each.
    pub fn size_within(&self, room: f32, shown: Point, part: Point, patches: f32) -> Point {
        let fits = |size: &Point| {
            let side = |texels: f32, share: f32| texels * share + 2.0 * FRINGE + 3.0;
            side(size.x, part.x) * side(size.y, part.y) * patches <= room
        };
        self.levels(shown).map(size_of).find(fits).unwrap_or_default()
    }

    /// Where the whole picture would lie in the atlas, when only `part` of it (from 0 to 1) need
    /// really be there.
    pub fn around(&self, atlas: &mut Atlas, shown: Point, part: Rect) -> Option<Region> {
        self.levels(shown).find_map(|level| self.sharpest(atlas, level, part.clipped(Rect::UNIT)))
    }

    /// A part of the level, or until that is ready, what the atlas has of a coarser one.
    fn sharpest(&self, atlas: &mut Atlas, level: &RgbaImage, part: Rect) -> Option<Region> {
        let size = size_of(level);
        let find = |size: Point, part: Rect| Patch::new(self.family, size, part).find(atlas);
        if let Some(ready) = find(size, part) {
            return Some(ready);
        }
        let mut coarser = self.sizes.iter().filter(|other| other.x < size.x * MOST_DENSE);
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

    /// Whether nobody could tell two cells apart.
    pub fn cells_look_alike(&self, grid: Grid, a: Piece, b: Piece) -> bool {
        let Some(level) = self.levels(xy(COMPARED_SIDE, 0.0)).next() else { return false };
        let cell =
            xy(level.width() as f32 / grid.across as f32, level.height() as f32 / grid.down as f32);
        let [a, b] = [a, b].map(|piece| {
            let (column, row) = grid.column_and_row(piece);
            xy(column as f32 * cell.x, row as f32 * cell.y)
        });
        // Scaling blurs a little of each neighbour into a cell.
        let inside = Rect::of_size(cell).grown(-FRINGE.min(cell.shorter_side() / 4.0));
        let steps = |from: f32, to: f32| {
            (0..(to - from).max(1.0) as u32).map(move |step| from + step as f32)
        };
        let pixel = |at: Point| {
            level[((at.x as u32).min(level.width() - 1), (at.y as u32).min(level.height() - 1))].0
        };
        let mut points = steps(inside.min.y, inside.max.y)
            .flat_map(|y| steps(inside.min.x, inside.max.x).map(move |x| xy(x, y)));
        points
            .all(|at| pixel(a + at).iter().zip(pixel(b + at)).all(|(a, b)| a.abs_diff(b) <= UNSEEN))
    }

    /// The mean red, green and blue of each piece's cell.
    pub fn cell_colours(&self, cut: &Cut) -> Vec<[f32; 3]> {
        const SAMPLES: i64 = 6;
        let board = cut.board().size();
        let cells = xy((board.x / cut.cell().x) as f32, (board.y / cut.cell().y) as f32);
        let level = self.levels(cells * SAMPLES as f32).next().unwrap_or(&self.picture.levels[0]);
        let mean = |piece: Piece| {
            let (cell, mut sum) = (cut.cell_of(piece), [0.0; 3]);
            let texel = |axis: fn(TablePoint) -> i32, step: i64, texels: u32| {
                let [start, side, whole] = [cell.min, cell.size(), board].map(axis).map(i64::from);
                (start * SAMPLES + step * side) * i64::from(texels) / (whole * SAMPLES)
            };
            for sample in 0..SAMPLES * SAMPLES {
                let x = texel(|point| point.x, sample % SAMPLES, level.width());
                let y = texel(|point| point.y, sample / SAMPLES, level.height());
                sum.iter_mut()
                    .zip(level[(x as u32, y as u32)].0)
                    .for_each(|(sum, value)| *sum += f32::from(value));
            }
            sum.map(|sum| sum / (SAMPLES * SAMPLES) as f32)
        };
        cut.pieces().map(mean).collect()
    }
}

fn size_of(level: &RgbaImage) -> Point {
    xy(level.width() as f32, level.height() as f32)
}
