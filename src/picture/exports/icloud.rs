//! The table `Photo Details.csv`, which lies beside the photos in Apple's copy of an iCloud account.

use serde::Deserialize;

pub const MOST_BYTES: u64 = 16 << 20;

#[derive(Deserialize)]
struct Row {
    #[serde(rename = "imgName")]
    name: String,
    hidden: String,
    deleted: String,
}

/// The file names of the photos that the table marks as deleted or hidden.
pub fn withdrawn_photos(table: &[u8]) -> Vec<String> {
    let rows = csv::Reader::from_reader(table).into_deserialize::<Row>().flatten();
    let is_yes = |cell: &str| cell.trim().eq_ignore_ascii_case("yes");
    rows.filter(|row| is_yes(&row.hidden) || is_yes(&row.deleted)).map(|row| row.name).collect()
}
