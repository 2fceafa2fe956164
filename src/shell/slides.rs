//! The screen for looking through an album: one picture at a time, as large as will fit, with its
//! label.

use rustc_hash::FxHashSet;

use crate::games::PUZZLE;
use crate::games::gentle::fitted_lines;
use crate::geometry::{Rect, xy};
use crate::kiosk::AppContext;
use crate::picture::Source;
use crate::protocol::Answer;
use crate::scene::Colour;
use crate::ui::menus::with_page_turner;
use crate::ui::sharp_copies::SharpCopies;
use crate::ui::widgets::{Align, Control, Label, Look, Page, Painter, Scroll, flow, height_of};
use crate::ui::{Action, story};

/// The greatest share of the room that a story takes: of its width beside the picture, and of its
/// height below it.
const STORY_WIDTH: f32 = 0.38;
const STORY_HEIGHT: f32 = 0.45;

pub struct Slides {
    /// There is always at least one.
    pictures: Vec<Source>,
    index: usize,
    copies: SharpCopies,
    scroll: Scroll,
    /// Whether the picture's label has been spoken. That waits until the label has been loaded.
    has_spoken: bool,
}

struct Layout {
    bar: Rect,
    /// The room for the picture.
    picture: Rect,
    /// The paper card for a long label, or else the room for a title.
    label: Rect,
}

impl Slides {
    pub fn new(pictures: Vec<Source>) -> Option<Slides> {
        let (index, copies, scroll, has_spoken) = Default::default();
        (!pictures.is_empty()).then_some(Slides { pictures, index, copies, scroll, has_spoken })
    }

    pub fn picture(&self) -> &Source {
        self.ahead(0)
    }

    fn ahead(&self, steps: isize) -> &Source {
        &self.pictures[self.index_after(steps)]
    }

    fn index_after(&self, steps: isize) -> usize {
        (self.index as isize + steps).rem_euclid(self.pictures.len() as isize) as usize
    }

    pub fn scroll(&mut self) -> &mut Scroll {
        &mut self.scroll
    }

    pub fn step(&mut self, steps: isize) {
        (self.index, self.scroll, self.has_spoken) =
            (self.index_after(steps), Scroll::default(), false);
    }

    /// Drops the pictures that may no longer be shown. Returns false if none would be left.
    pub fn forget_pictures(&mut self, withdrawn: &FxHashSet<Source>) -> bool {
        let stays =
            |picture: &Source| withdrawn.is_empty() || !withdrawn.contains(&picture.absolute());
        let before = self.pictures[..self.index].iter().filter(|it| stays(it)).count();
        let any_left = self.pictures.iter().any(stays);
        if any_left {
            self.pictures.retain(stays);
            self.index = before % self.pictures.len();
        }
        any_left
    }

    /// Loads the picture in view and then the next one, and speaks the label once it is known.
    pub fn tick(&mut self, context: &mut AppContext) {
        let side = context.window.size().longer_side() as u32;
        self.copies.keep_only(&[0, 1].map(|steps| (self.ahead(steps).clone(), side)), context);
        if !self.has_spoken && context.gallery.thumbnail_at_hand(self.picture()).is_some() {
            self.has_spoken = true;
            let label = story::spoken(self.picture(), context);
            context.narrate(label);
        }
    }

    pub fn receive(&mut self, answer: Box<dyn Answer>) -> Option<Box<dyn Answer>> {
        answer.take().map(|copy| self.copies.receive(copy)).err()
    }

    /// Stops waiting for a picture, because the attract screen has cancelled its job.
    pub fn start_over(&mut self) {
        self.copies.start_over();
    }

