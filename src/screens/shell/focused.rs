//! What the focus or a scan is resting on.

use crate::geometry::Rect;
use crate::screens::widgets::Control;

#[derive(Clone)]
pub enum Focused {
    /// A game's piece, card or place.
    OnTable {
        id: usize,
        rect: Rect,
    },
    Control(Box<Control>),
    /// All of a game's controls, as one stop of a scan.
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

    /// Whether it is the same thing, wherever that is now.
    pub fn is(&self, other: &Focused) -> bool {
        match (self, other) {
            (Focused::OnTable { id, .. }, _) => other.table_id() == Some(*id),
            (Focused::Control(one), Focused::Control(other)) => one.name == other.name,
            (Focused::Controls(_), Focused::Controls(_)) => true,
            _ => false,
        }
    }
}
