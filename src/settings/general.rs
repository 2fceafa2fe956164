//! The settings that are not specific to any game.

use std::net::SocketAddr;
use std::path::PathBuf;

use super::declare::{DeclaredKey, settings};
use super::hours::Opening;
use super::sections::Sections;
use super::spelling::{
    Address, AidTime, Digits, Flag, Folders, HexColour, Hours, MOST_SECONDS, Matrix, Number, OneOf,
    Optional, Text,
};
use crate::scene::{Calibration, Colour, Millis};

/// The fewest digits in a code that staff choose.
pub const LEAST_DIGITS: usize = 4;
/// The most digits in a staff code, which is as many as the keypad takes.
pub const MOST_DIGITS: usize = 12;
/// Where the kiosk package mounts USB sticks.
pub const OWN_STICKS: &str = "/run/parlour-sticks";
/// The folders under which Parlour's kiosk package and ordinary desktops mount USB sticks.
pub const STICKS: [&str; 3] = [OWN_STICKS, "/media", "/run/media"];
const TURNS: [(&str, u8); 4] = [("0", 0), ("90", 1), ("180", 2), ("270", 3)];

settings! {
    /// All the settings.
    pub struct Settings {
        sound: bool = true, Flag, switch;
        large_text: bool = false, Flag, switch;
        high_contrast: bool = false, Flag, switch;
        reduced_motion: bool = false, Flag, switch;
        /// The colour of the table under pictures and pieces.
        table_colour: TableColour = TableColour::Slate, OneOf(TableColour::NAMES);
        /// The colour of the table under cards.
        felt: TableColour = TableColour::Green, OneOf(TableColour::NAMES);
        /// The volume of sounds and speech, in per cent.
        volume: u8 = 100, Number(0..=200);
        /// The id of the sound output to try first, on the console.
        sound_output: Option<String> = None, Text;
        /// Draw the mouse pointer ourselves, for a system whose own pointer does not show.
        draw_pointer: bool = false, Flag;
        /// `None` follows the system's locale.
        language: Option<String> = None, Text;
        /// Where to look for pictures.
        folders: Vec<PathBuf> = Vec::new(), Folders;
        /// Whether Parlour's own pictures are offered beside the photos. With no photos they always are.
        built_in_pictures: bool = true, Flag;
        /// The heading of the home screen, in place of "Parlour".
        title: Option<String> = None, Text;
        /// A venue's own colour for the bars, in place of the wood.
        bar_colour: Option<Colour> = None, Optional(HexColour);
        /// A venue's own colour for the main buttons, in place of the amber.
        accent_colour: Option<Colour> = None, Optional(HexColour);
        /// Whether to record when and for how long each person plays.
        log_visits: bool = false, Flag;
        /// Whether photos may be sent from a phone.
        phone: bool = true, Flag;
        /// The address for the phone upload server. `None` means this machine's address on the
        /// local network. Port 0 means any free port.
        phone_address: Option<SocketAddr> = None, Address;
        /// Whether gentle play is on: a few large pieces or cards, with help and nothing to read.
        gentle: bool = false, Flag;
    }
    and {
        pub aids: Aids,
        pub kiosk: KioskSettings,
        /// The games' own settings. `game_settings!` generates their accessor methods.
        pub of_games: Sections,
    }
}

settings! {
    /// The accessibility aids. For an aid that has a duration, 0 turns it off.
    #[derive(Copy)]
    pub struct Aids {
        /// Whether a piece can be placed by tapping it and then tapping its destination.
        tap_to_place: bool = false, Flag;
        /// Whether a click in Spider only selects cards, so that a second click chooses the column.
        choose_column: bool = false, Flag;
        /// For play with one accessibility switch: how long each choice stays highlighted.
        scan: Millis = 0, AidTime;
        /// Whether one accessibility switch moves the highlight and a second one selects.
        two_switches: bool = false, Flag;
        /// Whether a touch or a click anywhere counts as a switch while scanning is on.
        press_anywhere: bool = true, Flag;
        /// How long a pointer must rest before it clicks.
        dwell: Millis = 0, AidTime;
        /// A press shorter than this does nothing.
        hold_time: Millis = 0, AidTime;
        /// A press that follows another sooner than this does nothing.
        ignore_repeats: Millis = 0, AidTime;
        speak: bool = false, Flag;
    }
}

