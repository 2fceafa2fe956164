//! Version 1 of each file. Users have these files, so the types must never change: not a name in
//! JSON, nor the order of fields and variants in postcard. Only their conversions may.

pub mod logbook;
pub mod note;
pub mod window;
