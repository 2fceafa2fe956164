//! What Spider's clicks and controls do, and what follows every move.

use super::SpiderScreen;
use super::advice::{Advice, Question, offer_rewind};
use super::autoplay::Autoplay;
use super::new_game::{choose_deal, new_save};
use crate::scene::Millis;
use crate::screens::action::SpiderAction;
use crate::screens::clock::Clock;
use crate::screens::context::Context;
use crate::screens::effect::{Effect, Sound, Write};
use crate::spider::{Deal, Game, Move, Refusal};
use crate::store::{Event, SpiderSave};

const DAY: u64 = 24 * 60 * 60 * 1000;
/// A hint does not lead back to any of this many.
const REMEMBERED_POSITIONS: usize = 1000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hint {
    pub step: Move,
    pub wins: bool,
}

/// Why the last try did nothing, shown on the table.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    Cards { column: usize, index: usize, since: Millis },
    EmptyColumns,
}

impl SpiderScreen {
    pub fn act(&mut self, action: SpiderAction, context: &mut Context) {
        use SpiderAction as Do;
        self.let_go(context);
        self.fan = None;
        self.follow(context);
        let suits = context.settings.suits;
        match action {
            Do::Deal if self.has_just_dealt(context.now) => {}
            Do::Deal => self.play(Move::Deal, context),
            Do::Undo if self.game().can_undo() => self.change(Game::undo, context),
            Do::Redo if self.game().can_redo() => self.change(Game::redo, context),
            Do::Restart => {
                let back = context.button("go-back", "redo", Do::Return(self.game().moves().len()));
                self.change(|game| game.go_to(0), context);
                context.offer(context.words.say("restarted"), back);
            }
            Do::Return(moves) => self.change(|game| game.go_to(moves), context),
            Do::NewGame => self.deal(choose_deal(suits, context.settings.any_deal), context),
            Do::Daily => {
                match Deal::of_the_day(suits, ((context.epoch + context.now) / DAY) as i64) {
                    deal if self.game().name() == Some(deal) && !self.game().table().is_won() => {
                        context.tell("daily-under-way")
                    }
                    deal => self.deal(deal, context),
                }
            }
            Do::Numbered(number) => self.deal(Deal { suits, number }, context),
            Do::Previous => {
                if let Some(previous) = self.previous.take() {
                    self.replace(previous, context);
                }
            }
            _ if self.game().table().is_won() => {}
            Do::Hint => self.show_hint(context),
            Do::PlayHint => self.play_hint(context),
            Do::Winnable => self.ask(Question::Winnable, context),
            Do::Rewind => self.ask(Question::Rewind, context),
            Do::ShowMe => self.ask(Question::ShowMe, context),
            Do::Finish => self.autoplay(Autoplay::Finish, context),
            Do::Stop => {
                (self.advice.question, context.notice) = (None, None);
                self.consult(context);
            }
            Do::Undo | Do::Redo => {}
        }
    }

    fn change(&mut self, change: impl FnOnce(&mut Game), context: &mut Context) {
        change(&mut self.save.game);
        self.after_move(context);
    }

    pub(super) fn click(&mut self, column: usize, index: usize, context: &mut Context) {
        let hint = self.hint;
        if let Err(refusal) = self.save.game.click(column, index) {
            self.objection = Some(Objection::Cards { column, index, since: context.now });
            return self.explain(refusal, context);
        }
        self.after_move(context);
        context.play(Sound::Snap);
        // The hint's cards went to another column first, and can be walked on to the right one.
        if let (
            Some(Hint { step: Move::Shift { from, to, cards }, .. }),
            Some(&Move::Shift { from: source, to: landed, cards: count }),
        ) = (hint, self.game().moves().last())
            && (from, cards) == (source, count)
            && to != landed
            && self.game().table().check(Move::Shift { from: landed, to, cards }, false).is_ok()
        {
            self.hint = hint;
            context.offer(
                context.words.say("hint-walk"),
                context.button("play-hint", "play", SpiderAction::PlayHint),
            );
        }
    }

    pub(super) fn play(&mut self, step: Move, context: &mut Context) {
        match self.save.game.play(step) {
            Ok(()) => {
                self.after_move(context);
                self.dealt_at = (step == Move::Deal).then_some(context.now);
                context.play(if step == Move::Deal { Sound::Deal } else { Sound::Snap });
            }
            Err(refusal) => self.explain(refusal, context),
        }
    }

