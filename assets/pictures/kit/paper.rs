//! A final filter that makes clean vector shapes look like paint on rough paper.

use super::{lerp, rng::Rng};
use tiny_skia::Pixmap;

const TILE: usize = 256;

/// Distorts every edge slightly, then adds paper grain and uneven pigment.
pub fn roughen(clean: &Pixmap) -> Pixmap {
    let rng = Rng::new(1);
    let lattice: Vec<f32> = (0..TILE * TILE).map(|_| rng.jitter(1.)).collect();
    let noise = |x: f32, y: f32| {
        let (column, row) = (x as usize, y as usize);
        let (u, v) = (x - column as f32, y - row as f32);
        let at = |dx, dy| lattice[(row + dy) % TILE * TILE + (column + dx) % TILE];
        lerp(lerp(at(0, 0), at(1, 0), u), lerp(at(0, 1), at(1, 1), u), v)
    };
    let (width, height) = (clean.width() as usize, clean.height() as usize);
    let source = clean.data();
    let mut rough = clean.clone();
    for (row, line) in rough.data_mut().chunks_exact_mut(width * 4).enumerate() {
        for (column, pixel) in line.chunks_exact_mut(4).enumerate() {
            let (x, y) = (column as f32, row as f32);
            let (sway, sag) = (noise(x / 17., y / 17.), noise(x / 19. + 90., y / 19.));
            let from_x = (x + 1.2 * sway).clamp(0., width as f32 - 1.01);
            let from_y = (y + 1.2 * sag).clamp(0., height as f32 - 1.01);
            let (left, top) = (from_x as usize, from_y as usize);
            let (u, v) = (from_x - left as f32, from_y - top as f32);
            let grain = 5.5 * noise(x / 2.6, y / 2.1) + 2. * (sway - sag);
            for (channel, value) in pixel[..3].iter_mut().enumerate() {
                let at = |dx, dy| f32::from(source[((top + dy) * width + left + dx) * 4 + channel]);
                let paint = lerp(lerp(at(0, 0), at(1, 0), u), lerp(at(0, 1), at(1, 1), u), v);
                *value = (paint + grain) as u8;
            }
            pixel[3] = u8::MAX;
        }
    }
    rough
}
