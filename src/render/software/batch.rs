//! The backend that keeps the atlas's pages in memory and draws on the CPU.

use bytemuck::cast;
use wide::u32x4;

use super::image::{Area, Image};
use super::piece::PiecePainter;
use super::pixels::{Pixel, WidePixels, blend_over, pixel};
use super::sampler::Sampler;
use super::tilted;
use crate::geometry::{Point, Rect, xy};
use crate::render::backend::{Backend, Batch, Page, upload_to};
use crate::scene::{Atlas, Colour, Sprite};

/// `flat_colour` checks whether a sprite's image is all one colour only if it has at most this many
/// texels. That is enough for plain fills and the stretched middles of rounded panels.
const MOST_FLAT_TEXELS: usize = 16;

#[derive(Default)]
pub struct Software {
    pages: Vec<Image>,
}

struct SoftwareBatch<'a> {
    pages: &'a [Image],
    target: &'a mut Image,
    origin: Point,
    sampler: Sampler,
    pieces: PiecePainter,
}

impl Backend for Software {
    type Canvas = Image;

    fn upload(&mut self, atlas: &mut Atlas) -> bool {
        upload_to(&mut self.pages, atlas, Image::new)
    }

    fn canvas(&self, size: Point) -> Option<Image> {
        Image::new(size)
    }

    fn batch<'a>(&'a self, target: &'a mut Image, origin: Point) -> impl Batch<Canvas = Image> {
        let (sampler, pieces) = Default::default();
        SoftwareBatch { pages: &self.pages, target, origin, sampler, pieces }
    }
}

impl Batch for SoftwareBatch<'_> {
    type Canvas = Image;

    fn clear(&mut self, clip: Rect, colour: Colour) {
        let Some(area) = self.area(clip, clip) else { return };
        area.rows.clone().for_each(|y| self.target.row_mut(&area, y).fill(pixel(colour.0)));
    }

    fn sprite(&mut self, sprite: &Sprite, clip: Rect) {
        if !sprite.is_drawable(clip, self.pages.len()) {
            return;
        }
        let Some(area) = self.area(sprite.rect, clip) else { return };
        let sprite = sprite.moved(-self.origin);
        match (sprite.outline, sprite.tilt) {
            (Some(outline), _) => {
                self.pieces.draw(self.target, &area, &sprite, outline, self.pages)
            }
            (None, Some(tilt)) => tilted::draw(self.target, &area, &sprite, tilt, self.pages),
            (None, None) => self.art(&sprite, &area),
        }
    }

    fn copy(&mut self, canvas: &Image, from: Rect, onto: Rect, clip: Rect, blend: bool) {
        let Some(area) = self.area(onto, clip) else { return };
        let (onto, last) = (onto.moved(-self.origin), canvas.size() - xy(1.0, 1.0));
        let nearest = |x: usize, y: usize| {
            let at = onto.map(xy(x as f32 + 0.5, y as f32 + 0.5), from);
            (at.x.min(last.x) as usize, at.y.min(last.y) as usize)
        };
        let is_stretched = from.size() != onto.size();
        let columns = area.columns.clone().filter(|_| is_stretched);
        let columns: Vec<usize> = columns.map(|x| nearest(x, 0).0).collect();
        let mut stretched = vec![0; columns.len().next_multiple_of(4)];
        for y in area.rows.clone() {
            let (left, top) = nearest(area.columns.start, y);
            let mut source = canvas.pixels_from(left, top);
            if is_stretched {
                let line = canvas.pixels_from(0, top);
                stretched.iter_mut().zip(&columns).for_each(|(pixel, &x)| *pixel = line[x]);
                source = &stretched;
            }
            if blend {
                let fours = source.as_chunks::<4>().0;
                self.target
                    .paint_row(&area, y, |index, below| blend_over(cast(fours[index]), below));
            } else {
                self.target.row_mut(&area, y).copy_from_slice(&source[..area.columns.len()]);
            }
        }
    }
}

impl SoftwareBatch<'_> {
    fn area(&self, rect: Rect, clip: Rect) -> Option<Area> {
        self.target.area(rect.moved(-self.origin).clipped(clip.moved(-self.origin).rounded()))
    }

    /// Draws a sprite that is not a puzzle piece. Flat colours and unscaled, pixel-aligned sprites
    /// take fast paths, and everything else is filtered.
    fn art(&mut self, sprite: &Sprite, area: &Area) {
        let (page, source) = (&self.pages[usize::from(sprite.source.page)], sprite.source.rect);
        let tint = WidePixels::new(u32x4::splat(pixel(sprite.tint.0)));
        let is_tinted = sprite.tint != Colour::WHITE;
        let tinted =
            |colours: WidePixels| if is_tinted { colours.times(tint) } else { colours }.packed();
        let shift = source.min - sprite.rect.min;
        if let Some(flat) = flat_colour(page, source) {
            let above = tinted(WidePixels::new(u32x4::splat(flat)));
            for y in area.rows.clone() {
                self.target.paint_row(area, y, |_, below| blend_over(above, below));
            }
        } else if sprite.turns == 0
            && source.size() == sprite.rect.size()
            && shift == shift.rounded()
        {
            for y in area.rows.clone() {
                let first = xy(area.columns.start as f32, y as f32) + shift;
                let fours = page.pixels_from(first.x as usize, first.y as usize).as_chunks::<4>().0;
                self.target.paint_row(area, y, |index, below| {
                    blend_over(tinted(WidePixels::new(cast(*fours.get(index)?))), below)
                });
            }
        } else {
            self.sampler.prepare(page, source, sprite.turns, sprite.rect, area);
            for y in area.rows.clone() {
                let row = self.sampler.row(y);
                self.target.paint_row(area, y, |index, below| {
                    blend_over(tinted(self.sampler.colours(page, row, index)), below)
                });
            }
        }
    }
}

/// The colour of `source`, if it is small and every texel that filtering could read is identical.
fn flat_colour(page: &Image, source: Rect) -> Option<Pixel> {
    let Area { columns, rows } = page.area(source.grown(1.0))?;
    if columns.len() * rows.len() > MOST_FLAT_TEXELS {
        return None;
    }
    let mut texels = rows.flat_map(|y| &page.pixels_from(0, y)[columns.clone()]);
    let first = texels.next()?;
    texels.all(|texel| texel == first).then_some(*first)
}
