//! The built-in puzzle pictures, painted at build time from fixed random seeds. The first four are
//! busy scenes of 3072 by 2048 pixels. The rest are the gentle pictures, each
//! with one large subject, at 1920 by 1280.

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

/// Every picture by name, in the order a player meets them.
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
