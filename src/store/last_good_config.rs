//! A copy of a kiosk's config file from when it last had no mistake.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use super::problem::Reporter;
use super::settings::Settings;
use super::settings_parser::{SettingsError, read_config};

pub struct LastGoodConfig {
    folder: PathBuf,
    reporter: Reporter,
}

impl LastGoodConfig {
    pub fn new(data: &Path, reporter: Reporter) -> LastGoodConfig {
        LastGoodConfig { folder: data.to_owned(), reporter }
    }

    /// Lays the file over the settings. If it has a mistake, its copy is laid over them instead.
    pub fn overlay(&self, settings: Settings, file: &Path) -> (Settings, Option<SettingsError>) {
        let copy = self.copy_of(file);
        let kept = disk::read(&copy, MOST_TEXT_BYTES).ok().flatten().unwrap_or_default();
        let parse =
            |bytes: &[u8]| settings.clone().parse(bytes, file).map(|(settings, _)| settings);
        match read_config(file).and_then(|bytes| Ok((parse(&bytes)?, bytes))) {
            Ok((settings, bytes)) => {
                if bytes != kept {
                    let write = |_lock| disk::replace(&copy, &bytes[..]);
                    self.reporter.or_report(disk::lock(&self.folder).and_then(write));
                }
                (settings, None)
            }
            Err(mistake) => (parse(&kept).unwrap_or(settings), Some(mistake)),
        }
    }

    fn copy_of(&self, file: &Path) -> PathBuf {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        self.folder
            .join(format!("config-{:08x}.toml", crc32fast::hash(file.as_os_str().as_bytes())))
    }
}
