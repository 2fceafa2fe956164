//! Draws frames into the window or into memory, and reports which rectangles need presenting.

use std::collections::VecDeque;

use image::RgbaImage;

use super::backend::Batch;
use super::compositor::Compositor;
use super::damage::Damage;
use super::frame::Frame;
use super::gpu::{Blitter, Gpu, Shaders, Target};
use super::software::Software;
use crate::geometry::{Point, Rect};
use crate::scene::{Atlas, DrawList, Screen};

/// How many past frames have their damage (changed area) recorded, for bringing an older back
/// buffer up to date. No swap chain has more buffers than this.
const REMEMBERED_FRAMES: usize = 4;

/// If more than this share of the window is stale, the shaders clear and redraw the whole window. A
/// tiling GPU then need not load the old pixels, which saves a third of its memory traffic.
const REDRAW_ALL_ABOVE: f32 = 0.7;

/// What the window's back buffer holds before a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackBuffer {
    /// The buffer holds the frame presented this many frames ago. 0 means that its contents are
    /// undefined.
    Aged(usize),
    /// The driver cannot report the buffer's age, so the frame is kept off screen and copied to the
    /// window whole.
    Unknown,
    /// The buffer is never shown, because the caller presents the in-memory frame itself.
    Unused,
}

/// What draws the sprites.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RendererKind {
    /// The shaders on a GPU. With no GPU, our own code, which is faster than Mesa's llvmpipe.
    #[default]
    Auto,
    /// The shaders.
    Gl,
    /// Our own code, in memory.
    Memory,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct RendererOptions {
    pub max_texture_size: Option<u32>,
    /// How far the screen is rotated, in clockwise quarter turns.
    pub turns: u8,
    pub kind: RendererKind,
}

enum ActiveBackend {
    Shaders(Compositor<Shaders>),
    /// The blitter is `None` if the window has no GL context.
    Software(Compositor<Software>, Option<Blitter>),
}

pub struct Renderer {
    gpu: Option<Gpu>,
    backend: ActiveBackend,
    max_texture_size: u32,
    /// The size of the last frame, and the rotation to use for the next.
    screen: Screen,
    /// The areas that changed in each of the latest frames, newest first.
    history: VecDeque<Damage>,
}

impl Renderer {
    pub fn new(gpu: Gpu, options: RendererOptions) -> Result<Renderer, String> {
        let max_texture_size =
            gpu.max_texture_size().min(options.max_texture_size.unwrap_or(u32::MAX));
        let blitter = match options.kind {
            RendererKind::Auto => Blitter::fast(gpu),
            RendererKind::Gl => None,
            RendererKind::Memory => Some(Blitter::new(gpu)?),
        };
        let backend = match blitter {
            Some(_) => ActiveBackend::Software(Compositor::new(Software::default()), blitter),
            None => ActiveBackend::Shaders(Compositor::new(Shaders::new(gpu, max_texture_size)?)),
        };
        Ok(Renderer::with_backend(Some(gpu), backend, max_texture_size, options.turns))
    }

    /// A renderer that draws in memory, for a window that has no GL context. The caller must
    /// present each `frame` itself.
    pub fn without_gl(options: RendererOptions) -> Renderer {
        let backend = ActiveBackend::Software(Compositor::new(Software::default()), None);
        let max_texture_size = options.max_texture_size.unwrap_or(u32::MAX);
        Renderer::with_backend(None, backend, max_texture_size, options.turns)
    }

    fn with_backend(
        gpu: Option<Gpu>,
        backend: ActiveBackend,
        max_texture_size: u32,
        turns: u8,
    ) -> Renderer {
        let screen = Screen { size: Point::default(), turns };
        Renderer { gpu, backend, max_texture_size, screen, history: VecDeque::new() }
    }

    pub fn max_texture_size(&self) -> u32 {
        self.max_texture_size
    }

    pub fn driver(&self) -> String {
        self.gpu.map_or_else(|| "no OpenGL".to_owned(), |gpu| gpu.name())
    }

    /// The window's GL context, if it has one.
    #[cfg(feature = "bench")]
    pub fn gpu(&self) -> Option<Gpu> {
        self.gpu
    }

    pub fn draws_in_memory(&self) -> bool {
        matches!(self.backend, ActiveBackend::Software(..))
    }

