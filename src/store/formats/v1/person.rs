//! The format of `person.json`.

use serde::{Deserialize, Serialize};

use crate::store::person::{Person, PersonId};

#[derive(Serialize, Deserialize)]
pub struct File {
    version: u32,
    name: String,
    needs_code: bool,
    paused_in: Option<String>,
    #[serde(default)]
    colour: usize,
}

impl File {
    pub fn new(Person { name, needs_code, paused_in, colour, .. }: Person) -> File {
        File { version: 1, name, needs_code, paused_in, colour }
    }

    pub fn into_person(self, id: PersonId) -> Person {
        let File { name, needs_code, paused_in, colour, .. } = self;
        Person { id, name: Person::tidy_name(&name), needs_code, paused_in, face: None, colour }
    }
}
