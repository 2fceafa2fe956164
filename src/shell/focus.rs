//! Play by keyboard or game pad: a focus that moves among controls, cards and pieces.

use super::focused::Focused;
use super::stack::{Stack, Trigger};
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::AppContext;
use crate::scene::Key;
use crate::ui::widgets::{Control, Page};

#[derive(Default)]
pub struct Focus(State);

#[derive(Default)]
enum State {
    /// The player is using a pointer.
    #[default]
    Hidden,
    /// The focus is shown but has not been moved, so it is on the item that `best_first` picks.
    Default,
    On(Candidate),
}

/// Something that the focus can rest on.
#[derive(Clone)]
struct Candidate {
    id: Id,
    rect: Rect,
    /// The area used to decide which items are in the same row or column when an arrow key is
    /// pressed. For a card, it is the card's whole column.
    extent: Rect,
}

#[derive(Clone, PartialEq)]
enum Id {
    Control(String),
    /// A game's piece, card or place, by the id that the game gives it.
    OnTable(usize),
}

impl Focus {
    pub fn is_shown(&self) -> bool {
        !matches!(self.0, State::Hidden)
    }

    pub fn hide(&mut self) {
        self.0 = State::Hidden;
    }

    /// Sends a visible focus back to its default item. Call it when another screen or sheet comes
    /// to the front.
    pub fn reset(&mut self) {
        if self.is_shown() {
            self.0 = State::Default;
        }
    }

    pub fn focused(&self, stack: &Stack, context: &AppContext) -> Option<Focused> {
        let Candidate { id, rect, .. } = self.current(stack, context)?;
        match id {
            Id::OnTable(id) => Some(Focused::OnTable { id, rect }),
            Id::Control(name) => {
                let control = controls(stack, context).into_iter().find(|it| it.name == name)?;
                Some(Focused::Control(Box::new(control)))
            }
        }
    }

    pub fn key(&mut self, key: Key, stack: &mut Stack, context: &mut AppContext) {
        if key == Key::Escape && context.notices.has_notice() {
            return context.notices.dismiss();
        }
        if key.direction().is_none()
            && !matches!(key, Key::Enter | Key::Next | Key::Previous | Key::Escape)
        {
            return;
        }
        // The first key only shows where the focus is.
        let Some(here) = self.current(stack, context) else {
            if !self.is_shown() {
                self.0 = State::Default;
            }
            return self.reveal(stack, context);
        };
        if key == Key::Enter {
            self.0 = State::On(here.clone());
            return activate(here.id, stack, context);
        }
        let all = candidates(stack, context);
        let index = all.iter().position(|other| other.id == here.id).unwrap_or(0);
        let next = match (key, key.direction()) {
            (_, Some(direction)) => {
                let distances =
                    all.iter().filter_map(|other| Some((here.distance(other, direction)?, other)));
                distances.min_by_key(|&(distance, _)| distance).map(|(_, other)| other)
            }
            (Key::Next, _) => all.get((index + 1) % all.len()),
            (Key::Previous, _) => all.get((index + all.len() - 1) % all.len()),
            // Escape switches between the game's table and the controls.
            _ => all.iter().find(|other| other.is_on_table() != here.is_on_table()),
        };
        self.0 = State::On(next.cloned().unwrap_or(here));
        self.reveal(stack, context);
    }

    /// The focused item. If that item has gone, the nearest one of the same kind takes over.
    fn current(&self, stack: &Stack, context: &AppContext) -> Option<Candidate> {
        match &self.0 {
            State::Hidden => None,
            _ if stack.game().is_some_and(|game| game.is_carrying()) => None,
            State::Default => best_first(stack, context),
            State::On(last) => candidates(stack, context).into_iter().min_by_key(|other| {
                let distance = (other.rect.centre() - last.rect.centre()).length() as u32;
                (other.id != last.id, other.is_on_table() != last.is_on_table(), distance)
            }),
        }
    }

