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

/// Parses a number that must be one of `choices`, of which there are at least two.
pub fn number_among<T: Copy + Into<u8>>(text: &str, choices: &[T]) -> Result<T, String> {
    let found = choices.iter().copied().find(|&choice| text.parse() == Ok(choice.into()));
    found.ok_or_else(|| format!("give {}", either(choices)))
}

/// Lists two or more numbers, such as "1, 2 or 4".
pub fn either<T: Copy + Into<u8>>(choices: &[T]) -> String {
    let mut numbers = Vec::from_iter(choices.iter().map(|&choice| choice.into().to_string()));
    let last = numbers.pop().unwrap_or_default();
    format!("{} or {last}", numbers.join(", "))
}
