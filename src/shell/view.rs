//! Builds a frame's draw list: the screen, its controls, any notice or menu, and the focus ring.

use super::focused::Focused;
use super::pointers::Pointers;
use super::stack::Stack;
use crate::games::gentle;
use crate::geometry::{Point, Rect, xy};
use crate::kiosk::{AppContext, phone_code};
use crate::scene::{Colour, Item};
use crate::ui::widgets::{Page, Painter, Theme};

const COUNTDOWN_DOTS: u8 = 12;
const FOCUS_RING: Colour = Colour::hex(0x6fd3ff);

#[derive(Default)]
pub struct View {
    /// The system has no mouse pointer to show, so the program draws its own.
    own_pointer: bool,
    /// The controls' draw items, reused while a drag lasts. Laying out their text again would be a
    /// third of the cost of each frame.
    controls_during_drag: Option<DrawnControls>,
}

/// The indicators drawn on top of the screen: the focus ring and the click countdown.
pub struct Marks {
    pub focus: Option<Focused>,
    /// The position of a pending click, and the countdown's progress from 0 to 1.
    pub countdown: Option<(Point, f32)>,
}

struct DrawnControls {
    items: Vec<(Item, Rect)>,
    /// The generation of the atlas that `items` refer to.
    generation: u64,
}

impl View {
    pub fn use_own_pointer(&mut self) {
        self.own_pointer = true;
    }

    pub fn for_next_player(&self) -> View {
        View { own_pointer: self.own_pointer, ..View::default() }
    }

    pub fn draws_pointer(&self, context: &AppContext) -> bool {
        // On a rotated screen, the system's pointer would point the wrong way.
        self.own_pointer || context.turns != 0 || context.settings().draw_pointer
    }

    /// Drops the cached controls. Call it for any input other than a drag.
    pub fn forget_controls(&mut self) {
        self.controls_during_drag = None;
    }

    pub fn compose(
        &mut self,
        painter: &mut Painter,
        stack: &mut Stack,
        pointers: &Pointers,
        marks: &Marks,
        context: &AppContext,
    ) {
        let theme = context.theme;
        painter.list.background = theme.backdrop;
        stack.navigator_mut().draw(painter, context);
        if stack.navigator().is_attracting() {
            phone_code::draw_activity(painter, context);
            return draw_countdown(painter, marks.countdown, theme);
        }
        self.draw_controls(painter, stack, pointers, context);
        let is_active = stack.is_game_active();
        if let Some(game) = stack.game_mut() {
            game.draw_above(painter, context);
            if let Some(gentle) = game.gentle() {
                gentle.draw_help(painter, is_active && !game.is_holding(), context);
            }
        }
        if !stack.navigator().screen().shows_phone_code() {
            phone_code::draw_activity(painter, context);
        }
        draw_page(painter, &stack.notice_page(context), true, pointers, context);
        if let Some(page) = stack.sheet_page(context) {
            stack.sheets().draw(painter, context);
            draw_page(painter, &page, true, pointers, context);
            if let Some(scroll) = stack.scroll() {
                scroll.draw(painter, &page, theme);
            }
        }
        if let Some(focused) = &marks.focus {
            draw_focus(painter, focused, context);
        }
        if let Some(choice) = stack.likely_choice(context) {
            gentle::point_after_pause(painter, choice, context);
        }
        draw_countdown(painter, marks.countdown, theme);
        if let Some(at) = pointers.hover().filter(|_| self.draws_pointer(context)) {
            let side = theme.px(30.0);
            painter.icon("pointer", at + xy(side, side) * (10.0 / 24.0), side, Colour::WHITE);
        }
    }

    fn draw_controls(
        &mut self,
        painter: &mut Painter,
        stack: &mut Stack,
        pointers: &Pointers,
        context: &AppContext,
    ) {
        let (first, generation) = (painter.list.items.len(), painter.atlas.generation());
        let is_dragging = stack.game().is_some_and(|game| game.is_holding());
        self.controls_during_drag.take_if(|drawn| !is_dragging || drawn.generation != generation);
        if let Some(drawn) = &self.controls_during_drag {
            return painter.list.items.extend_from_slice(&drawn.items);
        }
        let page = stack.navigator().page(context);
        draw_page(painter, &page, !stack.sheets().is_open(), pointers, context);
        if let Some(scroll) = stack.navigator_mut().scroll() {
            scroll.draw(painter, &page, context.theme);
        }
        if let Some(game) = stack.game() {
            game.draw_on_controls(painter, context);
        }
        if is_dragging {
            let items = painter.list.items[first..].to_vec();
            self.controls_during_drag = Some(DrawnControls { items, generation });
        }
    }
}

fn draw_page(
    painter: &mut Painter,
    page: &Page,
    in_front: bool,
    pointers: &Pointers,
    context: &AppContext,
) {
    page.draw(painter, context.theme, &context.gallery, |control| {
        pointers.touch(control, in_front.then_some(page), context.theme)
    });
}

fn draw_focus(painter: &mut Painter, focused: &Focused, context: &AppContext) {
    let (theme, rect, settings) = (context.theme, focused.rect(), context.settings());
    let line = theme.px(if settings.gentle || settings.aids.uses_switches() { 6.0 } else { 3.0 });
    let radius = if let Focused::Control(control) = focused {
        control.radius(theme)
    } else {
        theme.radius()
    };
    painter.outline(
        rect.grown(line + 1.0),
        radius + line + 1.0,
        line + theme.px(3.0),
        Colour::BLACK,
    );
    painter.outline(rect.grown(line), radius + line, line, FOCUS_RING);
}

/// Draws the countdown as a ring of dots that fills up. The first 15% is not shown, or the ring
/// would flicker while the pointer moves.
fn draw_countdown(painter: &mut Painter, countdown: Option<(Point, f32)>, theme: Theme) {
    let Some((at, share)) = countdown.filter(|&(_, share)| share > 0.15) else { return };
    for dot in 0..COUNTDOWN_DOTS {
        let part = f32::from(dot) / f32::from(COUNTDOWN_DOTS);
        let angle = std::f32::consts::TAU * part;
        let (centre, radius) = (at + xy(angle.sin(), -angle.cos()) * theme.px(32.0), theme.px(5.0));
        let disc = Rect::around(centre.rounded(), xy(radius, radius) * 2.0);
        painter.rounded(disc.grown(2.0), radius + 2.0, Colour::BLACK.faded(0.7));
        if part < share {
            painter.rounded(disc, radius, FOCUS_RING);
        }
    }
}
