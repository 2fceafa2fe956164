//! Paints the pieces' outlines as signed distances, from which the shader draws a sharp edge,
//! a bevel and a shadow at any zoom.
//!
//! Pieces that touch are in different channels, so four channels hold a whole cut. Close up, where
//! that would be too large, each piece in view gets a patch of its own.

use image::RgbaImage;

use crate::geometry::{Point, Rect, TablePoint, xy};
use crate::puzzle::{Cut, OVERHANG, Piece};
use crate::scene::{Atlas, Region};

/// The longest cell, in pixels, that each number of texels along its shorter side serves.
const DETAILS: [(f32, f32); 6] =
    [(11.0, 8.0), (26.0, 16.0), (64.0, 32.0), (170.0, 64.0), (400.0, 128.0), (f32::MAX, 256.0)];
/// The most texels along a thin cell, for each across it. The later ones are for a full atlas.
const STRETCHES: [f32; 4] = [24.0, 12.0, 6.0, 3.0];
/// A whole cut larger than this, in texels, takes too long to paint between two frames.
const LARGEST_WHOLE: f32 = 1.5e6;

pub struct Outlines<'a> {
    cut: &'a Cut,
    /// The texels in a cell.
    cell: Point,
    /// How far distances run to each side of an outline, in texels.
    reach: f32,
    /// The texels kept around the outermost cells.
    margin: f32,
    /// The whole cut, if it is in the atlas.
    whole: Option<Region>,
}

impl<'a> Outlines<'a> {
    /// For a cut whose cells are shown with a shorter side of `pixels`. Detail is given up until
    /// the whole cut, or this many `patches`, fit in `room` texels.
    pub fn new(
        atlas: &mut Atlas,
        cut: &'a Cut,
        pixels: f32,
        patches: f32,
        room: f32,
    ) -> Outlines<'a> {
        let wanted = DETAILS.iter().position(|&(longest, _)| pixels <= longest).unwrap_or(0);
        let cells = in_cells(cut, cut.board().size());
        let area = |[width, height]: [u32; 2]| width as f32 * height as f32;
        let fits_whole =
            |atlas: &Atlas, size| area(size) <= LARGEST_WHOLE.min(room) && atlas.takes(size);
        let fits = |outlines: &Outlines| {
            let patch = outlines.size(xy(1.0, 1.0));
            fits_whole(atlas, outlines.size(cells))
                || (atlas.takes(patch) && area(patch.map(|side| side + 2)) * patches <= room)
        };
        let coarser = DETAILS[..=wanted].iter().rev().map(|&(_, texels)| (texels, STRETCHES[0]));
        let squarer = STRETCHES.into_iter().map(|stretch| (DETAILS[0].1, stretch));
        let mut choices =
            coarser.chain(squarer).map(|(texels, most)| Outlines::with_detail(cut, texels, most));
        let mut outlines =
            choices.find(fits).unwrap_or_else(|| Outlines::with_detail(cut, DETAILS[0].1, 1.0));

