//! Bilinear sampling of an atlas page. These sprites rotate only by quarter turns, so a pixel's
//! offset in the page is the sum of one offset for its column and one for its row. The column
//! offsets are computed once for each sprite.

use bytemuck::cast;
use wide::{f32x4, u16x8, u32x4};

use super::image::{Area, Image};
use super::pixels::{Pixel, SHIFTS, WidePixels, mix};
use crate::geometry::{Point, Rect};
use crate::render::backend::Page;
use crate::render::shading::source_corners;

/// One sample along one axis: the offsets of the two texels on either side of it, and the weight of
/// the `far` texel in 256ths.
#[derive(Clone, Copy)]
pub struct Tap {
    near: u32,
    far: u32,
    share: u16,
}

/// The sample positions (see `Tap`) for four adjacent columns. Each weight is stored twice, to
/// match the SIMD lanes of `WidePixels`.
#[derive(Clone, Copy)]
struct Taps {
    near: [u32; 4],
    far: [u32; 4],
    shares: u16x8,
}

/// Maps a sprite's pixel positions to texels of an atlas page, along one axis.
#[derive(Clone, Copy, Default)]
struct Axis {
    /// The position of the sprite's left or top edge in the target image, in pixels.
    edge: f32,
    /// The position in the atlas page that maps to `edge`, in texels.
    start: f32,
    /// Texels per pixel. Negative if the rotation reverses this axis.
    step: f32,
    /// The page's last texel along this axis.
    last: u32,
    /// The distance in the page's buffer from one texel to the next along this axis.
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
    /// Prepares to sample `source`, rotated by `turns` and stretched over `rect`, for the pixels in
    /// `area`.
    pub fn prepare(&mut self, page: &Image, source: Rect, turns: u8, rect: Rect, area: &Area) {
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

    /// The filtered colours of the `index`th group of four pixels in `row`.
    #[inline(always)]
    pub fn colours(&self, page: &Image, row: Tap, index: usize) -> WidePixels {
        let taps = &self.columns[index];
        along(page.pixels(), row.near, taps)
            .towards(along(page.pixels(), row.far, taps), u16x8::splat(row.share))
    }
}

/// Interpolates four samples along one line of texels, which starts at the offset `line`.
#[inline(always)]
fn along(texels: &[Pixel], line: u32, taps: &Taps) -> WidePixels {
    let near = WidePixels::new(gather(texels, line, taps.near));
    near.towards(WidePixels::new(gather(texels, line, taps.far)), taps.shares)
}

#[inline(always)]
fn gather(texels: &[Pixel], line: u32, [a, b, c, d]: [u32; 4]) -> u32x4 {
    let line = &texels[line as usize..];
    u32x4::new([line[a as usize], line[b as usize], line[c as usize], line[d as usize]])
}

/// Samples one channel of a page as signed distances from -0.5 to 0.5. Consecutive pixel rows often
/// lie between the same two lines of texels, so the last two lines are cached.
#[derive(Default)]
pub struct Distances {
    sampler: Sampler,
    shift: u32,
    /// The cached near and far lines: each line's offset in the page (`None` if nothing is cached),
    /// and its distances at the sprite's columns.
    lines: [(Option<u32>, Vec<f32x4>); 2],
}

/// The signed distances to a piece's outline for one row of pixels, held as two lines of texels and
/// the weight that interpolates between them.
pub struct DistanceRow<'a> {
    near: &'a [f32x4],
    far: &'a [f32x4],
    share: f32x4,
}

impl Distances {
    /// Starts a new piece whose distances are in `channel`. The caller must then call `prepare` on
    /// the returned sampler.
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
    /// The distances to the piece's outline for the `index`th group of four pixels in the row.
    #[inline(always)]
    pub fn four(&self, index: usize) -> f32x4 {
        self.near[index] + (self.far[index] - self.near[index]) * self.share
    }
}
