//! Deals new games of Spider and opens their screens, on behalf of `SavedHost`.

use super::covers;
use super::dealing::SpiderRequest;
use super::saves::{SpiderSave, Statistics};
use super::screens::{SharedStatistics, ShortSpider, SpiderAction, SpiderScreen};
use crate::games::host::QuickStart;
use crate::games::saved_host::Dealer;
use crate::games::screen::GameScreen;
use crate::ui::widgets::Cover;
use crate::ui::{Context, Payload, clock};
use crate::words::Words;

pub struct SpiderDealer {
    statistics: SharedStatistics,
}

impl SpiderDealer {
    pub fn new(statistics: Statistics) -> SpiderDealer {
        SpiderDealer { statistics: SharedStatistics::new(statistics) }
    }
}

impl Dealer for SpiderDealer {
    type Save = SpiderSave;
    type Request = SpiderRequest;

    fn fits(save: &SpiderSave, request: &SpiderRequest, context: &Context) -> bool {
        request.fits(&save.game, context.settings())
    }

    fn deal(&self, request: SpiderRequest, context: &mut Context) -> SpiderSave {
        let settings = context.settings().clone();
        request
            .new_game(&settings, &mut context.random, |deal| self.statistics.read().is_recent(deal))
    }

    fn open(
        &self,
        save: SpiderSave,
        others: &[SpiderSave],
        context: &mut Context,
    ) -> Box<dyn GameScreen> {
        if context.settings().gentle {
            return Box::new(ShortSpider::new(save, context));
        }
        let earlier = others.iter().filter(|save| save.started && !save.game.is_short()).cloned();
        Box::new(SpiderScreen::new(save, earlier.collect(), self.statistics.clone(), context))
    }

    fn cover(save: &SpiderSave, context: &Context) -> Cover {
        covers::position(save.game.table().clone(), context.settings())
    }

    /// The deal of the day, with the player's run of days.
    fn quick_start(&self, context: &Context) -> Option<QuickStart> {
        let (statistics, today, words) = (self.statistics.read(), context.today(), &context.words);
        let tally = statistics.of(context.settings().spider().suits);
        let (label, icon) = match tally.days_in_a_row(today) {
            days if tally.days.contains(&today) => (words.count("days-in-a-row", days), "check"),
            0 => (words.say("daily"), "star"),
            days => (format!("{} · {days}", words.say("daily")), "star"),
        };
        let action = Payload::new(SpiderAction::Daily(None));
        context.policy().keeps_records().then_some(QuickStart {
            name: "daily-spider",
            label,
            icon,
            action,
        })
    }

    fn describe(SpiderSave { game, clock, .. }: &SpiderSave, words: &Words) -> String {
        let values = [("count", game.moves().len().into()), ("time", clock::exact(*clock).into())];
        let progress = words.fill("moves-and-time", values);
        match game.name() {
            Some(deal) => format!("{} · {progress}", words.count("suits", deal.suits as usize)),
            None => progress,
        }
    }
}
