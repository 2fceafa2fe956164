//! Changes the user's settings file, or the staff's, without disturbing the rest of it.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Value};

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::problem::{Cause, Reporter};
use crate::settings::{NEWER, SettingKey, SettingKeys, Settings, SettingsError};

/// A settings file and its unwritten changes. Changes are queued key by key, so that they merge
/// with whatever another instance or a text editor has written meanwhile.
pub struct SettingsFile {
    path: PathBuf,
    keys: SettingKeys,
    reporter: Reporter,
    /// The value to write for a setting that is unset. `None` removes the key instead. The staff's
    /// file writes an empty string, because it has to override the other files.
    nothing: Option<Value>,
    waiting: Vec<(&'static SettingKey, Option<Value>)>,
}

impl SettingsFile {
    pub fn new(config: &Path, keys: SettingKeys, reporter: Reporter) -> SettingsFile {
        SettingsFile {
            path: config.join("settings.toml"),
            keys,
            reporter,
            nothing: None,
            waiting: Vec::new(),
        }
    }

    /// The file that holds the choices made on a kiosk's staff screen.
    pub fn of_staff(config: &Path, keys: SettingKeys, reporter: Reporter) -> SettingsFile {
        SettingsFile {
            path: config.join("staff.toml"),
            keys,
            reporter,
            nothing: Some("".into()),
            waiting: Vec::new(),
        }
    }

    pub fn change(&mut self, before: Settings, after: Settings) {
        for &key in self.keys {
            let (old, new) = ((key.write)(&before), (key.write)(&after));
            // Skip any value that the parser would reject, since it would make the whole file
            // invalid.
            let readable = |new| (key.read)(&mut Settings::default(), new, &self.path).is_ok();
            let differs = old.as_ref().map(Value::to_string) != new.as_ref().map(Value::to_string);
            if differs && new.as_ref().is_none_or(readable) {
                self.waiting.retain(|(other, _)| other.name != key.name);
                self.waiting.push((key, new.or_else(|| self.nothing.clone())));
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn has_waiting(&self) -> bool {
        !self.waiting.is_empty()
    }

    /// Makes sure that the next failure is reported, even if the same one has been reported before.
    pub fn report_afresh(&mut self) {
        self.reporter = self.reporter.afresh();
    }

    /// The settings `below`, overridden by those in the file.
    pub fn read_over(&self, below: Settings) -> Settings {
        let text = self.with_waiting(self.reporter.or_report(self.on_disk()).unwrap_or_default());
        below.clone().parse(text.as_bytes(), &self.path, self.keys).map_or(below, |(read, _)| read)
    }

    pub fn write(&mut self) {
        let write = || {
            // The file may be a symbolic link into a folder of dotfiles, so replace its target
            // instead.
            let path = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
            let _lock = disk::lock(path.parent().unwrap_or(&path))?;
            disk::replace(&path, self.with_waiting(self.on_disk()?).as_bytes())
        };
        if !self.waiting.is_empty() && self.reporter.or_report(write()).is_some() {
            self.waiting.clear();
        }
    }

    fn on_disk(&self) -> StoreResult<DocumentMut> {
        let bytes = disk::read(&self.path, MOST_TEXT_BYTES)?.unwrap_or_default();
        match Settings::default().parse(&bytes, &self.path, self.keys) {
            Ok((_, document)) => Ok(document),
            Err(error) if error.cause == NEWER => Err(Cause::Newer.at(&self.path)),
            Err(SettingsError { line, cause, .. }) => {
                Err(Cause::damaged(format!("line {}: {cause}", line.unwrap_or(1))).at(&self.path))
            }
        }
    }

    fn with_waiting(&self, mut document: DocumentMut) -> String {
        document.entry("version").or_insert(toml_edit::value(1));
        for (key, value) in &self.waiting {
            let (table, name) = match key.name.split_once('.') {
                Some((table, name)) => (document.entry(table).or_insert(toml_edit::table()), name),
                None => (document.as_item_mut(), key.name),
            };
            let Some(table) = table.as_table_like_mut() else { continue };
            match (value.clone(), table.get_mut(name)) {
                (Some(mut value), Some(Item::Value(old))) => {
                    *value.decor_mut() = old.decor().clone();
                    *old = value;
                }
                (Some(value), _) => drop(table.insert(name, Item::Value(value))),
                (None, _) => drop(table.remove(name)),
            }
        }
        document.to_string()
    }
}
