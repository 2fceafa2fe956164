//! The flags that choose a puzzle.

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::{PieceCount, PuzzleOptions};
use super::rules::{CutKind, Grid, MOST_PIECES, Style};
use super::settings::PuzzleSettings;
use crate::flags::sides;
use crate::parcel::Recipe;

/// The flags of `parlour pack` that say how its picture is to be cut.
#[derive(Debug, Args)]
pub struct GiftFlags {
    /// About N near-square pieces, from 2 to 20000
    #[arg(long, value_name = "N", value_parser = pieces)]
    pieces: Option<usize>,
    /// The shape of the pieces
    #[arg(long, ignore_case = true, value_parser = PossibleValuesParser::new(CutKind::NAMES.map(|(name, _)| name)).map(cut))]
    cut: Option<CutKind>,
}

impl GiftFlags {
    pub fn recipe(&self) -> Recipe {
        Recipe {
            pieces: self.pieces,
            cut: self.cut.map(|cut| cut.name().to_owned()),
            ..Recipe::default()
        }
    }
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

impl PuzzleFlags {
    /// Rejects combinations of flags that conflict only for certain values, such as `--grid` with a
    /// cut other than the classic one.
    pub fn check(&self) -> Result<(), clap::Error> {
        let PuzzleFlags { cut, style, grid, .. } = *self;
        let other = match (style, grid) {
            (Some(Style::Tiles), _) => "--style tiles",
            (_, Some(_)) => "--grid",
            _ => return Ok(()),
        };
        match cut.filter(|&cut| cut != CutKind::Classic) {
            Some(cut) => Err(clap::Error::raw(
                clap::error::ErrorKind::ArgumentConflict,
                format!(
                    "`{other}` goes with the classic cut only, not with `--cut {}`",
                    cut.name()
                ),
            )),
            None => Ok(()),
        }
    }

    /// The puzzle options that the flags ask for. `--grid` implies the classic cut, and `--cut`
    /// implies the jigsaw style.
    pub fn options(&self) -> PuzzleOptions {
        PuzzleOptions {
            style: self.style.or(self.cut.map(|_| Style::Jigsaw)),
            cut: self.cut.or(self.grid.map(|_| CutKind::Classic)),
            count: self.pieces.map(PieceCount::About).or(self.grid.map(PieceCount::Exactly)),
            seed: self.seed,
            broken: self.broken,
            ..PuzzleOptions::default()
        }
    }

    /// Takes the way to cut the picture from a gift, unless the flags themselves say one. Whatever in the
    /// gift is not a valid value of its flag is ignored.
    pub fn follow_gift(&mut self, gift: &Recipe) {
        if self.pieces.is_none()
            && self.grid.is_none()
            && self.cut.is_none()
            && self.style.is_none()
        {
            self.pieces = gift.pieces.and_then(|count| pieces(&count.to_string()).ok());
            self.grid = gift.grid.and_then(|[across, down]| grid(&format!("{across}x{down}")).ok());
            (self.cut, self.style) = (gift.cut.clone().map(cut), gift.style.clone().map(style));
            self.seed = self.seed.or(gift.seed);
            self.cut = self.cut.filter(|_| self.check().is_ok());
        }
    }

    /// Copies the style, cut and piece count from the flags into `settings`, as the defaults for
    /// every new puzzle.
    pub fn make_default(&self, settings: &mut PuzzleSettings) {
        let PuzzleOptions { style, cut, .. } = self.options();
        settings.style = style.unwrap_or(settings.style);
        settings.cut = cut.unwrap_or(settings.cut);
        settings.pieces = self.pieces.or(self.grid.map(Grid::count)).unwrap_or(settings.pieces);
    }
}

fn cut(name: String) -> CutKind {
    let named = CutKind::NAMES.into_iter().find(|(known, _)| name.eq_ignore_ascii_case(known));
    named.map_or(CutKind::Classic, |(_, cut)| cut)
}

fn style(name: String) -> Style {
    if name.eq_ignore_ascii_case("tiles") { Style::Tiles } else { Style::Jigsaw }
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
