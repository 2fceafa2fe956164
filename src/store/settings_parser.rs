//! Reads settings from TOML, and names any mistake with its line.

use std::fs::File;
use std::io::{self, Read};
use std::ops::Range;
use std::path::{Path, PathBuf};

use toml_edit::{Document, DocumentMut, TableLike, Value};

use super::disk::MOST_TEXT_BYTES;
use super::settings::Settings;
use super::settings_keys::{KEYS, number};
use crate::picture::printable;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{}: {}", printable(.file), on_line(.line), printable(.cause))]
pub struct SettingsError {
    pub file: PathBuf,
    /// From 1; `None` if the file could not be read at all.
    pub line: Option<usize>,
    pub cause: String,
}

fn on_line(line: &Option<usize>) -> String {
    line.map(|line| format!(", line {line}")).unwrap_or_default()
}

const FORM: &str = "; each line is like `key = 12` or, for text and codes, `key = \"text\"`";
pub const NEWER: &str = "it is for a newer Parlour, as this one reads `version = 1`";

/// The bytes at fault, and why.
type Mistake = (Option<Range<usize>>, String);

impl Settings {
    /// These settings, with the keys that a TOML file has laid over them.
    pub fn overlaid(&self, file: &Path) -> Result<Settings, SettingsError> {
        self.clone().parse(&read_config(file)?, file).map(|(settings, _)| settings)
    }

    pub(super) fn parse(
        mut self,
        bytes: &[u8],
        file: &Path,
    ) -> Result<(Settings, DocumentMut), SettingsError> {
        let absolute = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        let mut parse = || -> Result<DocumentMut, Mistake> {
            let text = str::from_utf8(bytes).map_err(|error| {
                let at = error.valid_up_to();
                (Some(at..at), "the text is not UTF-8; save it as that".to_owned())
            })?;
            let document = Document::parse(text)
                .map_err(|error| (error.span(), error.message().replace('\n', "; ") + FORM))?;
            // The version comes first, since a newer file may well have keys unknown here.
            if let Some(version) = document.get("version") {
                match version.as_value().map(|value| number(value, 1..=u64::MAX)) {
                    Some(Ok(1)) => {}
                    Some(Ok(_)) => return Err((version.span(), NEWER.to_owned())),
                    _ => return Err((version.span(), "`version` must be 1".to_owned())),
                }
            }
            self.read_table(document.as_table(), "", absolute.parent().unwrap_or(&absolute))?;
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
    ) -> Result<(), Mistake> {
        for (own_name, item) in table.iter() {
            let name = format!("{prefix}{own_name}");
            let mistake = |cause| (table.key(own_name).and_then(|key| key.span()), cause);
            match (KEYS.iter().find(|key| key.name == name), item.as_table_like()) {
                (Some(key), _) => {
                    let nothing = Value::InlineTable(Default::default());
                    (key.read)(self, item.as_value().unwrap_or(&nothing), folder)
                        .map_err(|wanted| mistake(format!("`{name}` must be {wanted}")))?;
                }
                (None, Some(kiosk)) if name == "kiosk" => {
                    self.read_table(kiosk, "kiosk.", folder)?
                }
                (None, _) if name == "version" => {}
                (None, _) => return Err(mistake(unknown(own_name))),
            }
        }
        Ok(())
    }
}

pub fn read_config(file: &Path) -> Result<Vec<u8>, SettingsError> {
    let read = || {
        let mut bytes = Vec::new();
        File::open(file)?.take(MOST_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
        let fits = bytes.len() as u64 <= MOST_TEXT_BYTES;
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

/// A key's name with the differences taken out that people type by mistake.
pub fn plain_name(name: &str) -> String {
    let name = name.to_lowercase().replace(['_', '-', ' '], "").replace("color", "colour");
    name.trim_end_matches('s').to_owned()
}

/// The likeliest slips are a key on the wrong side of `[kiosk]`, and another spelling of it.
fn unknown(name: &str) -> String {
    let hint = KEYS.iter().find_map(|key| {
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