    /// The last frame, if it was drawn in memory.
    pub fn frame(&self) -> Option<Frame<'_>> {
        let ActiveBackend::Software(compositor, _) = &self.backend else { return None };
        Some(Frame::new(compositor.scene()?, self.screen))
    }

    #[cfg(test)]
    pub fn live_objects(&self) -> usize {
        self.gpu.unwrap().live_objects()
    }

    /// Fills the back buffer with `pixels`, to simulate whatever a buffer swap leaves there.
    #[cfg(test)]
    pub fn overwrite(&self, pixels: &RgbaImage) {
        let size = crate::geometry::xy(pixels.width() as f32, pixels.height() as f32);
        let (whole, window) = (Rect::of_size(size), Target::window(Screen::upright(size)));
        match &self.backend {
            ActiveBackend::Shaders(compositor) => {
                let canvas = self.gpu.unwrap().canvas(size).unwrap();
                canvas.texture.write([0, 0], pixels.dimensions().into(), pixels);
                compositor.backend().batch_for(window).copy(&canvas, whole, whole, whole, false);
            }
            ActiveBackend::Software(_, blitter) => {
                let mut pixels = pixels.clone();
                pixels.pixels_mut().for_each(|pixel| pixel.0.swap(0, 2));
                blitter.as_ref().unwrap().put(size, whole, |part, bytes| {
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

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        match &mut self.backend {
            ActiveBackend::Shaders(compositor) => compositor.invalidate(),
            ActiveBackend::Software(compositor, _) => compositor.invalidate(),
        }
    }

    /// Reads the back buffer of an offscreen window.
    pub fn read_back(&self, size: Point) -> RgbaImage {
        self.gpu.expect("an offscreen window has a GL context").read(size)
    }

    /// Copies the atlas's newly painted art to the backend. Returns false if memory ran out.
    pub fn upload(&mut self, atlas: &mut Atlas) -> bool {
        match &mut self.backend {
            ActiveBackend::Shaders(compositor) => compositor.upload(atlas),
            ActiveBackend::Software(compositor, _) => compositor.upload(atlas),
        }
    }

    /// Draws a frame and returns the rectangles that differ from the last frame. If there are none,
    /// nothing was drawn and nothing needs presenting.
    pub fn draw(
        &mut self,
        list: &DrawList,
        atlas: &mut Atlas,
        back_buffer: impl FnOnce() -> BackBuffer,
    ) -> Vec<Rect> {
        self.upload(atlas);
        self.screen.size = list.size;
        let damage = match &mut self.backend {
            ActiveBackend::Shaders(compositor) => compositor.find_damage(list, atlas.generation()),
            ActiveBackend::Software(compositor, _) => {
                compositor.find_damage(list, atlas.generation())
            }
        };
        let changed = damage.rects().to_vec();
        if changed.is_empty() {
            return changed;
        }
        self.history.push_front(damage);
        self.history.truncate(REMEMBERED_FRAMES);

        let (back_buffer, screen) = (back_buffer(), self.screen);
        let (stale, window) = (self.stale_in(back_buffer), Target::window(screen));
        match &mut self.backend {
            ActiveBackend::Shaders(compositor) => {
                if back_buffer == BackBuffer::Unknown {
                    compositor.keep_scene(list, &changed);
                }
                let (mut batch, whole) =
                    (compositor.backend().batch_for(window), Rect::of_size(list.size));
                let area: f32 = stale.rects().iter().map(|rect| rect.area()).sum();
                let is_mostly_stale = area > REDRAW_ALL_ABOVE * whole.area();
                if is_mostly_stale {
                    batch.clear(whole, list.background);
                }
                match compositor.scene().filter(|_| back_buffer == BackBuffer::Unknown) {
                    Some(scene) => batch.copy(scene, whole, whole, whole, false),
                    None if is_mostly_stale => compositor.repaint(list, batch, &[whole]),
                    None => compositor.repaint(list, batch, stale.rects()),
                }
            }
            ActiveBackend::Software(compositor, blitter) => {
                compositor.keep_scene(list, &changed);
                let (Some(scene), Some(blitter)) = (compositor.scene(), blitter) else {
                    return changed;
                };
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
