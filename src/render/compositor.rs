//! Works out which parts of a frame changed (its damage), keeps the layer caches up to date, and
//! repaints parts of the frame. It works with either backend.

use rustc_hash::FxHashMap;

use super::backend::{Backend, Batch};
use super::damage::{Damage, Mark};
use super::layer_cache::LayerCache;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, DrawList, Item, Layer, LayerSlot, fingerprint};

/// An opaque sprite must hide this many pixels to be worth the extra draw calls for painting round
/// it.
const LEAST_HIDDEN: f32 = 100_000.0;
/// The canvas of the held layer grows in steps of this many pixels.
const HELD_STEP: f32 = 256.0;

type Layers<Canvas> = FxHashMap<LayerSlot, LayerCache<Canvas>>;

pub struct Compositor<B: Backend> {
    backend: B,
    layers: Layers<B::Canvas>,
    /// An off-screen copy of the whole frame, if `keep_scene` has made one.
    scene: Option<B::Canvas>,
    /// The size of the last frame, which is also the size of the table's and the scene's canvases.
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
        // What is held is usually one piece, and a canvas of the window's size would be wasted on it.
        let steps = |side: f32, most: f32| ((side / HELD_STEP).ceil() * HELD_STEP).min(most);
        let view = layer.view.size();
        let size = match layer.slot {
            LayerSlot::Table => self.size,
            LayerSlot::Held => xy(steps(view.x, self.size.x), steps(view.y, self.size.y)),
        };
        let cache = self.layers.entry(layer.slot).or_insert_with(LayerCache::new);
        cache.grow_to(size, &self.backend);
        cache.update(&self.backend, layer)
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
            batch.end_area();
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

/// Paints the first `count` items within `rect`, skipping whatever is hidden by a large opaque
/// sprite or an opaque part of a layer.
fn repaint_up_to<Canvas>(
    batch: &mut impl Batch<Canvas = Canvas>,
    layers: &Layers<Canvas>,
    list: &DrawList,
    count: usize,
    rect: Rect,
) {
    let items = &list.items[..count];
    let hiding = items
        .iter()
        .enumerate()
        .rev()
        .find_map(|(index, (item, clip))| Some((index, hidden_by(item, *clip, rect)?)));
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

/// The whole pixels of `within` that `item` hides, if there are enough to be worth skipping.
fn hidden_by(item: &Item, clip: Rect, within: Rect) -> Option<Rect> {
    let (opaque, least) = match item {
        Item::Sprite(sprite) if sprite.is_opaque() && sprite.rect.area() > LEAST_HIDDEN => {
            // Shrinking by just under half a pixel makes `rounded` round each edge inwards.
            (sprite.rect.grown(-0.49).rounded(), LEAST_HIDDEN)
        }
        Item::Sprite(_) => return None,
        Item::Layer(layer) => {
            let is_all = layer.background.is_opaque();
            let solid = if is_all { layer.view } else { layer.solid.clipped(layer.view) };
            (layer.view.map_rect(solid, layer.onto).rounded(), 0.0)
        }
    };
    Some(opaque.clipped(clip.rounded()).clipped(within))
        .filter(|it| !it.is_empty() && it.area() > least)
}
