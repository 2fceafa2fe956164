//! Reads one of a kiosk's settings files, and falls back on a copy from when it had no mistake.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use toml_edit::DocumentMut;

use super::disk::{self, MOST_TEXT_BYTES};
use super::problem::Reporter;
use super::salvage::salvage;
use super::settings::Settings;
use super::settings_parser::{SettingsError, read_config};

pub struct LastGoodConfig {
    folder: PathBuf,
    reporter: Reporter,
}

/// The settings with one file laid over them.
pub struct Layer {
    pub settings: Settings,
    /// What was used: the file, its copy, or the lines of it that are right.
    pub document: DocumentMut,
    pub mistake: Option<SettingsError>,
    /// The mistake may be hiding a staff code.
    pub may_hide_code: bool,
}

impl LastGoodConfig {
    pub fn new(data: &Path, reporter: Reporter) -> LastGoodConfig {
        LastGoodConfig { folder: data.to_owned(), reporter }
    }

    /// Lays the file over the settings. With `keeps_copy`, it is also copied if it has no mistake.
    pub fn overlay(&self, below: &Settings, file: &Path, keeps_copy: bool) -> Layer {
        let kept = self.kept(file);
        let read = read_config(file).and_then(|bytes| match bytes.trim_ascii() {
            // That is what a power cut leaves of a file that an editor was saving.
            [] if !kept.is_empty() => Err(SettingsError {
                file: file.to_owned(),
                line: None,
                cause: "it is empty".into(),
            }),
            _ => Ok(bytes),
        });
        let bytes = read.as_deref().unwrap_or_default().to_vec();
        match read.and_then(|bytes| below.clone().parse(&bytes, file)) {
            Ok((settings, document)) => {
                if keeps_copy && bytes != kept && !bytes.trim_ascii().is_empty() {
                    let write = |_lock| disk::replace(&self.copy_of(file), &bytes[..]);
                    self.reporter.or_report(disk::lock(&self.folder).and_then(write));
                }
                Layer { settings, document, mistake: None, may_hide_code: false }
            }
            Err(mistake) => despite(mistake, below, &bytes, &kept),
        }
    }

    /// The staff code in the file's copy.
    pub fn last_code(&self, file: &Path) -> Option<String> {
        Settings::default().parse(&self.kept(file), file).ok()?.0.kiosk.exit_code
    }

    /// Empty if the file has no copy.
    fn kept(&self, file: &Path) -> Vec<u8> {
        disk::read(&self.copy_of(file), MOST_TEXT_BYTES).ok().flatten().unwrap_or_default()
    }

    fn copy_of(&self, file: &Path) -> PathBuf {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        self.folder
            .join(format!("config-{:08x}.toml", crc32fast::hash(file.as_os_str().as_bytes())))
    }
}

/// Uses the `kept` copy, or with none the lines of the file's `bytes` that are right.
fn despite(mistake: SettingsError, below: &Settings, bytes: &[u8], kept: &[u8]) -> Layer {
    let parse = |bytes: &[u8]| below.clone().parse(bytes, &mistake.file).ok();
    let salvage = salvage(bytes, &mistake.file);
    let right_lines = parse(salvage.text.as_bytes()).unwrap_or((below.clone(), DocumentMut::new()));
    let copy = parse(kept).filter(|_| !kept.is_empty());
    let may_hide_code = salvage.may_hide_code || (mistake.line.is_none() && copy.is_none());
    // The edit that went wrong may have been meant to take a folder away from visitors.
    let folders = right_lines.0.folders.clone();
    let (mut settings, document) = copy.unwrap_or(right_lines);
    settings.folders = folders;
    settings.kiosk.exit_code = salvage.code.or(settings.kiosk.exit_code);
    Layer { settings, document, mistake: Some(mistake), may_hide_code }
}
