//! The card under a picture that is ready to be broken: previews of the sizes and cuts, the Start
//! button, and a quiet row of everything else.

use super::action::PuzzleAction;
use super::choices::{chosen_count, drop_downs};
use super::previews::{self, Preview};
use super::session::Session;
use super::stage::{PreviewGrid, StartPlan};
use crate::geometry::{Rect, xy};
use crate::ui::widgets::{Align, Control, Cover, Look, Page, Painter, Theme, spread};
use crate::ui::{Action, Context, Sheet};

pub fn page(card: Rect, session: &Session, context: &Context) -> Page {
    let (plan, gap) = (StartPlan::new(context), context.theme.gap());
    let mut controls = vec![start_button(session, context).at(plan.start)];
    let sizes = thinned(previews::sizes(session, context), plan.sizes.capacity(gap));
    controls.extend(chips(sizes, plan.sizes, gap));
    if let Some(grid) = plan.cuts {
        let mut cuts = previews::cuts(session, context);
        cuts.push(previews::tiles(session, context));
        controls.extend(chips(thinned(cuts, grid.capacity(gap)), grid, gap));
    }
    controls.extend(details(&plan.details, session, context));
    controls.iter_mut().for_each(|control| control.rect = control.rect.moved(card.min));
    Page { card: Some(card), is_paper: true, controls, ..Page::default() }
}

/// Keeps at most `most` previews, evenly spaced through the list. The menus have them all.
fn thinned(previews: Vec<Preview>, most: usize) -> Vec<Preview> {
    let count = previews.len();
    let is_kept = |index: usize| index * most % count < most;
    previews.into_iter().enumerate().filter(|(index, _)| is_kept(*index)).map(|it| it.1).collect()
}

fn chips(previews: Vec<Preview>, grid: PreviewGrid, gap: f32) -> impl Iterator<Item = Control> {
    grid.places(previews.len(), gap).zip(previews).map(|(rect, preview)| preview.chip().at(rect))
}

fn start_button(session: &Session, context: &Context) -> Control {
    let label = context.words.say("puzzle-start");
    let note = previews::count_label(chosen_count(session), session.choice().style, context);
    let button = Control::new("break", label.clone(), PuzzleAction::Break.into());
    let face = {
        let note = note.clone();
        Cover::painted(move |painter, rect, theme| {
            draw_start(painter, [&label, &note], rect, theme)
        })
    };
    button.note(note).look(Look::Framed(face)).primary(true)
}

/// Draws the Start button's label in large type, with the piece count under it. The icon goes above
/// the label if the button is high enough, and otherwise before it.
fn draw_start(painter: &mut Painter, [label, note]: [&str; 2], rect: Rect, theme: Theme) {
    let (ink, px) = (theme.on_accent, |size: f32| theme.px(size));
    let is_high = rect.height() >= px(110.0);
    let side = px(if is_high { 40.0 } else { 26.0 });
    let icon_room = if is_high { 0.0 } else { side + theme.gap() };
    let font = theme.title(label, rect.width() - icon_room);
    let middle = rect.centre() + xy(0.0, px(if is_high { 10.0 } else { -12.0 }));
    let width = (font.width(label).ceil() + icon_room).min(rect.width());
    let line = Rect::around(middle, xy(width, font.line_height()));
    let icon =
        if is_high { middle - xy(0.0, px(40.0)) } else { xy(line.min.x + side / 2.0, middle.y) };
    painter.icon("play", icon, side, ink);
    let words = Rect { min: line.min + xy(icon_room, 0.0), ..line };
    painter.text(font, label, words, Align::Centre, ink);
    let under = Rect::around(middle + xy(0.0, px(28.0)), xy(rect.width(), px(20.0)));
    painter.text(theme.body(), note, under, Align::Centre, ink);
}

/// Home, the drop-downs and More. With two rows, the picture shares the first with Home and More.
fn details(rows: &[Rect], session: &Session, context: &Context) -> Vec<Control> {
    let (theme, gap, first) = (context.theme, context.theme.gap(), rows[0]);
    let flat = Look::Flat { is_toggle: false, is_divided: false };
    let home = context.button("home", "home", Action::Home).look(flat.clone());
    let more = context.button("more", "more", Sheet::More).look(flat);
    let end = home.natural_width(theme).max(more.natural_width(theme)).max(theme.px(52.0));
    let between = Rect::around(first.centre(), first.size() - xy(2.0 * (end + gap), 0.0));
    let mut others = drop_downs(session, context);
    let picture = others.remove(0);
    // A long title is shortened, rather than the other drop-downs.
    let share = if others.len() > 2 { 0.28 } else { 0.5 };
    let divide = between.min.x + (share * between.width()).round();
    let (for_picture, for_others) = match rows {
        &[_, second] => (between, second),
        _ => (
            Rect { max: xy(divide, between.max.y), ..between },
            Rect { min: xy(divide + gap, between.min.y), ..between },
        ),
    };
    let size = xy(end, first.height());
    let mut controls = vec![home.at(Rect::at(first.min, size)), picture.at(for_picture)];
    controls.extend(spread(others, for_others, gap, theme));
    controls.push(more.at(Rect::at(first.max - size, size)));
    controls
}
