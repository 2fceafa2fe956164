//! Google Takeout's record of a photo: a JSON file beside it, with its caption and whether it is in
//! the bin.

use serde::Deserialize;

use super::edits::split_number;

/// A real record has about a thousand bytes.
pub const MOST_BYTES: u64 = 64 << 10;
const SUFFIX: &str = ".supplemental-metadata";
/// Takeout cuts a record's name to this many characters, before any number and `.json`.
const MOST_NAME_LETTERS: usize = 46;

#[derive(Debug, Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Record {
    pub description: Option<String>,
    trashed: bool,
    in_locked_folder: bool,
}

impl Record {
    /// Whether the photo's owner has deleted it, or locked it away.
    pub fn is_withdrawn(&self) -> bool {
        self.trashed || self.in_locked_folder
    }

    /// A file that is not a record gives an empty one.
    pub fn parse(bytes: &[u8]) -> Record {
        serde_json::from_str(&encoding_rs::UTF_8.decode(bytes).0).unwrap_or_default()
    }
}

/// The names that the record of the photo `name` may have, the likeliest first. For `a(1).jpg` they
/// are `a.jpg.supplemental-metadata(1).json`, `a.jpg(1).json`, and the first of those cut short.
pub fn record_names(name: &str) -> impl Iterator<Item = String> + use<> {
    let (stem, extension) = name.split_at(name.rfind('.').unwrap_or(name.len()));
    let (unnumbered, number) = split_number(stem);
    // The number may also be part of the name that the photo was uploaded with.
    let numbered =
        (!number.is_empty()).then(|| ([unnumbered, extension].concat(), number.to_owned()));
    let readings = [(name.to_owned(), String::new())].into_iter().chain(numbered);
    readings.flat_map(|(name, number)| {
        let whole = name.clone() + SUFFIX;
        let limit = whole.char_indices().nth(MOST_NAME_LETTERS).map(|(at, _)| at);
        let ends = [whole.len(), name.len()].into_iter().chain(limit);
        ends.chain((name.len() + 1..whole.len()).rev())
            .map(move |end| [&whole[..end], &number, ".json"].concat())
    })
}
