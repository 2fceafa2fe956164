//! How each kind of value is written in TOML. Users' files hold these forms, so none may change.

use std::ffi::OsString;
use std::net::{IpAddr, SocketAddr};
use std::ops::RangeInclusive;
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};

use toml_edit::Value;

use super::hours::Opening;
use crate::scene::{Calibration, Colour, Millis};

/// The longest time that a setting or a flag can name.
pub const MOST_SECONDS: u64 = 365 * 24 * 60 * 60;

pub trait Spelling<T> {
    /// Parses a TOML value, resolving relative paths against `folder`. An error is a phrase that
    /// completes the sentence "It must be ...".
    fn read(&self, value: &Value, folder: &Path) -> Result<T, String>;

    /// Returns `None` to leave the key out of the file.
    fn write(&self, setting: &T) -> Option<Value>;
}

/// `true` or `false`.
pub struct Flag;

impl Spelling<bool> for Flag {
    fn read(&self, value: &Value, _: &Path) -> Result<bool, String> {
        bare_word(value).parse().map_err(|_| "true or false".to_owned())
    }

    fn write(&self, &flag: &bool) -> Option<Value> {
        Some(flag.into())
    }
}

/// A whole number in this range.
pub struct Number(pub RangeInclusive<u64>);

impl<T: Copy + TryFrom<u64> + TryInto<i64>> Spelling<T> for Number {
    fn read(&self, value: &Value, _: &Path) -> Result<T, String> {
        let fitting = whole_number(value).filter(|number| self.0.contains(number));
        let wanted = || format!("a whole number from {} to {}", self.0.start(), self.0.end());
        fitting.and_then(|number| number.try_into().ok()).ok_or_else(wanted)
    }

    fn write(&self, &number: &T) -> Option<Value> {
        number.try_into().ok().map(Value::from)
    }
}

/// A whole number in this range, or 0 for "ask the player".
pub struct NumberOrZero(pub RangeInclusive<u64>);

impl Spelling<usize> for NumberOrZero {
    fn read(&self, value: &Value, _: &Path) -> Result<usize, String> {
        let fitting = whole_number(value).filter(|number| *number == 0 || self.0.contains(number));
        let wanted = || format!("0, or from {} to {}", self.0.start(), self.0.end());
        fitting.map(|number| number as usize).ok_or_else(wanted)
    }

    fn write(&self, &number: &usize) -> Option<Value> {
        Some((number as i64).into())
    }
}

/// A list of one or more whole numbers in this range.
pub struct Numbers(pub RangeInclusive<u64>);

impl Spelling<Vec<usize>> for Numbers {
    fn read(&self, value: &Value, folder: &Path) -> Result<Vec<usize>, String> {
        let number = |value| Number(self.0.clone()).read(value, folder).ok();
        let numbers: Option<Vec<usize>> = items(value).into_iter().map(number).collect();
        let wanted =
            || format!("a list of whole numbers from {} to {}", self.0.start(), self.0.end());
        numbers.filter(|numbers| !numbers.is_empty()).ok_or_else(wanted)
    }

    fn write(&self, numbers: &Vec<usize>) -> Option<Value> {
        Some(numbers.iter().map(|&number| number as i64).collect())
    }
}

