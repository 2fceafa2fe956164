//! Puts a picture, or the part of it behind one piece, into the atlas at the detail needed.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use image::RgbaImage;

use crate::geometry::{Point, Rect, TablePoint, xy};
use crate::picture::Picture;
use crate::puzzle::{Cut, Grid, Piece};
use crate::scene::{Atlas, Region};

/// A piece's antialiased fringe shows this many texels beyond its outline.
const FRINGE: f32 = 3.0;
/// Larger levels go into the atlas a piece at a time.
const LARGEST_WHOLE: f32 = 2040.0;
/// A level with more texels to a pixel than this would shimmer.
const MOST_DENSE: f32 = 1.7;
/// Cells are compared in a picture about this large, and may differ by this many levels of 255.
const COMPARED_SIDE: f32 = 700.0;
const UNSEEN: u8 = 5;

const ALL: Rect = Rect { min: xy(0.0, 0.0), max: xy(1.0, 1.0) };

#[derive(Clone, Debug)]
pub struct Photo {
    id: u64,
    picture: Arc<Picture>,
}

impl Photo {
    pub fn new(picture: Picture) -> Photo {
        static NEXT: AtomicU64 = AtomicU64::new(0);
        Photo { id: NEXT.fetch_add(1, Ordering::Relaxed), picture: Arc::new(picture) }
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
        if part == ALL { self.clone() } else { Photo::new(self.picture.cropped(part)) }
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
    fn levels(&self, shown: Point) -> impl Iterator<Item = (usize, &RgbaImage)> {
        let levels = &self.picture.levels;
        let calm =
            |level: &RgbaImage| size_of(level).longer_side() <= shown.longer_side() * MOST_DENSE;
        levels.iter().enumerate().skip(levels.iter().position(calm).unwrap_or(levels.len() - 1))
    }

    pub fn whole(&self, atlas: &mut Atlas, shown: Point) -> Option<Region> {
        self.levels(shown).find_map(|(number, level)| self.patch(atlas, number, level, ALL))
    }

    /// The whole picture, if that has all the detail there is for this size and fits in `room` texels.
    pub fn whole_if_best(&self, atlas: &mut Atlas, shown: Point, room: f32) -> Option<Region> {
        let fits = |size: Point| size.longer_side() <= LARGEST_WHOLE && size.x * size.y <= room;
        let (number, level) =
            self.levels(shown).next().filter(|(_, level)| fits(size_of(level)))?;
        self.patch(atlas, number, level, ALL)
    }

    /// The size of the best level for `shown` of which this many `patches` fit in `room` texels.
    /// `part` is the share of the picture's width and height in each.
    pub fn size_within(&self, room: f32, shown: Point, part: Point, patches: f32) -> Point {
        let fits = |size: &Point| {
            let side = |texels: f32, share: f32| texels * share + 2.0 * FRINGE + 3.0;
            side(size.x, part.x) * side(size.y, part.y) * patches <= room
        };
        let mut sizes = self.levels(shown).map(|(_, level)| size_of(level));
        sizes.find(fits).unwrap_or_default()
    }

    /// Where the whole picture would lie in the atlas, when only `part` of it (from 0 to 1) need
    /// really be there.
    pub fn around(&self, atlas: &mut Atlas, shown: Point, part: Rect) -> Option<Region> {
        self.levels(shown)
            .find_map(|(number, level)| self.patch(atlas, number, level, part.clipped(ALL)))
    }

    fn patch(
        &self,
        atlas: &mut Atlas,
        number: usize,
        level: &RgbaImage,
        part: Rect,
    ) -> Option<Region> {
        let whole = Rect::of_size(size_of(level));
        let texels = ALL.map_rect(part, whole).covering().grown(FRINGE);
        let size = [texels.width() as u32, texels.height() as u32];
        let region = atlas.picture((self.id, number, texels), size, || crop(level, texels))?;
        Some(region.part(whole.moved(-texels.min)))
    }

    /// Whether nobody could tell two cells apart.
    pub fn cells_look_alike(&self, grid: Grid, a: Piece, b: Piece) -> bool {
        let Some((_, level)) = self.levels(xy(COMPARED_SIDE, 0.0)).next() else { return false };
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
        let level = self
            .levels(cells * SAMPLES as f32)
            .next()
            .map_or(&self.picture.levels[0], |(_, level)| level);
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

/// Copies `texels`, repeating the picture's border where they lie outside it.
fn crop(level: &RgbaImage, texels: Rect) -> RgbaImage {
    let (left, right, width) = (texels.min.x as i64, texels.max.x as i64, i64::from(level.width()));
    let rows: Vec<&[[u8; 4]]> = level.as_chunks().0.chunks(width as usize).collect();
    let mut cropped = RgbaImage::new(texels.width() as u32, texels.height() as u32);
    let (before, inside) =
        ((-left).max(0) as usize, left.max(0) as usize..right.min(width) as usize);
    for (y, target) in
        (texels.min.y as i64..).zip(cropped.as_chunks_mut().0.chunks_mut((right - left) as usize))
    {
        let row = rows[y.clamp(0, rows.len() as i64 - 1) as usize];
        target[..before].fill(row[0]);
        target[before..][..inside.len()].copy_from_slice(&row[inside.clone()]);
        target[before + inside.len()..].fill(row[row.len() - 1]);
    }
    cropped
}