    /// Scrolls or pans until the focus is in view.
    fn reveal(&mut self, stack: &mut Stack, context: &AppContext) {
        let Some(here) = self.current(stack, context) else { return };
        match &here.id {
            &Id::OnTable(id) => {
                if let Some(game) = stack.game_mut() {
                    game.reveal(id);
                }
            }
            Id::Control(name) => {
                let page = stack.front_page(context);
                if page.named(name).is_some_and(|control| control.clip.is_some())
                    && let Some(scroll) = stack.scroll()
                {
                    let margin =
                        context.theme.row().min((page.view.height() - here.rect.height()) / 2.0);
                    scroll.by(-here.rect.grown(margin).shift_into(page.view).y, &page);
                }
            }
        }
        self.0 = State::On(here);
    }
}

impl Candidate {
    fn of(control: Control) -> Candidate {
        Candidate { rect: control.rect, extent: control.rect, id: Id::Control(control.name) }
    }

    fn is_on_table(&self) -> bool {
        matches!(self.id, Id::OnTable(_))
    }

    /// A sort key for moving the focus to `other` in `direction`, where smaller is nearer. `None`
    /// if `other` does not lie in that direction.
    fn distance(&self, other: &Candidate, direction: Point) -> Option<[u32; 3]> {
        let (between, across) =
            (other.rect.centre() - self.rect.centre(), xy(direction.y.abs(), direction.x.abs()));
        let (ahead, aside) = (between.dot(direction), between.dot(across).abs());
        let shared = self.extent.clipped(other.extent).size().dot(across);
        let is_alike = self.is_on_table() == other.is_on_table();
        let distance = if direction.x == 0.0 {
            [0.0, ahead + if shared > 0.0 { 0.1 * aside } else { 60.0 - 3.0 * shared }, 0.0]
        } else if shared >= self.extent.height().min(other.extent.height()) / 2.0 {
            [f32::from(!is_alike), ahead, aside]
        } else if is_alike && self.is_on_table() && aside <= ahead {
            // Scattered pieces form no rows, so accept any within 45 degrees of the direction.
            [0.0, ahead + 3.0 * aside, 0.0]
        } else {
            return None;
        };
        (ahead >= 1.0).then(|| distance.map(|part| part as u32))
    }
}

fn controls(stack: &Stack, context: &AppContext) -> Vec<Control> {
    [stack.notice_page(context), stack.front_page(context)].map(Page::usable_controls).concat()
}

fn on_table(stack: &Stack) -> impl Iterator<Item = Candidate> {
    let all = stack.front_game().map(|game| game.focusables()).unwrap_or_default();
    all.into_iter().map(|it| Candidate { id: Id::OnTable(it.id), rect: it.rect, extent: it.extent })
}

fn candidates(stack: &Stack, context: &AppContext) -> Vec<Candidate> {
    controls(stack, context).into_iter().map(Candidate::of).chain(on_table(stack)).collect()
}

/// The item that gets the focus by default: the game's first piece or card, or else the primary
/// control, or else the first control that is fully visible.
fn best_first(stack: &Stack, context: &AppContext) -> Option<Candidate> {
    on_table(stack).next().or_else(|| {
        let controls = controls(stack, context);
        let in_view = || controls.iter().find(|control| control.visible() == control.rect);
        controls.iter().find(|control| control.primary).or_else(in_view).cloned().map(Candidate::of)
    })
}

fn activate(id: Id, stack: &mut Stack, context: &mut AppContext) {
    match id {
        Id::OnTable(id) => {
            if let Some(game) = stack.game_mut() {
                game.activate(id, context);
            }
        }
        Id::Control(name) => {
            if let Some(control) = controls(stack, context).into_iter().find(|it| it.name == name) {
                stack.act(
                    control.action,
                    Trigger { anchor: control.rect, began: context.now },
                    context,
                );
            }
        }
    }
}
