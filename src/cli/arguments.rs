//! The command line's flags and subcommands, and the values that they accept.

use std::ops::RangeInclusive;
use std::path::PathBuf;

use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::flags::{path, sides};
use crate::games::puzzle::{GiftFlags, PuzzleFlags};
use crate::parcel::has_parcel_name;
use crate::picture::{self, Detail};
use crate::render::RendererKind;
use crate::settings::{MOST_SECONDS, parse_aid_time};
use crate::store::Person;

const WINDOW_SIDES: [RangeInclusive<u32>; 2] = [320..=8192, 240..=8192];

/// Jigsaws and Pairs from any pictures, and one-click Patience and Spider solitaire
#[derive(Debug, Parser)]
#[command(
    name = "parlour",
    version,
    args_conflicts_with_subcommands = true,
    disable_help_subcommand = true
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    /// Pictures and folders of them, zip files whose photos are to be added, or a .parlour file. With none, the home screen
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = path())]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
    #[command(flatten)]
    pub window: WindowFlags,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Say which pictures will play
    Check {
        /// Check this file of settings first, and then the folders that it names
        #[arg(long, value_name = "FILE")]
        config: Option<PathBuf>,
        #[arg(required_unless_present = "config", value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = path())]
        paths: Vec<PathBuf>,
    },
    /// Write pictures into one .parlour file, as a gift or an album
    Pack {
        #[arg(value_name = "OUT.parlour", value_parser = parcel_name)]
        output: PathBuf,
        #[arg(required = true, value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = path())]
        paths: Vec<PathBuf>,
        #[command(flatten)]
        cut: GiftFlags,
        /// What appears when the puzzle is finished
        #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
        message: Option<String>,
    },
    /// Write everything that Parlour keeps for you into one file
    Backup { file: PathBuf },
    /// Replace everything that Parlour keeps for you with a backup
    Restore { file: PathBuf },
    /// Print a shell's completions, or with no shell the manual page
    #[command(hide = true, name = "generate-docs")]
    Generate { shell: Option<clap_complete::Shell> },
    /// Decode one picture for another Parlour
    #[command(hide = true, name = picture::helper::COMMAND)]
    Decode {
        parent: i32,
        #[arg(value_parser = detail)]
        detail: Detail,
        file: PathBuf,
    },
    /// Read the captions inside photos for another Parlour
    #[command(hide = true, name = picture::label_helper::COMMAND)]
    ReadCaptions { parent: i32 },
    /// Read the database of a Mac's photo library for another Parlour
    #[command(hide = true, name = picture::mac_library::COMMAND)]
    ReadMacLibrary { parent: i32, database: PathBuf },
    /// Bring the first console to the front with its keyboard off, for parlour-console.service
    #[command(hide = true)]
    LockConsole,
    /// Turn that keyboard on again, and bring a login to the front
    #[command(hide = true)]
    UnlockConsole,
    /// Carry out one request of the kiosk's, such as joining a Wi-Fi network, as root
    #[command(hide = true)]
    MachineHelper,
    /// Show Parlour's mark on the console
    #[command(hide = true)]
    Splash {
        /// Add this message, in every language
        #[arg(long, value_parser = ["erasing", "erase-incomplete", "no-graphics"])]
        say: Option<String>,
        /// Add a bar that is full by this many per cent
        #[arg(long, requires = "say")]
        done: Option<u8>,
    },
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Window")]
pub struct WindowFlags {
    /// The window's size in pixels
    #[arg(long, value_name = "WxH", value_parser = window_size)]
    pub size: Option<[u32; 2]>,
    /// Fill the screen
    #[arg(long)]
    pub fullscreen: bool,
    /// Locked, full-screen play that resets for each visitor. Ctrl+Alt+Shift+Q leaves it
    #[arg(long)]
    pub kiosk: bool,
    /// Play as this person, who is added if new
    #[arg(long, value_name = "NAME", value_parser = person_name)]
    pub player: Option<String>,
    /// The time without input before the attract screen
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    pub idle: Option<u64>,
    /// Turn the picture clockwise, for a turned screen
    #[arg(long, value_name = "0|90|180|270", value_parser = quarter_turns)]
    pub rotate: Option<u8>,
    /// Settings in TOML. Flags win over them
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// How to draw. With auto, OpenGL is used wherever there is a GPU
    #[arg(long, value_name = "auto|gl|memory", value_parser = renderer_kind)]
    pub renderer: Option<RendererKind>,
    /// Treat the GPU's largest texture as N pixels wide
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(256..))]
    pub max_texture_size: Option<u32>,
    /// Draw the first settled frame, write it and exit. Needs no display
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
    /// Keep FILE describing the screen, in JSON
    #[arg(long, value_name = "FILE")]
    pub describe: Option<PathBuf>,
    #[command(flatten)]
    pub aids: AidFlags,
}

#[derive(Clone, Copy, Debug, Args)]
#[command(next_help_heading = "Aids")]
pub struct AidFlags {
    /// Gentle play: a few large pieces or cards, with help, and nothing to read
    #[arg(long)]
    pub gentle: bool,
    /// Play by one switch (Space or Enter), with this long for each thing offered
    #[arg(long, value_name = "SECONDS", value_parser = aid_time)]
    pub scan: Option<u64>,
    /// Click where the pointer has rested this long
    #[arg(long, value_name = "SECONDS", value_parser = aid_time)]
    pub dwell: Option<u64>,
    /// Speak, through Pico, espeak-ng or speech-dispatcher
    #[arg(long)]
    pub speak: bool,
}

fn detail(name: &str) -> Result<Detail, &'static str> {
    Detail::ALL.into_iter().find(|detail| detail.name() == name).ok_or("no such detail")
}

fn window_size(text: &str) -> Result<[u32; 2], &'static str> {
    let allowed =
        |size: &[u32; 2]| WINDOW_SIDES.iter().zip(size).all(|(range, side)| range.contains(side));
    sides(text).filter(allowed).ok_or("give a width and height from 320x240 to 8192x8192")
}

fn quarter_turns(text: &str) -> Result<u8, &'static str> {
    (0..)
        .zip(["0", "90", "180", "270"])
        .find(|&(_, angle)| angle == text)
        .map(|(turns, _)| turns)
        .ok_or("give 0, 90, 180 or 270")
}

fn renderer_kind(text: &str) -> Result<RendererKind, &'static str> {
    match text {
        "auto" => Ok(RendererKind::Auto),
        "gl" => Ok(RendererKind::Gl),
        "memory" => Ok(RendererKind::Memory),
        _ => Err("give auto, gl or memory"),
    }
}

fn aid_time(text: &str) -> Result<u64, String> {
    parse_aid_time(text).map_err(|wanted| format!("give {wanted}"))
}

fn person_name(text: &str) -> Result<String, &'static str> {
    Some(Person::tidy_name(text)).filter(|name| !name.is_empty()).ok_or("give a name")
}

/// Accepts only a name that ends in `.parlour`. If the user left OUT out, `pack` would otherwise
/// overwrite their first picture.
fn parcel_name(text: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(text))
        .filter(|it| has_parcel_name(it))
        .ok_or("its name must end in .parlour")
}
