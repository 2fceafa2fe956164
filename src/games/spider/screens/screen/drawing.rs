//! The screen's controls, menus and drawing.

use serde_json::Value;

use super::SpiderScreen;
use crate::games::screen::Drawn;
use crate::games::spider::covers;
use crate::games::spider::screens::describe::describe;
use crate::games::spider::screens::{menus, notice_place, panel, view};
use crate::ui::widgets::{Control, Cover, Menu, NoticeArea, Page, Painter};
use crate::ui::{Context, Payload};

impl Drawn for SpiderScreen {
    fn page(&self, context: &Context) -> Page {
        panel::page(&self.session, self.tableau.layout(), context)
    }

    fn more_menu<'a>(&'a self, common: Vec<Control>, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::more(self.session.game(), common, context))
    }

    fn menu<'a>(&'a self, menu: &Payload, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::menu(menu.get()?, &self.session, context))
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        notice_place::area(self.scene(), context)
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        let mut layer = std::mem::take(&mut self.table_layer);
        layer.draw(painter, self.scene(), context);
        self.table_layer = layer;
    }

    fn draw_on_controls(&self, painter: &mut Painter, context: &Context) {
        view::draw_stock(painter, self.scene(), context);
        view::draw_slots(painter, self.scene(), context);
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        view::draw_above(painter, self.scene(), context);
    }

    fn cover(&self, context: &Context) -> Option<Cover> {
        Some(covers::position(self.session.game().table().clone(), context.settings()))
    }

    fn describe(&self, context: &Context) -> Value {
        describe(self.scene(), context)
    }
}
