//! What a parcel holds and what it would replace, which is shown before anything changes.

use std::collections::BTreeSet;

use super::error::ParcelError;
use super::manifest::Kind;
use super::outgoing;
use super::reader::Parcel;
use super::stored_files::{self, PERSON};
use super::writer::Plan;
use crate::picture::{has_picture_name, one_line};
use crate::store::restore::Part;
use crate::store::{People, Person, PersonId, Places, SaveId, Store};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Contents {
    pub people: usize,
    pub photos: usize,
    pub games: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    pub kind: Kind,
    pub title: String,
    pub made: String,
    pub brings: Contents,
    /// What is here now and would go. `None` if the parcel only adds.
    pub replaces: Option<Contents>,
}

impl Contents {
    /// Counts from the names of a parcel's members.
    fn of<'a>(members: impl Iterator<Item = &'a str>) -> Contents {
        let (mut people, mut games, mut photos) = (BTreeSet::new(), BTreeSet::new(), 0);
        for member in members {
            let parts = Vec::from_iter(member.split('/'));
            let is_photo = parts[0] == Part::Pictures.name() || parts.contains(&"photos");
            photos += usize::from(is_photo && has_picture_name(member));
            // A person's folder, and a saved game's file or folder, are named by their ids.
            for (index, part) in parts.iter().enumerate().skip(2) {
                let Some(id) = SaveId::parse(part.trim_end_matches(".json")) else { continue };
                match parts[index - 1] {
                    People::FOLDER => _ = people.insert(id),
                    "pictures" | "gifts" => {}
                    _ => _ = games.insert((parts[..index].join("/"), id)),
                }
            }
        }
        Contents { people: people.len(), photos, games: games.len() }
    }

    fn of_plan(plan: &Plan) -> Contents {
        Contents::of(plan.members.iter().map(|(name, _)| &**name))
    }
}

impl Parcel {
    /// Those of the `wanted` parts that this backup has.
    pub fn parts(&self, wanted: &[Part]) -> Result<Vec<Part>, ParcelError> {
        let held =
            wanted.iter().copied().filter(|it| self.manifest.folders.contains_key(it.name()));
        match Vec::from_iter(held) {
            _ if self.kind() != Kind::Backup => Err(ParcelError::NotABackup),
            parts if parts.is_empty() => Err(ParcelError::OtherMachine),
            parts => Ok(parts),
        }
    }

    pub(super) fn person_id(&self) -> Result<PersonId, ParcelError> {
        let id = self.manifest.person.as_deref().and_then(PersonId::parse);
        id.ok_or_else(|| ParcelError::damaged("it names no person"))
    }

    fn contents_of(&self, folders: &[&str]) -> Contents {
        let names = |folder: &&str| {
            Vec::from_iter(self.files_in(folder).map(|(path, _)| format!("{folder}/{path}")))
        };
        Contents::of(Vec::from_iter(folders.iter().flat_map(names)).iter().map(String::as_str))
    }

    fn plain_preview(&self) -> Preview {
        let short = |text: &str| one_line(&text.chars().take(100).collect::<String>());
        let brings = Contents { photos: self.manifest.pictures.len(), ..Contents::default() };
        let (title, made) = (short(&self.manifest.title), short(&self.manifest.made));
        Preview { kind: self.kind(), title, made, brings, replaces: None }
    }

    /// What restoring these `parts` of the backup would do.
    pub fn preview_restore(&self, parts: &[Part], places: &Places) -> Result<Preview, ParcelError> {
        let brings = self.contents_of(&Vec::from_iter(parts.iter().map(|part| part.name())));
        let replaces = Contents::of_plan(&outgoing::backup(places, parts, None)?);
        Ok(Preview { brings, replaces: Some(replaces), ..self.plain_preview() })
    }

    /// What opening the parcel on the screen would do.
    pub fn preview(&self, store: Option<&Store>) -> Result<Preview, ParcelError> {
        match (self.kind(), store) {
            (Kind::Backup, Some(store)) => {
                self.preview_restore(&self.parts(parts_for(store))?, store.places())
            }
            (Kind::Person, Some(store)) => {
                let (id, mut here) =
                    (self.person_id()?, outgoing::backup(store.places(), &[], None)?);
                let is_here = store.people().ids().contains(&id);
                stored_files::pack(&mut here, PERSON, &store.people().folder_of(id))?;
                let one = |contents| Contents { people: 1, ..contents };
                Ok(Preview {
                    title: Person::tidy_name(&self.manifest.title),
                    brings: one(self.contents_of(&[PERSON])),
                    replaces: is_here.then(|| one(Contents::of_plan(&here))),
                    ..self.plain_preview()
                })
            }
            _ => Ok(self.plain_preview()),
        }
    }
}

/// The parts that are backed up and restored on the screen. A kiosk's staff must never get at the
/// files of the owner of the desktop that it runs on.
pub fn parts_for(store: &Store) -> &'static [Part] {
    if store.is_kiosk() { &[Part::Kiosk] } else { &[Part::Desktop, Part::Pictures] }
}
