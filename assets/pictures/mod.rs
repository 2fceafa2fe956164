//! The built-in puzzle pictures, painted at build time from fixed random seeds. The first four are
//! busy scenes of 3072 by 2048 pixels. The rest, called the gentle pictures, are simple scenes of
//! 1920 by 1280 pixels with one large subject each.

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
mod sunflowers;
mod teapot;
mod tractor;

type Painter = fn() -> tiny_skia::Pixmap;

/// Each picture's name and painting function, in the order that players see them.
pub const ALL: [(&str, Painter); 11] = [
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
