//! Work that the screens ask for, sorted by who carries it out.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::job::{Job, Queue};
use crate::library::{Edit, ImportJob};
use crate::picture::Source;
use crate::store::Write;

#[derive(Debug)]
pub enum Effect {
    Job(Box<dyn Job>),
    /// Drops the queue's waiting jobs that give way, and tells the running one that it is
    /// superseded.
    Stop(Queue),
    /// Asks for these thumbnails, in place of any that were asked for before.
    Thumbnails(Vec<Source>),
    Lookup(Lookup),
    Write(Write),
    /// Cuts short whatever is being said, and then says this, if anything.
    Speak(Option<Speech>),
    Import(ImportJob),
    /// Starts to listen for a phone at a new secret address, or with `None` stops.
    Listen(Option<Listen>),
    Platform(Platform),
}

#[derive(Debug)]
pub struct Listen {
    /// `None` is this machine's address on the local network.
    pub address: Option<SocketAddr>,
    /// The language of the phone's page.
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

/// Work with folders, a kiosk's photos and the system.
#[derive(Debug, PartialEq)]
pub enum Lookup {
    /// Searches the picture folders again.
    Rescan,
    /// Lists a kiosk's photos again, without searching its folders.
    Relist,
    /// Searches the files and folders that were dropped on the window.
    FindDropped(Vec<PathBuf>),
    /// Lists one folder for browsing. `None` is the player's own pictures folder.
    ListFolder(Option<PathBuf>),
    /// Counts the games that are under way.
    CountGames,
    /// Carries out a staff edit. A new listing of the photos follows.
    Edit {
        photos: Vec<Source>,
        edit: Edit,
    },
    /// Gathers what the staff's status page shows.
    Report,
    Power(Power),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Power {
    Restart,
    ShutDown,
}

/// What only the main loop can do.
#[derive(Debug)]
pub enum Platform {
    Play(Sound),
    ToggleFullscreen,
    /// Turns the display off, or with `false` on again.
    Sleep(bool),
    Quit,
}

/// If two sounds are asked for in one frame, the one that is later in this list is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sound {
    Snap,
    Deal,
    /// Gentle play's reward. Its pitch climbs with the number of right moves so far.
    Chime(usize),
    Win,
}
