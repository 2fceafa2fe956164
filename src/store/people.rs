//! The folder that holds one folder for each person. Everything of a person's is in their folder, so
//! that it can be copied out or deleted as a whole.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::{CWD, RenameFlags, renameat_with};
use tempfile::TempDir;

use super::disk::{self, MOST_TEXT_BYTES, StoreResult};
use super::emblem;
use super::formats;
use super::person::{Person, PersonId};
use super::problem::{Cause, StoreProblem};

const RECORD: &str = "person.json";
/// The extension of the empty file that marks a person as removed.
const REMOVED: &str = "removed";
/// The prefix of the name of a folder that is not yet, or no longer, a person's.
const UNFINISHED: &str = ".incoming-";

pub struct People(PathBuf);

impl People {
    pub const FOLDER: &str = "people";

    pub fn new(data: &Path) -> People {
        People(data.join(People::FOLDER))
    }

    pub fn folder_of(&self, id: PersonId) -> PathBuf {
        self.0.join(id.to_string())
    }

    pub fn ids(&self) -> Vec<PersonId> {
        let names = disk::names_in(&self.0);
        let is_removed = |id: &PersonId| names.contains(&format!("{id}.{REMOVED}"));
        names.iter().filter_map(|name| PersonId::parse(name)).filter(|id| !is_removed(id)).collect()
    }

    /// Everybody, in the order of their names.
    pub fn list(&self) -> Vec<Person> {
        let mut people = Vec::from_iter(self.ids().into_iter().map(|id| self.get(id)));
        people.sort_by_cached_key(|person| (person.name.to_lowercase(), person.id));
        people
    }

    /// A person whose record cannot be read has no name, and needs the staff code. Their photos and
    /// games can still be reached, and giving them a name mends the record.
    pub fn get(&self, id: PersonId) -> Person {
        let nameless = || Person {
            id,
            name: "?".into(),
            needs_code: true,
            paused_in: None,
            face: None,
            colour: 0,
        };
        let person = People::read(&self.folder_of(id), id).unwrap_or_else(|_| nameless());
        Person { face: emblem::find(&self.folder_of(id)), ..person }
    }

    pub fn read(folder: &Path, id: PersonId) -> StoreResult<Person> {
        let file = folder.join(RECORD);
        let bytes = disk::read(&file, MOST_TEXT_BYTES)?.unwrap_or_default();
        formats::read_person(&bytes, id).map_err(|cause| cause.at(&file))
    }

    pub fn write(folder: &Path, person: &Person) -> StoreResult<()> {
        disk::replace(&folder.join(RECORD), formats::write_person(person).as_bytes())
    }

    pub fn change(&self, id: PersonId, change: impl FnOnce(&mut Person)) -> StoreResult<()> {
        let folder = self.folder_of(id);
        if !self.ids().contains(&id) {
            return Ok(());
        }
        let _lock = disk::lock(&folder)?;
        if let Some(newer) = People::read(&folder, id).err().filter(|it| it.cause == Cause::Newer) {
            return Err(newer);
        }
        let mut person = self.get(id);
        let before = person.clone();
        change(&mut person);
        if person == before { Ok(()) } else { People::write(&folder, &person) }
    }

    /// Adds a person. `settings` is the text of their settings file.
    pub fn add(&self, name: &str, needs_code: bool, settings: &str) -> StoreResult<PersonId> {
        let (id, name, draft) = (PersonId::new(), Person::tidy_name(name), self.draft()?);
        disk::replace(&draft.path().join("settings.toml"), settings.as_bytes())?;
        let taken = Vec::from_iter(self.list().iter().map(|person| person.colour));
        let colour = (0..).find(|colour| !taken.contains(colour)).unwrap_or_default();
        let person = Person { id, name, needs_code, paused_in: None, face: None, colour };
        People::write(draft.path(), &person)?;
        self.install(draft, id).map(|()| id)
    }

    /// An empty folder in which to prepare a person's files.
    pub fn draft(&self) -> StoreResult<TempDir> {
        let draft = disk::create_folder(&self.0)
            .and_then(|()| TempDir::with_prefix_in(UNFINISHED, &self.0));
        draft.map_err(|error| StoreProblem::writing(&self.0, &error))
    }

    /// Makes `draft` the person's folder in one step, in place of any that they have.
    pub fn install(&self, draft: TempDir, id: PersonId) -> StoreResult<()> {
        let (folder, mark) = (self.folder_of(id), self.mark_of(id));
        if mark.exists() {
            self.finish_removing(id)?;
        }
        let flags = if folder.exists() { RenameFlags::EXCHANGE } else { RenameFlags::empty() };
        let renamed = renameat_with(CWD, draft.path(), CWD, &folder, flags);
        disk::sync_folder(&self.0);
        // Dropping `draft` deletes the earlier folder, which now has its name.
        renamed.map_err(|error| StoreProblem::writing(&folder, &error.into()))
    }

    /// Deletes everything of the person's. A mark is written first, and stays until the next start.
    /// So a power cut cannot leave half a person, and nothing that a worker writes late survives.
    pub fn remove(&self, id: PersonId) -> StoreResult<()> {
        disk::replace(&self.mark_of(id), io::empty())?;
        disk::ignore_missing(&self.folder_of(id), fs::remove_dir_all(self.folder_of(id)))
    }

    /// The person with this name, in any letter case.
    pub fn called(&self, name: &str) -> Option<PersonId> {
        self.list().iter().find(|person| person.is_called(name)).map(|person| person.id)
    }

    /// Completes removals, and deletes the drafts that a power cut has left. Call it at a start, when
    /// no other Parlour is running.
    pub fn tidy(&self) -> StoreResult<()> {
        for name in disk::names_in(&self.0) {
            let (path, removed) = (self.0.join(&name), name.strip_suffix(REMOVED));
            if let Some(id) = removed.and_then(|id| PersonId::parse(id.trim_end_matches('.'))) {
                self.finish_removing(id)?;
            } else if name.starts_with(UNFINISHED) {
                disk::ignore_missing(&path, fs::remove_dir_all(&path))?;
            }
        }
        Ok(())
    }

    fn finish_removing(&self, id: PersonId) -> StoreResult<()> {
        disk::ignore_missing(&self.folder_of(id), fs::remove_dir_all(self.folder_of(id)))?;
        disk::sync_folder(&self.0);
        disk::ignore_missing(&self.mark_of(id), fs::remove_file(self.mark_of(id)))
    }

    fn mark_of(&self, id: PersonId) -> PathBuf {
        self.folder_of(id).with_extension(REMOVED)
    }
}
