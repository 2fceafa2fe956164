//! Chalked lettering and price slates.

use super::super::super::kit::*;
use super::{space::*, studio::*};

/// Each glyph is its character and then its strokes. A stroke is a run of digit pairs, which are
/// points on a grid 4 wide and 6 high.
const GLYPHS: &str = "A002640 1232,B00063645443303 3342413000,C4536160501103041,D00062645412000,\
    E46060040 0333,F460600 0333,G45361605011030414323,H0006 4046 0343,I2026 1636 1030,\
    J3631201001,K0006 460240,L060040,M0006224640,N00064046,O100105163645413010,P00063645443303,\
    Q100105163645413010 2240,R00063645443303 2340,S453616050413334241301001,T2026 0646,\
    U060110304146,V062046,W0610243046,Y0623 462320,Z06460040,1142620,205163645440040,\
    30516364544334241301001 2333,430360242,54606043443413000,\
    81304051636454433130201103041423313,91030414536160504133344,0100105163645413010,.2021";

/// Writes `text` centred on `middle`, in capitals `height` units tall.
pub fn write(s: &mut Studio, text: &str, middle: V, height: f32, colour: Colour) {
    let unit = height / 6.;
    for (i, letter) in text.chars().enumerate() {
        let Some(glyph) = GLYPHS.split(',').find_map(|g| g.strip_prefix(letter)) else { continue };
        let left = (i as f32 - text.len() as f32 / 2.) * 4.7;
        let start = middle + V(left, s.jitter(0.25) - 3., 0.) * unit;
        let point = |pair: &[u8]| {
            let (x, y) = (f32::from(pair[0] - b'0'), f32::from(pair[1] - b'0'));
            start + V(0.8 * x + 0.12 * y, y, 0.) * unit
        };
        for stroke in glyph.split(' ') {
            let points: Vec<V> = stroke.as_bytes().chunks(2).map(point).collect();
            for pair in points.windows(2) {
                let overlap = (pair[1] - pair[0]).unit() * (unit * 0.2);
                s.rod(pair[0] - overlap, pair[1] + overlap, unit * 0.42, LUMINOUS, colour);
            }
        }
    }
}

/// A framed slate centred on the origin.
pub fn board(s: &mut Studio, width: f32, height: f32) {
    s.sheet((20, 12), MATT, &|u, v| {
        let dust = 0.08 + 0.07 * noise(5. * u + width, 7. * v + 3. * u);
        (V(width * (u - 0.5), height * (v - 0.5), 0.), 0x1c242c.mix(0xd0e0e8, dust))
    });
    let (x, y) = (width / 2. + 3., height / 2. + 3.);
    for side in [0., 1.] {
        s.plank(V(-x, lerp(-y, y - 4., side), 3.), V(2. * x, 4., 3.), 0xd8a868);
        s.plank(V(lerp(-x, x - 4., side), -y, 3.1), V(4., 2. * y, 3.), 0xd8a868);
    }
}

pub fn price(s: &mut Studio, place: V, name: &str) {
    s.put(place, 1., V(-0.2, 0., s.jitter(0.1)), |s| {
        board(s, 18. + 9. * name.len() as f32, 41.);
        write(s, name, V(0., 9., 1.), 11., 0xf0ece0);
        let cost = format!("{}.{}", 1 + s.below(3), s.pick(&[20, 25, 40, 50, 80, 95]));
        write(s, &cost, V(0., -9., 1.), 13., s.pick(&[0xf8e088, 0xf8b8b8, 0xb8e8e0]));
    });
}
