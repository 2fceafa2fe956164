//! Reads settings from TOML, and names any mistake with its line.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, TableLike, Value};

use super::general::{SettingKeys, Settings};
use super::spelling::whole_number;
use crate::picture::printable;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {}", printable(.file), on_line(.line), printable(.cause))]
pub struct SettingsError {
    pub file: PathBuf,
    /// The line number, counted from 1. `None` if the mistake concerns the whole file.
    pub line: Option<usize>,
    pub cause: String,
}

fn on_line(line: &Option<usize>) -> String {
    line.map(|line| format!(", line {line}")).unwrap_or_default()
}

const MOST_BYTES: u64 = 1 << 20;
const FORM: &str = "; each line is like `key = 12` or, for text and codes, `key = \"text\"`";
pub const NEWER: &str = "it is for a newer Parlour, as this one reads `version = 1`";

/// The byte range of a mistake, and its description.
type Mistake = (Option<Range<usize>>, String);

impl Settings {
    /// Returns these settings, overridden by the keys in a TOML file.
    pub fn overlaid(&self, file: &Path, keys: SettingKeys) -> Result<Settings, SettingsError> {
        self.clone().parse(&read_config(file)?, file, keys).map(|(settings, _)| settings)
    }

    /// Like `overlaid`, for a file that has been read. It also returns the parsed document.
    pub fn parse(
        mut self,
        bytes: &[u8],
        file: &Path,
        keys: SettingKeys,
    ) -> Result<(Settings, DocumentMut), SettingsError> {
        let absolute = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let mut parse = || -> Result<DocumentMut, Mistake> {
            let text = str::from_utf8(bytes).map_err(|error| {
                let at = error.valid_up_to();
                (Some(at..at), "the text is not UTF-8; save it as that".to_owned())
            })?;
            let document = Document::parse(text)
                .map_err(|error| (error.span(), error.message().replace('\n', "; ") + FORM))?;
            // Check the version before the keys, because a file from a newer Parlour may have keys
            // that this one does not know.
            if let Some(version) = document.get("version") {
                match version.as_value().and_then(whole_number) {
                    Some(1) => {}
                    Some(2..) => return Err((version.span(), NEWER.to_owned())),
                    _ => return Err((version.span(), "`version` must be 1".to_owned())),
                }
            }
            self.read_table(document.as_table(), "", absolute.parent().unwrap_or(&absolute), keys)?;
            Ok(document.into_mut())
        };
        let document = parse().map_err(|(span, cause)| {
            let before = bytes.iter().take(span.map_or(0, |span| span.start));
            let line = Some(1 + before.filter(|&&byte| byte == b'\n').count());
            SettingsError { file: file.to_owned(), line, cause }
        })?;
        Ok((self, document))
    }

    fn read_table(
        &mut self,
        table: &dyn TableLike,
        prefix: &str,
        folder: &Path,
        keys: SettingKeys,
    ) -> Result<(), Mistake> {
        for (own_name, item) in table.iter() {
            let name = format!("{prefix}{own_name}");
            let mistake = |cause| (table.key(own_name).and_then(|key| key.span()), cause);
            match (keys.iter().find(|key| key.name == name), item.as_table_like()) {
                (Some(key), _) => {
                    let nothing = Value::InlineTable(Default::default());
                    (key.read)(self, item.as_value().unwrap_or(&nothing), folder)
                        .map_err(|wanted| mistake(format!("`{name}` must be {wanted}")))?;
                }
                (None, Some(kiosk)) if name == "kiosk" => {
                    self.read_table(kiosk, "kiosk.", folder, keys)?
                }
                (None, _) if name == "version" => {}
                (None, _) => return Err(mistake(unknown(own_name, keys))),
            }
        }
        Ok(())
    }
}

pub fn read_config(file: &Path) -> Result<Vec<u8>, SettingsError> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(file)?.take(MOST_BYTES + 1).read_to_end(&mut bytes)?;
        let fits = bytes.len() as u64 <= MOST_BYTES;
        if fits { Ok(bytes) } else { Err(io::Error::from(io::ErrorKind::FileTooLarge)) }
    };
    read().map_err(|error| {
        let cause = match error.kind() {
            io::ErrorKind::NotFound => "there is no such file; check the path".to_owned(),
            kind => format!("it cannot be read ({kind})"),
        };
        SettingsError { file: file.to_owned(), line: None, cause }
    })
}

/// Normalises a key's name to ignore common slips: case, separators, "color" and a plural "s".
pub fn plain_name(name: &str) -> String {
    let name = name.to_lowercase().replace(['_', '-', ' '], "").replace("color", "colour");
    name.trim_end_matches('s').to_owned()
}

/// The error message for an unknown key. It suggests a fix for the two likeliest slips: a key on
/// the wrong side of the `[kiosk]` heading, and a variant spelling.
fn unknown(name: &str, keys: SettingKeys) -> String {
    let hint = keys.iter().find_map(|key| {
        let (own_name, place) = match key.name.strip_prefix("kiosk.") {
            Some(own_name) => (own_name, "under"),
            None => (key.name, "above any"),
        };
        (plain_name(own_name) == plain_name(name))
            .then(|| format!("; write `{own_name}`, {place} [kiosk]"))
    });
    match plain_name(name).as_str() {
        "kiosk" => format!("`{name}` must be the heading [kiosk]"),
        _ => format!("unknown key `{name}`{}", hint.unwrap_or_default()),
    }
}
