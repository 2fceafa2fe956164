//! How photo services and programs lay out the files that they export.

pub mod edits;
pub mod icloud;
pub mod mac_library;
pub mod takeout;
