//! Everything that the program starts with.

use super::collection::ListedPhoto;
use super::puzzle_options::PuzzleOptions;
use super::wall_clock::WallClock;
use crate::picture::{PictureError, Source};
use crate::store::{SaveId, Settings, SettingsError, SpiderSave, Statistics};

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
    /// A kiosk's photos, which stand in for `pictures`.
    pub collection: Option<Vec<ListedPhoto>>,
    pub setup: KioskSetup,
    /// A speech synthesiser is installed.
    pub can_speak: bool,
    /// The seconds without input after which the attract screen shows.
    pub idle: Option<u64>,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub locale: String,
    pub clock: WallClock,
    /// It decides every shuffle, cut and deal that is left to chance.
    pub seed: u64,
}

/// What the staff screen needs to know of how the kiosk was started.
#[derive(Clone, Debug, Default)]
pub struct KioskSetup {
    /// The packaged service has never had a code, so whoever is at the screen may choose one.
    pub is_first_start: bool,
    /// Why one of the settings files was not used.
    pub mistake: Option<SettingsError>,
    /// There is no code, but the mistake may be hiding one. Nobody gets out until that is cleared up.
    pub is_sealed: bool,
    /// The owner has just set the code with a file.
    pub has_code_from_file: bool,
    /// Flags have set these, and would set them again.
    pub has_fixed_turns: bool,
    pub has_fixed_idle: bool,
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
    /// A kiosk's communal puzzle, or if that will not open the home screen.
    Saved {
        picture: Source,
        id: SaveId,
    },
    Spider(SpiderSave),
}
