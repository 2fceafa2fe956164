//! The backend that keeps the atlas's pages in GPU textures and draws with shaders.

use std::cell::Cell;

use image::RgbaImage;

use super::batch::QuadBatch;
use super::context::Gpu;
use super::quads::Quads;
use super::texture::{Canvas, Target, Texture};
use crate::geometry::Point;
use crate::render::backend::{Backend, Batch, Page, upload_to};
use crate::scene::Atlas;

pub struct Shaders {
    gpu: Gpu,
    quads: Quads,
    pages: Vec<Texture>,
    max_texture_size: u32,
    /// Whether a failure to create a canvas has been logged, so that the warning appears only once.
    has_warned: Cell<bool>,
}

impl Shaders {
    pub fn new(gpu: Gpu, max_texture_size: u32) -> Result<Shaders, String> {
        let (pages, has_warned) = Default::default();
        Ok(Shaders { gpu, quads: Quads::new(gpu)?, pages, max_texture_size, has_warned })
    }

    pub fn batch_for<'a>(&'a self, target: Target<'a>) -> impl Batch<Canvas = Canvas> {
        QuadBatch::new(self.gpu, &self.quads, &self.pages, target)
    }
}

impl Backend for Shaders {
    type Canvas = Canvas;

    fn upload(&mut self, atlas: &mut Atlas) -> bool {
        upload_to(&mut self.pages, atlas, |size| self.gpu.texture(size))
    }

    fn canvas(&self, size: Point) -> Option<Canvas> {
        if size.longer_side() > self.max_texture_size as f32 {
            return None;
        }
        let canvas = self.gpu.canvas(size);
        if canvas.is_none() && !self.has_warned.replace(true) {
            log::warn!("the GPU cannot keep a copy of the screen, so drawing will be slower");
        }
        canvas
    }

    fn batch<'a>(&'a self, canvas: &'a mut Canvas, origin: Point) -> impl Batch<Canvas = Canvas> {
        self.batch_for(canvas.target(origin))
    }
}

impl Page for Texture {
    fn size(&self) -> Point {
        self.size
    }

    fn put(&mut self, at: [u32; 2], art: &RgbaImage) {
        self.write(at, art.dimensions().into(), art);
    }
}
