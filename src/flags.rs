//! Value parsers that several command-line flags share.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};

use crate::picture;

/// Parses a path argument. A `file:` URI is converted to its path, unless a file has that very
/// name.
pub fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new()
        .map(|name| if name.exists() { name } else { picture::local_path(name) })
}

pub fn pair(text: &str, between: &[char]) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(between)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

pub fn sides(text: &str) -> Option<[u32; 2]> {
    pair(text, &['x', 'X', '×'])
}
