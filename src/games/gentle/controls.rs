//! The Leave and Hint buttons of gentle play (the simplified mode), and the strip of the screen
//! that holds them.

use super::spacing::{margin, unit};
use crate::geometry::{Point, Rect, xy};
use crate::ui::widgets::{Control, Look};
use crate::ui::{Action, Context, Sheet};

/// The band along one edge of the window that holds the buttons for leaving and for a hint.
#[derive(Clone, Copy, Debug)]
pub struct Strip {
    /// The rectangle for the button at each end of the strip.
    pub ends: [Rect; 2],
    /// The rest of the window, less a margin, which the game may use.
    pub rest: Rect,
}

impl Strip {
    /// Places the strip along the window's shorter side.
    pub fn new(context: &Context) -> Strip {
        let is_wide = context.window.width() >= context.window.height();
        if is_wide { Strip::at_left(context) } else { Strip::at_top(context) }
    }

    pub fn at_left(context: &Context) -> Strip {
        Strip::along(xy(0.0, 1.0), context)
    }

    pub fn at_top(context: &Context) -> Strip {
        Strip::along(xy(1.0, 0.0), context)
    }

    fn along(way: Point, context: &Context) -> Strip {
        let (gap, side) =
            (margin(context), (0.135 * unit(context)).round().max(context.theme.row()));
        let room = context.window.grown(-gap);
        let first = Rect::at(room.min, xy(side, side));
        let last = first.moved(way * (room.size().dot(way) - side));
        let rest = Rect { min: room.min + xy(way.y, way.x) * (side + gap), ..room };
        Strip { ends: [first, last], rest }
    }

    pub fn game_controls(self, context: &Context) -> Vec<Control> {
        vec![
            round("leave", "home", Sheet::Leave, context).guarded().at(self.ends[0]),
            round("hint", "hint", Action::AskForHelp, context).primary(true).at(self.ends[1]),
        ]
    }
}

pub fn round(
    name: &str,
    icon: &'static str,
    action: impl Into<Action>,
    context: &Context,
) -> Control {
    context.button(name, icon, action).look(Look::Round)
}
