//! Draws frames: finds the damage, repaints it, and says what to present.

use std::cell::Cell;
use std::collections::VecDeque;

use image::RgbaImage;
use rustc_hash::FxHashMap;

use super::batch::Batch;
use super::damage::{Damage, Mark};
use super::gpu::{Canvas, Gpu, Target, Texture};
use super::layer_cache::LayerCache;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, DrawList, Item, Layer, LayerSlot, Screen, Upload, fingerprint};

/// No swap chain is deeper than this.
const REMEMBERED_FRAMES: usize = 4;

/// What the window's back buffer holds before a frame is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BackBuffer {
    /// The frame presented this many frames ago; 0 if it holds nothing.
    Aged(usize),
    /// The driver never says, so the scene is kept in a texture and copied whole.
    Unknown,
}

pub struct Renderer {
    gpu: Gpu,
    max_texture_size: u32,
    turns: u8,
    pages: Vec<Texture>,
    layers: FxHashMap<LayerSlot, LayerCache>,
    scene: Option<Canvas>,
    /// The log has been told that one could not be made.
    lacks_canvas: Cell<bool>,
    /// That of the last frame, and so of the layers and the scene.
    size: Point,
    /// The background and atlas generation of the last frame, if it can be built on.
    setting: Option<(Colour, u64)>,
    marks: Vec<Mark>,
    /// The damage of the latest frames, newest first.
    history: VecDeque<Damage>,
}

impl Renderer {
    pub fn new(gpu: Gpu, texture_limit: Option<u32>, turns: u8) -> Renderer {
        Renderer {
            max_texture_size: gpu.max_texture_size().min(texture_limit.unwrap_or(u32::MAX)),
            gpu,
            turns,
            pages: Vec::new(),
            layers: FxHashMap::default(),
            scene: None,
            lacks_canvas: Cell::new(false),
            size: Point::default(),
            setting: None,
            marks: Vec::new(),
            history: VecDeque::new(),
        }
    }

    pub fn max_texture_size(&self) -> u32 {
        self.max_texture_size
    }

    pub fn driver(&self) -> String {
        self.gpu.name()
    }

    #[cfg(test)]
    pub fn live_objects(&self) -> usize {
        self.gpu.live_objects()
    }

    /// Stands in for whatever a swap leaves in the back buffer.
    #[cfg(test)]
    pub fn overwrite(&self, pixels: &RgbaImage) {
        let whole = Rect::new(0.0, 0.0, pixels.width() as f32, pixels.height() as f32);
        let pages = [self.gpu.texture(whole.size()).unwrap()];
        pages[0].write([0, 0], pixels.dimensions().into(), pixels);
        let window =
            Target { canvas: None, screen: Screen::upright(whole.size()), origin: whole.min };
        let all = crate::scene::Region { page: 0, rect: whole };
        Batch::new(&self.gpu, &pages, window)
            .sprite(&crate::scene::Sprite::new(whole, all, Colour::WHITE), whole);
    }

    pub fn turn(&mut self, turns: u8) {
        self.turns = turns;
        self.invalidate();
    }

    /// Makes the next frame a whole one.
    pub fn invalidate(&mut self) {
        self.setting = None;
    }

    /// Draws a pixel, which makes Mesa resize the window's buffer. A blit would be clipped first.
    pub fn touch_window(&self) {
        let pixel = Rect::new(0.0, 0.0, 1.0, 1.0);
        let window =
            Target { canvas: None, screen: Screen::upright(pixel.size()), origin: pixel.min };
        self.gpu.clear(window, pixel, Colour::BLACK);
    }

