//! Version 1 of a saved puzzle's page file: a `Head` and then a `Patch`, encoded with postcard.

use std::ffi::OsString;
use std::os::unix::ffi::{OsStrExt, OsStringExt};

use serde::{Deserialize, Serialize};

use crate::games::puzzle::rules as live;
use crate::games::puzzle::rules::{Grid, Part, Recipe};
use crate::games::puzzle::saves::save::{PageHead, SavedView};
use crate::geometry::{TableRect, xy};
use crate::picture::Source;
use crate::store::Cause;

#[derive(Serialize, Deserialize)]
pub struct Head {
    saved: u64,
    picture: Picture,
    picture_size: [u32; 2],
    across: usize,
    down: usize,
    style: Style,
    seed: u64,
    rotation: bool,
    progress: f64,
    finished: bool,
    clock: u64,
    ground: Rect,
    grid: bool,
    ghost: bool,
    tray: Option<u8>,
}

#[derive(Serialize, Deserialize)]
enum Picture {
    BuiltIn(String),
    File(Vec<u8>),
}

#[derive(Serialize, Deserialize)]
enum Style {
    Jigsaw,
    Tiles,
}

/// The changes since the previous page. The type is generic so that later format versions can reuse
/// it with their own `Round` type.
#[derive(Serialize, Deserialize)]
pub struct Patch<R = Round> {
    kept: usize,
    added: Vec<ChangeSet<R>>,
    played: usize,
    spots: Vec<(usize, Spot)>,
    round: R,
    top: u32,
    breaks: u32,
    edges_only: bool,
}

#[derive(Serialize, Deserialize)]
struct ChangeSet<R> {
    changes: Vec<Change<R>>,
    continues: bool,
}

#[derive(Serialize, Deserialize)]
enum Change<R> {
    Put { group: usize, before: Spot, after: Spot },
    Join { into: usize, from: usize },
    Split { into: usize, from: usize },
    Round { before: R, after: R },
}

#[derive(Serialize, Deserialize)]
struct Spot {
    x: i32,
    y: i32,
    turns: u8,
    height: u32,
    tray: Option<u8>,
}

#[derive(Serialize, Deserialize)]
pub struct Round {
    table: Rect,
    started: u64,
}

#[derive(Serialize, Deserialize)]
pub struct Rect {
    left: i32,
    top: i32,
    right: i32,
    bottom: i32,
}

impl From<&PageHead> for Head {
    fn from(head: &PageHead) -> Head {
        let &PageHead { saved, picture_size, recipe, progress, finished, clock, .. } = head;
        let Recipe { grid: Grid { across, down }, style, seed, rotation, .. } = recipe;
        let SavedView { ground, grid, ghost, tray, .. } = head.view;
        let picture = match &head.picture {
            Source::BuiltIn(name) => Picture::BuiltIn((*name).to_owned()),
            Source::File(path) => Picture::File(path.as_os_str().as_bytes().to_vec()),
        };
        let style = match style {
            live::Style::Jigsaw => Style::Jigsaw,
            live::Style::Tiles => Style::Tiles,
        };
        Head {
            saved,
            picture,
            picture_size,
            across,
            down,
            style,
            seed,
            rotation,
            progress,
            finished,
            clock,
            ground: ground.into(),
            grid,
            ghost,
            tray,
        }
    }
}

impl TryFrom<Head> for PageHead {
    type Error = Cause;

    /// An unknown built-in picture is taken to mean that a newer release wrote the file.
    fn try_from(head: Head) -> Result<PageHead, Cause> {
        let Head { across, down, seed, rotation, grid, ghost, tray, .. } = head;
        let style = match head.style {
            Style::Jigsaw => live::Style::Jigsaw,
            Style::Tiles => live::Style::Tiles,
        };
        let recipe = Recipe { rotation, ..Recipe::plain(Grid { across, down }, style, seed) };
        let Rect { left, top, right, bottom } = head.ground;
        let overflows = right.checked_sub(left).is_none() || bottom.checked_sub(top).is_none();
        if overflows || !recipe.grid.is_playable() || !(0.0..=1.0).contains(&head.progress) {
            return Err(Cause::damaged("a number is out of range"));
        }
        let picture = match head.picture {
            Picture::BuiltIn(name) => Source::built_in()
                .into_iter()
                .find(|source| source.name() == name)
                .ok_or(Cause::Newer)?,
            Picture::File(path) => Source::File(OsString::from_vec(path).into()),
        };
        let view =
            SavedView { ground: head.ground.into(), grid, ghost, tray, ..SavedView::default() };
        let Head { saved, picture_size, progress, finished, clock, .. } = head;
        let pieces = recipe.grid.count();
        Ok(PageHead {
            saved,
            picture,
            picture_size,
            part: Part::default(),
            recipe,
            pieces,
            progress,
            finished,
            clock,
            view,
        })
    }
}

