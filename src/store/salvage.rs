//! Reads what can be read of a kiosk's settings file that has a mistake.
//!
//! The line with the mistake may be the one that sets the staff code, and losing that would open
//! the lock. So the code is looked for however it was typed.

use std::path::Path;

use super::settings::{MOST_DIGITS, Settings};
use super::settings_keys::KEYS;
use super::settings_parser::{NEWER, plain_name};

/// Each costs a reading of the whole file.
const MOST_MISTAKES: usize = 20;
/// What somebody who has not read the manual might call the code's key.
const CODE_WORDS: [&str; 5] = ["code", "exit", "lock", "pass", "pin"];

pub struct Salvage {
    /// The lines that are right. It is empty if too few are.
    pub text: String,
    pub code: Option<String>,
    /// One of the other lines may have been meant to set a code.
    pub may_hide_code: bool,
}

pub fn salvage(bytes: &[u8], file: &Path) -> Salvage {
    let (text, ..) = encoding_rs::UTF_8.decode(bytes);
    let mut lines: Vec<&str> = text.lines().collect();
    let (code, mut may_hide_code) = (lines.iter().rev().find_map(|line| code_on(line)), false);
    let mut drop_line = |line: &mut &str| may_hide_code |= may_set_code(std::mem::take(line));
    let is_garbled = |line: &&mut &str| line.contains(char::REPLACEMENT_CHARACTER);
    lines.iter_mut().filter(is_garbled).for_each(&mut drop_line);
    for _ in 0..MOST_MISTAKES {
        let text = lines.join("\n");
        match Settings::default().parse(text.as_bytes(), file) {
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

fn may_set_code(line: &str) -> bool {
    let line = without_comment(line);
    // Two lines may have been run together, and then the first key says nothing of the second.
    let letters: String = line.chars().filter(char::is_ascii_alphabetic).collect();
    if letters.to_lowercase().contains("exitcode") || line.matches('=').count() > 1 {
        return true;
    }
    let key = line.split(['=', ':']).next().unwrap_or_default();
    let key = plain_name(key.trim().trim_start_matches("kiosk."));
    let mut names = KEYS.iter().map(|known| known.name.trim_start_matches("kiosk."));
    if names.any(|name| plain_name(name) == key) {
        return false;
    }
    let has_number = line.split(|sign: char| !sign.is_ascii_digit()).any(|run| run.len() >= 3);
    has_number || line.contains('\0') || CODE_WORDS.iter().any(|word| key.contains(word))
}

fn without_comment(line: &str) -> &str {
    line.split('#').next().unwrap_or_default()
}
