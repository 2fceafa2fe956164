//! Draws frames into the window, or into memory, and says what to present.

use std::collections::VecDeque;

use image::RgbaImage;

use super::backend::Batch;
use super::compositor::Compositor;
use super::damage::Damage;
use super::frame::Frame;
use super::gpu::{Blitter, Gpu, Shaders, Target};
use super::software::Software;
use crate::geometry::{Point, Rect};
use crate::scene::{Atlas, Colour, DrawList, Screen};

/// No swap chain is deeper than this.
const REMEMBERED_FRAMES: usize = 4;

/// What the window's back buffer holds before a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackBuffer {
    /// The frame presented this many frames ago; 0 if it holds nothing.
    Aged(usize),
    /// The driver never says, so the scene is kept and copied whole.
    Unknown,
    /// It is never shown, as the frames are taken from memory.
    Unused,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RendererOptions {
    pub max_texture_size: Option<u32>,
    /// Clockwise quarter turns.
    pub turns: u8,
    /// Even where plain code would be faster.
    pub uses_shaders: bool,
}

enum Drawing {
    Shaders(Compositor<Shaders>),
    Software(Compositor<Software>, Blitter),
}

pub struct Renderer {
    gpu: Gpu,
    drawing: Drawing,
    max_texture_size: u32,
    /// That of the last frame, with the turns of the next.
    screen: Screen,
    /// The damage of the latest frames, newest first.
    history: VecDeque<Damage>,
}

impl Renderer {
    pub fn new(gpu: Gpu, options: RendererOptions) -> Result<Renderer, String> {
        let max_texture_size =
            gpu.max_texture_size().min(options.max_texture_size.unwrap_or(u32::MAX));
        let drawing = match Blitter::new(gpu).filter(|_| !options.uses_shaders) {
            Some(blitter) => Drawing::Software(Compositor::new(Software::default()), blitter),
            None => Drawing::Shaders(Compositor::new(Shaders::new(gpu, max_texture_size)?)),
        };
        let screen = Screen { size: Point::default(), turns: options.turns };
        Ok(Renderer { gpu, drawing, max_texture_size, screen, history: VecDeque::new() })
    }

    pub fn max_texture_size(&self) -> u32 {
        self.max_texture_size
    }

    pub fn driver(&self) -> String {
        self.gpu.name()
    }

    /// Until something is drawn, this is the size of the window's buffer.
    pub fn viewport(&self) -> Point {
        self.gpu.viewport()
    }

    pub fn draws_in_memory(&self) -> bool {
        matches!(self.drawing, Drawing::Software(..))
    }