    fn explain(&mut self, refusal: Refusal, context: &mut Context) {
        let words = &context.words;
        let text = match refusal {
            Refusal::FaceDown => words.say("face-down"),
            Refusal::NotARun => words.say("not-a-run"),
            Refusal::DoesNotFit(card) => words.fill(
                "does-not-fit",
                [("rank", card.rank.into()), ("higher", (card.rank + 1).into())],
            ),
            Refusal::NoStock => words.say("no-stock"),
            Refusal::EmptyColumn => {
                self.objection = Some(Objection::EmptyColumns);
                words.say("empty-column")
            }
            Refusal::NoSuchColumn | Refusal::SameColumn | Refusal::NoSuchCards => return,
        };
        context.notify(text);
    }

    pub(super) fn show_hint(&mut self, context: &mut Context) {
        let (game, table) = (self.game(), self.game().table());
        let winning = self.advice.winning_move(table);
        let step = winning.or_else(|| {
            let first = game.moves().len().saturating_sub(REMEMBERED_POSITIONS);
            let mut earlier: Vec<_> = game.positions_from(first).collect();
            earlier.pop();
            table.best_visible_move(game.relaxed, &earlier)
        });
        (self.hint, self.hint_made_at) =
            (step.map(|step| Hint { step, wins: winning.is_some() }), game.moves().len());
        let play = context.button("play-hint", "play", SpiderAction::PlayHint);
        match (step, winning.is_some()) {
            (Some(Move::Deal), _) => context.offer(context.words.say("hint-deal"), play),
            (Some(_), true) => context.offer(context.words.say("hint-wins"), play),
            (Some(_), false) => context.offer(context.words.say("hint-visible"), play),
            (None, _) => offer_rewind("no-useful-move", context),
        }
    }

    fn play_hint(&mut self, context: &mut Context) {
        if let Some(hint) = self.hint {
            self.save.game.go_to(self.hint_made_at);
            self.play(hint.step, context);
        }
    }

    fn deal(&mut self, deal: Deal, context: &mut Context) {
        let mut next = new_save(Game::deal(deal));
        // A game never touched is not worth having back, or keeping.
        if !self.save.started {
            next.id = self.save.id;
        }
        self.replace(next, context);
        context.play(Sound::Deal);
    }

    fn replace(&mut self, next: SpiderSave, context: &mut Context) {
        if self.save.started && !self.save.ended {
            self.record(Event::Abandoned, context);
        }
        self.save(context);
        self.clock = Clock::at(next.clock);
        let left = std::mem::replace(&mut self.save, next);
        if left.started {
            self.previous = Some(left);
        }
        self.save.game.relaxed = context.settings.relaxed_deal;
        self.advice.search(None, false, context);
        self.advice = Advice::default();
        self.gather_in_stock();
        self.after_move(context);
    }

    fn record(&self, event: Event, context: &mut Context) {
        if let Some(Deal { suits, .. }) = self.game().name() {
            context.statistics.record(suits, event);
            context
                .effects
                .extend((!context.kiosk).then_some(Effect::Write(Write::Statistics(suits, event))));
        }
    }

    pub(super) fn after_move(&mut self, context: &mut Context) {
        (self.hint, self.objection, self.fan, self.advice.question, context.notice) =
            (None, None, None, None, None);
        self.dealt_at = None;
        self.follow(context);
        let won = self.game().table().is_won();
        self.clock.run(self.attended && !won, context.now);
        if self.game().can_undo() && !std::mem::replace(&mut self.save.started, true) {
            self.record(Event::Started, context);
        }
        self.won_at = won.then(|| self.won_at.unwrap_or(context.now));
        if won && !std::mem::replace(&mut self.save.ended, true) {
            let (score, time) = (self.game().score(), self.clock.read(context.now));
            self.record(
                if self.save.shown { Event::Shown } else { Event::Won { score, time } },
                context,
            );
            context.play(Sound::Win);
        }
        if won {
            self.playing = None;
        } else if !self.game().table().has_move(self.game().relaxed) {
            offer_rewind("no-moves", context);
        }
        self.save(context);
        self.consult(context);
    }
}
