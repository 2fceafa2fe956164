//! Chooses a new deal, and says which saved games a command line asks for.

use rand::RngExt;

use super::rules::{Deal, Game, LAST_DEAL, Record, Suits};
use super::saves::SpiderSave;
use super::settings::SpiderSettings;
use crate::games::command::Request;
use crate::output::{self, CommandResult};
use crate::policy::Policy;
use crate::settings::Settings;
use crate::ui::random::{self, Random};

/// How many random deals are tried in search of one that the player has not played recently.
const TRIES: usize = 50;

/// What `parlour spider` asks for.
#[derive(Debug, Default)]
pub struct SpiderRequest {
    pub suits: Option<Suits>,
    pub deal: Option<u32>,
    /// A game that was read from a file.
    pub opened: Option<SpiderSave>,
    /// Whether to start over, even if a saved game fits.
    pub new: bool,
    pub print: bool,
}

impl SpiderRequest {
    /// Whether the saved `game` matches this request, and so should be resumed.
    pub fn fits(&self, game: &Game, settings: &Settings) -> bool {
        let is_named = if settings.gentle {
            self.deal.is_none_or(|number| game.start() == Game::short(number).start())
        } else {
            self.suits.is_none_or(|suits| game.name().is_some_and(|name| name.suits == suits))
                && self
                    .deal
                    .is_none_or(|number| game.name().is_some_and(|name| name.number == number))
        };
        let may_resume = !self.new && self.opened.is_none();
        may_resume && is_named && game.is_short() == settings.gentle && !game.table().is_won()
    }

    /// Makes the game to start when no saved game matches the request. `is_known` says whether the
    /// player has played a deal recently.
    pub fn new_game(
        &self,
        settings: &Settings,
        random: &mut Random,
        is_known: impl Fn(Deal) -> bool,
    ) -> SpiderSave {
        let suits = self.suits.unwrap_or(settings.spider().suits);
        SpiderSave::new(match (&self.opened, self.deal) {
            (Some(opened), _) => return opened.clone(),
            (None, number) if settings.gentle => {
                Game::short(number.unwrap_or_else(|| random.random()))
            }
            (None, Some(number)) => Game::deal(Deal { suits, number }),
            (None, None) => {
                let settings = SpiderSettings { suits, ..settings.spider().clone() };
                Game::deal(choose_deal(&settings, random, is_known))
            }
        })
    }
}

impl Request for SpiderRequest {
    fn adjust(&self, settings: &mut Settings, has_gentle_flag: bool, policy: Policy) {
        // Unless `--gentle` is given, `--suits` overrides the gentle setting. So does `--print`,
        // because a script's output must not depend on that setting.
        settings.gentle &= has_gentle_flag || !(self.print || self.suits.is_some());
        // Gentle play can show only the six-column short game, so turn it off if the game from a
        // file is not a short one.
        settings.gentle &= self.opened.as_ref().is_none_or(|save| save.game.is_short());
        // If settings are not remembered, each new visitor starts from the settings at launch. The
        // flags are written into those, so that they apply to every visitor.
        if let Some(suits) = self.suits.filter(|_| !policy.remembers_settings()) {
            settings.spider_mut().suits = suits;
        }
    }

    fn only_prints(&self) -> bool {
        self.print
    }

    fn print(&self, settings: &Settings) -> CommandResult {
        let game = self.new_game(settings, &mut random::seeded(rand::random()), |_| false).game;
        output::line(&serde_json::to_string(&Record::of(game.table(), game.name()))?)?;
        Ok(true)
    }
}

/// Chooses a random deal for a new game. The deal is known to be winnable, unless `any_deal` is set
/// and no difficulty grade is chosen.
///
/// `is_known` says whether the player has played a deal recently. Replaying one counts as an undo
/// and so rules out a clean win, so such a deal is returned only if `TRIES` tries find no other.
pub fn choose_deal(
    settings: &SpiderSettings,
    random: &mut Random,
    is_known: impl Fn(Deal) -> bool,
) -> Deal {
    let unknown = (0..TRIES).map(|_| random_deal(settings, random)).find(|&deal| !is_known(deal));
    unknown.unwrap_or_else(|| random_deal(settings, random))
}

fn random_deal(
    &SpiderSettings { suits, grade, any_deal, .. }: &SpiderSettings,
    random: &mut Random,
) -> Deal {
    match grade {
        Some(grade) => Deal::graded(suits, grade, random.random()),
        None if any_deal => Deal { suits, number: random.random_range(1..=LAST_DEAL) },
        None => Deal::winnable(suits, random.random()),
    }
}
