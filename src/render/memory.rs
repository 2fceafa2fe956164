//! Draws frames in memory with no window and no OpenGL, for the splash and for tests that look at pixels.

use image::RgbaImage;

use super::compositor::Compositor;
use super::frame::Frame;
use super::software::Software;
use crate::geometry::Rect;
use crate::scene::{Atlas, DrawList, Screen};

pub struct MemoryRenderer(Compositor<Software>);

impl MemoryRenderer {
    pub fn new() -> MemoryRenderer {
        MemoryRenderer(Compositor::new(Software::default()))
    }

    /// Draws only these `parts` of the frame, which must be whole pixels, and returns each one.
    pub fn draw(&mut self, list: &DrawList, atlas: &mut Atlas, parts: &[Rect]) -> Vec<RgbaImage> {
        assert!(self.0.upload(atlas), "no memory for the atlas");
        self.0.find_damage(list, atlas.generation());
        self.0.keep_scene(list, parts);
        let frame = Frame::new(self.0.scene().expect("a frame"), Screen::upright(list.size));
        let read = |&part: &Rect| {
            let mut pixels = RgbaImage::new(part.width() as u32, part.height() as u32);
            frame.read(part, &mut pixels, 4 * part.width() as usize);
            for [blue, _, red, _] in pixels.as_chunks_mut().0 {
                (*blue, *red) = (*red, *blue);
            }
            pixels
        };
        parts.iter().map(read).collect()
    }
}
