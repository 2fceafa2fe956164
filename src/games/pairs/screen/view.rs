//! Draws the table, and describes it for `--describe`.

use std::f32::consts::PI;

use serde_json::{Value, json};

use super::action::PairsMenu;
use super::menus;
use super::panel::{self, PLAYER_COLOURS};
use super::play::PairsScreen;
use crate::art::text::Font;
use crate::games::gentle::{GentleGame, Prompt, Strip, cheer};
use crate::games::pairs::faces::{self, Face};
use crate::games::pairs::paint::{self, Side};
use crate::games::pairs::rules::Style;
use crate::games::screen::Drawn;
use crate::geometry::{Rect, xy};
use crate::scene::{Colour, Millis};
use crate::ui::widgets::{Align, Control, Cover, Menu, NoticeArea, Page, Painter};
use crate::ui::{Context, Payload, confetti};

const TURNING: Millis = 260;
/// The size of a matched card, as a fraction of the normal size.
const MATCHED_SIZE: f32 = 0.84;
/// In a game with every card face up, the chosen card's size as a fraction of the normal size.
/// `CHOSEN` is the colour of the ring around it.
const CHOSEN_SIZE: f32 = 0.92;
const CHOSEN: Colour = Colour::hex(0xff7a1a);
const GLOW: Colour = Colour::hex(0xffd93b);

impl Drawn for PairsScreen {
    fn page(&self, context: &Context) -> Page {
        if self.game().is_gentle() {
            return Page {
                controls: self.controls(Strip::new(context), context),
                ..Page::default()
            };
        }
        panel::page(self.game(), self.clock, self.finished_at.is_some(), context)
    }

    fn more_menu<'a>(&'a self, common: Vec<Control>, context: &'a Context) -> Option<Menu<'a>> {
        Some(menus::more(common, context))
    }

    fn menu<'a>(&'a self, menu: &Payload, context: &'a Context) -> Option<Menu<'a>> {
        Some(match menu.get()? {
            PairsMenu::NewGame => menus::new_game(!self.earlier.is_empty(), context),
            PairsMenu::HowToPlay => menus::how_to_play(context),
        })
    }

    fn notice_area(&self, _: &Context) -> NoticeArea {
        NoticeArea { room: self.layout.room, at_top: false }
    }

    fn draw(&mut self, painter: &mut Painter, context: &Context) {
        // Request every pair's thumbnail, so that it is loaded by the time its card is turned.
        for pair in 0..self.game().pairs() {
            if let Some(picture) = faces::picture_of(pair, &self.save, &context.gallery) {
                context.gallery.thumbnail(picture);
            }
        }
        painter.felt(context.window, context.felt());
        self.game().cards().for_each(|card| self.draw_card(painter, card, context));
        if let Some(close_up) = self.shown_close_up(context) {
            let (face, from) =
                (self.face(close_up.card, context), self.layout.cards[close_up.card]);
            let print = self.print_of(close_up.card, context);
            print.draw(painter, self.front(&face, context), from, close_up.start, context);
        }
        if !self.game().is_gentle() {
            painter.fill(panel::bar(self.game(), context).rect, context.theme.panel);
            panel::draw_scores(painter, self.game(), context);
        }
    }

    fn draw_above(&mut self, painter: &mut Painter, context: &Context) {
        match (self.close_up, self.finished_at) {
            (Some(close_up), _) if self.game().is_gentle() => {
                for card in [close_up.card, self.game().partner_of(close_up.card)] {
                    let (at, reach) = (self.layout.cards[card].centre(), 0.6 * self.layout.side());
                    cheer::draw_stars(painter, at, reach, close_up.matched_at, context);
                }
            }
            (_, Some(start)) if !self.game().is_gentle() => confetti::draw(painter, start, context),
            _ => {}
        }
    }

    fn cover(&self, _: &Context) -> Option<Cover> {
        Some(paint::position(self.game()))
    }

    fn describe(&self, context: &Context) -> Value {
        let game = self.game();
        let card = |card: usize| {
            json!({
                "rect": context.describe(self.layout.cards[card]),
                "pair": game.pair_of(card),
                "picture": match self.face(card, context) {
                    Face::Picture(picture) => picture.path(),
                    Face::Drawing(name) => name,
                },
                "face_up": game.is_face_up(card),
                "matched": game.is_matched(card),
                "chosen": game.is_chosen(card),
            })
        };
        let close_up = self.shown_close_up(context).map(|close_up| {
            json!({
                "rect": context.describe(self.print_of(close_up.card, context).paper),
                "pair": game.pair_of(close_up.card),
                "caption": self.face(close_up.card, context).caption(context),
            })
        });
        json!({
            "cards": Vec::from_iter(game.cards().map(card)),
            "close_up": close_up,
            "hint": self.hint,
            "player": game.position().player,
            "scores": game.scores(),
            "turns": game.position().turns,
            "finished": game.is_finished(),
        })
    }
}

