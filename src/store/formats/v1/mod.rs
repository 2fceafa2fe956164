//! Version 1 of each file format. Users already have such files, so these types must never change.
//! That includes the names of fields in JSON, and the order of fields and variants in postcard.
//! Only the conversions to and from the program's own types may change.

pub mod albums;
pub mod logbook;
pub mod note;
pub mod person;
pub mod window;
