//! The controls on the dock (the side panel that holds the trays): the open tray's name, a tab for
//! each tray, and buttons to empty, sort or widen the open tray.

use super::action::{SubscreenKind, TableAction};
use super::session::{MOST_TRAYS, Session, Sorting};
use super::stage::Dock;
use crate::geometry::{Rect, xy};
use crate::scene::Colour;
use crate::ui::Context;
use crate::ui::widgets::{Control, Look, spread};

const COLOURS: [u32; MOST_TRAYS as usize] = [
    0x2f74d0, 0x2c8a4b, 0xcc3d3d, 0xa97a0a, 0x8250c8, 0x12868c, 0xc8560e, 0xc2418f, 0x80583a,
    0x6b7482, 0x6c7d1c, 0x3a3fa8,
];

pub fn tray_colour(tray: u8) -> Colour {
    Colour::hex(COLOURS[usize::from(tray) % COLOURS.len()])
}

pub fn controls(dock: &Dock, session: &Session, context: &Context) -> Vec<Control> {
    let Some(open) = dock.open_tray() else { return Vec::new() };
    let tab = |(tray, &rect): (u8, &Rect)| {
        let count = session.progress().tray(tray).len().to_string();
        Control::new(format!("tray-{}", tray + 1), count, TableAction::Tray(tray).into())
            .icon(if session.trays().name(tray).is_empty() { "tray" } else { "" })
            .note(title(tray, session, context))
            .look(Look::Tray(tray_colour(tray)))
            .on(tray == open)
            .at(rect)
    };
    let tabs = (0..).zip(dock.tabs()).map(tab);
    header(open, dock.header(), session, context)
        .into_iter()
        .chain(tabs)
        .chain(buttons(dock, session, context))
        .collect()
}

fn title(tray: u8, session: &Session, context: &Context) -> String {
    match session.trays().name(tray) {
        "" => context.words.count("tray-number", usize::from(tray) + 1),
        name => name.to_owned(),
    }
}

/// The dock's top row: the tray's name, Add and Close. Renaming is disabled on a kiosk, so that a
/// visitor cannot leave text for the next one to read.
fn header(open: u8, row: Rect, session: &Session, context: &Context) -> [Control; 3] {
    let (side, gap) = (row.height(), context.theme.gap());
    let close = Rect::new(row.max.x - side, row.min.y, side, side);
    let add = close.moved(xy(-side - gap, 0.0));
    let name =
        Control::new("name-tray", title(open, session, context), SubscreenKind::TrayName.into());
    let adder = context.button("add-tray", "plus", TableAction::AddTray);
    [
        name.enabled(context.policy().may_leave_text())
            .at(Rect { max: xy(add.min.x - gap, row.max.y), ..row }),
        adder.enabled(session.trays().count() < MOST_TRAYS).look(Look::Icon).at(add),
        context.button("close-trays", "close", TableAction::Trays).look(Look::Icon).at(close),
    ]
}

fn buttons(dock: &Dock, session: &Session, context: &Context) -> Vec<Control> {
    let (count, marked) = (dock.contents(session.progress()).len(), dock.marked().len());
    let sort = |name: &str, icon: &'static str, sorting: Sorting| {
        let label = context.words.say(name);
        Control::new(format!("tray-{name}"), label, TableAction::SortTray(sorting).into())
            .icon(icon)
            .enabled(count > 1)
    };
    let label = context.words.say(if marked == 0 { "take-all" } else { "take-marked" });
    let take_out = Control::new("take-out", label, TableAction::TakeOut.into());
    let buttons = [
        take_out.icon("back").enabled(count > 0),
        sort("colours", "colours", Sorting::Colours),
        sort("shapes", "puzzle", Sorting::Shapes),
        context
            .button("wide-trays", "resize", TableAction::WideTrays)
            .on(context.settings().puzzle().wide_trays),
    ];
    let buttons = buttons.map(|button| button.look(Look::Tool)).into();
    spread(buttons, dock.buttons(), context.theme.px(4.0), context.theme)
}
