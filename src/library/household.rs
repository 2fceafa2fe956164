//! The people who play here, their faces and the venue's logo, and the changes that are made to them.

use std::io::Cursor;

use image::ImageFormat;

use super::handle::Library;
use super::listing::Refusal;
use crate::geometry::Rect;
use crate::picture::{Detail, Patience, PictureError, Source};
use crate::settings::Settings;
use crate::store::{Person, PersonId, Store, StoreProblem, emblem};

/// The most pixels along a side of a face or a logo.
const EMBLEM_SIDE: u32 = 512;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Household {
    /// The person who is playing, or whose photos are being arranged.
    pub player: Option<Person>,
    /// Everybody. It is empty while there is a `player`, whose screens must know nobody else.
    pub people: Vec<Person>,
    pub logo: Option<Source>,
}

/// A change to the person whose library it is.
#[derive(Clone, Debug, PartialEq)]
pub enum PersonEdit {
    Name(String),
    NeedsCode(bool),
    PausedIn(Option<String>),
}

impl PersonEdit {
    pub fn apply_to(self, person: &mut Person) {
        match self {
            PersonEdit::Name(name) => person.name = Person::tidy_name(&name),
            PersonEdit::NeedsCode(needs_code) => person.needs_code = needs_code,
            PersonEdit::PausedIn(game) => person.paused_in = game,
        }
    }
}

/// Adds a person, who starts with the level and the aids in `settings`.
pub fn add_person(
    store: &Store,
    name: &str,
    settings: &Settings,
) -> Result<PersonId, StoreProblem> {
    let text = settings.text_for_new_person(store.setting_keys());
    store.people().add(name, store.is_kiosk() && settings.kiosk.is_for_strangers(), &text)
}

impl Library {
    pub fn household(&self) -> Household {
        let Some(store) = self.store() else { return Household::default() };
        let player = store.person().map(|id| store.people().get(id));
        let people = if player.is_none() { store.people().list() } else { Vec::new() };
        Household { player, people, logo: emblem::find(store.house().data_folder()) }
    }

    pub fn edit_person(&self, edit: PersonEdit) -> Result<(), StoreProblem> {
        let Some((store, id)) = self.store().and_then(|it| Some((it, it.person()?))) else {
            return Ok(());
        };
        store.people().change(id, |person| edit.apply_to(person))
    }

    /// Makes part of a photo the person's face or, in the default player's library, the logo. The part
    /// is given in fractions of the upright photo. `None` removes the face or the logo.
    pub fn set_emblem(&self, choice: Option<(Source, Rect)>) -> Result<(), Refusal> {
        let Some(store) = self.store() else { return Ok(()) };
        let Some((photo, part)) = choice else { return Ok(emblem::remove(store.data_folder())?) };
        let whole = self.load(&photo, Detail::Base, &Patience::FULL)?.turned(self.turns(&photo));
        let mut levels = whole.cropped(part).levels.into_iter();
        let small = levels.find(|level| level.width().max(level.height()) <= EMBLEM_SIDE);
        let mut png = Cursor::new(Vec::new());
        let small = small.ok_or(PictureError::Crashed)?;
        small.write_to(&mut png, ImageFormat::Png).map_err(|_| PictureError::Crashed)?;
        Ok(emblem::set(store.data_folder(), &store.notes().matcher().key(&photo), png.get_ref())?)
    }
}
