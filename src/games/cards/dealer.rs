//! Deals new games of cards and opens their screens, on behalf of `SavedHost`.

use std::cell::Cell;

use super::card_game::CardGame;
use super::request::CardRequest;
use super::rules::Variant;
use super::saves::{CardSave, Statistics};
use super::screens::{CardAction, CardScreen, GentleScreen, SharedStatistics, cover, variant_name};
use crate::games::host::{Host, QuickStart};
use crate::games::saved_host::{Dealer, SavedHost};
use crate::games::screen::GameScreen;
use crate::settings::Settings;
use crate::store::Store;
use crate::ui::widgets::Cover;
use crate::ui::{Context, Gallery, Payload, clock};
use crate::words::Words;

pub struct CardDealer<T: CardGame> {
    statistics: SharedStatistics<T::Variant>,
    /// Set by `deal` if the player has had no say in the game that it returns.
    has_chosen_for_player: Cell<bool>,
}

impl<T: CardGame> CardDealer<T> {
    pub fn new(statistics: Statistics<T::Variant>) -> Self {
        CardDealer {
            statistics: SharedStatistics::new(statistics),
            has_chosen_for_player: false.into(),
        }
    }

    pub fn host(store: Option<&Store>) -> Box<dyn Host> {
        let dealer = Self::new(store.map(Store::ledger).unwrap_or_default());
        Box::new(SavedHost::new(dealer, store.map(Store::saves).unwrap_or_default()))
    }

    /// Whether nothing shows that this player has played before, or has chosen a variant. A kiosk's
    /// visitors are not asked, since it would not remember their answer.
    fn is_newcomer(&self, context: &Context) -> bool {
        let settings = context.settings();
        context.policy().remembers_settings()
            && !settings.cards().suits_asked
            && T::choice(settings).0 == T::Variant::ALL[0]
            && *self.statistics.read() == Statistics::default()
    }
}

impl<T: CardGame> Dealer for CardDealer<T> {
    type Save = CardSave<T>;
    type Request = CardRequest<T>;

    fn fits(
        save: &CardSave<T>,
        request: &CardRequest<T>,
        settings: &Settings,
        _: &Gallery,
    ) -> bool {
        request.fits(save, settings)
    }

    fn deal(&self, request: CardRequest<T>, context: &mut Context) -> CardSave<T> {
        self.has_chosen_for_player.set(request.is_open_ended());
        let settings = context.settings().clone();
        request
            .new_game(&settings, &mut context.random, |deal| self.statistics.read().is_recent(deal))
    }

    fn open(
        &self,
        save: CardSave<T>,
        others: &[CardSave<T>],
        context: &mut Context,
    ) -> Box<dyn GameScreen> {
        let was_chosen = self.has_chosen_for_player.take();
        if context.settings().gentle {
            return Box::new(GentleScreen::new(save, context));
        }
        let earlier =
            Vec::from_iter(others.iter().filter(|it| it.started && !T::is_gentle(it)).cloned());
        let asks = T::ASKS_VARIANT && was_chosen && earlier.is_empty() && self.is_newcomer(context);
        Box::new(CardScreen::new(save, earlier, self.statistics.clone(), asks, context))
    }

    fn cover(save: &CardSave<T>, context: &Context) -> Cover {
        cover(save.game.table(), context)
    }

    /// The deal of the day, with the player's run of days.
    fn quick_start(&self, context: &Context) -> Option<QuickStart> {
        let (statistics, today, words) = (self.statistics.read(), context.today(), &context.words);
        let tally = statistics.of(T::choice(context.settings()).0);
        let (label, icon) = match tally.days_in_a_row(today) {
            days if tally.days.contains(&today) => (words.count("days-in-a-row", days), "check"),
            0 => (words.say("daily"), "star"),
            days => (format!("{} · {days}", words.say("daily")), "star"),
        };
        let (name, action) = (format!("daily-{}", T::NAME), Payload::new(CardAction::Daily(None)));
        context.policy().keeps_records().then_some(QuickStart { name, label, icon, action })
    }

    fn describe(CardSave { game, clock, .. }: &CardSave<T>, words: &Words) -> String {
        let values = [("count", game.moves().len().into()), ("time", clock::exact(*clock).into())];
        let progress = words.fill("moves-and-time", values);
        match game.name() {
            Some(deal) => format!("{} · {progress}", variant_name::<T>(deal.variant, words)),
            None => progress,
        }
    }
}
