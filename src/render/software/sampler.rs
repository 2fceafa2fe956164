//! Reads a page between its texels. A sprite is upright or turned by quarters, so where a pixel
//! lies in the page is an offset for its column plus one for its row.

use bytemuck::cast;
use wide::{f32x4, u16x8, u32x4};

use super::image::{Area, Image};
use super::pixels::{Pixel, SHIFTS, Spread, mix};
use crate::geometry::{Point, Rect};
use crate::render::backend::Page;
use crate::render::shading::source_corners;

/// The offsets of the texels on either side of a place, and the second's share in 256ths.
#[derive(Clone, Copy)]
pub struct Tap {
    near: u32,
    far: u32,
    share: u16,
}

/// For four columns. Each share is there twice, to suit a `Spread`.
#[derive(Clone, Copy)]
struct Taps {
    near: [u32; 4],
    far: [u32; 4],
    shares: u16x8,
}

/// How one of a sprite's sides runs through the page.
#[derive(Clone, Copy, Default)]
struct Axis {
    /// Where the side starts, in pixels and in texels.
    edge: f32,
    start: f32,
    /// Texels to a pixel.
    step: f32,
    last: u32,
    /// The offset from a texel to the next.
    stride: u32,
}

impl Axis {
    #[inline(always)]
    fn tap(&self, pixel: usize) -> Tap {
        let place = self.start + self.step * (pixel as i32 as f32 + 0.5 - self.edge) - 0.5;
        let fine = ((256.0 * place + 0.5) as i32).clamp(0, 256 * self.last as i32) as u32;
        let (near, share) = (fine / 256, (fine % 256) as u16);
        Tap { near: near * self.stride, far: self.last.min(near + 1) * self.stride, share }
    }
}

#[derive(Default)]
pub struct Sampler {
    columns: Vec<Taps>,
    down: Axis,
}

impl Sampler {
    /// For a sprite at `rect` that shows `source`, of which `area` is to be drawn.
    pub fn aim(&mut self, page: &Image, source: Rect, turns: u8, rect: Rect, area: &Area) {
        let [first, _, opposite, _] = source_corners(source, turns);
        let axis = |is_x: bool, edge: f32, length: f32| {
            let side = |point: Point| if is_x { point.x } else { point.y };
            let (start, stride) = (side(first), if is_x { 1 } else { page.width() as u32 });
            let (step, last) = ((side(opposite) - start) / length, side(page.size()) as u32 - 1);
            Axis { edge, start, step, last, stride }
        };
        let is_sideways = !turns.is_multiple_of(2);
        let across = axis(!is_sideways, rect.min.x, rect.width());
        self.down = axis(is_sideways, rect.min.y, rect.height());
        self.columns.clear();
        self.columns.extend(area.columns.clone().step_by(4).map(|x| {
            let [a, b, c, d] =
                [across.tap(x), across.tap(x + 1), across.tap(x + 2), across.tap(x + 3)];
            Taps {
                near: [a.near, b.near, c.near, d.near],
                far: [a.far, b.far, c.far, d.far],
                shares: cast([[a.share; 2], [b.share; 2], [c.share; 2], [d.share; 2]]),
            }
        }));
    }

    #[inline(always)]
    pub fn row(&self, y: usize) -> Tap {
        self.down.tap(y)
    }

    /// For the four pixels of this number in a row.
    #[inline(always)]
    pub fn colours(&self, page: &Image, row: Tap, index: usize) -> Spread {
        let taps = &self.columns[index];
        along(page.pixels(), row.near, taps)
            .towards(along(page.pixels(), row.far, taps), u16x8::splat(row.share))
    }
}

#[inline(always)]
fn along(texels: &[Pixel], line: u32, taps: &Taps) -> Spread {
    let near = Spread::new(gather(texels, line, taps.near));
    near.towards(Spread::new(gather(texels, line, taps.far)), taps.shares)
}

#[inline(always)]
fn gather(texels: &[Pixel], line: u32, [a, b, c, d]: [u32; 4]) -> u32x4 {
    let line = &texels[line as usize..];
    u32x4::new([line[a as usize], line[b as usize], line[c as usize], line[d as usize]])
}

/// Reads one channel, as distances from -0.5 to 0.5. Rows that lie between the same lines of the
/// page share the work along those.
#[derive(Default)]
pub struct Distances {
    sampler: Sampler,
    shift: u32,
    /// Each with its offset.
    lines: [(Option<u32>, Vec<f32x4>); 2],
}

/// The distances of one row of pixels.
pub struct DistanceRow<'a> {
    near: &'a [f32x4],
    far: &'a [f32x4],
    share: f32x4,
}

impl Distances {
    /// The sampler must then be aimed.
    pub fn start(&mut self, channel: u8) -> &mut Sampler {
        self.shift = SHIFTS[usize::from(channel)];
        self.lines.iter_mut().for_each(|(offset, _)| *offset = None);
        &mut self.sampler
    }

    #[inline]
    pub fn row(&mut self, page: &Image, y: usize) -> DistanceRow<'_> {
        let Tap { near, far, share } = self.sampler.row(y);
        if self.lines[1].0 == Some(near) || self.lines[0].0 == Some(far) {
            self.lines.swap(0, 1);
        }
        for ((offset, line), wanted) in self.lines.iter_mut().zip([near, far]) {
            if offset.replace(wanted) != Some(wanted) {
                let (texels, shift, level) = (page.pixels(), self.shift, u32x4::splat(0xff));
                line.resize(self.sampler.columns.len(), f32x4::ZERO);
                for (distances, taps) in line.iter_mut().zip(&self.sampler.columns) {
                    let near = gather(texels, wanted, taps.near) >> shift & level;
                    let far = gather(texels, wanted, taps.far) >> shift & level;
                    let mixed = f32x4::from_i32x4(cast(mix(cast(near), cast(far), taps.shares)));
                    *distances = mixed * (1.0 / (255.0 * 256.0)) - 0.5;
                }
            }
        }
        let share = f32x4::splat(f32::from(share) / 256.0);
        DistanceRow { near: &self.lines[0].1, far: &self.lines[1].1, share }
    }
}

impl DistanceRow<'_> {
    #[inline(always)]
    pub fn four(&self, index: usize) -> f32x4 {
        self.near[index] + (self.far[index] - self.near[index]) * self.share
    }
}
