//! Everything that the program starts with.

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
    /// A kiosk's photos. If there is such a list, it is used in place of `pictures`.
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
    /// The seed of every shuffle, cut and deal that is left to chance.
    pub seed: u64,
}

/// The screen that shows first.
#[derive(Debug, Default)]
pub enum Start {
    #[default]
    Home,
    /// A puzzle of the first picture that opens.
    Puzzle { options: PuzzleOptions, resume: bool },
    /// The puzzle that a kiosk keeps for all its visitors, or the home screen if it will not open.
    Saved { picture: Source, id: SaveId },
    /// Any other game, with what its subcommand asked for if it was started by one.
    Game { game: GameId, request: Option<Box<dyn Request>> },
}
