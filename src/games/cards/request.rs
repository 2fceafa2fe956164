//! What the command line asks of a card game: which saved game fits, or what to deal.

use std::path::{Path, PathBuf};

use clap::{Args, value_parser};
use rand::RngExt;

use super::card_game::CardGame;
use super::game_file::GameFile;
use super::notation::game_of;
use super::rules::{Deal, Game, LAST_DEAL};
use super::saves::{CardSave, Help};
use super::screens::choose_deal;
use crate::games::command::{Request, Requested};
use crate::output::{self, CommandResult};
use crate::policy::Policy;
use crate::settings::Settings;
use crate::ui::random::{self, Random};

// The flags that every card game has. Each game adds one for its variant, with the id `variant`.
#[derive(Debug, Args)]
pub struct CardFlags {
    /// A numbered deal
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=i64::from(LAST_DEAL)))]
    deal: Option<u32>,
    /// Start from a game in JSON
    #[arg(long, value_name = "FILE", conflicts_with_all = ["variant", "deal"])]
    open: Option<PathBuf>,
    /// Write the game as JSON and exit
    #[arg(long)]
    print: bool,
    /// Start over instead of resuming
    #[arg(long)]
    new: bool,
}

impl CardFlags {
    pub fn request<T: CardGame>(self, variant: Option<T::Variant>) -> Requested {
        let CardFlags { deal, open, print, new } = self;
        let opened = open.map(|file| first_game::<T>(&file)).transpose()?;
        Ok(Box::new(CardRequest { variant, deal, opened, new, print }))
    }
}

fn first_game<T: CardGame>(path: &Path) -> Result<CardSave<T>, String> {
    let mut file = GameFile::open(path)?;
    let json = file.next_json()?.unwrap_or_default();
    // A game that does not name itself is given the benefit of the doubt.
    let game = match game_of(&json) {
        other if other != T::NAME && (json["game"].is_string() || json["draw"].is_null()) => {
            Err(format!("it is not a game of {}; open it with `parlour {other}`", T::NAME))
        }
        _ => T::read(json),
    };
    // A game from a file may have been played with hints or undos, so it cannot be a clean win.
    let help = Help { is_partly_unknown: true, ..Help::default() };
    Ok(CardSave { help, ..CardSave::new(game.map_err(|fault| file.blame(fault))?) })
}

#[derive(Debug)]
pub struct CardRequest<T: CardGame> {
    pub variant: Option<T::Variant>,
    pub deal: Option<u32>,
    /// A game that was read from a file.
    pub opened: Option<CardSave<T>>,
    /// Whether to start over, even if a saved game fits.
    pub new: bool,
    pub print: bool,
}

impl<T: CardGame> Default for CardRequest<T> {
    fn default() -> Self {
        CardRequest { variant: None, deal: None, opened: None, new: false, print: false }
    }
}

impl<T: CardGame> CardRequest<T> {
    /// Whether the request leaves the choice of cards to the game.
    pub fn is_open_ended(&self) -> bool {
        self.variant.is_none() && self.deal.is_none() && self.opened.is_none()
    }

    /// Whether `save` matches this request, and so should be resumed.
    pub fn fits(&self, save: &CardSave<T>, settings: &Settings) -> bool {
        let game = &save.game;
        let is_named = match game.name() {
            Some(name) => {
                self.variant.is_none_or(|it| it == name.variant)
                    && self.deal.is_none_or(|it| it == name.number)
            }
            None if settings.gentle => self.deal.is_none_or(|number| {
                game.start() == T::gentle_game(T::choice(settings).0, Some(number), 0).start()
            }),
            None => self.is_open_ended(),
        };
        let may_resume = !self.new && self.opened.is_none();
        may_resume && is_named && T::is_gentle(save) == settings.gentle && !game.table().is_won()
    }

    /// Makes the game to start when no saved game matches the request. `is_known` says whether the
    /// player has played a deal recently.
    pub fn new_game(
        &self,
        settings: &Settings,
        random: &mut Random,
        is_known: impl Fn(Deal<T::Variant>) -> bool,
    ) -> CardSave<T> {
        let variant = self.variant.unwrap_or(T::choice(settings).0);
        let save = match (&self.opened, self.deal) {
            (Some(opened), _) => opened.clone(),
            (None, number) if settings.gentle => {
                CardSave::new(T::gentle_game(variant, number, random.random()))
            }
            (None, Some(number)) => CardSave::new(Game::deal(Deal { variant, number })),
            (None, None) => {
                CardSave::new(Game::deal(choose_deal::<T>(variant, settings, random, is_known)))
            }
        };
        CardSave { gentle: settings.gentle, ..save }
    }
}

impl<T: CardGame> Request for CardRequest<T> {
    fn adjust(&self, settings: &mut Settings, has_gentle_flag: bool, policy: Policy) {
        // Unless `--gentle` is given, a flag for the variant overrides the gentle setting. So does
        // `--print`, because a script's output must not depend on that setting.
        settings.gentle &= has_gentle_flag || !(self.print || self.variant.is_some());
        // Gentle Spider can show only its own short game, so gentle play is turned off for a game
        // from a file that it cannot show.
        settings.gentle &=
            self.opened.clone().is_none_or(|save| T::is_gentle(&CardSave { gentle: true, ..save }));
        // If settings are not remembered, each new visitor starts from the settings at launch. The
        // flags are written into those, so that they apply to every visitor.
        if let Some(variant) = self.variant.filter(|_| !policy.remembers_settings()) {
            *T::choice_mut(settings).0 = variant;
        }
    }

    fn only_prints(&self) -> bool {
        self.print
    }

    fn print(&self, settings: &Settings) -> CommandResult {
        let game = self.new_game(settings, &mut random::seeded(rand::random()), |_| false).game;
        output::line(&serde_json::to_string(&game.table().record(game.name(), None))?)?;
        Ok(true)
    }
}
