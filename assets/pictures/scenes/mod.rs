//! The scenes that vary with an `Edition`. The build script paints the standard edition of each, and
//! the program paints a new edition of one of them for each puzzle of the day.

mod bookshelf;
mod botanical;
mod canal;
mod high_street;
mod lily_pond;
mod market;
mod quilt;
mod railway;
mod stained_glass;
mod tiles;
mod village;
mod woodblock;

use super::kit::Edition;

pub struct Scene {
    pub name: &'static str,
    /// The edition that is built into the program.
    pub standard: Edition,
    pub paint: fn(Edition) -> tiny_skia::Pixmap,
}

/// The scenes, in the order in which they become the puzzle of the day. The order gives a change of
/// style each day.
pub const SCENES: [Scene; 12] = [
    Scene { name: "village", standard: village::STANDARD, paint: village::paint },
    Scene { name: "stained-glass", standard: stained_glass::STANDARD, paint: stained_glass::paint },
    Scene { name: "high-street", standard: high_street::STANDARD, paint: high_street::paint },
    Scene { name: "botanical", standard: botanical::STANDARD, paint: botanical::paint },
    Scene { name: "railway", standard: railway::STANDARD, paint: railway::paint },
    Scene { name: "quilt", standard: quilt::STANDARD, paint: quilt::paint },
    Scene { name: "canal", standard: canal::STANDARD, paint: canal::paint },
    Scene { name: "lily-pond", standard: lily_pond::STANDARD, paint: lily_pond::paint },
    Scene { name: "bookshelf", standard: bookshelf::STANDARD, paint: bookshelf::paint },
    Scene { name: "woodblock", standard: woodblock::STANDARD, paint: woodblock::paint },
    Scene { name: "market", standard: market::STANDARD, paint: market::paint },
    Scene { name: "tiles", standard: tiles::STANDARD, paint: tiles::paint },
];
