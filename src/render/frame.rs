//! A frame that was drawn in memory, to be read as the window shows it.

use super::software::Image;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Screen;

/// Its pixels are four bytes each: blue, green, red and alpha.
pub struct Frame<'a> {
    /// Upright, however the screen is turned.
    scene: &'a Image,
    screen: Screen,
}

impl<'a> Frame<'a> {
    pub(super) fn new(scene: &'a Image, screen: Screen) -> Frame<'a> {
        Frame { scene, screen }
    }

    pub fn size(&self) -> Point {
        self.screen.window_size()
    }

    /// Brings these parts of a copy of the whole window up to date.
    pub fn update(&self, parts: &[Rect], copy: &mut [u8], row_bytes: usize) {
        for &part in parts {
            let start = part.min.y as usize * row_bytes + 4 * part.min.x as usize;
            self.read(part, &mut copy[start..], row_bytes);
        }
    }

    /// Writes a part of the window to the start of `bytes`, from the top row down.
    pub fn read(&self, part: Rect, bytes: &mut [u8], row_bytes: usize) {
        let (pixels, width) = (self.scene.pixels(), part.width() as usize);
        let offset = |at: Point| at.x as isize + at.y as isize * self.scene.width() as isize;
        let first = offset(self.screen.in_scene(part.min + xy(0.5, 0.5)));
        let [across, down] =
            [xy(1.0, 0.0), xy(0.0, 1.0)].map(|step| offset(step.turned(4 - self.screen.turns)));
        for (y, row) in (0..part.height() as isize).zip(bytes.chunks_mut(row_bytes)) {
            let (start, row) = (first + y * down, &mut row[..4 * width]);
            if across == 1 {
                row.copy_from_slice(bytemuck::cast_slice(&pixels[start as usize..][..width]));
            } else {
                for (x, pixel) in (0..).zip(row.as_chunks_mut().0) {
                    *pixel = pixels[(start + x * across) as usize].to_ne_bytes();
                }
            }
        }
    }
}
