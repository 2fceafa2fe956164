//! Describes the cards for keyboard focus, switch scanning, speech and the prompts of gentle play.

use super::play::PairsScreen;
use super::speech;
use crate::games::gentle::{Finale, GentleGame, Gesture, Prompter, Suggestion};
use crate::games::screen::{Accessible, Focusable};
use crate::geometry::Rect;
use crate::ui::Context;
use crate::words::sentences;

/// The `Focusable` id of the close-up (the enlarged picture of a pair that has just been matched).
/// Cards use their index as their id.
const CLOSE_UP: usize = usize::MAX;

impl PairsScreen {
    fn card_in_words(&self, card: usize, context: &Context) -> String {
        let caption = self.face(card, context).caption(context);
        speech::card(card, caption, self.game(), &self.layout, &context.words)
    }

    /// The places where focus can stop: the cards for which `is_wanted` is true. While a matched
    /// pair's enlarged picture covers the cards, that picture is the only stop.
    fn stops(&self, is_wanted: impl Fn(usize) -> bool) -> Vec<Focusable> {
        if self.close_up.is_some() {
            return vec![Focusable::new(CLOSE_UP, self.layout.room)];
        }
        let cards = self.game().cards().filter(|&card| is_wanted(card));
        cards.map(|card| Focusable::new(card, self.layout.cards[card])).collect()
    }
}

impl Accessible for PairsScreen {
    fn focusables(&self) -> Vec<Focusable> {
        self.stops(|card| !self.game().is_matched(card))
    }

    fn choices(&self) -> Vec<Focusable> {
        self.stops(|card| self.game().can_choose(card))
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        match id {
            CLOSE_UP => self.end_close_up(context),
            card => _ = self.choose_card(card, context),
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        match id {
            CLOSE_UP => context.words.say("carry-on"),
            // Give only the position, since the picture was announced when the card was chosen.
            card if self.game().is_chosen(card) => {
                speech::place(card, &self.layout, &context.words)
            }
            card => self.card_in_words(card, context),
        }
    }

    /// Describes the score and the unmatched face-up cards. If `around` is a card, describes the
    /// unmatched cards in its row instead.
    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        let (game, row_of) = (self.game(), |card| self.layout.row_and_column(card).0);
        let row = around.filter(|&id| id != CLOSE_UP).map(row_of);
        let is_told = |&card: &usize| {
            !game.is_matched(card) && row.map_or(game.is_face_up(card), |row| row_of(card) == row)
        };
        let cards = game.cards().filter(is_told).map(|card| self.card_in_words(card, context));
        let summary = row.is_none().then(|| speech::summary(game, &context.words));
        sentences(summary.into_iter().chain(cards))
    }
}

impl GentleGame for PairsScreen {
    fn prompter(&self) -> &Prompter {
        &self.help
    }

    fn prompter_mut(&mut self) -> &mut Prompter {
        &mut self.help
    }

    fn suggestion(&self, _: &Context) -> Option<Suggestion> {
        let [from, to] = self.game().hint().filter(|_| self.close_up.is_none())?;
        let gesture = if self.game().is_chosen(from) { Gesture::To } else { Gesture::FromThenTo };
        Some(Suggestion { from: self.layout.cards[from], to: self.layout.cards[to], gesture })
    }

    fn suggestion_in_words(&self, context: &Context) -> Option<String> {
        speech::hint(self.game(), &self.layout, &context.words).filter(|_| self.close_up.is_none())
    }

    fn play_suggestion(&mut self, context: &mut Context) {
        for card in self.game().hint().into_iter().flatten() {
            if !self.game().is_chosen(card) {
                self.choose_card(card, context);
            }
        }
    }

    fn finale(&self, _: &Context) -> Option<Finale> {
        let made = self.layout.cards.iter().copied().reduce(Rect::union)?;
        Some(Finale { start: self.finished_at?, made, next_button: made.centre() })
    }
}
