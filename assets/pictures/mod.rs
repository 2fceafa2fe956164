//! The built-in puzzle pictures, each painted from fixed seeds at 3072 by 2048 pixels.

mod balloons;
mod garden;
mod harbour;
mod kit;
mod motifs;
mod reef;

type Painter = fn() -> tiny_skia::Pixmap;

/// Every picture by name, in the order a player meets them.
pub const ALL: [(&str, Painter); 4] = [
    ("harbour", harbour::paint),
    ("reef", reef::paint),
    ("balloons", balloons::paint),
    ("garden", garden::paint),
];
