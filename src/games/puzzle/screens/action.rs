//! The puzzle's own actions and menus, and the keys for them.

use super::session::{Session, Sorting};
use crate::games::puzzle::rules::{CutKind, Style};
use crate::scene::Key;
use crate::ui::typing::TextKey;
use crate::ui::{Action, Payload, Sheet};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleAction {
    /// Scatters the pieces to start a game.
    Break,
    Grid,
    /// Toggles the faint copy of the picture on the board.
    Ghost,
    Hint,
    Solve,
    Undo,
    Redo,
    Style(Style),
    /// Chooses the jigsaw style, with this cut.
    Cut(CutKind),
    Rotation,
    /// Toggles cutting along the outline of a picture that has a transparent background.
    Outline,
    /// Toggles hiding the picture until the puzzle is finished.
    Mystery,
    Pieces(usize),
    Across(usize),
    Down(usize),
    /// Goes straight to the results of a puzzle that has just been finished.
    EndCelebration,
    Table(TableAction),
    Open(SubscreenKind),
    Subscreen(SubscreenAction),
}

/// A subscreen, which temporarily replaces the puzzle in the whole window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SubscreenKind {
    Crop,
    Closeup,
    TrayName,
    Gift,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SubscreenAction {
    Cancel,
    Done,
    ZoomIn,
    ZoomOut,
    Whole,
    Square,
    Save,
    Type(TextKey),
}

/// Actions for a jigsaw under way, whose pieces lie on a zoomable table. At other times they do
/// nothing, except that `Sort(Tidy)` also spreads out a tile puzzle's tiles.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TableAction {
    /// Toggles showing only the edge pieces.
    Edges,
    /// Sorts the selection, or every loose piece if nothing is selected.
    Sort(Sorting),
    SortTray(Sorting),
    /// Moves the open tray's marked pieces to the table, or all its pieces if none is marked.
    TakeOut,
    Select,
    Gather,
    /// Zooms out to show everything and briefly highlights the pieces that are not yet placed.
    Find,
    Trays,
    WideTrays,
    OpenTray(u8),
    /// Opens this tray and moves the selected and marked pieces into it.
    Tray(u8),
    AddTray,
    /// Hides or shows the toolbar.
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
    /// The switches for strict play, the mystery picture and pointing hints.
    Ways,
    AskBreak,
    AskSolve,
}

impl PuzzleAction {
    /// Whether the action only changes the view, so that held pieces need not be dropped first.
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
    /// The menu's name in `--describe`. It is also the name of the drop-down that opens the menu,
    /// and the message id of that drop-down's label.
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
            action: Payload::new(action),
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

impl From<SubscreenKind> for Action {
    fn from(kind: SubscreenKind) -> Action {
        PuzzleAction::Open(kind).into()
    }
}

impl From<SubscreenAction> for Action {
    fn from(action: SubscreenAction) -> Action {
        PuzzleAction::Subscreen(action).into()
    }
}

impl From<PuzzleMenu> for Action {
    fn from(menu: PuzzleMenu) -> Action {
        Sheet::Game { name: menu.name(), menu: Payload::new(menu) }.into()
    }
}

/// Returns the action that scatters the pieces (Break), or one that asks for confirmation first if
/// progress would be lost. Scattering with a new cut needs no confirmation, because the old puzzle
/// stays saved.
pub fn break_or_ask(session: &Session) -> Action {
    if session.has_work_to_lose() && !session.wants_new_cut() {
        PuzzleMenu::AskBreak.into()
    } else {
        PuzzleAction::Break.into()
    }
}

/// Returns the Solve action, or one that asks for confirmation first if progress would be lost and
/// Solve has not been used since the pieces were last scattered.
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
