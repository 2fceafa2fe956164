//! The Pairs screen's lifecycle, and its handling of actions, pointers and keys.

use super::action::{PairsAction, PairsMenu};
use super::play::PairsScreen;
use super::{panel, speech};
use crate::games::gentle::GentleGame;
use crate::games::screen::{Clicked, GameScreen, TakesInput};
use crate::protocol::Answer;
use crate::scene::{Key, Millis, Phase, Pointer};
use crate::store::{Save, SaveId};
use crate::ui::{Action, Context, Payload, Sheet};

impl GameScreen for PairsScreen {
    fn save_id(&self) -> SaveId {
        self.save.id
    }

    fn is_under_way(&self) -> bool {
        self.save.is_under_way()
    }

    fn set_active(&mut self, active: bool, context: &mut Context) {
        if std::mem::replace(&mut self.is_active, active) == active {
            return self.run_clock(context);
        }
        self.keep(context);
        if active {
            self.sharp_copies.start_over();
        }
    }

    fn rearrange(&mut self, context: &mut Context) {
        self.layout = panel::layout(self.game(), context);
    }

    fn tick(&mut self, context: &mut Context) {
        self.advance(context);
    }

    fn receive(&mut self, answer: Box<dyn Answer>, _: &mut Context) -> Option<Box<dyn Answer>> {
        answer.take().map(|copy| self.sharp_copies.receive(copy)).err()
    }

    fn busy_until(&self, _: &Context) -> Option<Millis> {
        self.close_up.map(|close_up| close_up.end)
    }

    fn gentle(&self) -> Option<&dyn GentleGame> {
        self.game().is_gentle().then_some(self as _)
    }

    fn gentle_mut(&mut self) -> Option<&mut dyn GentleGame> {
        self.game().is_gentle().then_some(self as _)
    }
}

impl TakesInput for PairsScreen {
    fn act(&mut self, action: &Payload, _: Millis, context: &mut Context) {
        match action.get() {
            Some(PairsAction::NewGame) => self.deal_anew(context),
            Some(PairsAction::Previous) if !self.earlier.is_empty() => {
                let previous = self.earlier.remove(0);
                self.switch_to(previous, context);
            }
            Some(PairsAction::Hint) => {
                self.end_close_up(context);
                self.hint = self.game().hint();
                if let Some(words) = speech::hint(self.game(), &self.layout, &context.words) {
                    context.narrate(words);
                }
            }
            Some(PairsAction::TwoPlayers) => {
                if self.game().position().players != 2 || self.game().is_finished() {
                    context.change_settings(|settings| settings.pairs_mut().players = 2);
                    self.deal_anew(context);
                }
            }
            Some(PairsAction::Previous) | None => {}
        }
    }

    fn pointer(&mut self, pointer: Pointer, is_double: bool, context: &mut Context) -> Clicked {
        if pointer.phase != Phase::Press || is_double {
            return Clicked::No;
        }
        // Any press closes the enlarged picture of a matched pair. A press outside that picture
        // also goes on to the card under the pointer.
        if let Some(close_up) = self.shown_close_up(context) {
            let is_on_print = self.print_of(close_up.card, context).paper.contains(pointer.at);
            self.end_close_up(context);
            if is_on_print {
                return Clicked::Yes;
            }
        }
        match self.layout.card_at(pointer.at) {
            Some(card) if self.choose_card(card, context) => Clicked::Yes,
            None if self.game().is_gentle() => Clicked::Stray,
            _ => Clicked::No,
        }
    }

    fn key(&mut self, key: Key, context: &mut Context) -> bool {
        let closes = key == Key::Escape && self.close_up.is_some();
        if closes {
            self.end_close_up(context);
        }
        closes
    }

    fn shortcut(&self, key: Key) -> Option<Action> {
        match key {
            _ if self.game().is_gentle() => None,
            Key::Char('h') if self.game().position().players == 1 => Some(PairsAction::Hint.into()),
            Key::Char('n') => Some(PairsMenu::NewGame.into()),
            Key::Char('p') => Some(Sheet::Paused.into()),
            _ => None,
        }
    }
}
