//! Everything that the program starts with.

use std::path::PathBuf;

use super::hosts::Hosts;
use crate::games::Request;
use crate::games::puzzle::options::PuzzleOptions;
use crate::kiosk::KioskSetup;
use crate::library::ListedPhoto;
use crate::picture::{PictureError, Source};
use crate::settings::Settings;
use crate::store::SaveId;
use crate::ui::GameId;
use crate::ui::wall_clock::WallClock;

#[derive(Default)]
pub struct Launch {
    pub start: Start,
    pub settings: Settings,
    pub hosts: Hosts,
    pub pictures: Vec<Source>,
    /// Pictures that were named and cannot be played.
    pub problems: Vec<(Source, PictureError)>,
    pub kiosk: bool,
    /// The list of photos, with their albums and visibility. If set, it replaces `pictures`.
    pub collection: Option<Vec<ListedPhoto>>,
    pub setup: KioskSetup,
    /// Whether a speech synthesiser is installed.
    pub can_speak: bool,
    /// The seconds without input after which the attract screen shows. `None` is never.
    pub idle: Option<u64>,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub locale: String,
    pub clock: WallClock,
    /// The random seed for every shuffle, cut and deal that is not given a seed of its own.
    pub seed: u64,
}

/// The screen that shows first.
#[derive(Debug, Default)]
pub enum Start {
    #[default]
    Home,
    /// The screen that offers to add the photos in these paths, which include a zip file.
    Import(Vec<PathBuf>),
    /// A puzzle of the first picture that opens.
    Puzzle { options: PuzzleOptions, resume: bool },
    /// The saved puzzle that a kiosk's visitors share. If it fails to open, the home screen shows.
    Saved { picture: Source, id: SaveId },
    /// A game other than the puzzle. `request` holds the options of its subcommand, if one was
    /// used.
    Game { game: GameId, request: Option<Box<dyn Request>> },
}
