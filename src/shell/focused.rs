//! The item that the keyboard focus or switch scanning highlights.

use crate::geometry::Rect;
use crate::ui::widgets::Control;

#[derive(Clone)]
pub enum Focused {
    /// A game's piece, card or place.
    OnTable {
        id: usize,
        rect: Rect,
    },
    Control(Box<Control>),
    /// All of a game's controls, grouped as a single stop in switch scanning.
    Controls(Rect),
}

impl Focused {
    pub fn rect(&self) -> Rect {
        match self {
            Focused::OnTable { rect, .. } | Focused::Controls(rect) => *rect,
            Focused::Control(control) => control.rect,
        }
    }

    pub fn table_id(&self) -> Option<usize> {
        if let Focused::OnTable { id, .. } = self { Some(*id) } else { None }
    }

    /// Whether both refer to the same item, even if it has moved.
    pub fn is(&self, other: &Focused) -> bool {
        match (self, other) {
            (Focused::OnTable { id, .. }, _) => other.table_id() == Some(*id),
            (Focused::Control(one), Focused::Control(other)) => one.name == other.name,
            (Focused::Controls(_), Focused::Controls(_)) => true,
            _ => false,
        }
    }
}
