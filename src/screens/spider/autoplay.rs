//! The game playing itself, along a win that the solver has found.

use super::SpiderScreen;
use crate::screens::context::Context;
use crate::spider::Move;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Autoplay {
    ShowMe,
    /// Nothing is hidden any more, so the win is the player's own.
    Finish,
}

impl SpiderScreen {
    pub(super) fn autoplay(&mut self, kind: Autoplay, context: &mut Context) {
        self.save.shown |= kind == Autoplay::ShowMe;
        self.playing = Some((kind, context.now));
        context.notice = None;
    }

    pub(super) fn play_on(&mut self, context: &mut Context) {
        let Some((kind, due)) = self.playing else { return };
        if context.now < due {
            return context.wake_at(due);
        }
        let step = self
            .advice
            .winning_move(self.game().table())
            .filter(|&step| self.save.game.play(step).is_ok());
        let pause = match (kind, step) {
            (Autoplay::Finish, _) => 170,
            (Autoplay::ShowMe, Some(Move::Deal)) => 900,
            (Autoplay::ShowMe, _) => 420,
        };
        self.playing = step.map(|_| (kind, context.now + pause));
        if step.is_some() {
            self.after_move(context);
            context.wake_at(context.now + pause);
        }
        if self.playing.is_some_and(|(kind, _)| kind == Autoplay::ShowMe) {
            context.tell("showing");
        }
    }
}