    pub fn read_back(&self, size: Point) -> RgbaImage {
        self.gpu.read(size)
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
        let damage = self.find_damage(list, atlas.generation());
        let changed = damage.rects().to_vec();
        if changed.is_empty() {
            return changed;
        }
        self.history.push_front(damage);
        self.history.truncate(REMEMBERED_FRAMES);

        let whole = Rect::of_size(list.size);
        let window = Target {
            canvas: None,
            screen: Screen { size: list.size, turns: self.turns },
            origin: Point::default(),
        };
        match back_buffer() {
            BackBuffer::Aged(age) if (1..=self.history.len()).contains(&age) => {
                let mut stale = Damage::default();
                self.history
                    .iter()
                    .take(age)
                    .flat_map(Damage::rects)
                    .for_each(|&rect| stale.add(rect));
                self.repaint(list, window, stale.rects());
            }
            BackBuffer::Aged(_) => self.repaint(list, window, &[whole]),
            BackBuffer::Unknown => {
                let stale = if self.scene.is_some() { &changed[..] } else { &[whole] };
                self.scene = self.scene.take().or_else(|| self.canvas(list.size));
                let kept = self.scene.as_ref().map(|scene| scene.target(whole.min));
                self.repaint(list, kept.unwrap_or(window), stale);
                if let Some(scene) = &self.scene {
                    Batch::new(&self.gpu, &self.pages, window)
                        .copy(scene, whole, whole, whole, false);
                }
            }
        }
        changed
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

    /// Sends the atlas's new art to the GPU. Returns whether there was room for it.
    pub fn upload(&mut self, atlas: &mut Atlas) -> bool {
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

    fn find_damage(&mut self, list: &DrawList, generation: u64) -> Damage {
        let whole = Rect::of_size(list.size);
        let mut damage = Damage::default();
        if std::mem::replace(&mut self.size, list.size) != list.size {
            self.layers.clear();
            (self.scene, self.setting) = (None, None);
        }
        let setting = Some((list.background, generation));
        if std::mem::replace(&mut self.setting, setting) != setting {
            self.layers.values_mut().for_each(LayerCache::forget);
            damage.add(whole);
        }

        let mut marks = Vec::with_capacity(list.items.len());
        for (item, clip) in &list.items {
            let (look, bounds) = match item {
                Item::Sprite(sprite) => (sprite.fingerprint(), sprite.rect),
                Item::Layer(layer) => {
                    for &rect in self.update_layer(layer, list.size).rects() {
                        damage.add(
                            layer.view.map_rect(rect, layer.onto).clipped(*clip).clipped(whole),
                        );
                    }
                    (
                        fingerprint(&(layer.slot, layer.view, layer.onto, layer.background)),
                        layer.onto,
                    )
                }
            };
            marks.push(Mark { fingerprint: look, bounds: bounds.clipped(*clip) });
        }
        damage.add_changes(&self.marks, &marks, whole);
        self.marks = marks;
        damage
    }

    fn update_layer(&mut self, layer: &Layer, window: Point) -> Damage {
        let known = self.layers.remove(&layer.slot);
        let mut cache = known.unwrap_or_else(|| LayerCache::new(self.canvas(window)));
        let changed = cache.update(&self.gpu, &self.pages, layer);
        self.layers.insert(layer.slot, cache);
        changed
    }

    fn repaint(&self, list: &DrawList, target: Target, stale: &[Rect]) {
        let mut batch = Batch::new(&self.gpu, &self.pages, target);
        for &rect in stale {
            repaint_up_to(&mut batch, &self.layers, list, list.items.len(), rect);
        }
    }
}

/// Paints the first `count` items within `rect`, leaving out whatever a solid layer hides.
fn repaint_up_to(
    batch: &mut Batch,
    layers: &FxHashMap<LayerSlot, LayerCache>,
    list: &DrawList,
    count: usize,
    rect: Rect,
) {
    let items = &list.items[..count];
    let hiding = items.iter().enumerate().rev().find_map(|(index, (item, clip))| {
        let Item::Layer(layer) = item else { return None };
        let solid =
            if layer.background.is_opaque() { layer.view } else { layer.solid.clipped(layer.view) };
        let hidden = layer.view.map_rect(solid, layer.onto).rounded().clipped(*clip);
        hidden.overlaps(rect).then_some((index, hidden))
    });
    match hiding {
        Some((index, hidden)) => {
            rect.without(hidden).for_each(|strip| repaint_up_to(batch, layers, list, index, strip))
        }
        None => batch.clear(rect, list.background),
    }
    for (item, clip) in &items[hiding.map_or(0, |(index, _)| index)..] {
        match item {
            Item::Sprite(sprite) => batch.sprite(sprite, clip.clipped(rect)),
            Item::Layer(layer) => layers[&layer.slot].draw(batch, layer, clip.clipped(rect)),
        }
    }
}
