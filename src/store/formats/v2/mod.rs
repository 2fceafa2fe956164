//! Version 2 of the file formats that have changed since version 1. Users already have such files,
//! so these types must never change.

pub mod note;