    /// The last frame, if it was drawn in memory.
    pub fn frame(&self) -> Option<Frame<'_>> {
        let Drawing::Software(compositor, _) = &self.drawing else { return None };
        Some(Frame::new(compositor.scene()?, self.screen))
    }

    #[cfg(test)]
    pub fn live_objects(&self) -> usize {
        self.gpu.live_objects()
    }

    /// Stands in for whatever a swap leaves in the back buffer.
    #[cfg(test)]
    pub fn overwrite(&self, pixels: &RgbaImage) {
        let size = crate::geometry::xy(pixels.width() as f32, pixels.height() as f32);
        let (whole, window) = (Rect::of_size(size), Target::window(Screen::upright(size)));
        match &self.drawing {
            Drawing::Shaders(compositor) => {
                let canvas = self.gpu.canvas(size).unwrap();
                canvas.texture.write([0, 0], pixels.dimensions().into(), pixels);
                compositor.backend().batch_for(window).copy(&canvas, whole, whole, whole, false);
            }
            Drawing::Software(_, blitter) => {
                let mut pixels = pixels.clone();
                pixels.pixels_mut().for_each(|pixel| pixel.0.swap(0, 2));
                blitter.put(size, whole, |part, bytes| {
                    let [x, y, width, height] =
                        [part.min.x, part.min.y, part.width(), part.height()].map(|it| it as u32);
                    bytes.copy_from_slice(
                        &image::imageops::crop_imm(&pixels, x, y, width, height).to_image(),
                    );
                });
            }
        }
    }

    pub fn turn(&mut self, turns: u8) {
        self.screen.turns = turns;
        self.invalidate();
    }

    /// Makes the next frame a whole one.
    pub fn invalidate(&mut self) {
        match &mut self.drawing {
            Drawing::Shaders(compositor) => compositor.invalidate(),
            Drawing::Software(compositor, _) => compositor.invalidate(),
        }
    }

    /// Draws a pixel, which makes Mesa resize the window's buffer. A blit would be clipped first.
    pub fn touch_window(&self) {
        let pixel = Rect::new(0.0, 0.0, 1.0, 1.0);
        self.gpu.clear(Target::window(Screen::upright(pixel.size())), pixel, Colour::BLACK);
    }

    pub fn read_back(&self, size: Point) -> RgbaImage {
        self.gpu.read(size)
    }

    /// Takes the atlas's new art. Returns whether there was room for it.
    pub fn upload(&mut self, atlas: &mut Atlas) -> bool {
        match &mut self.drawing {
            Drawing::Shaders(compositor) => compositor.upload(atlas),
            Drawing::Software(compositor, _) => compositor.upload(atlas),
        }
    }

    /// Draws a frame and returns the rectangles that differ from the last. With none, nothing
    /// was drawn and nothing needs presenting.
    pub fn draw(
        &mut self,
        list: &DrawList,
        atlas: &mut Atlas,
        back_buffer: impl FnOnce() -> BackBuffer,
    ) -> Vec<Rect> {
        self.upload(atlas);
        self.screen.size = list.size;
        let damage = match &mut self.drawing {
            Drawing::Shaders(compositor) => compositor.find_damage(list, atlas.generation()),
            Drawing::Software(compositor, _) => compositor.find_damage(list, atlas.generation()),
        };
        let changed = damage.rects().to_vec();
        if changed.is_empty() {
            return changed;
        }
        self.history.push_front(damage);
        self.history.truncate(REMEMBERED_FRAMES);

        let (back_buffer, screen) = (back_buffer(), self.screen);
        let (stale, window) = (self.stale_in(back_buffer), Target::window(screen));
        match &mut self.drawing {
            Drawing::Shaders(compositor) => {
                if back_buffer == BackBuffer::Unknown {
                    compositor.keep_scene(list, &changed);
                }
                let (mut batch, whole) =
                    (compositor.backend().batch_for(window), Rect::of_size(list.size));
                match compositor.scene().filter(|_| back_buffer == BackBuffer::Unknown) {
                    Some(scene) => batch.copy(scene, whole, whole, whole, false),
                    None => compositor.repaint(list, batch, stale.rects()),
                }
            }
            Drawing::Software(compositor, blitter) => {
                compositor.keep_scene(list, &changed);
                let Some(scene) = compositor.scene() else { return changed };
                for &rect in stale.rects() {
                    blitter.put(
                        screen.window_size(),
                        screen.rect_in_window(rect),
                        |part, bytes| {
                            Frame::new(scene, screen).read(part, bytes, 4 * part.width() as usize)
                        },
                    );
                }
            }
        }
        changed
    }

    /// Where the back buffer differs from the newest frame.
    fn stale_in(&self, back_buffer: BackBuffer) -> Damage {
        let mut stale = Damage::default();
        match back_buffer {
            BackBuffer::Aged(age) if (1..=self.history.len()).contains(&age) => {
                let since = self.history.iter().take(age).flat_map(Damage::rects);
                since.for_each(|&rect| stale.add(rect));
            }
            BackBuffer::Aged(_) | BackBuffer::Unknown => stale.add(Rect::of_size(self.screen.size)),
            BackBuffer::Unused => {}
        }
        stale
    }
}
