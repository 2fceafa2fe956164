//! The settings, and their defaults.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::hours::Opening;
use crate::puzzle::{CutKind, Style};
use crate::scene::Calibration;
use crate::spider::{CardBack, Grade, Suits};

/// The longest time that a setting or a flag can name.
pub const MOST_SECONDS: u64 = 365 * 24 * 60 * 60;
/// The fewest in a code that staff choose.
pub const LEAST_DIGITS: usize = 4;
/// As many as the keypad takes.
pub const MOST_DIGITS: usize = 12;
/// Gentle play takes no larger puzzle.
pub const MOST_GENTLE_PIECES: usize = 60;
/// Where the package mounts USB sticks, and where desktops do.
const STICKS: [&str; 3] = ["/run/parlour-sticks", "/media", "/run/media"];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub style: Style,
    pub cut: CutKind,
    pub pieces: usize,
    pub rotation: bool,
    /// Only neighbours join, and the board takes nothing.
    pub strict: bool,
    /// Hint shows a piece, and then its place, before it moves it.
    pub pointing_hints: bool,
    pub hide_bar: bool,
    pub wide_trays: bool,
    pub table_colour: TableColour,
    pub box_picture: bool,
    /// Where it floats and how wide it is, in hundredths.
    pub box_x: u8,
    pub box_y: u8,
    pub box_width: u8,
    pub suits: Suits,
    pub any_deal: bool,
    /// `None` is a deal of any grade.
    pub grade: Option<Grade>,
    pub relaxed_deal: bool,
    /// Hints come from the coach, and not from the solver.
    pub coach: bool,
    /// A click chooses the best column, and not the leftmost.
    pub best_column: bool,
    pub hide_score: bool,
    pub card_back: CardBack,
    pub felt: TableColour,
    pub four_colours: bool,
    pub left_handed: bool,
    pub large_text: bool,
    pub high_contrast: bool,
    pub reduced_motion: bool,
    pub sound: bool,
    /// Of sounds and speech, in per cent.
    pub volume: u8,
    pub draw_pointer: bool,
    pub language: Option<String>,
    pub games: Games,
    pub folders: Vec<PathBuf>,
    /// The counts on offer. Never empty.
    pub piece_counts: Vec<usize>,
    pub title: Option<String>,
    /// Photos may be sent from a phone.
    pub phone: bool,
    /// Where to listen for one, in place of the local network. Port 0 is any.
    pub phone_address: Option<SocketAddr>,
    pub gentle: bool,
    /// With 0, the player is asked.
    pub gentle_pieces: usize,
    pub aids: Aids,
    pub kiosk: KioskSettings,
}

/// Other ways to play than by dragging and looking. Times are in milliseconds, and 0 is off.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aids {
    pub tap_to_place: bool,
    pub choose_column: bool,
    /// How long one switch has for each thing offered.
    pub scan: u64,
    pub two_switches: bool,
    /// How long a pointer rests before it clicks.
    pub dwell: u64,
    /// A shorter press does nothing.
    pub hold_time: u64,
    /// Nor does one that follows another this soon.
    pub ignore_repeats: u64,
    pub speak: bool,
}

impl Aids {
    /// A pointer that clicks by resting cannot drag.
    pub fn places_by_tap(self) -> bool {
        self.tap_to_place || self.dwell > 0
    }

    pub fn uses_switches(self) -> bool {
        self.scan > 0 || self.two_switches
    }

    /// A time for an aid, in milliseconds. An error says what it must be.
    pub fn parse_time(seconds: &str) -> Result<u64, String> {
        let is_allowed = |&seconds: &f64| seconds == 0.0 || (0.05..=60.0).contains(&seconds);
        // Half of Europe writes 1,5.
        let seconds = seconds.trim().replace(',', ".").parse().ok().filter(is_allowed);
        let time = seconds.map(|seconds| (seconds * 1000.0).round() as u64);
        time.ok_or_else(|| "a number of seconds from 0.05 to 60, or 0 for off".to_owned())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KioskSettings {
    /// Seconds without input before the game is put away.
    pub idle: u64,
    /// Seconds of warning before that.
    pub warning: u64,
    /// The game stays on the screen for the next visitor.
    pub keep_game: bool,
    /// Visitors cannot turn gentle play off, and are shown no way to the aids in it.
    pub lock_gentle: bool,
    /// Seconds of attract screen before the display is turned off.
    pub sleep: Option<u64>,
    /// With none, it is always open.
    pub hours: Vec<Opening>,
    /// The minutes that are added to the local time, for the hours of a machine whose clock is wrong.
    pub clock_shift: u64,
    /// Whether the shift stays once the system's clock has been set. `None` if staff did not make it.
    pub clock_shift_lasts: Option<bool>,
    /// The digits with which staff get out, or to their screen.
    pub exit_code: Option<String>,
    /// Clockwise quarter turns of the screen.
    pub turns: u8,
    pub touch: Calibration,
    /// The folders under which USB sticks appear.
    pub sticks: Vec<PathBuf>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum TableColour {
    #[default]
    Slate,
    Green,
    Blue,
    Plum,
    Charcoal,
    Linen,
}

impl TableColour {
    pub const NAMES: [(&str, TableColour); 6] = [
        ("slate", TableColour::Slate),
        ("green", TableColour::Green),
        ("blue", TableColour::Blue),
        ("plum", TableColour::Plum),
        ("charcoal", TableColour::Charcoal),
        ("linen", TableColour::Linen),
    ];
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Games {
    #[default]
    Both,
    Puzzle,
    Spider,
}

impl Default for Settings {
    fn default() -> Settings {
        Settings {
            style: Style::Jigsaw,
            cut: CutKind::Classic,
            pieces: 24,
            rotation: false,
            strict: false,
            pointing_hints: false,
            hide_bar: false,
            wide_trays: false,
            table_colour: TableColour::default(),
            box_picture: false,
            box_x: 100,
            box_y: 0,
            box_width: 26,
            suits: Suits::One,
            any_deal: false,
            grade: None,
            relaxed_deal: false,
            coach: false,
            best_column: false,
            hide_score: false,
            card_back: CardBack::default(),
            felt: TableColour::Green,
            four_colours: false,
            left_handed: false,
            large_text: false,
            high_contrast: false,
            reduced_motion: false,
            sound: true,
            volume: 100,
            draw_pointer: false,
            language: None,
            games: Games::default(),
            folders: Vec::new(),
            piece_counts: vec![12, 24, 48, 96, 150, 300, 500, 1000, 2000],
            title: None,
            phone: true,
            phone_address: None,
            gentle: false,
            gentle_pieces: 0,
            aids: Aids::default(),
            kiosk: KioskSettings::default(),
        }
    }
}

impl Default for KioskSettings {
    fn default() -> KioskSettings {
        KioskSettings {
            idle: 120,
            warning: 20,
            keep_game: false,
            lock_gentle: false,
            sleep: None,
            hours: Vec::new(),
            clock_shift: 0,
            clock_shift_lasts: None,
            exit_code: None,
            turns: 0,
            touch: Calibration::default(),
            sticks: STICKS.map(PathBuf::from).into(),
        }
    }
}
