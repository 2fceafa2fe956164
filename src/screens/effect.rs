//! Work that the screens ask for, sorted by who carries it out.

use std::path::PathBuf;

use super::puzzle_options::Resume;
use crate::picture::Source;
use crate::scene::Millis;
use crate::spider::Table;
use crate::store::{Origin, Write};

#[derive(Debug)]
pub enum Effect {
    Decode(Decode),
    /// Replaces any that are still waiting.
    Thumbnails(Vec<Source>),
    Lookup(Lookup),
    Write(Write),
    /// Cancels the search before it.
    Solve(Option<Search>),
    /// Cuts short whatever is being said.
    Speak(Option<Speech>),
    Platform(Platform),
}

#[derive(Debug)]
pub struct Speech {
    pub text: String,
    /// A code such as `de`.
    pub language: &'static str,
}

#[derive(Debug)]
pub enum Decode {
    /// Only the answer to the latest ticket counts.
    Open {
        ticket: u64,
        picture: Source,
        resume: Resume,
    },
    Detail(Origin),
}

/// Work that has to look through folders.
#[derive(Debug, PartialEq)]
pub enum Lookup {
    /// Searches the game's folders again.
    Rescan,
    FindDropped(Vec<PathBuf>),
    /// `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    ListSaves,
}

#[derive(Debug)]
pub struct Search {
    pub table: Box<Table>,
    pub relaxed: bool,
    pub patience: Millis,
}

/// What only the main loop can do.
#[derive(Debug)]
pub enum Platform {
    Play(Sound),
    ToggleFullscreen,
    AllowSleep(bool),
    Quit,
}

/// When two come together, the later in this list is heard.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Snap,
    Deal,
    /// Gentle play's reward. It climbs with the count of right moves.
    Chime(usize),
    Win,
}
