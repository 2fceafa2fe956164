//! Recovers what it can from a kiosk's settings file that has a mistake.
//!
//! The faulty line may be the one that sets the staff code, and losing the code would unlock the
//! kiosk. So the search for the code tolerates wrong spelling and quoting.

use std::path::Path;

use crate::settings::{MOST_DIGITS, NEWER, SettingKeys, Settings, plain_name};

/// The most faulty lines to drop before giving up. Each one costs another parse of the whole file.
const MOST_MISTAKES: usize = 20;
/// Words that somebody who has not read the manual might use in place of the key `exit_code`.
const CODE_WORDS: [&str; 5] = ["code", "exit", "lock", "pass", "pin"];

pub struct Salvage {
    /// The valid lines. Empty if there were too many mistakes, or the file is for a newer release.
    pub text: String,
    pub code: Option<String>,
    /// True if one of the dropped lines may have been meant to set a staff code.
    pub may_hide_code: bool,
}

pub fn salvage(bytes: &[u8], file: &Path, keys: SettingKeys) -> Salvage {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut lines: Vec<&str> = text.lines().collect();
    let (code, mut may_hide_code) = (lines.iter().rev().find_map(|line| code_on(line)), false);
    let mut drop_line = |line: &mut &str| may_hide_code |= may_set_code(std::mem::take(line), keys);
    let is_garbled = |line: &&mut &str| line.contains(char::REPLACEMENT_CHARACTER);
    lines.iter_mut().filter(is_garbled).for_each(&mut drop_line);
    for _ in 0..MOST_MISTAKES {
        let text = lines.join("\n");
        match Settings::default().parse(text.as_bytes(), file, keys) {
            Ok(_) => return Salvage { text, code, may_hide_code },
            Err(mistake) if mistake.cause == NEWER => break,
            Err(mistake) => {
                lines.get_mut(mistake.line.unwrap_or(1) - 1).map(&mut drop_line);
            }
        }
    }
    Salvage { text: String::new(), code, may_hide_code: true }
}

/// The digits on a line that sets `exit_code`, however its key is spelt or its value is quoted.
fn code_on(line: &str) -> Option<String> {
    let line = without_comment(line);
    let (key, value) = line.split_at(line.find(|sign: char| sign.is_ascii_digit())?);
    let letters: String = key.chars().filter(char::is_ascii_alphabetic).collect();
    let digits = value.trim_end_matches(|sign: char| !sign.is_alphanumeric());
    let is_code = digits.len() <= MOST_DIGITS && digits.bytes().all(|byte| byte.is_ascii_digit());
    let is_key = letters.to_lowercase().trim_start_matches("kiosk") == "exitcode";
    (is_code && is_key).then(|| digits.to_owned())
}

/// Whether a faulty line looks as if it could have been meant to set the staff code.
fn may_set_code(line: &str, keys: SettingKeys) -> bool {
    let line = without_comment(line);
    // Two lines may have been joined by accident, so a harmless first key does not rule out a code.
    let letters: String = line.chars().filter(char::is_ascii_alphabetic).collect();
    if letters.to_lowercase().contains("exitcode") || line.matches('=').count() > 1 {
        return true;
    }
    let key = line.split(['=', ':']).next().unwrap_or_default();
    let key = plain_name(key.trim().trim_start_matches("kiosk."));
    let mut names = keys.iter().map(|known| known.name.trim_start_matches("kiosk."));
    if names.any(|name| plain_name(name) == key) {
        return false;
    }
    let has_number = line.split(|sign: char| !sign.is_ascii_digit()).any(|run| run.len() >= 3);
    has_number || line.contains('\0') || CODE_WORDS.iter().any(|word| key.contains(word))
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}
