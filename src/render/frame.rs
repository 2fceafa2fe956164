//! Reads a software-rendered frame in the window's orientation.

use super::software::Image;
use crate::geometry::{Point, Rect, xy};
use crate::scene::Screen;

/// A frame that was drawn in memory. Each pixel is four bytes: blue, green, red and alpha.
pub struct Frame<'a> {
    /// The frame as it was drawn: always upright, even on a rotated screen.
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

    /// Refreshes the rectangles `parts` in `copy`, a buffer that holds the whole window.
    pub fn update(&self, parts: &[Rect], copy: &mut [u8], row_bytes: usize) {
        for &part in parts {
            let start = part.min.y as usize * row_bytes + 4 * part.min.x as usize;
            self.read(part, &mut copy[start..], row_bytes);
        }
    }

    /// Writes the window rectangle `part` to the start of `bytes`, top row first. Rows start
    /// `row_bytes` apart.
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
