//! Stroked capitals for titles, labels and dials.

use super::super::super::kit::*;

/// The letters A to Z. Each word is one stroke, as pairs of x (0 to 4) and y (0 to 6) digits.
const ALPHABET: &str = "062046 1434,003041423303 334445360600,4130100105163645,00204244260600,\
    40000646 0333,400006 0333,41301001051636454323,0006 4046 0343,2026 1030 1636,3035261605,\
    0006 400346,000646,0600244046,06004640,100105163645413010,06003041423303,\
    100105163645413010 2447,06003041423303 2346,413010010213334445361605,0040 2026,000516364540,\
    002640,0016223640,0046 4006,002340 2326,00400646";

pub const NUMERALS: [&str; 12] =
    ["I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX", "X", "XI", "XII"];

/// Writes capitals and spaces centred on `centre`, as large as fits in `room` (width, height).
pub fn write(b: &mut Brush, text: &str, centre: Spot, room: Spot, colour: Colour) {
    let length = text.len() as f32 * 5.8 - 1.8;
    let scale = (room.0 / length).min(room.1 / 6.);
    for (i, letter) in text.bytes().enumerate().filter(|(_, letter)| *letter != b' ') {
        let strokes = ALPHABET.split(',').nth(usize::from(letter - b'A')).unwrap_or_default();
        let place = |pair: &[u8]| {
            let x = f32::from(pair[0] - b'0') + i as f32 * 5.8 - length / 2.;
            (centre.0 + x * scale, centre.1 + (f32::from(pair[1] - b'0') - 3.) * scale)
        };
        for stroke in strokes.split(' ') {
            b.line(&polyline(stroke.as_bytes().chunks(2).map(place)), 0.9 * scale, colour);
        }
    }
}
