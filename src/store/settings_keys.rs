//! How each setting is named and spelt in TOML. Users' files hold these words, so none may change.

use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use toml_edit::Value;

use super::hours::Opening;
use super::settings::{
    Aids, Games, MOST_DIGITS, MOST_GENTLE_PIECES, MOST_SECONDS, Settings, TableColour,
};
use crate::puzzle::{CutKind, MOST_PIECES, Style};
use crate::scene::Calibration;
use crate::spider::{CardBack, Grade, Suits};

const PIECES: RangeInclusive<u64> = 2..=MOST_PIECES as u64;

pub struct SettingKey {
    /// Those of the `[kiosk]` table start with `kiosk.`.
    pub name: &'static str,
    /// Takes the folder that paths start from. An error says what the value must be.
    pub read: fn(&mut Settings, &Value, &Path) -> Result<(), String>,
    /// `None` leaves the key out.
    pub write: fn(&Settings) -> Option<Value>,
}

/// Takes a key's name in the file, its field, and a function to read it and one to write it.
macro_rules! key {
    ($name:literal, $($field:ident).+) => {
        key!($name, $($field).+, |value, _| flag(value), |&flag| Some(Value::from(flag)))
    };
    ($name:literal, $($field:ident).+, one of $words:expr) => {
        key!($name, $($field).+, |value, _| choice(value, &$words), |it| word(it, &$words))
    };
    ($name:literal, $($field:ident).+, $read:expr, $write:expr) => {
        SettingKey {
            name: $name,
            read: |settings, value, folder| {
                let read: fn(&Value, &Path) -> Result<_, String> = $read;
                read(value, folder).map(|read| settings.$($field).+ = read)
            },
            write: |settings| Some(&settings.$($field).+).and_then($write),
        }
    };
}

const STYLES: [(&str, Style); 2] = [("jigsaw", Style::Jigsaw), ("tiles", Style::Tiles)];
const GAMES: [(&str, Games); 3] =
    [("both", Games::Both), ("puzzle", Games::Puzzle), ("spider", Games::Spider)];
const TURNS: [(&str, u8); 4] = [("0", 0), ("90", 1), ("180", 2), ("270", 3)];
const ADVISORS: [(&str, bool); 2] = [("solver", false), ("coach", true)];

pub const KEYS: [SettingKey; 59] = [
    key!("style", style, one of STYLES),
    key!("cut", cut, one of CutKind::NAMES),
    key!("pieces", pieces, |value, _| pieces(value), |&count| integer(count)),
    key!("rotation", rotation),
    key!("strict", strict),
    key!("pointing_hints", pointing_hints),
    key!("hide_bar", hide_bar),
    key!("wide_trays", wide_trays),
    key!("table_colour", table_colour, one of TableColour::NAMES),
    key!("box_picture", box_picture),
    key!("box_x", box_x, |value, _| number(value, 0..=100).map(|it| it as u8), |&it| integer(it)),
    key!("box_y", box_y, |value, _| number(value, 0..=100).map(|it| it as u8), |&it| integer(it)),
    key!("box_width", box_width, |value, _| number(value, 10..=100).map(|it| it as u8), |&it| {
        integer(it)
    }),
    key!("suits", suits, |value, _| suits(value), |&suits| integer(suits as u8)),
    key!("any_deal", any_deal),
    key!("grade", grade, one of Grade::CHOICES),
    key!("relaxed_deal", relaxed_deal),
    key!("hints", coach, one of ADVISORS),
    key!("best_column", best_column),
    key!("hide_score", hide_score),
    key!("card_back", card_back, one of CardBack::NAMES),
    key!("felt", felt, one of TableColour::NAMES),
    key!("four_colours", four_colours),
    key!("left_handed", left_handed),
    key!("large_text", large_text),
    key!("high_contrast", high_contrast),
    key!("reduced_motion", reduced_motion),
    key!("sound", sound),
    key!("volume", volume, |value, _| number(value, 0..=200).map(|it| it as u8), |&it| integer(it)),
    key!("draw_pointer", draw_pointer),
    key!("language", language, |value, _| text(value), text_value),
    key!("games", games, one of GAMES),
    key!("folders", folders, folders, |all| paths_value(all)),
    key!("piece_counts", piece_counts, |value, _| counts(value), |all| counts_value(all)),
    key!("title", title, |value, _| text(value), text_value),
    key!("phone", phone),
    key!("phone_address", phone_address, address, |&it| Some(Value::from(it?.to_string()))),
    key!("gentle", gentle),
    key!("gentle_pieces", gentle_pieces, |value, _| gentle_pieces(value), |&count| integer(count)),
    key!("tap_to_place", aids.tap_to_place),
    key!("choose_column", aids.choose_column),
    key!("scan", aids.scan, aid_time, aid_time_value),
    key!("two_switches", aids.two_switches),
    key!("dwell", aids.dwell, aid_time, aid_time_value),
    key!("hold_time", aids.hold_time, aid_time, aid_time_value),
    key!("ignore_repeats", aids.ignore_repeats, aid_time, aid_time_value),
    key!("speak", aids.speak),
    key!("kiosk.idle", kiosk.idle, |value, _| seconds(value, 1), |&it| integer(it)),
    key!("kiosk.warning", kiosk.warning, |value, _| seconds(value, 0), |&it| integer(it)),
    key!("kiosk.keep_game", kiosk.keep_game),
    key!("kiosk.lock_gentle", kiosk.lock_gentle),
    key!("kiosk.sleep", kiosk.sleep, |value, _| seconds_or_never(value), |&it| integer(it?)),
    key!("kiosk.hours", kiosk.hours, |value, _| hours(value), |all| hours_value(all)),
    key!(
        "kiosk.clock_shift",
        kiosk.clock_shift,
        |value, _| number(value, 0..=7 * 24 * 60 - 1),
        |&it| integer(it)
    ),
    key!(
        "kiosk.clock_shift_lasts",
        kiosk.clock_shift_lasts,
        |value, _| flag(value).map(Some),
        |&it| { it.map(Value::from) }
    ),
    key!("kiosk.exit_code", kiosk.exit_code, |value, _| digits(value), text_value),
    key!("kiosk.rotate", kiosk.turns, one of TURNS),
    key!("kiosk.touch", kiosk.touch, |value, _| calibration(value), |&it| calibration_value(it)),
    key!("kiosk.sticks", kiosk.sticks, folders, |all| paths_value(all)),
];