/// One of these words, each of which stands for a value.
pub struct OneOf<T, const N: usize>(pub [(&'static str, T); N]);

impl<T: Copy + PartialEq, const N: usize> Spelling<T> for OneOf<T, N> {
    fn read(&self, value: &Value, _: &Path) -> Result<T, String> {
        let found = self.0.iter().find(|(word, _)| *word == bare_word(value));
        let wanted = || format!("one of \"{}\"", self.0.map(|(word, _)| word).join("\", \""));
        found.map(|&(_, choice)| choice).ok_or_else(wanted)
    }

    fn write(&self, choice: &T) -> Option<Value> {
        self.0.iter().find(|(_, other)| other == choice).map(|&(word, _)| word.into())
    }
}

/// An optional value. `""` and `"never"` mean `None`, and anything else is parsed by `Inner`.
pub struct Optional<Inner>(pub Inner);

impl<T, Inner: Spelling<T>> Spelling<Option<T>> for Optional<Inner> {
    fn read(&self, value: &Value, folder: &Path) -> Result<Option<T>, String> {
        match bare_word(value).as_str() {
            "" | "never" => Ok(None),
            _ => self.0.read(value, folder).map(Some),
        }
    }

    fn write(&self, setting: &Option<T>) -> Option<Value> {
        self.0.write(setting.as_ref()?)
    }
}

/// Any text. Empty text means none, which lets one file cancel what an earlier one has set.
pub struct Text;

impl Spelling<Option<String>> for Text {
    fn read(&self, value: &Value, _: &Path) -> Result<Option<String>, String> {
        let text = value.as_str().ok_or("text in quotes")?.trim();
        Ok((!text.is_empty()).then(|| text.to_owned()))
    }

    fn write(&self, text: &Option<String>) -> Option<Value> {
        text.as_ref().map(Value::from)
    }
}

/// A colour as on the web, such as `"#1f5c46"`.
pub struct HexColour;

impl Spelling<Colour> for HexColour {
    fn read(&self, value: &Value, _: &Path) -> Result<Colour, String> {
        let digits = value.as_str().unwrap_or_default().trim().trim_start_matches('#');
        let is_hex = digits.len() == 6 && digits.bytes().all(|it| it.is_ascii_hexdigit());
        let number = u32::from_str_radix(digits, 16).ok().filter(|_| is_hex);
        number.map(Colour::hex).ok_or_else(|| "a colour in quotes, such as \"#1f5c46\"".to_owned())
    }

    fn write(&self, &Colour([red, green, blue, _]): &Colour) -> Option<Value> {
        Some(format!("#{red:02x}{green:02x}{blue:02x}").into())
    }
}

/// A code of up to this many digits. Empty text means none.
pub struct Digits(pub usize);

impl Spelling<Option<String>> for Digits {
    fn read(&self, value: &Value, _: &Path) -> Result<Option<String>, String> {
        let code = bare_word(value);
        if code.len() > self.0 || !code.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(format!("up to {} digits, such as \"0451\"", self.0));
        }
        Ok((!code.is_empty()).then_some(code))
    }

    fn write(&self, code: &Option<String>) -> Option<Value> {
        Text.write(code)
    }
}

/// The duration of an accessibility aid: seconds in the file, and milliseconds in memory.
pub struct AidTime;

impl Spelling<Millis> for AidTime {
    fn read(&self, value: &Value, _: &Path) -> Result<Millis, String> {
        parse_aid_time(&bare_word(value))
    }

    fn write(&self, &time: &Millis) -> Option<Value> {
        Some((time as f64 / 1000.0).into())
    }
}

/// Turns an aid's time in seconds into milliseconds. An error says what the text must be.
pub fn parse_aid_time(seconds: &str) -> Result<Millis, String> {
    let is_allowed = |&seconds: &f64| seconds == 0.0 || (0.05..=60.0).contains(&seconds);
    // Accept a decimal comma, as in "1,5", which much of Europe uses.
    let seconds = seconds.trim().replace(',', ".").parse().ok().filter(is_allowed);
    let time = seconds.map(|seconds| (seconds * 1000.0).round() as Millis);
    time.ok_or_else(|| "a number of seconds from 0.05 to 60, or 0 for off".to_owned())
}

/// An IP address, with or without a port. Empty text means none.
pub struct Address;

impl Spelling<Option<SocketAddr>> for Address {
    fn read(&self, value: &Value, _: &Path) -> Result<Option<SocketAddr>, String> {
        let text = bare_word(value);
        let address = text.parse().or_else(|_| text.parse().map(|host: IpAddr| (host, 0).into()));
        match address.ok().filter(|address: &SocketAddr| !address.ip().is_unspecified()) {
            None if !text.is_empty() => Err(
                "one of this machine's addresses, such as \"192.168.1.20\" or \"192.168.1.20:8080\""
                    .to_owned(),
            ),
            address => Ok(address),
        }
    }

    fn write(&self, &address: &Option<SocketAddr>) -> Option<Value> {
        Some(address?.to_string().into())
    }
}

/// The six numbers of a touch screen's calibration.
pub struct Matrix;

impl Spelling<Calibration> for Matrix {
    fn read(&self, value: &Value, _: &Path) -> Result<Calibration, String> {
        let numbers: Option<Vec<f32>> =
            items(value).into_iter().map(|it| bare_word(it).parse().ok()).collect();
        let calibration = numbers.and_then(|numbers| Calibration::new(numbers.try_into().ok()?));
        calibration.ok_or_else(|| {
            "the six numbers of a calibration matrix, such as [1, 0, 0, 0, 1, 0]".to_owned()
        })
    }

    fn write(&self, calibration: &Calibration) -> Option<Value> {
        // Convert to `f64` by way of a string, so that 0.9 is not written as 0.8999999761581421.
        let short = |number: f32| number.to_string().parse::<f64>().ok();
        calibration.numbers().into_iter().map(short).collect()
    }
}

/// A list of opening hours.
pub struct Hours;

impl Spelling<Vec<Opening>> for Hours {
    fn read(&self, value: &Value, _: &Path) -> Result<Vec<Opening>, String> {
        let opening = |value: &Value| Opening::parse(value.as_str().unwrap_or_default());
        items(value).into_iter().map(opening).collect::<Result<_, _>>().map_err(str::to_owned)
    }

    fn write(&self, hours: &Vec<Opening>) -> Option<Value> {
        Some(hours.iter().map(Opening::to_string).collect())
    }
}

/// A list of folders. TOML strings must be UTF-8, so any other path is written as a list of bytes.
pub struct Folders;

impl Spelling<Vec<PathBuf>> for Folders {
    fn read(&self, value: &Value, base: &Path) -> Result<Vec<PathBuf>, String> {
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
        let folders: Option<_> = items(value).into_iter().map(folder).collect();
        folders.ok_or_else(|| "a list of folders, each in quotes".to_owned())
    }

    fn write(&self, paths: &Vec<PathBuf>) -> Option<Value> {
        let value = |path: &PathBuf| {
            let path = std::path::absolute(path).unwrap_or_else(|_| path.clone());
            let bytes =
                || path.as_os_str().as_bytes().iter().map(|&byte| i64::from(byte)).collect();
            path.to_str().map_or_else(bytes, Value::from)
        };
        Some(paths.iter().map(value).collect())
    }
}

/// A single value as text, whether or not it was quoted. Quoted text is trimmed and lower-cased.
pub fn bare_word(value: &Value) -> String {
    let bare = || value.clone().decorated("", "").to_string();
    value.as_str().map_or_else(bare, |text| text.trim().to_lowercase())
}

pub fn whole_number(value: &Value) -> Option<u64> {
    value.as_integer().or_else(|| bare_word(value).parse().ok())?.try_into().ok()
}

/// The items of a list. A single value serves as a list of one.
pub fn items(value: &Value) -> Vec<&Value> {
    value.as_array().map_or_else(|| vec![value], |array| array.iter().collect())
}
