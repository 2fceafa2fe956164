//! The built-in puzzle pictures, which the build script paints. The detailed ones have 3072 by 2048
//! pixels. The simple ones, with one large subject each, have 1920 by 1280.

mod balloons;
mod cat;
mod duck;
mod garden;
mod harbour;
mod kit;
mod lighthouse;
mod motifs;
mod reef;
mod robin;
pub mod scenes;
mod sunflowers;
mod teapot;
mod tractor;

type Painter = fn() -> tiny_skia::Pixmap;

/// The name and painting function of each picture that never varies. `scenes` has the others.
pub const FIXED: [(&str, Painter); 11] = [
    ("harbour", harbour::paint),
    ("reef", reef::paint),
    ("balloons", balloons::paint),
    ("garden", garden::paint),
    ("duck", duck::paint),
    ("robin", robin::paint),
    ("cat", cat::paint),
    ("lighthouse", lighthouse::paint),
    ("tractor", tractor::paint),
    ("sunflowers", sunflowers::paint),
    ("teapot", teapot::paint),
];