/// A single value as it was meant, with or without quotes.
fn spelling(value: &Value) -> String {
    let bare = || value.clone().decorated("", "").to_string();
    value.as_str().map_or_else(bare, |text| text.trim().to_lowercase())
}

fn flag(value: &Value) -> Result<bool, String> {
    spelling(value).parse().map_err(|_| "true or false".to_owned())
}

fn word<T: PartialEq>(choice: &T, words: &[(&str, T)]) -> Option<Value> {
    words.iter().find(|(_, other)| other == choice).map(|&(word, _)| word.into())
}

fn choice<T: Copy>(value: &Value, words: &[(&str, T)]) -> Result<T, String> {
    let found = words.iter().find(|(word, _)| *word == spelling(value));
    let all = || words.iter().map(|&(word, _)| word).collect::<Vec<_>>();
    found.map(|&(_, choice)| choice).ok_or_else(|| format!("one of \"{}\"", all().join("\", \"")))
}

fn seconds(value: &Value, least: u64) -> Result<u64, String> {
    number(value, least..=MOST_SECONDS)
}

fn seconds_or_never(value: &Value) -> Result<Option<u64>, String> {
    match spelling(value).as_str() {
        "" | "never" => Ok(None),
        _ => seconds(value, 0).map(Some),
    }
}

fn address(value: &Value, _: &Path) -> Result<Option<SocketAddr>, String> {
    let text = spelling(value);
    let address = text.parse().or_else(|_| text.parse().map(|host: IpAddr| (host, 0).into()));
    match address.ok().filter(|address: &SocketAddr| !address.ip().is_unspecified()) {
        None if !text.is_empty() => Err(
            "one of this machine's addresses, such as \"192.168.1.20\" or \"192.168.1.20:8080\""
                .to_owned(),
        ),
        address => Ok(address),
    }
}

fn calibration(value: &Value) -> Result<Calibration, String> {
    let numbers: Option<Vec<f32>> =
        list(value).into_iter().map(|it| spelling(it).parse().ok()).collect();
    let calibration = numbers.and_then(|numbers| Calibration::new(numbers.try_into().ok()?));
    calibration.ok_or_else(|| {
        "the six numbers of a calibration matrix, such as [1, 0, 0, 0, 1, 0]".to_owned()
    })
}

