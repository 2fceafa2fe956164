//! Everything that the program starts with.

use super::puzzle_options::PuzzleOptions;
use crate::picture::{PictureError, Source};
use crate::store::{Settings, SpiderSave, Statistics};

#[derive(Debug, Default)]
pub struct Launch {
    pub start: Start,
    pub settings: Settings,
    pub statistics: Statistics,
    /// Newest first.
    pub spider_games: Vec<SpiderSave>,
    pub pictures: Vec<Source>,
    /// Pictures that were named and cannot be played.
    pub problems: Vec<(Source, PictureError)>,
    pub kiosk: bool,
    /// A speech synthesiser is installed.
    pub can_speak: bool,
    /// The seconds without input after which the attract screen shows.
    pub idle: Option<u64>,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub locale: String,
    /// Milliseconds since 1970.
    pub epoch: u64,
}

#[derive(Debug, Default)]
pub enum Start {
    #[default]
    Home,
    /// The first picture that will play.
    Puzzle {
        options: PuzzleOptions,
        resume: bool,
    },
    Spider(SpiderSave),
}