settings! {
    /// The settings that only a kiosk's staff or owner can change.
    pub struct KioskSettings under "kiosk" {
        /// Whom staff have said that the kiosk is for.
        purpose: Option<Purpose> = None, Optional(OneOf(Purpose::NAMES));
        /// The seconds without input before the visit ends.
        idle: u64 = 120, Number(1..=MOST_SECONDS);
        /// The seconds of warning before the visit ends.
        warning: u64 = 20, Number(0..=MOST_SECONDS);
        /// Whether the game stays on the screen for the next visitor.
        keep_game: bool = false, Flag;
        /// Whether visitors are prevented from turning gentle play off. Gentle play then also hides
        /// its buttons for the aids menu.
        lock_gentle: bool = false, Flag;
        /// The seconds of attract screen before the display is turned off. `None` is never.
        sleep: Option<u64> = None, Optional(Number(0..=MOST_SECONDS));
        /// Whether a sleeping display is turned off. Otherwise it shows black, because some touch
        /// screens feel nothing in standby. `None` turns it off, but has not been tested by staff.
        display_off: Option<bool> = None, Optional(Flag);
        /// Whether phones always send photos through a hotspot, and not only when there is no network.
        hotspot: bool = false, Flag;
        /// The opening hours, during which the display stays on. An empty list means always open.
        hours: Vec<Opening> = Vec::new(), Hours;
        /// The minutes to add to the local time when checking `hours`, if the clock is wrong.
        clock_shift: u64 = 0, Number(0..=7 * 24 * 60 - 1);
        /// Whether `clock_shift` stays after the system's clock is set. `None` if the shift comes
        /// from a config file and not from staff.
        clock_shift_lasts: Option<bool> = None, Optional(Flag);
        /// The code with which staff open their screen or leave the kiosk.
        exit_code: Option<String> = None, Digits(MOST_DIGITS);
        /// Clockwise quarter turns of the screen.
        turns as "rotate": u8 = 0, OneOf(TURNS);
        touch: Calibration = Calibration::default(), Matrix;
        /// The folders under which USB sticks appear.
        sticks: Vec<PathBuf> = STICKS.map(PathBuf::from).into(), Folders;
    }
}

pub type SettingKey = DeclaredKey<Settings>;

/// Every key that a settings file may have. `games::setting_keys` makes the list.
pub type SettingKeys = &'static [&'static SettingKey];

/// The keys of the settings that are not specific to any game.
pub fn general_keys() -> impl Iterator<Item = &'static SettingKey> {
    [Settings::KEYS, Aids::KEYS, KioskSettings::KEYS].into_iter().flatten()
}

/// An accessor for a setting that is either on or off.
pub type Switch = fn(&mut Settings) -> &mut bool;

/// Implemented by each struct that `settings!` declares, to locate that struct within `Settings`.
pub trait Section {
    fn within(all: &Settings) -> &Self;
    fn within_mut(all: &mut Settings) -> &mut Self;
}

impl Section for Settings {
    fn within(all: &Settings) -> &Settings {
        all
    }

    fn within_mut(all: &mut Settings) -> &mut Settings {
        all
    }
}

impl Section for Aids {
    fn within(all: &Settings) -> &Aids {
        &all.aids
    }

    fn within_mut(all: &mut Settings) -> &mut Aids {
        &mut all.aids
    }
}

impl Section for KioskSettings {
    fn within(all: &Settings) -> &KioskSettings {
        &all.kiosk
    }

    fn within_mut(all: &mut Settings) -> &mut KioskSettings {
        &mut all.kiosk
    }
}

impl Aids {
    /// Whether pieces are placed by taps. A pointer that clicks by resting cannot drag.
    pub fn places_by_tap(self) -> bool {
        self.tap_to_place || self.dwell > 0
    }

    pub fn uses_switches(self) -> bool {
        self.scan > 0 || self.two_switches
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TableColour {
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

/// Whom a kiosk is for. Choosing one sets several other settings at once.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Purpose {
    Public,
    Residents,
    OnePerson,
}

impl Purpose {
    pub const NAMES: [(&str, Purpose); 3] = [
        ("public", Purpose::Public),
        ("residents", Purpose::Residents),
        ("one-person", Purpose::OnePerson),
    ];
}

impl KioskSettings {
    /// Whether strangers may be at the screen. That is assumed until staff say otherwise.
    pub fn is_for_strangers(&self) -> bool {
        !matches!(self.purpose, Some(Purpose::Residents | Purpose::OnePerson))
    }
}