    fn layout(&self, context: &AppContext) -> Layout {
        let (theme, window, margin) = (context.theme, context.window, context.theme.px(10.0));
        let bar =
            Rect { min: xy(0.0, window.max.y - theme.px(56.0) - 2.0 * theme.gap()), ..window };
        let room = Rect { max: xy(window.max.x, bar.min.y), ..window }.grown(-margin);
        let below =
            |height: f32| Rect { min: xy(room.min.x, room.max.y - height), ..room }.rounded();
        let height_at = |width: f32| {
            let blocks = story::blocks(self.picture(), context);
            height_of(&blocks, width - 2.0 * theme.margin(), theme) + 2.0 * theme.margin() + 1.0
        };
        let label = if !context.gallery.label(self.picture()).is_long() {
            let has_title = context.gallery.own_title(self.picture(), &context.words).is_some();
            below(if has_title { theme.px(44.0) } else { -margin })
        } else if room.width() > room.height() {
            let width = (STORY_WIDTH * room.width()).round();
            let size = xy(width, height_at(width).min(room.height()));
            let card = Rect::around(xy(room.max.x - width / 2.0, room.centre().y), size).rounded();
            let picture = Rect { max: xy(card.min.x - margin, room.max.y), ..room };
            return Layout { bar, picture, label: card };
        } else {
            below(height_at(room.width()).min(STORY_HEIGHT * room.height()))
        };
        Layout { bar, picture: Rect { max: xy(room.max.x, label.min.y - margin), ..room }, label }
    }

    pub fn page(&self, context: &AppContext) -> Page {
        let (theme, layout, picture) = (context.theme, self.layout(context), self.picture());
        let mut page = Page::default();
        if context.gallery.label(picture).is_long() {
            let (blocks, view) =
                (story::blocks(picture, context), layout.label.grown(-theme.margin()));
            page = flow(&blocks, view, self.scroll.offset(), theme.paper());
            (page.card, page.has_paper_card) = (Some(layout.label), true);
        } else if let Some(title) = context.gallery.own_title(picture, &context.words) {
            page.labels = fitted_lines(&title, theme.banner(), theme.text, layout.label, theme);
        }
        self.add_bar(&mut page, layout.bar.grown(-theme.gap()), context);
        with_page_turner(page, self.scroll, context)
    }

    fn add_bar(&self, page: &mut Page, row: Rect, context: &AppContext) {
        let theme = context.theme;
        let width = theme.px(150.0).min((row.width() - theme.px(84.0)) / 4.0 - theme.gap());
        let at = |left: f32| Rect::new(left, row.min.y, width, row.height());
        let flat =
            |button: Control| button.look(Look::Flat { is_toggle: false, is_divided: false });
        let middle = Rect::around(row.centre(), xy(theme.px(84.0), row.height()));
        if self.pictures.len() > 1 {
            let [previous, next] = [("slide-back", "left", -1), ("slide-on", "right", 1)].map(
                |(name, icon, steps)| {
                    context.button(name, icon, Action::Slide(steps)).look(Look::Tool)
                },
            );
            page.controls.push(next.primary(true).at(at(middle.max.x)));
            page.controls.push(previous.at(at(middle.min.x - width)));
            let place = format!("{} / {}", self.index + 1, self.pictures.len());
            page.labels
                .push(Label::new(place, theme.body(), theme.muted, middle).aligned(Align::Centre));
        }
        page.controls.push(flat(context.button("home", "home", Action::Home)).at(at(row.min.x)));
        if context.settings().offered().games.contains(&PUZZLE) {
            let play = context.button("puzzle", "puzzle", Action::Picture(self.picture().clone()));
            page.controls.push(flat(play).at(at(row.max.x - width)));
        }
    }

    pub fn draw(&self, painter: &mut Painter, context: &AppContext) {
        let (theme, layout) = (context.theme, self.layout(context));
        painter.fill(layout.bar, theme.panel);
        let inlay = Rect::at(layout.bar.min, xy(layout.bar.width(), theme.px(2.0)));
        painter.fill(inlay, theme.panel.mixed(theme.accent, 0.55));
        // The labels come with the thumbnails, so those of the neighbours are asked for in advance.
        [0, 1, -1].into_iter().for_each(|steps| _ = context.gallery.thumbnail(self.ahead(steps)));
        match self.copies.best(self.picture(), context) {
            Some(photo) => {
                painter.picture(photo, layout.picture.fit(photo.shape()).rounded(), Colour::WHITE)
            }
            None => painter.icon("picture", layout.picture.centre(), theme.px(72.0), theme.button),
        }
    }
}
