//! The table of when and for how long each person has played, as CSV for a spreadsheet.

use crate::store::{Journal, Store, Visits};

/// `headings` are the translated names of the columns: the name, the start and the minutes.
pub fn csv(store: &Store, headings: &[String; 3]) -> Vec<u8> {
    // Without a byte order mark, Excel reads the accents in names wrongly.
    let mut table = csv::Writer::from_writer("\u{feff}".as_bytes().to_vec());
    let mut rows = vec![headings.clone()];
    for person in store.people().list() {
        let visits = Journal::<Visits>::read_in(&store.people().folder_of(person.id)).0;
        rows.extend(visits.into_iter().rev().map(|visit| {
            // The date may come from a parcel, so it too could be anything.
            let began = visit.began.replace(|it| !matches!(it, '0'..='9' | '-' | ':' | ' '), "");
            let began = began.trim_start_matches(['-', ' ']).to_owned();
            [as_text(&person.name), began, visit.minutes().to_string()]
        }));
    }
    rows.iter().for_each(|row| table.write_record(row).expect("memory can be written"));
    table.into_inner().expect("memory can be written")
}

/// Puts an apostrophe before a name that a spreadsheet would take for a formula, a number, a date or a
/// truth value.
fn as_text(name: &str) -> String {
    let is_word =
        name.starts_with(char::is_alphabetic) && !name.contains(|it: char| it.is_numeric());
    let truths = ["true", "false", "wahr", "falsch", "vrai", "faux", "verdadero", "falso"];
    // Where semicolons divide the columns, one in a name would start a cell.
    let name = name.replace(';', ",");
    if is_word && !truths.contains(&&*name.to_lowercase()) { name } else { format!("'{name}") }
}
