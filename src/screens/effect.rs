//! Work that the screens ask for, sorted by who carries it out.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::collection::{Edit, ImportJob};
use super::puzzle_options::Resume;
use crate::picture::Source;
use crate::puzzle::Puzzle;
use crate::scene::Millis;
use crate::spider::coach::Sight;
use crate::spider::{Game, Table};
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
    /// The same for the coach.
    Coach(Option<CoachJob>),
    /// Cuts short whatever is being said.
    Speak(Option<Speech>),
    Import(ImportJob),
    /// Starts to listen for a phone, at a new address, or stops.
    Listen(Option<Listen>),
    Platform(Platform),
}

#[derive(Debug)]
pub struct Listen {
    /// `None` is the local network.
    pub address: Option<SocketAddr>,
    /// The words of the phone's page are in this language.
    pub language: &'static str,
    pub title: String,
}

#[derive(Debug)]
pub struct Speech {
    pub text: String,
    /// A code such as `de`.
    pub language: &'static str,
    /// In per cent.
    pub volume: u8,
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

/// Work with folders, saves and the system.
#[derive(Debug, PartialEq)]
pub enum Lookup {
    /// Searches the game's folders again.
    Rescan,
    /// Lists a kiosk's photos again, without searching its folders.
    Relist,
    FindDropped(Vec<PathBuf>),
    /// `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    ListSaves,
    ListShelf,
    ListSpiderGames,
    /// How many games are under way.
    CountGames,
    Export(Box<Export>),
    /// A new listing follows it.
    Edit {
        photos: Vec<Source>,
        edit: Edit,
    },
    Report,
    Power(Power),
}

/// A finished puzzle to save as a picture.
#[derive(Debug, PartialEq)]
pub struct Export {
    pub origin: Origin,
    pub puzzle: Puzzle,
    /// That of the picture's file.
    pub name: String,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Restart,
    ShutDown,
}

#[derive(Debug)]
pub struct Search {
    pub table: Box<Table>,
    pub relaxed: bool,
    pub patience: Millis,
}

#[derive(Clone, Debug, PartialEq)]
pub enum CoachJob {
    Plans { sight: Box<Sight>, relaxed: bool },
    Review(Box<Game>),
}

/// What only the main loop can do.
#[derive(Debug)]
pub enum Platform {
    Play(Sound),
    ToggleFullscreen,
    /// Turns the display off, or on again.
    Sleep(bool),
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
