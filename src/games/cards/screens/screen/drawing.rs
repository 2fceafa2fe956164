//! The screen's controls, menus and drawing.

use serde_json::{Value, json};

use super::{CardScreen, teaching};
use crate::games::cards::CardGame;
use crate::games::cards::screens::{describe, looks, menus, panel, win};
use crate::games::cards::table::view::marks::Marker;
use crate::games::cards::table::view::{self, Style};
use crate::games::cards::table::{Lifted, notice_place};
use crate::games::screen::Drawn;
use crate::ui::widgets::{Control, Cover, Menu, NoticeArea, Page, Painter};
use crate::ui::{Context, Payload};

impl<T: CardGame> CardScreen<T> {
    fn lifted(&self, context: &Context) -> Lifted {
        self.hand.map(|hand| hand.lifted(&self.tableau, context)).unwrap_or_default()
    }
}

impl<T: CardGame> Drawn for CardScreen<T> {
    fn page(&self, context: &Context) -> Page {
        if let Some((_, review)) = &self.review {
            return review.page.clone();
        }
        let mut page = panel::page(&self.session, &self.tableau, self.tools(), context);
        if win::start(&self.session, &self.tableau).is_some_and(|start| !context.wait_until(start))
        {
            let mut win = win::page(&self.session, panel::table(self.bar, context), context);
            win.labels.splice(..0, page.labels);
            win.controls.splice(..0, page.controls);
            page = win;
        }
        page
    }

    fn more_menu<'a>(&'a self, common: Vec<Control>, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::more(self.session.game(), common, context))
    }

    fn menu<'a>(&'a self, menu: &Payload, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::menu(menu.get()?, self.own_session(), context))
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        notice_place::area(&self.tableau, self.full_layout.notice_room(), context)
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        if let Some((_, review)) = &self.review {
            self.table_layer.draw(painter, None, &Lifted::default(), review.bar, context);
            return review.draw(painter, context);
        }
        let lifted = self.lifted(context);
        // The celebration draws the cards itself.
        let is_celebrating =
            win::start(&self.session, &self.tableau).is_some_and(|it| context.now >= it);
        let lying = (!is_celebrating).then_some(&self.tableau);
        self.table_layer.draw(painter, lying, &lifted, self.bar, context);
        let table = panel::table(self.bar, context);
        painter.within(table, |painter| {
            win::draw(painter, &self.session, &self.tableau, table, context)
        });
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        if self.review.is_some() {
            return;
        }
        let marker = Marker { tableau: &self.tableau, style: Style::of(context) };
        marker.play(painter, self.hand, self.chosen, context);
        if self.shows_keys && !self.session.is_won() {
            marker.keys(painter);
        }
        view::draw_moving(painter, &self.tableau, &self.lifted(context), context);
        if let Some(hint) = self.hint().filter(|_| self.hand.is_none_or(|hand| !hand.is_dragging()))
        {
            marker.arrow(painter, hint.step(), context.theme.accent);
        }
    }

    fn cover(&self, context: &Context) -> Option<Cover> {
        Some(looks::cover(self.own_session().game().table(), context))
    }

    fn describe(&self, context: &Context) -> Value {
        let game = self.session.game();
        let mut all = describe::describe(&self.session, &self.tableau, self.chosen, context);
        all["hint"] = self.hint().map(|hint| describe::hint(game.table(), hint)).into();
        all["lesson"] = self.lesson.as_ref().map(|lesson| lesson.index + 1).into();
        all["review"] = Value::Null;
        if let Some((moment, page)) =
            self.review.as_ref().and_then(|(it, page)| Some((it.moment()?, page)))
        {
            let table = game.position(moment.turning.moves);
            all["game"] = json!(table.record(game.name(), None));
            all["hint"] = describe::hint(&table, &teaching::better(moment));
            all["mistake"] = describe::moves(&table, &moment.turning.played)[0].take();
            all["review"] = json!({"text": page.text, "chances": moment.chances});
        }
        all
    }
}