fn calibration_value(calibration: Calibration) -> Option<Value> {
    let short = |number: f32| number.to_string().parse::<f64>().ok();
    calibration.numbers().into_iter().map(short).collect()
}

fn aid_time(value: &Value, _: &Path) -> Result<u64, String> {
    Aids::parse_time(&spelling(value))
}

fn aid_time_value(time: &u64) -> Option<Value> {
    Some((*time as f64 / 1000.0).into())
}

pub fn number(value: &Value, range: RangeInclusive<u64>) -> Result<u64, String> {
    let whole = value.as_integer().or_else(|| spelling(value).parse().ok());
    let fitting = whole.and_then(|whole| whole.try_into().ok()).filter(|it| range.contains(it));
    fitting.ok_or_else(|| format!("a whole number from {} to {}", range.start(), range.end()))
}

fn integer(number: impl TryInto<i64>) -> Option<Value> {
    number.try_into().ok().map(Value::from)
}

fn pieces(value: &Value) -> Result<usize, String> {
    number(value, PIECES).map(|count| count as usize)
}

fn gentle_pieces(value: &Value) -> Result<usize, String> {
    let count = number(value, 0..=MOST_GENTLE_PIECES as u64).ok().filter(|&count| count != 1);
    count.map(|count| count as usize).ok_or_else(|| format!("0, or from 2 to {MOST_GENTLE_PIECES}"))
}

fn suits(value: &Value) -> Result<Suits, String> {
    let suits = number(value, 1..=4).ok().and_then(|count| Suits::try_from(count as u8).ok());
    suits.ok_or_else(|| "1, 2 or 4".to_owned())
}

/// Empty text means none, which lets a config file take back the user's setting.
fn text(value: &Value) -> Result<Option<String>, String> {
    let text = value.as_str().ok_or("text in quotes")?.trim();
    Ok((!text.is_empty()).then(|| text.to_owned()))
}

fn text_value(text: &Option<String>) -> Option<Value> {
    text.as_ref().map(Value::from)
}

fn digits(value: &Value) -> Result<Option<String>, String> {
    let code = spelling(value);
    if code.len() > MOST_DIGITS || !code.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(format!("up to {MOST_DIGITS} digits, such as \"0451\""));
    }
    Ok((!code.is_empty()).then_some(code))
}

/// A single value serves as a list of one.
fn list(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| vec![value], |array| array.iter().collect())
}

fn counts(value: &Value) -> Result<Vec<usize>, String> {
    let counts: Result<Vec<usize>, _> = list(value).into_iter().map(pieces).collect();
    let counts = counts.ok().filter(|counts| !counts.is_empty());
    counts.ok_or_else(|| format!("a list of whole numbers from 2 to {MOST_PIECES}"))
}

fn counts_value(counts: &[usize]) -> Option<Value> {
    counts.iter().map(|&count| integer(count)).collect()
}

fn hours(value: &Value) -> Result<Vec<Opening>, String> {
    let opening = |value: &Value| Opening::parse(value.as_str().unwrap_or_default());
    list(value).into_iter().map(opening).collect::<Result<_, _>>().map_err(str::to_owned)
}

fn hours_value(hours: &[Opening]) -> Option<Value> {
    Some(hours.iter().map(Opening::to_string).collect())
}

fn folders(value: &Value, base: &Path) -> Result<Vec<PathBuf>, String> {
    let folder = |value: &Value| {
        let byte = |value: &Value| u8::try_from(value.as_integer()?).ok();
        let path = match value {
            Value::Array(bytes) => {
                OsString::from_vec(bytes.iter().map(byte).collect::<Option<_>>()?)
            }
            _ => value.as_str()?.into(),
        };
        let path = PathBuf::from(Some(path).filter(|path| !path.is_empty())?);
        match path.strip_prefix("~") {
            Ok(rest) => Some(dirs::home_dir()?.join(rest)),
            Err(_) => Some(base.join(path)),
        }
    };
    let folders: Option<_> = list(value).into_iter().map(folder).collect();
    folders.ok_or_else(|| "a list of folders, each in quotes".to_owned())
}

fn paths_value(paths: &[PathBuf]) -> Option<Value> {
    Some(paths.iter().map(|path| path_value(path)).collect())
}

/// TOML is always UTF-8, so any other path is written as a list of bytes.
fn path_value(path: &Path) -> Value {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let bytes = || path.as_os_str().as_bytes().iter().map(|&byte| i64::from(byte)).collect();
    path.to_str().map_or_else(bytes, Value::from)
}
