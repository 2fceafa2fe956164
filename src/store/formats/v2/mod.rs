//! Version 2 of the files that have one. Like version 1's, these types must never change.

pub mod note;
