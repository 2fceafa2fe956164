//! A copy of a kiosk's config file, and of its staff's settings, from when it last had no mistake.

use std::os::unix::ffi::OsStrExt;
use std::path::{Path, PathBuf};

use super::disk::{self, MOST_TEXT_BYTES};
use super::problem::Reporter;
use super::settings::Settings;
use super::settings_parser::{NEWER, SettingsError, read_config};

/// Each costs a reading of the whole file.
const MOST_MISTAKES: usize = 20;

pub struct LastGoodConfig {
    folder: PathBuf,
    reporter: Reporter,
}

impl LastGoodConfig {
    pub fn new(data: &Path, reporter: Reporter) -> LastGoodConfig {
        LastGoodConfig { folder: data.to_owned(), reporter }
    }

    /// Lays the file over the settings. If it has a mistake, its copy is laid over them instead, or
    /// with no copy the lines that are right.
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
            Err(mistake) => {
                let copied = parse(&kept).ok().filter(|_| !kept.is_empty());
                (copied.unwrap_or_else(|| salvage(settings, file)), Some(mistake))
            }
        }
    }

    fn copy_of(&self, file: &Path) -> PathBuf {
        let file = std::path::absolute(file).unwrap_or_else(|_| file.to_owned());
        self.folder
            .join(format!("config-{:08x}.toml", crc32fast::hash(file.as_os_str().as_bytes())))
    }
}

/// The line that is lost may be the one that keeps the communal puzzle, so no game is discarded.
fn salvage(mut settings: Settings, file: &Path) -> Settings {
    settings.kiosk.keep_game = true;
    let bytes = read_config(file).unwrap_or_default();
    let mut lines: Vec<&[u8]> = bytes.split(|&byte| byte == b'\n').collect();
    for _ in 0..MOST_MISTAKES {
        match settings.clone().parse(&lines.join(&b'\n'), file) {
            Ok((read, _)) => return read,
            Err(mistake) if mistake.cause == NEWER => break,
            Err(mistake) => lines
                .iter_mut()
                .skip(mistake.line.unwrap_or(1) - 1)
                .take(1)
                .for_each(|line| *line = b""),
        }
    }
    settings
}
