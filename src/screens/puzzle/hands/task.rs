//! What a pointer that is down on the puzzle is doing, and what it means if it ends as a tap.

use crate::geometry::{Point, Rect, TablePoint};
use crate::puzzle::{Group, Piece};
use crate::screens::pieces::Camera;
use crate::screens::puzzle::hold::Hold;
use crate::screens::puzzle::playfield::Playfield;
use crate::screens::puzzle::stage::Handle;

pub enum Task {
    /// The pointer is this far from the whole picture's centre.
    MovePicture(Point),
    Hold(Hold),
    /// This point of the table stays under the pointer.
    Pan(TablePoint),
    /// Draws a band, which may add to the selection.
    Select {
        from: TablePoint,
        adds: bool,
    },
    /// Pressed on a piece that a tap gathers, and a drag picks up.
    Gather(Piece),
    /// Pressed on a group in the tray, which it may pull out or scroll by.
    PressTray(Group),
    ScrollTray,
    /// The box picture, and where it lay at the press.
    DragBox(Handle, Rect),
    /// Moves the view to the point of the map that it is on.
    Steer(Camera),
    /// Pressed on nothing that moves. As a tap, it is where the chosen piece should go.
    Point,
}

/// For someone who places by taps: one chooses a piece, and the next says where it goes.
pub enum Tap {
    Choose(Piece),
    Send(Piece),
    /// With no drag to pan by, this point of the table comes to the middle.
    Centre(TablePoint),
    /// It does what anyone's tap would.
    Ordinary,
}

impl Task {
    pub fn as_tap(&self, at: Point, chosen: Option<Piece>, field: &Playfield) -> Tap {
        let (puzzle, layout) = (field.puzzle(), field.layout());
        let tapped = match *self {
            Task::Hold(_) => layout.piece_at(puzzle, at),
            Task::PressTray(group) if !chosen.is_some_and(|it| puzzle.is_on_table(it)) => {
                Some(group)
            }
            Task::Pan(_) | Task::PressTray(_) | Task::ScrollTray | Task::Point => None,
            Task::MovePicture(_)
            | Task::Select { .. }
            | Task::Gather(_)
            | Task::DragBox(..)
            | Task::Steer(_) => {
                return Tap::Ordinary;
            }
        };
        let group_of = |piece: Piece| puzzle.arrangement().group_of(piece);
        let turns = |piece, chosen| group_of(piece) == group_of(chosen) && puzzle.turns_pieces();
        // Loose tiles lie all over the board, and must not hide the chosen one's place.
        let is_on_its_place = |piece| layout.camera.rect(puzzle.cut().cell_of(piece)).contains(at);
        match (tapped, chosen, self) {
            (Some(piece), Some(chosen), _) if turns(piece, chosen) => Tap::Ordinary,
            (_, Some(chosen), _) if tapped.is_none() || is_on_its_place(chosen) => {
                Tap::Send(chosen)
            }
            (Some(piece), ..) => Tap::Choose(piece),
            (None, _, &Task::Pan(point)) => Tap::Centre(point),
            (None, ..) => Tap::Ordinary,
        }
    }
}
