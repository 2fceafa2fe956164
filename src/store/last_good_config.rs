//! Reads one of a kiosk's settings files. If the file has a mistake, a backup of its last good
//! version is used instead.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use toml_edit::DocumentMut;

use super::disk::{self, MOST_TEXT_BYTES};
use super::problem::Reporter;
use super::salvage::salvage;
use crate::settings::{SettingKeys, Settings, SettingsError, read_config};

pub struct LastGoodConfig {
    folder: PathBuf,
    keys: SettingKeys,
    reporter: Reporter,
}

/// The result of applying one settings file on top of earlier settings.
pub struct Layer {
    pub settings: Settings,
    /// The TOML that was applied: the file itself, its backup, or its valid lines.
    pub document: DocumentMut,
    pub mistake: Option<SettingsError>,
    /// True if the part that could not be read may have been meant to set a staff code.
    pub may_hide_code: bool,
}

impl LastGoodConfig {
    pub fn new(data: &Path, keys: SettingKeys, reporter: Reporter) -> LastGoodConfig {
        LastGoodConfig { folder: data.to_owned(), keys, reporter }
    }

    /// Applies the file on top of the settings `below`. With `keeps_copy`, a file that has no
    /// mistake is also backed up.
    pub fn overlay(&self, below: &Settings, file: &Path, keeps_copy: bool) -> Layer {
        let kept = self.kept(file);
        let read = read_config(file).and_then(|bytes| match bytes.trim_ascii() {
            // An empty file that once had content counts as a mistake, because a power cut during
            // an editor's save leaves exactly that.
            [] if !kept.is_empty() => Err(SettingsError {
                file: file.to_owned(),
                line: None,
                cause: "it is empty".into(),
            }),
            _ => Ok(bytes),
        });
        let bytes = read.as_deref().unwrap_or_default().to_vec();
        match read.and_then(|bytes| below.clone().parse(&bytes, file, self.keys)) {
            Ok((settings, document)) => {
                if keeps_copy && bytes != kept && !bytes.trim_ascii().is_empty() {
                    let write = |_lock| disk::replace(&self.copy_of(file), &bytes[..]);
                    self.reporter.or_report(disk::lock(&self.folder).and_then(write));
                }
                Layer { settings, document, mistake: None, may_hide_code: false }
            }
            Err(mistake) => fallback_layer(mistake, below, &bytes, &kept, self.keys),
        }
    }

    /// The staff code in the file's backup.
    pub fn last_code(&self, file: &Path) -> Option<String> {
        Settings::default().parse(&self.kept(file), file, self.keys).ok()?.0.kiosk.exit_code
    }

    /// The bytes of the file's backup. Empty if there is no backup.
    fn kept(&self, file: &Path) -> Vec<u8> {
        disk::read(&self.copy_of(file), MOST_TEXT_BYTES).ok().flatten().unwrap_or_default()
    }

    fn copy_of(&self, file: &Path) -> PathBuf {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        self.folder
            .join(format!("config-{:08x}.toml", crc32fast::hash(file.as_os_str().as_bytes())))
    }
}

/// The settings to use when a file has a mistake. They come from the backup, `kept`, or if there is
/// none from the valid lines of the file's `bytes`.
fn fallback_layer(
    mistake: SettingsError,
    below: &Settings,
    bytes: &[u8],
    kept: &[u8],
    keys: SettingKeys,
) -> Layer {
    let parse = |bytes: &[u8]| below.clone().parse(bytes, &mistake.file, keys).ok();
    let salvage = salvage(bytes, &mistake.file, keys);
    let right_lines = parse(salvage.text.as_bytes()).unwrap_or((below.clone(), DocumentMut::new()));
    let copy = parse(kept).filter(|_| !kept.is_empty());
    let may_hide_code = salvage.may_hide_code || (mistake.line.is_none() && copy.is_none());
    // Folders never come from the backup, because the faulty edit may have been meant to take a
    // folder away from visitors.
    let folders = right_lines.0.folders.clone();
    let (mut settings, document) = copy.unwrap_or(right_lines);
    settings.folders = folders;
    settings.kiosk.exit_code = salvage.code.or(settings.kiosk.exit_code);
    Layer { settings, document, mistake: Some(mistake), may_hide_code }
}
