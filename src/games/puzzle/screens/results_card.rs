//! The card under a finished picture: its title, the time, any record, and what to do next.

use super::action::{PuzzleAction, PuzzleMenu};
use super::ending::Ending;
use super::playfield::Playfield;
use super::previews::count_label;
use super::session::Session;
use super::stage::ResultsPlan;
use super::tools::closeup;
use crate::games::puzzle::saves::Standing;
use crate::geometry::{Rect, xy};
use crate::ui::widgets::{Align, Control, Label, Look, Page, spread};
use crate::ui::{Action, Context, Sheet, clock, story};

/// The controls of a finished puzzle. During the celebration there is only one, which covers the
/// window and ends the celebration. So a stray tap cannot press a button that is not yet in sight.
pub fn page(field: &Playfield, context: &Context) -> Page {
    if field.stage().is_celebrating(context) {
        let skip = context.button("carry-on", "", PuzzleAction::EndCelebration).look(Look::Bare);
        return Page { controls: vec![skip.at(context.window)], ..Page::default() };
    }
    card(field.layout().panel, field, context)
}

pub fn card(card: Rect, field: &Playfield, context: &Context) -> Page {
    let (plan, session) = (ResultsPlan::new(context), field.session());
    let picture = session.picture().source().clone();
    let next = context.button("next-picture", "right", Action::PictureAfter(picture));
    let mut controls = vec![next.primary(true).at(plan.next)];
    controls.extend(buttons(&plan.buttons, session, context));
    controls.iter_mut().for_each(|control| control.rect = control.rect.moved(card.min));
    let mut labels = labels(&plan, &field.ending(context), session, context);
    labels.iter_mut().for_each(|label| label.rect = label.rect.moved(card.min));
    Page { card: Some(card), is_paper: true, controls, labels, ..Page::default() }
}

/// The lesser buttons. With two rows, those that concern this picture get the first.
fn buttons(rows: &[Rect], session: &Session, context: &Context) -> Vec<Control> {
    let (theme, puzzle, words) = (context.theme, session.puzzle(), &context.words);
    let renamed = |name, id, icon, action| Control::new(name, words.say(id), action).icon(icon);
    let mut all = vec![context.button("home", "home", Action::Home)];
    all.extend(puzzle.can_undo().then(|| context.button("undo", "undo", PuzzleAction::Undo)));
    all.extend(puzzle.can_redo().then(|| context.button("redo", "redo", PuzzleAction::Redo)));
    all.push(context.button("more", "more", Sheet::More));
    let general = all.len();
    all.extend(story::button(session.picture().source(), context));
    all.extend([
        closeup(context),
        renamed("pieces", "puzzle-other-size", "puzzle", PuzzleMenu::Pieces.into()),
        renamed("break", "puzzle-again", "break", PuzzleAction::Break.into()),
    ]);
    for (index, button) in all.iter_mut().enumerate() {
        let is_divided = index == general && rows.len() == 1;
        button.look = Look::Flat { is_toggle: false, is_divided };
    }
    let in_row = |buttons, row| spread(buttons, row, theme.gap(), theme);
    match *rows {
        [first, second] => [in_row(all.split_off(general), first), in_row(all, second)].concat(),
        _ => in_row(all, rows[0]),
    }
}

fn labels(plan: &ResultsPlan, ending: &Ending, session: &Session, context: &Context) -> Vec<Label> {
    let (theme, record) = (context.theme.paper(), &ending.record);
    let halves = |rect: Rect| {
        let divide = rect.max.y - theme.px(22.0);
        [Rect { max: xy(rect.max.x, divide), ..rect }, Rect { min: xy(rect.min.x, divide), ..rect }]
    };
    let [left, right] =
        if plan.is_stacked { [Align::Centre; 2] } else { [Align::Left, Align::Right] };
    let ([for_title, for_facts], [for_time, for_standing]) =
        (halves(plan.title), halves(plan.time));

    let mut facts = count_label(record.pieces, session.puzzle().recipe().style, context);
    if record.hints > 0 && !ending.was_solved {
        facts = format!("{facts} · {}", context.words.count("puzzle-hints", record.hints));
    }
    let title = session.title(context);
    let font = theme.title(&title, for_title.width());
    let mut labels = vec![
        Label::new(title, font, theme.text, for_title).aligned(left),
        Label::new(facts, theme.body(), theme.muted, for_facts).aligned(left),
    ];
    if ending.was_solved {
        let (font, rect) = (theme.body(), plan.time);
        let lines = font.wrap_within(&ending.outcome(context), rect.width(), 2);
        let top = rect.centre().y - lines.len() as f32 * font.line_height() / 2.0;
        labels.extend(lines.into_iter().enumerate().map(|(index, text)| {
            let y = top + index as f32 * font.line_height();
            let line = Rect::new(rect.min.x, y, rect.width(), font.line_height());
            Label::new(text, font, theme.text, line).aligned(right)
        }));
        return labels;
    }
    let standing = ending.standing_text(context);
    let (font, colours) = match (&ending.standing, &standing) {
        (Some(Standing::Best { .. }), _) => (theme.strong(), [theme.emphasis; 2]),
        (_, None) => (theme.strong(), [theme.text, theme.emphasis]),
        _ => (theme.body(), [theme.text, theme.muted]),
    };
    let standing = standing.unwrap_or_else(|| context.words.say("well-done"));
    labels.extend([
        Label::new(clock::exact(record.time), theme.banner(), colours[0], for_time).aligned(right),
        Label::new(standing, font, colours[1], for_standing).aligned(right),
    ]);
    labels
}
