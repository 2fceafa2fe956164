//! Paints the pieces' outlines as signed distance fields, from which the shader draws a sharp edge,
//! a bevel and a shadow at any zoom.
//!
//! Normally one image, the sheet, holds every piece of the cut. When zoomed in so far that the
//! sheet would be too large, each visible piece gets a small image of its own, called a patch.

mod field;
mod sheet;

use std::ops::Range;

use image::RgbaImage;

use crate::games::puzzle::rules::{Cut, Piece};
use crate::geometry::xy;
use crate::scene::{Atlas, Pace, Region};
use field::DistanceField;
use sheet::Sheet;

/// The levels of detail. Each pair is the largest size on screen that the level is used for, in
/// pixels, and its resolution in texels. Both are measured along a cell's shorter side.
const DETAILS: [(f32, f32); 6] =
    [(11.0, 8.0), (26.0, 16.0), (64.0, 32.0), (170.0, 64.0), (400.0, 128.0), (f32::MAX, 256.0)];
/// Limits on the ratio of a long, thin cell's length to its width, in texels. The first is the
/// normal limit, and the rest are tried in turn when the atlas is short of room.
const STRETCHES: [f32; 4] = [24.0, 12.0, 6.0, 3.0];
/// The most texels that all the cells of a sheet may add up to. A larger sheet would take too long
/// to paint between two frames.
const LARGEST_WHOLE: f32 = 1.5e6;
/// The cost of painting one texel of a patch, as a multiple of the cost of copying one.
const PATCH_WORK: u32 = 2;
/// The cost of painting one texel of a whole sheet, as a multiple of the cost of copying one. It is
/// higher than `PATCH_WORK` because all four channels are filled.
const WHOLE_WORK: u32 = 5;

/// The distance fields of a cut's pieces, at one level of detail.
pub struct Outlines<'a> {
    cut: &'a Cut,
    sheet: Sheet<'a>,
    /// How far the distance field extends to each side of an outline, in texels.
    reach: f32,
    /// The sheet of all the pieces, if it is in the atlas.
    whole: Option<Region>,
}

impl<'a> Outlines<'a> {
    /// Chooses the level of detail, and paints the sheet of all the pieces if it fits. `pixels` is
    /// a cell's shorter side on screen, and `patches` is the number of pieces in view. Detail is
    /// reduced until either the sheet, or that many single-piece images, fits in `room` texels.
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

        if !fits_whole(atlas, outlines.sheet) {
            return outlines;
        }
        let ready = |other: Outlines<'a>| {
            Some(Outlines { whole: Some(other.find(atlas, cut.pieces())?), ..other })
        };
        let stand_in = outlines.coarser().find_map(ready);
        outlines.whole = outlines.paint(atlas, cut.pieces(), stand_in.is_some());
        stand_in.filter(|_| outlines.whole.is_none()).unwrap_or(outlines)
    }

    fn with_detail(cut: &'a Cut, texels: f32, most_stretch: f32) -> Outlines<'a> {
        let stretch = |side: i32| {
            (texels * (side as f32 / cut.cell().shorter_side() as f32).min(most_stretch)).round()
        };
        // If the distance field extended further beyond the outline, it would overlap the field of
        // the next piece in the same colour channel.
        let reach = (0.16 * texels).min(7.0);
        let sheet = Sheet::new(cut, xy(stretch(cut.cell().x), stretch(cut.cell().y)), reach);
        Outlines { cut, sheet, reach, whole: None }
    }

    /// How far the distance field extends to each side of an outline, as a fraction of a cell's
    /// shorter side.
    pub fn reach(&self) -> f32 {
        self.reach / self.sheet.cell().shorter_side()
    }

    /// Which of the texture's channels holds the piece's outline.
    pub fn channel(&self, piece: Piece) -> u8 {
        self.sheet.channel(piece)
    }

    /// Returns the atlas region of the piece's cell, and how far that region's distance field
    /// extends from the outline (see `reach`). The piece's tabs and shadow lie outside the region.
    /// A coarser field may be returned while the right one is still being painted.
    pub fn cell_of(&self, atlas: &mut Atlas, piece: Piece) -> Option<(Region, f32)> {
        self.ready_cell(atlas, piece).or_else(|| {
            let stand_in = self.coarser().find_map(|other| other.ready_cell(atlas, piece));
            let patch = self.paint(atlas, piece..piece + 1, stand_in.is_some());
            patch.map(|patch| self.cell_in(patch, piece, piece)).or(stand_in)
        })
    }

    fn coarser(&self) -> impl Iterator<Item = Outlines<'a>> {
        let coarser = DETAILS.iter().rev().filter(|it| it.1 < self.sheet.cell().shorter_side());
        coarser.map(|&(_, texels)| Outlines::with_detail(self.cut, texels, STRETCHES[0]))
    }

    /// Like `cell_of`, but looks only for a finished field at this level of detail.
    fn ready_cell(&self, atlas: &Atlas, piece: Piece) -> Option<(Region, f32)> {
        let in_whole = |whole: Region| self.cell_in(whole, 0, piece);
        let in_patch = || Some(self.cell_in(self.find(atlas, piece..piece + 1)?, piece, piece));
        self.whole
            .map(in_whole)
            .or_else(in_patch)
            .or_else(|| self.find(atlas, self.cut.pieces()).map(in_whole))
    }

    /// Locates the cell of `piece` within `art`, an image whose first piece is `first`.
    fn cell_in(&self, art: Region, first: Piece, piece: Piece) -> (Region, f32) {
        let corner = self.sheet.corner(piece) - self.sheet.corner(first) + xy(0.5, 0.5);
        (art.part(self.sheet.cell_of(piece).moved(corner)), self.reach())
    }

    /// The size of the image for `pieces`. Here and in `find` and `paint`, `pieces` is either one
    /// piece (a patch) or all of them (the sheet).
    fn size(&self, pieces: &Range<Piece>) -> [u32; 2] {
        if pieces.len() == 1 { self.sheet.patch() } else { self.sheet.whole() }
    }

    fn find(&self, atlas: &Atlas, pieces: Range<Piece>) -> Option<Region> {
        atlas.find((self.cut, &pieces), self.size(&pieces))
    }

    fn paint(&self, atlas: &mut Atlas, pieces: Range<Piece>, can_wait: bool) -> Option<Region> {
        let (cut, sheet, size) = (self.cut, self.sheet, self.size(&pieces));
        let work = if pieces.len() == 1 { PATCH_WORK } else { WHOLE_WORK };
        let pace = if can_wait { Pace::Gradual { work } } else { Pace::Now };
        atlas.picture_by_rows((cut, &pieces), size, pace, |rows| {
            let mut pixels = RgbaImage::new(size[0], rows.len() as u32);
            let (mut field, tall) =
                (DistanceField::new(sheet.patch(), self.reach), sheet.patch()[1] as f32);
            let origin = sheet.corner(pieces.start) + xy(0.0, rows.start as f32);
            let steps = (sheet.cell().shorter_side().sqrt() * 0.9) as usize;
            for piece in pieces.clone() {
                let corner = sheet.corner(piece) - origin;
                if corner.y + tall <= 0.0 || corner.y >= rows.len() as f32 {
                    continue;
                }
                let (mut outline, start) = (cut.outline(piece, steps), sheet.cell_of(piece).min);
                outline.iter_mut().for_each(|point| *point = start + sheet.texels(*point));
                field.paint(&outline, &mut pixels, corner, usize::from(sheet.channel(piece)));
            }
            pixels
        })
    }
}
