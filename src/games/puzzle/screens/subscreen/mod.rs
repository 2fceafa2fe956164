//! Subscreens that temporarily replace the puzzle in the whole window: cropping the picture,
//! looking closely at a finished puzzle, and typing a tray's name or a gift's message.

mod closeup;
mod cropper;
mod writing;

use super::action::{SubscreenAction, SubscreenKind};
use super::playfield::Playfield;
use super::view::View;
use crate::games::puzzle::pieces::Camera;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Key, Pointer};
use crate::ui::typing::Typing;
use crate::ui::widgets::{Bar, Control, Look, Page, Painter};
use crate::ui::{Action, Context};
use closeup::Closeup;
use cropper::Cropper;
use writing::Writing;

pub enum Subscreen {
    Crop(Cropper),
    Closeup(Closeup),
    Writing(Writing),
}

impl Subscreen {
    /// Returns `None` if the subscreen does not apply: a close-up needs a finished puzzle, and
    /// naming needs an open tray.
    pub fn open(
        kind: SubscreenKind,
        field: &Playfield,
        context: &mut Context,
    ) -> Option<Subscreen> {
        let session = field.session();
        let subscreen = match kind {
            SubscreenKind::Crop => Subscreen::Crop(Cropper::new(session)),
            SubscreenKind::Closeup if !field.puzzle().is_finished() => return None,
            SubscreenKind::Closeup => {
                let room = room_above(&bar(closeup::tools(context), context), context);
                Subscreen::Closeup(Closeup::new(field.puzzle(), room))
            }
            SubscreenKind::Gift => Subscreen::Writing(Writing::gift_message()),
            SubscreenKind::TrayName => {
                Subscreen::Writing(Writing::tray_name(field.table()?.dock().open_tray()?, session))
            }
        };
        context.notices.dismiss();
        if kind == SubscreenKind::Crop {
            context.narrate(context.words.say("crop-how"));
        }
        Some(subscreen)
    }

    /// Returns whether the subscreen stays open.
    pub fn act(
        &mut self,
        action: SubscreenAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        context.notices.dismiss();
        match self {
            _ if action == SubscreenAction::Cancel => false,
            Subscreen::Crop(cropper) => cropper.act(action, field, context),
            Subscreen::Writing(writing) => writing.act(action, field, context),
            Subscreen::Closeup(closeup) => {
                closeup.act(action, field.session(), context);
                true
            }
        }
    }

    pub fn lay_out(&mut self, field: &Playfield, context: &Context) {
        let room = self.room(context);
        if let Subscreen::Closeup(closeup) = self {
            closeup.lay_out(field.puzzle(), room);
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, context: &mut Context) {
        let room = self.room(context);
        match self {
            Subscreen::Crop(cropper) => cropper.pointer(pointer, room, context),
            Subscreen::Closeup(closeup) => closeup.pointer(pointer, context.now),
            Subscreen::Writing(writing) => writing.pointer(pointer, context),
        }
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point, context: &Context) {
        match self {
            Subscreen::Crop(cropper) => cropper.zoom_by(factor as f32),
            Subscreen::Closeup(closeup) => closeup.zoom_by(factor, at, context.now),
            Subscreen::Writing(_) => {}
        }
    }

    /// Moves the crop or pans the close-up if `key` is an arrow. Returns whether the key was used.
    pub fn arrow(&mut self, key: Key) -> bool {
        match (self, key.direction()) {
            (Subscreen::Crop(cropper), Some(way)) => {
                cropper.step(way, matches!(key, Key::Nudge(_)))
            }
            (Subscreen::Closeup(closeup), Some(way)) => closeup.step(way),
            _ => return false,
        }
        true
    }

    pub fn shortcut(key: Key) -> Option<Action> {
        let action = match key {
            Key::Escape => SubscreenAction::Cancel,
            Key::Char('0') => SubscreenAction::Whole,
            _ if key.zooms_in() => SubscreenAction::ZoomIn,
            _ if key.zooms_out() => SubscreenAction::ZoomOut,
            _ => return None,
        };
        Some(action.into())
    }

    pub fn typing(&self) -> Option<&Typing> {
        if let Subscreen::Writing(writing) = self { Some(writing.typing()) } else { None }
    }

    /// The close-up's camera, or `None` for the other subscreens.
    pub fn camera(&self) -> Option<Camera> {
        if let Subscreen::Closeup(closeup) = self {
            Some(closeup.viewport().camera())
        } else {
            None
        }
    }

    pub fn page(&self, context: &Context) -> Page {
        match self {
            Subscreen::Writing(writing) => writing.page(context),
            Subscreen::Crop(_) => {
                let (labels, _) = cropper::tip(self.room(context), context);
                Page { controls: self.bar(context).controls, labels, ..Page::default() }
            }
            _ => Page { controls: self.bar(context).controls, ..Page::default() },
        }
    }

    /// The part of the window above the toolbar.
    pub fn room(&self, context: &Context) -> Rect {
        room_above(&self.bar(context), context)
    }

    pub fn draw(
        &self,
        painter: &mut Painter,
        view: &mut View,
        field: &Playfield,
        context: &Context,
    ) {
        match self {
            Subscreen::Crop(cropper) => {
                cropper.draw(painter, field.session(), self.room(context), context)
            }
            Subscreen::Closeup(closeup) => {
                view.draw_closeup(painter, field.session(), closeup.viewport(), context)
            }
            Subscreen::Writing(writing) => return writing.draw(painter, context),
        }
        painter.fill(self.bar(context).rect, context.theme.panel);
    }

    fn bar(&self, context: &Context) -> Bar {
        let tools = match self {
            Subscreen::Crop(_) => cropper::tools(context),
            Subscreen::Closeup(_) => closeup::tools(context),
            Subscreen::Writing(_) => Vec::new(),
        };
        bar(tools, context)
    }
}

fn bar(tools: Vec<Control>, context: &Context) -> Bar {
    let flat = |tool: Control| tool.look(Look::Flat { is_toggle: false, is_divided: false });
    Bar::new(context.window, tools.into_iter().map(flat).collect(), [0.0; 2], context.theme)
}

fn room_above(bar: &Bar, context: &Context) -> Rect {
    Rect { max: xy(bar.rect.max.x, bar.rect.min.y.max(1.0)), ..context.window }
}
