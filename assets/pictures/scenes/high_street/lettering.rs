//! A signwriter's capitals, drawn as strokes on a grid 4 wide and 6 high.

use super::super::super::kit::*;
use super::view::{Area, Face, SOOT};
use tiny_skia::Transform;

/// Each glyph is its character, then SVG commands whose coordinates are single digits.
const GLYPHS: &str = "AM00L26L40M12L32 BM00L06L26C464323L03M23C534020L00 CM45Q3626Q0603Q0020Q3041 \
    DM00L06L16Q4643Q4010L00 EM40L00L06L46M03L33 FM00L06L46M03L33 GM45Q3626Q0603Q0020Q4042L43L23 \
    HM00L06M40L46M03L43 IM20L26M10L30M16L36 JM36L32Q3020Q0001 KM00L06M46L02M24L40 LM06L00L40 \
    MM00L06L22L46L40 NM00L06L40L46 OM20Q0003Q0626Q4643Q4020 PM00L06L26C565222L02 \
    RM00L06L26C565323L03M23L40 SM45Q3626C060423C524020Q1001 TM20L26M06L46 UM06L02Q0020Q4042L46 \
    VM06L20L46 WM06L10L25L30L46 XM00L46M06L40 YM06L23L46M23L20 1M15L26L20M10L30 \
    2M05Q1626C564423L00L40 4M30L36L02L42 7M06L46L10 &M40L14Q0626Q4613Q0201Q2043";

fn outline(letter: char) -> Option<tiny_skia::Path> {
    let glyph = GLYPHS.split_whitespace().find(|glyph| glyph.starts_with(letter))?;
    Some(svg(&glyph.chars().skip(1).flat_map(|symbol| [symbol, ' ']).collect::<String>()))
}

/// Writes `words` in the middle of `area`, as high as the area and no wider.
pub fn write(b: &mut Brush, face: Face, words: &str, [x, y, w, h]: Area, colour: Colour) {
    let pitch = (w / words.len() as f32).min(h * 1.15);
    let left = x + (w - pitch * (words.len() as f32 - 0.34)) / 2.;
    let weight = (h * 0.19).min(pitch * 0.22);
    for (drop, colour) in [(h * 0.05, SOOT.alpha(0.4)), (0., colour)] {
        for (i, letter) in words.chars().enumerate() {
            let start = left + i as f32 * pitch - drop;
            let place = Transform::from_row(pitch / 6., 0., 0., h / 6., start, y - drop);
            if let Some(strokes) = outline(letter).and_then(|path| path.transform(place)) {
                face.line(b, &strokes, weight, colour);
            }
        }
    }
}
