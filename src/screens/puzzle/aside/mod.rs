//! What takes the whole window from the puzzle for a while: a crop, a closer look, a tray's name.

mod closeup;
mod cropper;
mod naming;

use super::action::{AsideAction, AsideKind};
use super::playfield::Playfield;
use super::view::View;
use crate::geometry::{Point, Rect, xy};
use crate::scene::{Key, Pointer};
use crate::screens::action::Action;
use crate::screens::context::Context;
use crate::screens::pieces::Camera;
use crate::screens::typing::Typing;
use crate::screens::widgets::{Bar, Control, Look, Page, Painter};
use closeup::Closeup;
use cropper::Cropper;
use naming::Naming;

pub enum Aside {
    Crop(Cropper),
    Closeup(Closeup),
    TrayName(Naming),
}

impl Aside {
    /// `None` if the puzzle has no use for it just now.
    pub fn open(kind: AsideKind, field: &Playfield, context: &mut Context) -> Option<Aside> {
        let session = field.session();
        let aside = match kind {
            AsideKind::Crop => Aside::Crop(Cropper::new(session)),
            AsideKind::Closeup if !field.puzzle().is_finished() => return None,
            AsideKind::Closeup => {
                let room = room_above(&bar(closeup::tools(context), context), context);
                Aside::Closeup(Closeup::new(field.puzzle(), room))
            }
            AsideKind::TrayName => {
                Aside::TrayName(Naming::new(field.table()?.dock().open_tray()?, session))
            }
        };
        context.notices.dismiss();
        if kind == AsideKind::Crop {
            context.tell("crop-how");
        }
        Some(aside)
    }

    /// Returns whether it stays open.
    pub fn act(
        &mut self,
        action: AsideAction,
        field: &mut Playfield,
        context: &mut Context,
    ) -> bool {
        context.notices.dismiss();
        match self {
            _ if action == AsideAction::Cancel => false,
            Aside::Crop(cropper) => cropper.act(action, field, context),
            Aside::TrayName(naming) => naming.act(action, field, context),
            Aside::Closeup(closeup) => {
                closeup.act(action, field.session(), context);
                true
            }
        }
    }

    pub fn lay_out(&mut self, field: &Playfield, context: &Context) {
        let room = self.room(context);
        if let Aside::Closeup(closeup) = self {
            closeup.lay_out(field.puzzle(), room);
        }
    }

    pub fn pointer(&mut self, pointer: Pointer, context: &mut Context) {
        let room = self.room(context);
        match self {
            Aside::Crop(cropper) => cropper.pointer(pointer, room, context),
            Aside::Closeup(closeup) => closeup.pointer(pointer, context.now),
            Aside::TrayName(naming) => naming.pointer(pointer, context),
        }
    }

    pub fn zoom_by(&mut self, factor: f64, at: Point, context: &Context) {
        match self {
            Aside::Crop(cropper) => cropper.zoom_by(factor as f32),
            Aside::Closeup(closeup) => closeup.zoom_by(factor, at, context.now),
            Aside::TrayName(_) => {}
        }
    }

    /// Returns whether it was an arrow that moved something.
    pub fn arrow(&mut self, key: Key) -> bool {
        match (self, key.direction()) {
            (Aside::Crop(cropper), Some(way)) => cropper.step(way, matches!(key, Key::Nudge(_))),
            (Aside::Closeup(closeup), Some(way)) => closeup.step(way),
            _ => return false,
        }
        true
    }

    pub fn shortcut(key: Key) -> Option<Action> {
        let action = match key {
            Key::Escape => AsideAction::Cancel,
            Key::Char('0') => AsideAction::Whole,
            _ if key.zooms_in() => AsideAction::ZoomIn,
            _ if key.zooms_out() => AsideAction::ZoomOut,
            _ => return None,
        };
        Some(action.into())
    }

    pub fn typing(&self) -> Option<&Typing> {
        if let Aside::TrayName(naming) = self { Some(naming.typing()) } else { None }
    }

    /// That of a closer look.
    pub fn camera(&self) -> Option<Camera> {
        if let Aside::Closeup(closeup) = self { Some(closeup.viewport().camera()) } else { None }
    }

    pub fn page(&self, context: &Context) -> Page {
        match self {
            Aside::TrayName(naming) => naming.page(context),
            _ => Page { controls: self.bar(context).controls, ..Page::default() },
        }
    }

    /// The window, less the bar.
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
            Aside::Crop(cropper) => {
                cropper.draw(painter, field.session(), self.room(context), context)
            }
            Aside::Closeup(closeup) => {
                view.draw_closeup(painter, field.session(), closeup.viewport(), context)
            }
            Aside::TrayName(naming) => return naming.draw(painter, context),
        }
        painter.fill(self.bar(context).rect, context.theme.panel);
    }

    fn bar(&self, context: &Context) -> Bar {
        let tools = match self {
            Aside::Crop(_) => cropper::tools(context),
            Aside::Closeup(_) => closeup::tools(context),
            Aside::TrayName(_) => Vec::new(),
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
