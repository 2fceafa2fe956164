//! Draws a gentle game, with its prompts and rewards.

use serde_json::Value;

use super::GentleScreen;
use super::guide::Way;
use crate::art::text::Font;
use crate::games::cards::CardGame;
use crate::games::cards::rules::Pick;
use crate::games::cards::screens::action::CardAction;
use crate::games::cards::screens::describe::describe;
use crate::games::cards::table::view::marks::Marker;
use crate::games::cards::table::view::{self, Style, celebration};
use crate::games::cards::table::{Lifted, notice_place};
use crate::games::gentle::{self, GentleGame, Prompt, Strip, cheer};
use crate::games::screen::Drawn;
use crate::geometry::{Point, Rect, xy};
use crate::ui::Context;
use crate::ui::widgets::{Align, Label, NoticeArea, Page, Painter};

impl<T: CardGame> GentleScreen<T> {
    /// The cards that are being dragged or, failing that, those that sway as a prompt.
    fn lifted(&self, context: &Context) -> Lifted {
        if let Some(hand) = self.hand {
            return hand.lifted(&self.tableau, context);
        }
        let stirring = self.suggested().and_then(Pick::of).filter(|_| self.chosen.is_none());
        let sway = stirring.map(|pick| (pick, self.help.sway(context)));
        let sway = sway.filter(|&(_, sway)| sway != Point::default());
        sway.map(|(pick, sway)| self.tableau.lift(pick, sway)).unwrap_or_default()
    }

    fn draw_prompts(&self, painter: &mut Painter, marker: &Marker, context: &Context) {
        let Some(suggestion) = self.suggestion(context).filter(|_| self.hand.is_none()) else {
            return;
        };
        let cards = self.suggested().and_then(Pick::of).map(|pick| self.tableau.rect_of(pick));
        if self.help.prompt() > Prompt::None && self.chosen.is_none() {
            let rect = cards.map_or(suggestion.from, |rect| rect.moved(self.help.sway(context)));
            marker.light_up(painter, rect, 1.0);
        }
        if cards.is_some() {
            marker.light_up(painter, suggestion.to, self.help.glow(context));
        }
    }

    /// Where "You won!" is written.
    fn title_line(&self, font: Font) -> Rect {
        let room = self.tableau.layout().room();
        Rect::around(
            room.centre() - xy(0.0, 0.2 * font.line_height()),
            xy(room.width(), font.line_height()),
        )
    }
}

fn title_font(context: &Context) -> Font {
    Font::bold(0.1 * gentle::unit(context))
}

impl<T: CardGame> Drawn for GentleScreen<T> {
    fn page(&self, context: &Context) -> Page {
        let mut controls = self.controls(Strip::new(context), context);
        if self.has_undo()
            && (self.session.game().can_undo() || self.guide.way() == Some(Way::DealAgain))
        {
            controls.push(
                gentle::round("undo", "undo", CardAction::Undo, context)
                    .at(Self::undo_button(context)),
            );
        }
        let (font, has_landed) = (
            title_font(context),
            self.finale(context).is_some_and(|it| !context.wait_until(it.start)),
        );
        let title = || {
            Label::new(
                context.words.say("you-won"),
                font,
                context.theme.accent,
                self.title_line(font),
            )
        };
        let labels = Vec::from_iter(has_landed.then(|| title().aligned(Align::Centre)));
        Page { controls, labels, ..Page::default() }
    }

    fn notice_area(&self, context: &Context) -> NoticeArea {
        notice_place::area(&self.tableau, self.tableau.layout().notice_room(), context)
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        let lifted = self.lifted(context);
        let finale = self.finale(context).filter(|it| context.now >= it.start);
        let lying = finale.is_none().then_some(&self.tableau);
        self.table_layer.draw(painter, lying, &lifted, Rect::default(), context);
        if let Some(finale) = finale {
            let top = self.title_line(title_font(context)).min.y - gentle::margin(context);
            let stage = Rect { min: xy(finale.made.min.x, 0.0), max: xy(finale.made.max.x, top) };
            celebration::draw_kings(painter, &self.tableau, stage, finale.start, context);
        }
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        let marker = Marker { tableau: &self.tableau, style: Style::of(context) };
        marker.play(painter, self.hand, self.chosen, context);
        view::draw_moving(painter, &self.tableau, &self.lifted(context), context);
        self.draw_prompts(painter, &marker, context);
        if let Some((at, start)) = self.reward {
            cheer::draw_stars(painter, at, self.tableau.layout().card().x, start, context);
        }
    }

    fn describe(&self, context: &Context) -> Value {
        describe(&self.session, &self.tableau, self.chosen, context)
    }
}