impl PairsScreen {
    fn draw_card(&self, painter: &mut Painter, card: usize, context: &Context) {
        let (game, side) = (self.game(), self.layout.side());
        let turned = match self.turned_at[card] {
            Some(start) if !context.settings().reduced_motion => context.progress(start, TURNING),
            _ => 1.0,
        };
        // A matched pair is drawn smaller and dimmed ("stepped back") once its enlarged picture has
        // closed. When the game is finished, all the cards are drawn normally again.
        let is_in_close_up =
            self.close_up.is_some_and(|it| game.pair_of(it.card) == game.pair_of(card));
        let has_stepped_back =
            game.is_matched(card) && !is_in_close_up && self.finished_at.is_none();
        let is_marked = game.is_chosen(card) && game.style() == Style::GentleFaceUp;
        let size = match (has_stepped_back, is_marked) {
            (true, _) => MATCHED_SIZE * side,
            (_, true) => CHOSEN_SIZE * side,
            _ => side,
        };
        let size = xy(size * (turned * PI).cos().abs(), size * (1.0 + 0.05 * (turned * PI).sin()));
        let mut rect = Rect::around(self.layout.cards[card].centre(), size).rounded();
        let (is_stirring, glow) = self.help_for(card, context);
        if is_stirring {
            rect = rect.moved(self.help.sway(context));
        }
        if is_marked {
            let ring = self.layout.cards[card].grown((self.layout.gap / 2.0).round());
            painter.rounded(ring, 2.0 * paint::radius(ring), CHOSEN);
        } else if glow > 0.0 || is_in_close_up {
            let ring = rect.grown((0.6 * self.layout.gap).round());
            let strength = if is_in_close_up { 1.0 } else { glow };
            painter.rounded(ring, 1.6 * paint::radius(ring), GLOW.faded(strength));
        }
        let face = self.face(card, context);
        let shows_face = game.is_face_up(card) == (turned >= 0.5);
        paint::card(
            painter,
            rect,
            side,
            if shows_face { self.front(&face, context) } else { Side::Back },
        );
        if glow > 0.0 && !shows_face {
            painter.rounded(rect, paint::radius(rect), GLOW.faded(0.35 * glow));
        }
        if has_stepped_back {
            painter.rounded(rect, paint::radius(rect), context.felt().faded(0.5));
        }
        if let Some(finder) = game.finder_of(card) {
            let has_rivals = game.position().players > 1;
            if has_stepped_back || has_rivals && !is_in_close_up {
                draw_badge(painter, rect, has_rivals.then_some(finder), context);
            }
        }
    }

    /// How a hint or prompt highlights this card: whether it sways, and its glow from 0 to 1.
    fn help_for(&self, card: usize, context: &Context) -> (bool, f32) {
        if !self.game().is_gentle() {
            return (false, f32::from(self.hint.is_some_and(|cards| cards.contains(&card))));
        }
        let is_helping = self.help.prompt() > Prompt::None && self.close_up.is_none();
        match self.game().hint().filter(|_| is_helping) {
            // The second card of the hint glows, and also sways once the first has been chosen.
            Some([from, to]) if card == to => {
                (self.game().is_chosen(from), self.help.glow(context))
            }
            Some([from, _]) if card == from && !self.game().is_chosen(from) => (true, 1.0),
            _ => (false, 0.0),
        }
    }
}

/// Marks a matched card with the number of the player who found it, or with a tick in a one-player
/// game.
fn draw_badge(painter: &mut Painter, card: Rect, finder: Option<usize>, context: &Context) {
    let (side, ink) = ((0.26 * card.height()).round(), context.theme.on_accent);
    let disc = Rect::at(card.max - xy(side, side) * 0.9, xy(side, side)).rounded();
    painter.rounded(disc, side / 2.0, PLAYER_COLOURS[finder.unwrap_or(0)]);
    match finder {
        Some(player) => painter.text(
            Font::bold(0.66 * side),
            &(player + 1).to_string(),
            disc,
            Align::Centre,
            ink,
        ),
        None => painter.icon("check", disc.centre(), (0.7 * side).round(), ink),
    }
}
