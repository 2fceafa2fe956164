//! Everything that the program starts with.

use std::path::PathBuf;

use super::hosts::Hosts;
use crate::games::puzzle::jobs::puzzle_under_way;
use crate::games::puzzle::options::PuzzleOptions;
use crate::games::{self, Request};
use crate::kiosk::KioskSetup;
use crate::library::{Household, Library, ListedPhoto};
use crate::picture::{PictureError, Source};
use crate::protocol::Then;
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
    pub household: Household,
    /// The settings of `household.player`. The default player's are in `settings`.
    pub personal_settings: Option<Settings>,
    /// Whether a backup has just been restored.
    pub is_restored: bool,
}

impl Launch {
    /// Takes the player's games and the people from the library.
    pub fn with_player(self, library: &Library) -> Launch {
        let person = library.store().filter(|store| store.person().is_some());
        Launch {
            hosts: Hosts::load(library.store()),
            household: library.household(),
            personal_settings: person.map(|store| store.personal_settings(&self.settings)),
            ..self
        }
    }

    /// The settings that the player starts with.
    pub fn players_settings(&mut self) -> &mut Settings {
        self.personal_settings.as_mut().unwrap_or(&mut self.settings)
    }

    /// The game that was on screen when the person last went away, if it can be carried on.
    pub fn paused_game(&mut self, library: &Library) -> Option<Start> {
        let name = self.household.player.as_ref()?.paused_in.clone()?;
        let game = games::ids().find(|game| game.definition().name == name)?;
        if game != games::PUZZLE {
            return Some(Start::Game { game, request: None });
        }
        let gentle = self.players_settings().gentle;
        let save = puzzle_under_way(library, PuzzleOptions { gentle, ..PuzzleOptions::default() })?;
        Some(Start::Saved { picture: save.picture, id: save.id })
    }
}

/// The screen that shows first.
#[derive(Debug, Default)]
pub enum Start {
    #[default]
    Home,
    /// The screen that offers to add the photos in these paths, which include a zip file or a
    /// `.parlour` file.
    Import(Vec<PathBuf>),
    /// What a change of player has asked for.
    After(Then),
    /// A puzzle of the first picture that opens.
    Puzzle { options: PuzzleOptions, resume: bool },
    /// The saved puzzle that was left on screen. If it fails to open, the home screen shows.
    Saved { picture: Source, id: SaveId },
    /// A game other than the puzzle. `request` holds the options of its subcommand, if one was
    /// used.
    Game { game: GameId, request: Option<Box<dyn Request>> },
}