        let size = outlines.size(cells);
        if fits_whole(atlas, size) {
            outlines.whole = outlines.art(atlas, cut.pieces(), size);
        }
        outlines
    }

    fn with_detail(cut: &'a Cut, texels: f32, most_stretch: f32) -> Outlines<'a> {
        let stretch = |side: i32| {
            (texels * (side as f32 / cut.cell().shorter_side() as f32).min(most_stretch)).round()
        };
        // Any further, and one piece's distances would run into the next in its channel.
        let reach = (0.16 * texels).min(7.0);
        let overhang = if cut.has_tabs() { OVERHANG * texels } else { 0.0 };
        let margin = (overhang + 1.5 * reach + 1.0).ceil();
        Outlines {
            cut,
            cell: xy(stretch(cut.cell().x), stretch(cut.cell().y)),
            reach,
            margin,
            whole: None,
        }
    }

    /// How far distances run to each side of an outline, as a share of a cell's shorter side.
    pub fn reach(&self) -> f32 {
        self.reach / self.cell.shorter_side()
    }

    /// Where the piece's cell lies in the atlas. Its tabs and shadow lie around that.
    pub fn cell_of(&self, atlas: &mut Atlas, piece: Piece) -> Option<Region> {
        let (region, first) = match self.whole {
            Some(whole) => (whole, 0),
            None => (self.art(atlas, piece..piece + 1, self.size(xy(1.0, 1.0)))?, piece),
        };
        // On a texel's centre, which keeps corners sharp where pieces meet.
        let corner = self.offset(piece, first) + xy(1.0, 1.0) * (self.margin - 0.5);
        Some(region.part(Rect::at(corner, self.cell)))
    }

    fn size(&self, cells: Point) -> [u32; 2] {
        [cells.x * self.cell.x, cells.y * self.cell.y].map(|side| (side + 2.0 * self.margin) as u32)
    }

    /// The texels from the cell of `first`, with which the art starts, to that of `piece`.
    fn offset(&self, piece: Piece, first: Piece) -> Point {
        let cells = in_cells(self.cut, self.cut.cell_of(piece).min - self.cut.cell_of(first).min);
        xy(cells.x * self.cell.x, cells.y * self.cell.y)
    }

    fn art(
        &self,
        atlas: &mut Atlas,
        pieces: std::ops::Range<Piece>,
        size: [u32; 2],
    ) -> Option<Region> {
        let cut = self.cut;
        atlas.picture((cut, pieces.clone()), size, || {
            let mut pixels = RgbaImage::new(size[0], size[1]);
            let mut field = Field::new(self.size(xy(1.0, 1.0)), self.reach);
            let (scale, inset) = (
                xy(self.cell.x / cut.cell().x as f32, self.cell.y / cut.cell().y as f32),
                self.margin - 1.0,
            );
            let steps = (self.cell.shorter_side().sqrt() * 0.9) as usize;
            for piece in pieces.clone() {
                let mut outline = cut.outline(piece, steps);
                outline.iter_mut().for_each(|point| {
                    *point = xy(point.x * scale.x + inset, point.y * scale.y + inset)
                });
                let corner = self.offset(piece, pieces.start);
                field.paint(&outline, &mut pixels, corner, usize::from(cut.channel(piece)));
            }
            pixels
        })
    }
}

/// A distance on the board, counted in cells.
fn in_cells(cut: &Cut, distance: TablePoint) -> Point {
    let share = |units: i32, side: i32| (f64::from(units) / f64::from(side)) as f32;
    xy(share(distance.x, cut.cell().x), share(distance.y, cut.cell().y))
}

/// Working space for one piece. Texel (x, y) is sampled at the point (x, y).
struct Field {
    width: usize,
    reach: f32,
    squared_distances: Vec<f32>,
    /// Whether the outline crosses a row just before this texel.
    crossed: Vec<bool>,
}

impl Field {
    fn new([width, height]: [u32; 2], reach: f32) -> Field {
        let texels = (width * height) as usize;
        Field {
            width: width as usize,
            reach,
            squared_distances: vec![0.0; texels],
            crossed: vec![false; texels],
        }
    }

    fn paint(&mut self, outline: &[Point], pixels: &mut RgbaImage, corner: Point, channel: usize) {
        self.squared_distances.fill(self.reach * self.reach);
        self.crossed.fill(false);
        for (&from, &to) in outline.iter().zip(outline.iter().cycle().skip(1)) {
            self.add_line(from, to);
        }
        let (stride, scale) = (pixels.width() as usize, 127.5 / self.reach);
        let texels = pixels.as_chunks_mut::<4>().0;
        let rows = self.squared_distances.chunks(self.width).zip(self.crossed.chunks(self.width));
        for (y, (distances, crossed)) in (corner.y as usize..).zip(rows) {
            let mut sign = -scale;
            for ((texel, distance), &crossed) in
                texels[y * stride + corner.x as usize..].iter_mut().zip(distances).zip(crossed)
            {
                sign = if crossed { -sign } else { sign };
                texel[channel] = texel[channel].max((128.0 + sign * distance.sqrt()) as u8);
            }
        }
    }

    fn add_line(&mut self, from: Point, to: Point) {
        let along = to - from;
        let inverse_length = 1.0 / along.dot(along).max(1e-9);
        let near = Rect::spanning(from, to).grown(self.reach);
        // The margin keeps `near` positive and inside the field, so a cast rounds down.
        let (left, right) = (near.min.x as usize + 1, near.max.x as usize + 1);
        for y in near.min.y as usize + 1..=near.max.y as usize {
            let (row, down) = (y * self.width, y as f32 - from.y);
            for (x, nearest) in
                (left as i32..).zip(&mut self.squared_distances[row + left..row + right])
            {
                let offset = xy(x as f32 - from.x, down);
                let gap = offset - along * (offset.dot(along) * inverse_length).clamp(0.0, 1.0);
                *nearest = nearest.min(gap.dot(gap));
            }
            if (from.y > y as f32) != (to.y > y as f32) {
                self.crossed[row + (from.x + down / along.y * along.x) as usize + 1] ^= true;
            }
        }
    }
}
