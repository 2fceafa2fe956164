//! The wooden bar along the top of the home screen, with the mark, the title and a few buttons.

use crate::geometry::{Rect, xy};
use crate::kiosk::{AppContext, staff};
use crate::shell::{mark, people_menu};
use crate::ui::widgets::{Control, Label, Look, Page, Painter};
use crate::ui::{Action, HomeView, Sheet};

/// The width that the bar tries to leave for the title, before scaling.
const TITLE_ROOM: f32 = 230.0;

pub fn rect(context: &AppContext) -> Rect {
    let height = context.theme.row() + 2.0 * context.theme.gap();
    Rect::of_size(xy(context.window.width(), height))
}

fn row(context: &AppContext) -> Rect {
    let (theme, bar) = (context.theme, rect(context));
    Rect::around(bar.centre(), xy(bar.width() - 2.0 * theme.margin(), theme.row())).rounded()
}

pub fn draw(painter: &mut Painter, has_mark: bool, context: &AppContext) {
    let (theme, bar, row) = (context.theme, rect(context), row(context));
    painter.fill(bar, theme.panel);
    let inlay = Rect { min: xy(bar.min.x, bar.max.y - theme.px(2.0)), ..bar };
    painter.fill(inlay, theme.panel.mixed(theme.accent, 0.55));
    if has_mark {
        let side = row.height();
        mark::draw(painter, Rect::at(row.min, xy(mark::width(side, context), side)), context);
    }
}

/// Adds the bar of the front page.
pub fn add_front(page: &mut Page, context: &AppContext) {
    let mut buttons = vec![
        context.button("gentle", "gentle", context.setting(|settings| settings.gentle = true)),
        context.button("aids", "aids", Sheet::AIDS),
        context.button("settings", "settings", Sheet::Settings),
    ];
    if context.policy().may_leave() {
        buttons.push(context.button("quit", "power", Action::Quit));
    }
    buttons.splice(..0, people_menu::button(context));
    let title =
        add(page, context.title(), mark::width(context.theme.row(), context), buttons, context);
    page.controls.extend(title_for_staff(title, context));
}

/// Adds the bar of an inner page. `back` is the name of the button that leads to the front page.
pub fn add_inner(
    page: &mut Page,
    title: String,
    back: &str,
    buttons: Vec<Control>,
    context: &AppContext,
) {
    let (row, width) = (row(context), context.theme.px(64.0));
    let button = Control::new(back, context.words.say("back"), Action::Show(HomeView::Front));
    page.controls.push(flat(button.icon("back")).at(Rect::at(row.min, xy(width, row.height()))));
    add(page, title, width, buttons, context);
}

fn flat(button: Control) -> Control {
    button.look(Look::Flat { is_toggle: false, is_divided: false })
}

/// Adds the title, `indent` pixels from the left, and the buttons at the right. Returns the title's
/// rectangle.
fn add(
    page: &mut Page,
    text: String,
    indent: f32,
    buttons: Vec<Control>,
    context: &AppContext,
) -> Rect {
    let (theme, row) = (context.theme, row(context));
    let buttons = Vec::from_iter(buttons.into_iter().map(flat));
    let width_of = |button: &Control| button.natural_width(theme).max(theme.px(60.0)) + theme.gap();
    let with_labels: f32 = buttons.iter().map(width_of).sum();
    let has_labels = indent + theme.px(TITLE_ROOM) + with_labels <= row.width();
    let mut right = row.max.x;
    for button in buttons.into_iter().rev() {
        let width = if has_labels { width_of(&button) } else { theme.px(46.0) };
        let button = if has_labels { button } else { button.look(Look::Icon) };
        page.controls.push(button.at(Rect::new(right - width, row.min.y, width, row.height())));
        right -= width;
    }
    let title = Rect { min: row.min + xy(indent + theme.px(12.0), 0.0), max: xy(right, row.max.y) };
    let font = theme.title(&text, title.width());
    // A long title takes two smaller lines, and is not cut short.
    let font = if font.width(&text) <= title.width() { font } else { theme.strong() };
    let lines = font.wrap_within(&text, title.width(), 2);
    let height = title.height() / lines.len().max(1) as f32;
    for (index, text) in lines.into_iter().enumerate() {
        let line =
            Rect::new(title.min.x, title.min.y + index as f32 * height, title.width(), height);
        page.labels.push(Label::new(text, font, theme.emphasis, line));
    }
    title
}

/// An invisible control over a kiosk's title, which staff tap repeatedly to reach their screen.
pub fn title_for_staff(title: Rect, context: &AppContext) -> Option<Control> {
    let control = Control::new("title", String::new(), Action::TitleTap).look(Look::Bare).at(title);
    let has_way_in = context.visitor_defaults.kiosk.exit_code.is_some()
        || context.setup.is_sealed
        || staff::offers_code(context);
    (context.policy().has_staff() && has_way_in).then_some(control)
}
