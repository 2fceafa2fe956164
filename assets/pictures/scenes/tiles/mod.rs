use super::super::kit::*;
pub const STANDARD: Edition = Edition { seed: 1, season: Season::Summer, light: Light::Noon };
pub fn paint(e: Edition) -> tiny_skia::Pixmap {
    let mut b = Brush::of(e);
    b.fill(&rect(0., 0., WIDTH, HEIGHT), b.pick(&BRIGHTS));
    let _ = (b.season(), b.light());
    b.finish_smooth()
}
