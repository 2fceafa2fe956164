//! The sky, with clouds made from fractal noise.

use super::super::super::kit::*;
use super::view::*;
use tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Transform};

const TILE: usize = 64;
/// The side of one pixel of the sky, in canvas units. Clouds are soft enough to be enlarged.
const PIXEL: f32 = 1.5;

pub fn clouds(b: &Brush, view: &View) -> Pixmap {
    let lattice: Vec<f32> = (0..TILE * TILE).map(|_| b.jitter(1.)).collect();
    let noise = |x: f32, y: f32| {
        let ease = |t: f32| t * t * (3. - 2. * t);
        let (column, row) = (x as usize, y as usize);
        let (u, v) = (ease(x - column as f32), ease(y - row as f32));
        let at = |dx, dy| lattice[(row + dy) % TILE * TILE + (column + dx) % TILE];
        lerp(lerp(at(0, 0), at(1, 0), u), lerp(at(0, 1), at(1, 1), u), v)
    };
    let (width, height) = ((WIDTH / PIXEL) as usize, (HORIZON / PIXEL) as usize + 3);
    let mut density = Vec::with_capacity(width * height);
    for i in 0..width * height {
        let (x, y) = ((i % width) as f32 * PIXEL, (i / width) as f32 * PIXEL);
        // The clouds lie on a horizontal plane, so they shrink and flatten towards the horizon.
        let away = 800. / (800. - y);
        let (u, v) = ((x - view.centre) * away.sqrt() / 150. + 40., away.ln() * 9.5);
        let mut sum = noise(u, v);
        for (pitch, weight) in [(2.1, 0.75), (4.7, 0.42), (10.3, 0.2), (23., 0.09)] {
            sum += weight * (0.38 - noise(u * pitch + v, v * pitch + 7.).abs()) * 1.3;
        }
        density.push(sum);
    }
    let mut sky = Pixmap::new(width as u32, height as u32).expect("the sky has a size");
    let lit = view.sun.light(if view.lamps > 0.5 { 0.2 } else { 0.62 });
    for (i, pixel) in sky.data_mut().chunks_exact_mut(4).enumerate() {
        let clear = ramp(&view.sky, (i / width) as f32 * PIXEL / (HORIZON - 110.));
        let sunward = |step: usize| {
            density[i] - density[i.saturating_sub(step * width + step / 2).max(i % width)]
        };
        let shine = 0.56 + 0.26 * sunward(3) + 0.3 * sunward(14) - 0.3 * density[i];
        let cloud = ramp(
            &[clear.mix(0x7c74a4, 0.6), view.sky[2].mix(0xc0a8bc, 0.4), lit, lit.light(0.5)],
            1.25 * shine,
        );
        let cover = ((density[i] - 0.05) * 3.).clamp(0., 0.72)
            + ((density[i] + 0.7) * 0.25).clamp(0., 0.24);
        let [_, red, green, blue] = clear.mix(cloud, cover).to_be_bytes();
        pixel.copy_from_slice(&[red, green, blue, u8::MAX]);
    }
    sky
}

/// Puts `sky` behind everything in `picture`, upside down if the view is mirrored.
pub fn put_behind(picture: &mut Pixmap, sky: &Pixmap, view: &View) {
    let unit = picture.width() as f32 / WIDTH;
    let (top, down) = if view.mirrored { (2. * HORIZON, -PIXEL) } else { (0., PIXEL) };
    let place = Transform::from_row(PIXEL, 0., 0., down, 0., top).post_scale(unit, unit);
    let paint = PixmapPaint {
        blend_mode: BlendMode::DestinationOver,
        quality: FilterQuality::Bilinear,
        opacity: 1.,
    };
    picture.draw_pixmap(0, 0, sky.as_ref(), &paint, place, None);
}
