//! Works out which parts of a frame changed (its damage), keeps the layer caches up to date, and
//! repaints parts of the frame. It works with either backend.

use rustc_hash::FxHashMap;

use super::backend::{Backend, Batch};
use super::damage::{Damage, Mark};
use super::layer_cache::LayerCache;
use crate::geometry::{Point, Rect};
use crate::scene::{Atlas, Colour, DrawList, Item, Layer, LayerSlot, fingerprint};

type Layers<Canvas> = FxHashMap<LayerSlot, LayerCache<Canvas>>;

pub struct Compositor<B: Backend> {
    backend: B,
    layers: Layers<B::Canvas>,
    /// An off-screen copy of the whole frame, if `keep_scene` has made one.
    scene: Option<B::Canvas>,
    /// The size of the last frame, which is also the size of the layer and scene canvases.
    size: Point,
    /// The last frame's background colour and `Atlas::generation`. The next frame is repainted in
    /// full if either has changed, or if this is `None`.
    cache_key: Option<(Colour, u64)>,
    /// What the last frame drew, for comparison with the next.
    marks: Vec<Mark>,
}

impl<B: Backend> Compositor<B> {
    pub fn new(backend: B) -> Self {
        let (layers, scene, size, cache_key, marks) = Default::default();
        Compositor { backend, layers, scene, size, cache_key, marks }
    }

    pub fn backend(&self) -> &B {
        &self.backend
    }

    pub fn upload(&mut self, atlas: &mut Atlas) -> bool {
        self.backend.upload(atlas)
    }

    /// Makes the next frame repaint everything.
    pub fn invalidate(&mut self) {
        self.cache_key = None;
    }

    /// Brings the layers up to date, and returns where this frame differs from the last.
    pub fn find_damage(&mut self, list: &DrawList, generation: u64) -> Damage {
        let whole = Rect::of_size(list.size);
        let mut damage = Damage::default();
        if std::mem::replace(&mut self.size, list.size) != list.size {
            self.layers.clear();
            (self.scene, self.cache_key) = (None, None);
        }
        let cache_key = Some((list.background, generation));
        if std::mem::replace(&mut self.cache_key, cache_key) != cache_key {
            self.layers.values_mut().for_each(LayerCache::invalidate);
            damage.add(whole);
        }

        let mut marks = Vec::with_capacity(list.items.len());
        for (item, clip) in &list.items {
            let (look, bounds) = match item {
                Item::Sprite(sprite) => (sprite.fingerprint(), sprite.rect),
                Item::Layer(layer) => {
                    for &rect in self.update_layer(layer).rects() {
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

    fn update_layer(&mut self, layer: &Layer) -> Damage {
        let new = || LayerCache::new(self.backend.canvas(self.size), self.size);
        self.layers.entry(layer.slot).or_insert_with(new).update(&self.backend, layer)
    }

    /// Paints the `stale` rectangles of the frame through `batch`. Call `find_damage` first.
    pub fn repaint(
        &self,
        list: &DrawList,
        mut batch: impl Batch<Canvas = B::Canvas>,
        stale: &[Rect],
    ) {
        for &rect in stale {
            repaint_up_to(&mut batch, &self.layers, list, list.items.len(), rect);
        }
    }

    /// Updates the off-screen copy of the frame, creating it if there is enough memory. Only the
    /// `changed` rectangles of an existing copy are repainted, so call this for every frame or for
    /// none.
    pub fn keep_scene(&mut self, list: &DrawList, changed: &[Rect]) {
        let whole = Rect::of_size(list.size);
        let stale = if self.scene.is_some() { changed } else { &[whole] };
        if let Some(mut scene) = self.scene.take().or_else(|| self.backend.canvas(list.size)) {
            self.repaint(list, self.backend.batch(&mut scene, whole.min), stale);
            self.scene = Some(scene);
        }
    }

    pub fn scene(&self) -> Option<&B::Canvas> {
        self.scene.as_ref()
    }
}

/// Paints the first `count` items within `rect`, skipping whatever an opaque part of a layer hides.
fn repaint_up_to<Canvas>(
    batch: &mut impl Batch<Canvas = Canvas>,
    layers: &Layers<Canvas>,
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
