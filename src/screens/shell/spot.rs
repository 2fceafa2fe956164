//! What the focus or a scan is resting on.

use crate::geometry::Rect;
use crate::screens::widgets::Control;

#[derive(Clone)]
pub enum Spot {
    /// A game's piece, card or place.
    OnTable {
        id: usize,
        rect: Rect,
    },
    Control(Box<Control>),
    /// All of a game's controls, as one stop of a scan.
    Controls(Rect),
}

impl Spot {
    pub fn rect(&self) -> Rect {
        match self {
            Spot::OnTable { rect, .. } | Spot::Controls(rect) => *rect,
            Spot::Control(control) => control.rect,
        }
    }

    pub fn table_id(&self) -> Option<usize> {
        if let Spot::OnTable { id, .. } = self { Some(*id) } else { None }
    }

    /// Whether it is the same thing, wherever that is now.
    pub fn is(&self, other: &Spot) -> bool {
        match (self, other) {
            (Spot::OnTable { id, .. }, _) => other.table_id() == Some(*id),
            (Spot::Control(one), Spot::Control(other)) => one.name == other.name,
            (Spot::Controls(_), Spot::Controls(_)) => true,
            _ => false,
        }
    }
}
