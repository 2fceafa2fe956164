//! The flags, and their limits.

use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueHint, value_parser};

use crate::picture::{self, Detail};
use crate::puzzle::{CutKind, Grid, MOST_PIECES, Style};
use crate::spider::{LAST_DEAL, Suits};
use crate::store::{Aids, MOST_SECONDS};

const WINDOW_SIDES: [RangeInclusive<u32>; 2] = [320..=8192, 240..=8192];

/// A jigsaw puzzle from any picture, and one-click Spider solitaire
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
    /// Pictures, and folders of them. With none, the home screen
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = path())]
    pub paths: Vec<PathBuf>,
    #[command(flatten)]
    pub puzzle: PuzzleFlags,
    #[command(flatten)]
    pub window: WindowFlags,
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Play Spider
    Spider {
        #[command(flatten)]
        game: SpiderFlags,
        #[command(flatten)]
        window: WindowFlags,
    },
    /// Say which pictures will play
    Check {
        /// Check this file of settings first, and then the folders that it names
        #[arg(long, value_name = "FILE")]
        config: Option<PathBuf>,
        #[arg(required_unless_present = "config", value_name = "PATH", value_hint = ValueHint::AnyPath, value_parser = path())]
        paths: Vec<PathBuf>,
    },
    /// Solve Spider deals, and print each as a line of JSON
    Solve(SolveFlags),
    /// Check Spider games against the rules
    Replay {
        /// Games in JSON, one to a line; - is standard input
        file: PathBuf,
    },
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
    #[command(hide = true, name = picture::caption_helper::COMMAND)]
    ReadCaptions { parent: i32 },
    /// Bring the first console to the front with its keyboard off, for parlour-console.service
    #[command(hide = true)]
    LockConsole,
    /// Turn that keyboard on again, and bring a login to the front
    #[command(hide = true)]
    UnlockConsole,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Puzzle")]
pub struct PuzzleFlags {
    /// Interlocking pieces or plain tiles [default: the last one used]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(["jigsaw", "tiles"]).map(style))]
    pub style: Option<Style>,
    /// The shape of a jigsaw's pieces [default: the last one used]
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(CutKind::NAMES.map(|(name, _)| name)).map(cut))]
    pub cut: Option<CutKind>,
    /// About N near-square pieces, from 2 to 20000
    #[arg(long, value_name = "N", value_parser = pieces, conflicts_with = "grid")]
    pub pieces: Option<usize>,
    /// A pieces across and D down, in the classic cut
    #[arg(long, value_name = "AxD", value_parser = grid)]
    pub grid: Option<Grid>,
    /// Start a new puzzle already broken
    #[arg(long = "break")]
    pub broken: bool,
    /// The same cut and scatter each time
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start over instead of resuming
    #[arg(long)]
    pub new: bool,
}

#[derive(Debug, Default, Args)]
#[command(next_help_heading = "Spider")]
pub struct SpiderFlags {
    /// How many suits [default: as last played]
    #[arg(long, value_name = "1|2|4", value_parser = suits)]
    pub suits: Option<Suits>,
    /// A numbered deal
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(LAST_DEAL)))]
    pub deal: Option<u32>,
    /// Start from a game in JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["suits", "deal"])]
    pub open: Option<PathBuf>,
    /// Write the game as JSON and exit
    #[arg(long)]
    pub print: bool,
    /// Start over instead of resuming
    #[arg(long)]
    pub new: bool,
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
    /// The time without input before the attract screen
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u64).range(1..=MOST_SECONDS))]
    pub idle: Option<u64>,
    /// Turn the picture clockwise, for a turned screen
    #[arg(long, value_name = "0|90|180|270", value_parser = quarter_turns)]
    pub rotate: Option<u8>,
    /// Settings in TOML. Flags win over them
    #[arg(long, value_name = "FILE")]
    pub config: Option<PathBuf>,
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
    /// Speak, through espeak-ng or speech-dispatcher
    #[arg(long)]
    pub speak: bool,
}

