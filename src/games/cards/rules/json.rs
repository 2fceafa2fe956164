//! Reads the parts of a game in JSON, which may have been written by hand or by a spreadsheet.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use serde_json::Value;

use super::deal::LAST_DEAL;
use super::moves::Move;

/// Converts numbers such as 1.0 and "1" to integers, because spreadsheets and some languages write
/// whole numbers in those ways.
pub fn make_numbers_whole(json: &mut Value) {
    let number = match json {
        Value::Array(items) => return items.iter_mut().for_each(make_numbers_whole),
        Value::Object(fields) => return fields.values_mut().for_each(make_numbers_whole),
        Value::String(text) => text.trim().parse().ok(),
        _ => json.as_f64(),
    };
    if let Some(whole) = number.filter(|&number: &f64| f64::from(number as u32) == number) {
        *json = (whole as u32).into();
    }
}

/// Takes `key` out of `json` and parses it. `form` describes a valid value, for the error message.
pub fn field<T: DeserializeOwned>(json: &mut Value, key: &str, form: &str) -> Result<T, String> {
    let value = json.get_mut(key).map(Value::take);
    let is_missing = value.is_none();
    serde_json::from_value(value.unwrap_or_default()).map_err(|error| match error.to_string() {
        _ if is_missing => format!("`{key}` is missing; it must be {form}"),
        // Serde's own messages start with "invalid" and name Rust types, so they are replaced.
        text if text.starts_with("invalid ") => format!("`{key}` must be {form}"),
        text => text,
    })
}

/// Takes the optional key `deal` out of `json`. The caller checks that its number is in range.
pub fn deal_number(json: &mut Value) -> Result<Option<u32>, String> {
    field(json, "deal", &format!("a whole number from 1 to {LAST_DEAL}"))
}

/// Takes the optional key `moves` out of `json`. An error names the first move that cannot be read.
pub fn moves<M: DeserializeOwned>(json: &mut Value, form: &str) -> Result<Option<Vec<M>>, String> {
    let read = |(number, step): (usize, Value)| {
        M::deserialize(&step).map_err(|error| format!("move {number}, {step}: {error}"))
    };
    let moves: Option<Vec<Value>> = field(json, "moves", form)?;
    moves.map(|moves| (1..).zip(moves).map(read).collect()).transpose()
}

/// Whether `value` is this word, in any case.
pub fn is_word(value: &Value, word: &str) -> bool {
    value.as_str().is_some_and(|text| text.trim().eq_ignore_ascii_case(word))
}

/// A move is written `"deal"` or `[from, to, cards]`. This is Spider's notation. Patience has its own.
impl Serialize for Move {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match *self {
            Move::Deal => serializer.serialize_str("deal"),
            Move::Shift { from, to, cards } => [from, to, cards].serialize(serializer),
        }
    }
}

impl<'de> Deserialize<'de> for Move {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Move, D::Error> {
        let value = Value::deserialize(deserializer)?;
        if is_word(&value, "deal") {
            return Ok(Move::Deal);
        }
        let wrong = |_| de::Error::custom("a move is \"deal\" or [from, to, cards]");
        let [from, to, cards] = serde_json::from_value(value).map_err(wrong)?;
        Ok(Move::Shift { from, to, cards })
    }
}
