//! The drop-downs that choose how the next puzzle is cut.

use super::action::PuzzleMenu;
use super::session::Session;
use crate::games::puzzle::rules::{CutKind, Style};
use crate::ui::Context;
use crate::ui::widgets::{Control, Look};

/// The picture, the style and the piece count, and then the pieces across and down if the chosen
/// cut has rows and columns.
pub fn drop_downs(session: &Session, context: &Context) -> Vec<Control> {
    let drop_down = |menu: PuzzleMenu, value: String| {
        Control::new(menu.name(), value, menu.into())
            .note(context.words.say(menu.name()))
            .look(Look::DropDown)
    };
    let choice = session.choice();
    let cut = choice.cut.in_style(choice.style);
    let style = if cut == CutKind::Classic { style_name(choice.style) } else { cut.name() };
    let mut controls = vec![
        drop_down(PuzzleMenu::Pictures, session.title(context)),
        drop_down(PuzzleMenu::Styles, context.words.say(style)),
        drop_down(PuzzleMenu::Pieces, chosen_count(session).to_string()),
    ];
    if cut == CutKind::Classic
        && (choice.style == Style::Tiles || session.chosen_part().outline().is_empty())
    {
        controls.push(drop_down(PuzzleMenu::Across, choice.grid.across.to_string()));
        controls.push(drop_down(PuzzleMenu::Down, choice.grid.down.to_string()));
    }
    controls
}

/// Some cuts have a few pieces more or fewer than were asked for. The count is exact once the
/// picture has been cut.
pub fn chosen_count(session: &Session) -> usize {
    match session.wants_new_cut() {
        true => session.choice().count(),
        false => session.puzzle().cut().count(),
    }
}

pub fn style_name(style: Style) -> &'static str {
    match style {
        Style::Jigsaw => "jigsaw",
        Style::Tiles => "tiles",
    }
}