#[derive(Debug, Args)]
pub struct SolveFlags {
    /// How many suits
    #[arg(long, value_name = "1|2|4", value_parser = suits, default_value = "4", conflicts_with = "open")]
    pub suits: Suits,
    /// The first and last deal, or just one
    #[arg(long, value_name = "A-B", value_parser = deals, required_unless_present = "open", conflicts_with = "open")]
    pub deals: Option<RangeInclusive<u32>>,
    /// Games in JSON, one to a line; - is standard input
    #[arg(long, value_name = "FILE")]
    pub open: Option<PathBuf>,
    /// The most time for each deal [default: 10, or no limit with --fair]
    #[arg(long, value_name = "T", value_parser = seconds)]
    pub seconds: Option<Duration>,
    /// Let the coach play each game once, seeing only what a player sees and never undoing
    #[arg(long)]
    pub fair: bool,
}

fn path() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new()
        .map(|name| if name.exists() { name } else { picture::local_path(name) })
}

fn detail(name: &str) -> Result<Detail, &'static str> {
    Detail::ALL.into_iter().find(|detail| detail.name() == name).ok_or("no such detail")
}

impl Arguments {
    /// Refuses flags that rule each other out only by their values.
    pub fn checked(self) -> Result<Arguments, clap::Error> {
        let PuzzleFlags { cut, style, grid, .. } = self.puzzle;
        let other = match (style, grid) {
            (Some(Style::Tiles), _) => "--style tiles",
            (_, Some(_)) => "--grid",
            _ => return Ok(self),
        };
        match cut.filter(|&cut| cut != CutKind::Classic) {
            Some(cut) => Err(clap::Error::raw(
                clap::error::ErrorKind::ArgumentConflict,
                format!(
                    "`{other}` goes with the classic cut only, not with `--cut {}`",
                    cut.name()
                ),
            )),
            None => Ok(self),
        }
    }
}

fn cut(name: String) -> CutKind {
    let named = CutKind::NAMES.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
    named.map_or(CutKind::Classic, |(_, cut)| cut)
}

fn style(name: String) -> Style {
    if name.eq_ignore_ascii_case("tiles") { Style::Tiles } else { Style::Jigsaw }
}

fn pair(text: &str, between: &[char]) -> Option<[u32; 2]> {
    let (first, second) = text.split_once(between)?;
    Some([first.trim().parse().ok()?, second.trim().parse().ok()?])
}

fn sides(text: &str) -> Option<[u32; 2]> {
    pair(text, &['x', 'X', '×'])
}

fn pieces(text: &str) -> Result<usize, String> {
    text.parse()
        .ok()
        .filter(|count| (2..=MOST_PIECES).contains(count))
        .ok_or(format!("a puzzle has from 2 to {MOST_PIECES} pieces"))
}

fn grid(text: &str) -> Result<Grid, String> {
    let grid =
        sides(text).map(|[across, down]| Grid { across: across as usize, down: down as usize });
    grid.filter(|grid| grid.is_playable())
        .ok_or(format!("give across and down, such as 6x4, for 2 to {MOST_PIECES} pieces"))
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

fn suits(text: &str) -> Result<Suits, &'static str> {
    Suits::ALL.into_iter().find(|&suits| text.parse() == Ok(suits as u8)).ok_or("give 1, 2 or 4")
}

fn deals(text: &str) -> Result<RangeInclusive<u32>, String> {
    let ends = pair(text, &['-', '–']).or_else(|| text.parse().ok().map(|only| [only; 2]));
    let ordered = ends.filter(|&[first, last]| 1 <= first && first <= last && last <= LAST_DEAL);
    ordered
        .map(|[first, last]| first..=last)
        .ok_or(format!("give the first and last deal, such as 1-100, from 1 to {LAST_DEAL}"))
}

fn aid_time(text: &str) -> Result<u64, String> {
    Aids::parse_time(text).map_err(|wanted| format!("give {wanted}"))
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.0..=MOST_SECONDS as f64).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, such as 10 or 0.5")
}
