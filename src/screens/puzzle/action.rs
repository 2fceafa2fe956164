//! The puzzle's own actions and menus, and the keys for them.

use super::session::{Session, Sorting};
use crate::puzzle::{CutKind, Style};
use crate::scene::Key;
use crate::screens::action::{Action, GameValue, Sheet};
use crate::screens::text_key::TextKey;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    Break,
    Grid,
    Ghost,
    Hint,
    Solve,
    Undo,
    Redo,
    Style(Style),
    /// A jigsaw with this cut.
    Cut(CutKind),
    Rotation,
    /// Cuts along the edge of a picture with a transparent surround, or no longer.
    Outline,
    Mystery,
    Pieces(usize),
    Across(usize),
    Down(usize),
    Table(TableAction),
    Open(AsideKind),
    Aside(AsideAction),
}

/// Something that takes the whole window for a while.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AsideKind {
    Crop,
    Closeup,
    TrayName,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AsideAction {
    Cancel,
    Done,
    ZoomIn,
    ZoomOut,
    Whole,
    Square,
    Save,
    Type(TextKey),
}

/// These need a jigsaw's table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableAction {
    Edges,
    /// The selection, or else every loose piece.
    Sort(Sorting),
    SortTray(Sorting),
    /// Lays out what is marked in the open tray, or else all of it.
    TakeOut,
    Select,
    Gather,
    Find,
    Trays,
    WideTrays,
    OpenTray(u8),
    /// Opens this tray, and puts what is selected or marked in it.
    Tray(u8),
    AddTray,
    /// Puts the bar away, or brings it back.
    Bar,
    BoxPicture,
    BoxZoomIn,
    BoxZoomOut,
    ZoomIn,
    ZoomOut,
    Fit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleMenu {
    Pictures,
    Styles,
    Pieces,
    Across,
    Down,
    Sort,
    Ways,
    AskBreak,
    AskSolve,
}

impl PuzzleAction {
    /// Such an action leaves pieces in the hand.
    pub fn only_moves_view(self) -> bool {
        matches!(
            self,
            PuzzleAction::Table(
                TableAction::ZoomIn
                    | TableAction::ZoomOut
                    | TableAction::Fit
                    | TableAction::BoxZoomIn
                    | TableAction::BoxZoomOut
            )
        )
    }
}

impl PuzzleMenu {
    /// Of the menu in `--describe`, of its drop-down, and of that one's text.
    pub fn name(self) -> &'static str {
        match self {
            PuzzleMenu::Pictures => "picture",
            PuzzleMenu::Styles => "style",
            PuzzleMenu::Pieces => "pieces",
            PuzzleMenu::Across => "across",
            PuzzleMenu::Down => "down",
            PuzzleMenu::Sort => "sort",
            PuzzleMenu::Ways => "ways",
            PuzzleMenu::AskBreak => "ask-break",
            PuzzleMenu::AskSolve => "ask-solve",
        }
    }
}

impl From<PuzzleAction> for Action {
    fn from(action: PuzzleAction) -> Action {
        Action::Game {
            action: GameValue::new(action),
            closes_sheet: !matches!(
                action,
                PuzzleAction::Rotation | PuzzleAction::Outline | PuzzleAction::Mystery
            ),
        }
    }
}

impl From<TableAction> for Action {
    fn from(action: TableAction) -> Action {
        PuzzleAction::Table(action).into()
    }
}

impl From<AsideKind> for Action {
    fn from(kind: AsideKind) -> Action {
        PuzzleAction::Open(kind).into()
    }
}

impl From<AsideAction> for Action {
    fn from(action: AsideAction) -> Action {
        PuzzleAction::Aside(action).into()
    }
}

impl From<PuzzleMenu> for Action {
    fn from(menu: PuzzleMenu) -> Action {
        Sheet::Game { name: menu.name(), menu: GameValue::new(menu) }.into()
    }
}

/// A new cut loses nothing, since the old puzzle stays saved.
pub fn break_or_ask(session: &Session) -> Action {
    if session.has_work_to_lose() && !session.wants_new_cut() {
        PuzzleMenu::AskBreak.into()
    } else {
        PuzzleAction::Break.into()
    }
}

pub fn solve_or_ask(session: &Session) -> Action {
    let is_begun = session.puzzle().was_solved();
    if session.has_work_to_lose() && !is_begun {
        PuzzleMenu::AskSolve.into()
    } else {
        PuzzleAction::Solve.into()
    }
}

pub fn shortcut(key: Key, session: &Session) -> Option<Action> {
    Some(match key {
        Key::Undo => PuzzleAction::Undo.into(),
        Key::Redo => PuzzleAction::Redo.into(),
        Key::Char('b') => break_or_ask(session),
        Key::Char('g') => PuzzleAction::Grid.into(),
        Key::Char('h') => PuzzleAction::Hint.into(),
        Key::Char('e') => TableAction::Edges.into(),
        Key::Char('t') => TableAction::Sort(Sorting::Tidy).into(),
        Key::Char('c') => TableAction::Sort(Sorting::Colours).into(),
        Key::Char('f') => TableAction::Find.into(),
        Key::Char('v') => TableAction::Bar.into(),
        _ if key.zooms_in() => TableAction::ZoomIn.into(),
        _ if key.zooms_out() => TableAction::ZoomOut.into(),
        Key::Char('0') => TableAction::Fit.into(),
        Key::Char('p') => Sheet::Paused.into(),
        _ => return None,
    })
}
