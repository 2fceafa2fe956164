//! Keyboard focus, switch scanning and speech for an ordinary game of cards.

use super::CardScreen;
use crate::games::cards::CardGame;
use crate::games::cards::rules::{Move, STOCK};
use crate::games::cards::screens::session::Step;
use crate::games::cards::table::focus::{self, Target};
use crate::games::cards::table::speech;
use crate::games::screen::{Accessible, Focusable};
use crate::ui::Context;

impl<T: CardGame> CardScreen<T> {
    fn is_in_play(&self) -> bool {
        self.review.is_none() && !self.session.is_won()
    }
}

impl<T: CardGame> Accessible for CardScreen<T> {
    fn focusables(&self) -> Vec<Focusable> {
        if self.is_in_play() {
            focus::for_keys(&self.tableau, self.chosen, self.is_speech_on)
        } else {
            Vec::new()
        }
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        match Target::of(id, &self.tableau) {
            Some(Target::Cards(pick)) => self.click(pick, context),
            Some(Target::Pile(STOCK)) => self.play(Step::Play(Move::Deal), context),
            Some(Target::Pile(to)) => match self.chosen.take() {
                Some(pick) if pick.pile != to => self.play(Step::Play(pick.move_to(to)), context),
                _ => {}
            },
            None => {}
        }
    }

    fn choices(&self) -> Vec<Focusable> {
        if self.is_in_play() { focus::for_switches(&self.tableau, self.chosen) } else { Vec::new() }
    }

    /// Selects cards by switch scanning. Cards with only one possible destination move at once.
    fn choose(&mut self, id: usize, context: &mut Context) {
        let Some(Target::Cards(pick)) = Target::of(id, &self.tableau) else {
            return self.activate(id, context);
        };
        match self.tableau.board().distinct_targets(pick)[..] {
            [only] => self.play(Step::Play(pick.move_to(only)), context),
            _ => self.take(pick, context),
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id, &self.tableau), self.tableau.board(), &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        let around = around.and_then(|id| Target::of(id, &self.tableau));
        match &self.review {
            Some((_, page)) => page.text.clone(),
            None => speech::read_out(around, self.tableau.board(), &context.words),
        }
    }
}
