//! What a pointer that is down on the puzzle is doing, and what it means if it ends as a tap.

use crate::games::puzzle::pieces::Camera;
use crate::games::puzzle::rules::{Group, Piece};
use crate::games::puzzle::screens::hold::Hold;
use crate::games::puzzle::screens::playfield::Playfield;
use crate::games::puzzle::screens::stage::Handle;
use crate::geometry::{Point, Rect, TablePoint};

pub enum Task {
    /// Dragging the assembled picture. Holds the pointer's offset from the picture's centre.
    MovePicture(Point),
    Hold(Hold),
    /// Panning the view. This point of the table stays under the pointer.
    Pan(TablePoint),
    /// Dragging out a selection rectangle. If `adds` is true it extends the selection instead of
    /// replacing it.
    Select {
        from: TablePoint,
        adds: bool,
    },
    /// Pressed on a piece in Gather mode. A tap toggles its selection, and a drag picks it up.
    Gather(Piece),
    /// Pressed on a group in the tray. A drag either pulls the group out or scrolls the tray.
    PressTray(Group),
    ScrollTray,
    /// Dragging the floating reference picture. Holds the part that was grabbed, and the picture's
    /// rectangle at the time of the press.
    DragBox(Handle, Rect),
    /// Pressed on the minimap. Holds the minimap's camera. The view centres on the table point
    /// under the pointer.
    DragMap(Camera),
    /// Pressed on nothing that can be dragged. A tap moves the chosen piece to the tapped position.
    Point,
}

/// What a tap means for a player who places pieces by tapping: one tap chooses a piece, and the
/// next says where it goes.
pub enum Tap {
    Choose(Piece),
    Send(Piece),
    /// Centres the view on this table point, so that the player can pan without dragging.
    Centre(TablePoint),
    /// The tap has its normal effect.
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
            | Task::DragMap(_) => {
                return Tap::Ordinary;
            }
        };
        let group_of = |piece: Piece| puzzle.arrangement().group_of(piece);
        let turns = |piece, chosen| group_of(piece) == group_of(chosen) && puzzle.turns_pieces();
        // A tap on the chosen piece's correct place moves the piece there even if another piece
        // covers that place, because loose tiles lie all over the board.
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
