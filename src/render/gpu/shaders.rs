//! The atlas in the GPU, and drawing from it with shaders.

use std::cell::Cell;

use super::batch::QuadBatch;
use super::context::Gpu;
use super::quads::Quads;
use super::texture::{Canvas, Target, Texture};
use crate::geometry::{Point, xy};
use crate::render::backend::{Backend, Batch};
use crate::scene::{Atlas, Upload};

pub struct Shaders {
    gpu: Gpu,
    quads: Quads,
    pages: Vec<Texture>,
    max_texture_size: u32,
    /// The log has been told that one could not be made.
    lacks_canvas: Cell<bool>,
}

impl Shaders {
    pub fn new(gpu: Gpu, max_texture_size: u32) -> Result<Shaders, String> {
        let (pages, lacks_canvas) = Default::default();
        Ok(Shaders { gpu, quads: Quads::new(gpu)?, pages, max_texture_size, lacks_canvas })
    }

    pub fn batch_for<'a>(&'a self, target: Target<'a>) -> impl Batch<Canvas = Canvas> {
        QuadBatch::new(self.gpu, &self.quads, &self.pages, target)
    }
}

impl Backend for Shaders {
    type Canvas = Canvas;

    fn upload(&mut self, atlas: &mut Atlas) -> bool {
        let [width, height] = atlas.page_size().map(|side| side as f32);
        self.pages.retain(|page| page.size == xy(width, height));
        for Upload { page, at, pixels } in atlas.take_uploads() {
            while self.pages.len() <= usize::from(page) {
                let Some(texture) = self.gpu.texture(xy(width, height)) else { return false };
                self.pages.push(texture);
            }
            self.pages[usize::from(page)].write(at, pixels.dimensions().into(), &pixels);
        }
        true
    }

    fn canvas(&self, size: Point) -> Option<Canvas> {
        if size.longer_side() > self.max_texture_size as f32 {
            return None;
        }
        let canvas = self.gpu.canvas(size);
        if canvas.is_none() && !self.lacks_canvas.replace(true) {
            log::warn!("the GPU cannot keep a copy of the screen, so drawing will be slower");
        }
        canvas
    }

    fn batch<'a>(&'a self, canvas: &'a mut Canvas, origin: Point) -> impl Batch<Canvas = Canvas> {
        self.batch_for(canvas.target(origin))
    }
}
