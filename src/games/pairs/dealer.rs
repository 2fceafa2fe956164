//! Decides which saved game of Pairs can be resumed, deals new games, and opens the screen.

use rand::RngExt;

use super::command::PairsRequest;
use super::rules::PAIRS;
use super::saves::PairsSave;
use super::screen::{PairsAction, PairsScreen, new_game};
use super::{faces, paint};
use crate::games::host::QuickStart;
use crate::games::saved_host::Dealer;
use crate::games::screen::GameScreen;
use crate::settings::Settings;
use crate::store::Save;
use crate::ui::widgets::Cover;
use crate::ui::{Context, Gallery, Payload, clock};
use crate::words::Words;

pub struct PairsDealer;

impl Dealer for PairsDealer {
    type Save = PairsSave;
    type Request = PairsRequest;

    fn fits(
        save: &PairsSave,
        request: &PairsRequest,
        settings: &Settings,
        gallery: &Gallery,
    ) -> bool {
        let game = &save.game;
        !request.new
            && !game.is_finished()
            && game.is_gentle() == settings.gentle
            && request.pairs.is_none_or(|pairs| pairs == game.pairs())
            && request.players.is_none_or(|players| players == game.position().players)
            && request.seed.is_none_or(|seed| seed == save.seed)
            && !faces::are_of_other_photos(save, gallery)
    }

    fn deal(&self, request: PairsRequest, context: &mut Context) -> PairsSave {
        let (is_gentle, own) = (context.settings().gentle, context.settings().pairs());
        let mut pairs = if is_gentle { own.gentle_pairs } else { own.pairs };
        if !request.paths.is_empty() {
            // If the command line names five photos, deal only five pairs instead of filling the
            // game up with drawings.
            pairs = pairs.min(context.gallery.pictures().len()).max(*PAIRS.start());
        }
        let players = request.players.unwrap_or(own.players);
        let seed = request.seed.unwrap_or_else(|| context.random.random());
        new_game(request.pairs.unwrap_or(pairs), players, seed, context)
    }

    fn open(
        &self,
        save: PairsSave,
        others: &[PairsSave],
        context: &mut Context,
    ) -> Box<dyn GameScreen> {
        let any = PairsRequest::default();
        let fits =
            |other: &&PairsSave| Self::fits(other, &any, context.settings(), &context.gallery);
        let earlier = others.iter().filter(fits).filter(|other| other.is_under_way()).cloned();
        Box::new(PairsScreen::new(save, earlier.collect(), context))
    }

    fn quick_start(&self, context: &Context) -> Option<QuickStart> {
        let (name, action) = ("two-players", Payload::new(PairsAction::TwoPlayers));
        Some(QuickStart {
            name: name.to_owned(),
            label: context.words.say(name),
            icon: "hand",
            action,
        })
    }

    fn cover(save: &PairsSave, _: &Context) -> Cover {
        paint::position(&save.game)
    }

    fn describe(PairsSave { game, clock, .. }: &PairsSave, words: &Words) -> String {
        let found = [("count", game.found().into()), ("total", game.pairs().into())];
        format!("{} · {}", words.fill("pairs-found", found), clock::exact(*clock))
    }
}
