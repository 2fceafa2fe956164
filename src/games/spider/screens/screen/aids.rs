//! Keyboard focus, switch scanning and speech for an ordinary game of Spider.

use super::SpiderScreen;
use crate::games::screen::{Accessible, Focusable};
use crate::games::spider::rules::Move;
use crate::games::spider::screens::pick::{Pick, Target};
use crate::games::spider::screens::session::Step;
use crate::games::spider::screens::{choices, speech};
use crate::ui::Context;

impl Accessible for SpiderScreen {
    fn focusables(&self) -> Vec<Focusable> {
        choices::focusables(self.scene(), self.is_speech_on)
    }

    fn activate(&mut self, id: usize, context: &mut Context) {
        match (Target::of(id), self.tableau.position_of(Target::of(id))) {
            (Target::Card(_), Some((column, index))) => self.click(column, index, context),
            (Target::Column(to), _) => match self.pick.take() {
                Some(pick) if pick.column != to => self.play(Step::Play(pick.move_to(to)), context),
                _ => {}
            },
            (Target::Stock, _) => self.play(Step::Play(Move::Deal), context),
            (Target::Card(_), None) => {}
        }
    }

    fn choices(&self) -> Vec<Focusable> {
        choices::choices(self.scene())
    }

    /// Selects cards by switch scanning. Cards with only one possible destination move at once.
    fn choose(&mut self, id: usize, context: &mut Context) {
        let target = Target::of(id);
        let (Target::Card(_), Some((column, index))) = (target, self.tableau.position_of(target))
        else {
            return self.activate(id, context);
        };
        let pick = Pick::from_card(column, index, self.session.game());
        match choices::distinct_targets(pick, self.scene())[..] {
            [only] => self.play(Step::Play(pick.move_to(only)), context),
            _ => self.take(pick, context),
        }
    }

    fn name_of(&self, id: usize, context: &Context) -> String {
        speech::name_of(Target::of(id), self.session.game(), &self.tableau, &context.words)
    }

    fn read_out(&self, around: Option<usize>, context: &Context) -> String {
        speech::read_out(around.map(Target::of), self.session.game(), &self.tableau, &context.words)
    }
}