impl<R: From<live::Round>> From<&live::Patch> for Patch<R> {
    fn from(patch: &live::Patch) -> Patch<R> {
        let &live::Patch { kept, played, round, top, breaks, edges_only, .. } = patch;
        let set = |set: &live::ChangeSet| ChangeSet {
            changes: set.changes.iter().map(|&change| change.into()).collect(),
            continues: set.continues,
        };
        let added = patch.added.iter().map(set).collect();
        let spots = patch.spots.iter().map(|&(group, spot)| (group, spot.into())).collect();
        Patch { kept, added, played, spots, round: round.into(), top, breaks, edges_only }
    }
}

impl<R: Into<live::Round>> From<Patch<R>> for live::Patch {
    fn from(patch: Patch<R>) -> live::Patch {
        let Patch { kept, added, played, spots, round, top, breaks, edges_only } = patch;
        let set = |set: ChangeSet<R>| live::ChangeSet {
            changes: set.changes.into_iter().map(Into::into).collect(),
            continues: set.continues,
        };
        let added = added.into_iter().map(set).collect();
        let spots = spots.into_iter().map(|(group, spot)| (group, spot.into())).collect();
        live::Patch { kept, added, played, spots, round: round.into(), top, breaks, edges_only }
    }
}

impl<R: From<live::Round>> From<live::Change> for Change<R> {
    fn from(change: live::Change) -> Change<R> {
        match change {
            live::Change::Put { group, before, after } => {
                Change::Put { group, before: before.into(), after: after.into() }
            }
            live::Change::Join { into, from } => Change::Join { into, from },
            live::Change::Split { into, from } => Change::Split { into, from },
            live::Change::Round { before, after } => {
                Change::Round { before: before.into(), after: after.into() }
            }
        }
    }
}

impl<R: Into<live::Round>> From<Change<R>> for live::Change {
    fn from(change: Change<R>) -> live::Change {
        match change {
            Change::Put { group, before, after } => {
                live::Change::Put { group, before: before.into(), after: after.into() }
            }
            Change::Join { into, from } => live::Change::Join { into, from },
            Change::Split { into, from } => live::Change::Split { into, from },
            Change::Round { before, after } => {
                live::Change::Round { before: before.into(), after: after.into() }
            }
        }
    }
}

impl From<live::Spot> for Spot {
    fn from(live::Spot { offset, turns, height, tray }: live::Spot) -> Spot {
        Spot { x: offset.x, y: offset.y, turns, height, tray }
    }
}

impl From<Spot> for live::Spot {
    fn from(Spot { x, y, turns, height, tray }: Spot) -> live::Spot {
        live::Spot { offset: xy(x, y), turns, height, tray }
    }
}

impl From<live::Round> for Round {
    fn from(round: live::Round) -> Round {
        Round { table: round.table.into(), started: round.started }
    }
}

impl From<Round> for live::Round {
    fn from(round: Round) -> live::Round {
        live::Round { table: round.table.into(), started: round.started, solved: false }
    }
}

impl From<TableRect> for Rect {
    fn from(TableRect { min, max }: TableRect) -> Rect {
        Rect { left: min.x, top: min.y, right: max.x, bottom: max.y }
    }
}

impl From<Rect> for TableRect {
    fn from(rect: Rect) -> TableRect {
        TableRect { min: xy(rect.left, rect.top), max: xy(rect.right, rect.bottom) }
    }
}
