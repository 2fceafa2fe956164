//! The interface shared by the two drawing backends: OpenGL shaders, and a software rasteriser for
//! machines with no GPU.

use image::RgbaImage;

use crate::geometry::{Point, Rect, xy};
use crate::scene::{Atlas, Colour, Sprite, Upload};

/// Draws sprites for the compositor, either on the GPU (`Shaders`) or on the CPU (`Software`). A
/// backend owns the pixels of the atlas's pages.
pub trait Backend {
    /// An off-screen image that can be drawn into.
    type Canvas;

    /// Copies the atlas's newly painted art into the backend's pages. Returns false if there was
    /// not enough memory for a page.
    fn upload(&mut self, atlas: &mut Atlas) -> bool;

    /// Creates a canvas, or returns `None` if the backend cannot make one of this size.
    fn canvas(&self, size: Point) -> Option<Self::Canvas>;

    /// Starts drawing into `canvas`. `origin` is the scene position of the canvas's top left
    /// corner.
    fn batch<'a>(
        &'a self,
        canvas: &'a mut Self::Canvas,
        origin: Point,
    ) -> impl Batch<Canvas = Self::Canvas>;
}

/// A series of drawing commands for one target. They may be queued, but all have been issued by the
/// time the batch is dropped. Alpha is premultiplied.
pub trait Batch {
    type Canvas;

    fn clear(&mut self, clip: Rect, colour: Colour);

    fn sprite(&mut self, sprite: &Sprite, clip: Rect);

    /// Draws the `from` part of `canvas` at `onto`, without filtering. `onto` must be whole pixels.
    /// If `blend` is false, the copy replaces the pixels under it, whatever its alpha.
    fn copy(&mut self, canvas: &Self::Canvas, from: Rect, onto: Rect, clip: Rect, blend: bool);

    /// Call this before drawing in another part of the target. The GPU backend then sends the
    /// commands so far, because a tiling GPU loads and stores every pixel in the bounding box of
    /// the commands that it receives together.
    fn end_area(&mut self) {}
}

/// The pixels of one atlas page, as a backend stores them.
pub trait Page {
    fn size(&self) -> Point;

    /// Writes `art` into the page with its top left corner at the texel `at`.
    fn put(&mut self, at: [u32; 2], art: &RgbaImage);
}

/// Implements [`Backend::upload`] for both backends. `new_page` creates a page of the given size,
/// or returns `None` if there is not enough memory.
pub fn upload_to<P: Page>(
    pages: &mut Vec<P>,
    atlas: &mut Atlas,
    new_page: impl Fn(Point) -> Option<P>,
) -> bool {
    let sizes: Vec<Point> = atlas.page_sizes().map(|[x, y]| xy(x as f32, y as f32)).collect();
    // The atlas may have replaced its pages with ones of another size. Drop the backend's pages
    // from the first whose size no longer matches.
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
