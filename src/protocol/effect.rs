//! Requests from the screens for work to be done, grouped by the worker that carries them out.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::job::{Job, Queue};
use super::switch::Switch;
use crate::geometry::Rect;
use crate::library::{Edit, ImportJob, PersonEdit};
use crate::machine;
use crate::parcel::ParcelJob;
use crate::picture::Source;
use crate::settings::Settings;
use crate::store::Write;

#[derive(Debug)]
pub enum Effect {
    Job(Box<dyn Job>),
    /// Cancels a queue's work: drops each waiting job whose `gives_way` is true, and tells the
    /// running job that it is superseded.
    Stop(Queue),
    /// Asks for these thumbnails, in place of any that were asked for before.
    Thumbnails(Vec<Source>),
    Lookup(Lookup),
    Write(Write),
    Import(ImportJob),
    /// Like an `Import`, it cancels the job before it.
    Parcel(ParcelJob),
    /// Starts the server for photo uploads from a phone, at a new secret URL. `None` stops it.
    Listen(Option<Listen>),
    /// Asks the privileged helper to change or report on the machine.
    Machine(machine::Request),
    Platform(Platform),
}

#[derive(Debug)]
pub struct Listen {
    /// The address to listen on. `None` means this machine's address on the local network.
    pub address: Option<SocketAddr>,
    /// Whether to open a hotspot even if the machine is on a network.
    pub prefers_hotspot: bool,
    /// The language of the phone's page.
    pub language: &'static str,
    pub title: String,
}

#[derive(Debug)]
pub struct Speech {
    pub text: String,
    /// A language code such as `de`.
    pub language: &'static str,
    /// In per cent.
    pub volume: u8,
}

/// Background requests that concern folders, a kiosk's photos or the operating system.
#[derive(Debug, PartialEq)]
pub enum Lookup {
    /// Searches the picture folders again.
    Rescan,
    /// Lists the photos again, without searching the folders.
    Relist,
    /// Makes this the only picture folder, from the next search on.
    UseFolder(PathBuf),
    /// Searches the files and folders that were dropped on the window.
    FindDropped(Vec<PathBuf>),
    /// Lists one folder for browsing. `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    /// Counts the games that are under way.
    CountGames,
    /// Applies a staff member's edit, such as hiding or captioning, to `photos`. An updated list of
    /// the photos is sent back afterwards.
    Edit {
        photos: Vec<Source>,
        edit: Edit,
    },
    /// Adds a person with this name, who starts with these settings.
    AddPerson(String, Box<Settings>),
    EditPerson(PersonEdit),
    /// See `Library::set_emblem`.
    SetEmblem(Option<(Source, Rect)>),
    /// Lists the people again.
    Household,
    /// Reads when the person has played.
    Visits,
    /// Gathers what the staff's status page shows.
    Report,
    Power(Power),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Restart,
    ShutDown,
}

/// Requests that only the main loop can carry out.
#[derive(Debug)]
pub enum Platform {
    Play(Sound),
    /// Interrupts any speech in progress, and then speaks the given text, if there is one.
    Speak(Option<Speech>),
    /// Asks for an `Outcome::Sound`.
    ReportSound,
    ToggleFullscreen,
    /// Turns the display off, or with `false` on again.
    Sleep(bool),
    Switch(Switch),
    /// Starts the program again, which completes a restore.
    Restart,
    Quit,
}

/// If two sounds are asked for in one frame, the one that is later in this list is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Snap,
    Deal,
    /// The reward for a correct move in gentle play. Its pitch rises with the number, which counts
    /// the correct moves so far.
    Chime(usize),
    Win,
    /// A short tune, with which staff try an output.
    Test,
}
