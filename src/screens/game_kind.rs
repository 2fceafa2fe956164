//! The games that there are, and how menus offer them.

use super::cover::Cover;
use crate::store::{Games, Settings};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum GameKind {
    Puzzle,
    Spider,
}

impl GameKind {
    /// The game that choosing a picture starts.
    pub const OF_PICTURES: GameKind = GameKind::Puzzle;

    pub fn offered(settings: &Settings) -> &'static [GameKind] {
        match settings.games {
            Games::Both => &[GameKind::Puzzle, GameKind::Spider],
            Games::Puzzle => &[GameKind::Puzzle],
            Games::Spider => &[GameKind::Spider],
        }
    }

    /// Of its screen in `--describe`, of its buttons, and of their text.
    pub fn name(self) -> &'static str {
        match self {
            GameKind::Puzzle => "puzzle",
            GameKind::Spider => "spider",
        }
    }

    pub fn icon(self) -> &'static str {
        match self {
            GameKind::Puzzle => "puzzle",
            GameKind::Spider => "cards",
        }
    }

    /// Its tile on the home screen, unless the pictures there stand for it.
    pub fn cover(self) -> Option<Cover> {
        match self {
            GameKind::Puzzle => None,
            GameKind::Spider => Some(Cover::Cards),
        }
    }

    /// Its own rows in the list of keys.
    pub fn keys(self) -> &'static [&'static str] {
        match self {
            GameKind::Puzzle => &[
                "move", "carry", "choose", "undo", "hint", "puzzle", "sort", "zoom", "turn", "add",
            ],
            GameKind::Spider => &["focus", "play", "columns", "undo", "advice", "go", "spider"],
        }
    }

    /// Its own switches in the settings.
    pub fn switches(self) -> &'static [Switch] {
        match self {
            GameKind::Puzzle => &[],
            GameKind::Spider => &[
                Switch { name: "best-column", flag: |settings| &mut settings.best_column },
                Switch { name: "choose-column", flag: |settings| &mut settings.aids.choose_column },
                Switch { name: "hide-score", flag: |settings| &mut settings.hide_score },
                Switch { name: "four-colours", flag: |settings| &mut settings.four_colours },
                Switch { name: "left-handed", flag: |settings| &mut settings.left_handed },
                Switch { name: "any-deal", flag: |settings| &mut settings.any_deal },
                Switch { name: "relaxed-deal", flag: |settings| &mut settings.relaxed_deal },
            ],
        }
    }
}

/// A setting that is on or off.
pub struct Switch {
    pub name: &'static str,
    pub flag: fn(&mut Settings) -> &mut bool,
}
