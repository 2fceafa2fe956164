//! Paints the pieces' outlines as signed distances, from which the shader draws a sharp edge,
//! a bevel and a shadow at any zoom.
//!
//! One sheet holds a whole cut. Close up, where that would be too large, each piece in view gets
//! a patch of its own.

mod field;
mod sheet;

use image::RgbaImage;

use crate::geometry::xy;
use crate::puzzle::{Cut, Piece};
use crate::scene::{Atlas, Region};
use field::Field;
use sheet::Sheet;

/// The longest cell, in pixels, that each number of texels along its shorter side serves.
const DETAILS: [(f32, f32); 6] =
    [(11.0, 8.0), (26.0, 16.0), (64.0, 32.0), (170.0, 64.0), (400.0, 128.0), (f32::MAX, 256.0)];
/// The most texels along a thin cell, for each across it. The later ones are for a full atlas.
const STRETCHES: [f32; 4] = [24.0, 12.0, 6.0, 3.0];
/// A whole cut whose cells have more texels than this takes too long to paint between two frames.
const LARGEST_WHOLE: f32 = 1.5e6;

pub struct Outlines<'a> {
    cut: &'a Cut,
    sheet: Sheet<'a>,
    /// How far distances run to each side of an outline, in texels.
    reach: f32,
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
        let area = |[width, height]: [u32; 2]| width as f32 * height as f32;
        let fits_whole = |atlas: &Atlas, sheet: Sheet| {
            let (painted, size) =
                (sheet.cell().x * sheet.cell().y * cut.count() as f32, sheet.whole());
            painted <= LARGEST_WHOLE && area(size) <= room && atlas.takes(size)
        };
        let fits = |outlines: &Outlines| {
            let patch = outlines.sheet.patch();
            fits_whole(atlas, outlines.sheet)
                || (atlas.takes(patch) && area(patch.map(|side| side + 2)) * patches <= room)
        };
        let coarser = DETAILS[..=wanted].iter().rev().map(|&(_, texels)| (texels, STRETCHES[0]));
        let squarer = STRETCHES.into_iter().map(|stretch| (DETAILS[0].1, stretch));
        let mut choices =
            coarser.chain(squarer).map(|(texels, most)| Outlines::with_detail(cut, texels, most));
        let mut outlines =
            choices.find(fits).unwrap_or_else(|| Outlines::with_detail(cut, DETAILS[0].1, 1.0));

        if fits_whole(atlas, outlines.sheet) {
            outlines.whole = outlines.art(atlas, cut.pieces(), outlines.sheet.whole());
        }
        outlines
    }

    fn with_detail(cut: &'a Cut, texels: f32, most_stretch: f32) -> Outlines<'a> {
        let stretch = |side: i32| {
            (texels * (side as f32 / cut.cell().shorter_side() as f32).min(most_stretch)).round()
        };
        // Any further, and one piece's distances would run into the next in its channel.
        let reach = (0.16 * texels).min(7.0);
        let sheet = Sheet::new(cut, xy(stretch(cut.cell().x), stretch(cut.cell().y)), reach);
        Outlines { cut, sheet, reach, whole: None }
    }

    /// How far distances run to each side of an outline, as a share of a cell's shorter side.
    pub fn reach(&self) -> f32 {
        self.reach / self.sheet.cell().shorter_side()
    }

    /// Which of the texture's channels holds the piece's outline.
    pub fn channel(&self, piece: Piece) -> u8 {
        self.sheet.channel(piece)
    }

    /// Where the piece's cell lies in the atlas. Its tabs and shadow lie around that.
    pub fn cell_of(&self, atlas: &mut Atlas, piece: Piece) -> Option<Region> {
        let (region, corner) = match self.whole {
            Some(whole) => (whole, self.sheet.corner(piece)),
            None => (self.art(atlas, piece..piece + 1, self.sheet.patch())?, xy(0.0, 0.0)),
        };
        Some(region.part(self.sheet.cell_of(piece).moved(corner + xy(0.5, 0.5))))
    }

    fn art(
        &self,
        atlas: &mut Atlas,
        pieces: std::ops::Range<Piece>,
        size: [u32; 2],
    ) -> Option<Region> {
        let (cut, sheet) = (self.cut, self.sheet);
        atlas.picture((cut, pieces.clone()), size, || {
            let mut pixels = RgbaImage::new(size[0], size[1]);
            let mut field = Field::new(sheet.patch(), self.reach);
            let steps = (sheet.cell().shorter_side().sqrt() * 0.9) as usize;
            for piece in pieces.clone() {
                let (mut outline, start) = (cut.outline(piece, steps), sheet.cell_of(piece).min);
                outline.iter_mut().for_each(|point| *point = start + sheet.texels(*point));
                let corner = sheet.corner(piece) - sheet.corner(pieces.start);
                field.paint(&outline, &mut pixels, corner, usize::from(sheet.channel(piece)));
            }
            pixels
        })
    }
}
