//! What the two ways of drawing have in common: GL's shaders, and plain code where there is no GPU.

use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, Sprite, Upload};

/// It holds the atlas's pages.
pub trait Backend {
    /// A picture that can be drawn into.
    type Canvas;

    /// Takes the atlas's new art. Returns whether there was room for it.
    fn upload(&mut self, atlas: &mut Atlas) -> bool;

    /// `None` if there is no room for it.
    fn canvas(&self, size: Point) -> Option<Self::Canvas>;

    /// For drawing the scene from `origin` on.
    fn batch<'a>(
        &'a self,
        canvas: &'a mut Self::Canvas,
        origin: Point,
    ) -> impl Batch<Canvas = Self::Canvas>;
}

/// Some drawing, which is done by the time that this is dropped. Alpha is premultiplied.
pub trait Batch {
    type Canvas;

    fn clear(&mut self, clip: Rect, colour: Colour);

    fn sprite(&mut self, sprite: &Sprite, clip: Rect);

    /// Draws part of a canvas at `onto`, which is whole pixels, unfiltered. Without `blend`, it
    /// replaces what is there.
    fn copy(&mut self, canvas: &Self::Canvas, from: Rect, onto: Rect, clip: Rect, blend: bool);
}

/// One of the atlas's pages, as a backend keeps it.
pub trait Page {
    fn size(&self) -> Point;

    fn put(&mut self, at: [u32; 2], art: &RgbaImage);
}

/// Does [`Backend::upload`]. `new_page` gives `None` if there is no room for one.
pub fn upload_to<P: Page>(
    pages: &mut Vec<P>,
    atlas: &mut Atlas,
    new_page: impl Fn(Point) -> Option<P>,
) -> bool {
    let sizes: Vec<Point> = atlas.page_sizes().map(|[x, y]| xy(x as f32, y as f32)).collect();
    pages.truncate(
        pages.iter().zip(&sizes).take_while(|&(page, &size)| page.size() == size).count(),
    );
    for Upload { page, at, pixels } in atlas.take_uploads() {
        while pages.len() <= usize::from(page) {
            let Some(new) = new_page(sizes[pages.len()]) else { return false };
            pages.push(new);
        }
        pages[usize::from(page)].put(at, &pixels);
    }
    true
}
