//! Works out from flags, settings and saves what the window starts with, and opens it.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use super::arguments::{PuzzleFlags, SpiderFlags, WindowFlags};
use super::game_files::GameFile;
use super::output::{self, Ending};
use super::settings;
use crate::picture::{self, Found, PictureError, Source};
use crate::platform::{self, WindowOptions};
use crate::puzzle::{CutKind, Style};
use crate::screens::{Launch, Outcome, PieceCount, PuzzleOptions, Start, choose_deal, random};
use crate::services::{Library, OutcomeSender, PictureFolders, Services, Synthesiser};
use crate::spider::{Deal, Game, Record};
use crate::store::{Crashes, Games, Help, Settings, SpiderSave, Store, WindowSize};

/// What both games begin with.
struct Setup {
    launch: Launch,
    library: Library,
    window: WindowFlags,
    remembered: Option<WindowSize>,
    sender: OutcomeSender,
    outcomes: Receiver<Outcome>,
}

impl Setup {
    fn new(
        paths: &[PathBuf],
        window: WindowFlags,
        uses_saves: bool,
    ) -> Result<Setup, Box<dyn Error>> {
        let uses_saves = uses_saves && window.screenshot.is_none();
        let is_unattended = window.kiosk && uses_saves;
        if is_unattended {
            platform::give_memory_back();
        }
        let (sender, outcomes) = OutcomeSender::channel(platform::wake);
        let problems = sender.clone();
        let store =
            Store::open(window.kiosk, move |problem| problems.send(Outcome::StoreProblem(problem)));
        let (settings, setup) = settings::gather(&store, &window, is_unattended)?;
        let can_speak = Synthesiser::find().is_some();
        if settings.aids.speak && !can_speak {
            log::warn!("there is no speech synthesiser; install espeak-ng or speech-dispatcher");
        }
        let store = uses_saves.then_some(store);
        let paths = if paths.is_empty() { &settings.folders } else { paths }.to_vec();
        let folders = if window.kiosk {
            PictureFolders::for_kiosk(paths)
        } else {
            PictureFolders::new(paths)
        };
        let launch = Launch {
            statistics: store.as_ref().map(Store::statistics).unwrap_or_default(),
            spider_games: store.as_ref().map(Store::spider_games).unwrap_or_default(),
            kiosk: window.kiosk,
            idle: window.idle.or(window.kiosk.then_some(settings.kiosk.idle)),
            turns: window.rotate.or(window.kiosk.then_some(settings.kiosk.turns)).unwrap_or(0),
            setup,
            locale: sys_locale::get_locale().unwrap_or_default(),
            clock: platform::wall_clock(),
            seed: rand::random(),
            settings,
            can_speak,
            ..Launch::default()
        };
        let remembered = store.as_ref().and_then(Store::window_size);
        let crashes = is_unattended.then(Crashes::open).flatten();
        let library = Library::new(store, folders, picture::load).counting(crashes);
        Ok(Setup { launch, library, window, remembered, sender, outcomes })
    }

    fn open(self) -> Ending {
        let Setup { launch, library, window, remembered, sender, outcomes } = self;
        let WindowFlags { size, fullscreen, kiosk, max_texture_size, screenshot, describe, .. } =
            window;
        let options = WindowOptions {
            size,
            remembered,
            fullscreen,
            kiosk,
            turns: launch.turns,
            max_texture_size,
            uses_shaders: false,
            offscreen: false,
        };
        launch
            .problems
            .iter()
            .for_each(|(picture, error)| log::warn!("{}", picture.complaint(error)));
        match screenshot {
            Some(file) => platform::screenshot(launch, options, describe, &library, &file)?,
            None => platform::play(
                launch,
                options,
                describe,
                Services::new(library, &sender)?,
                outcomes,
            )?,
        }
        Ok(true)
    }
}

pub fn puzzle(paths: Vec<PathBuf>, flags: PuzzleFlags, window: WindowFlags) -> Ending {
    let mut setup = Setup::new(&paths, window, true)?;
    let Setup { launch, library, window, .. } = &mut setup;
    let count = flags.pieces.map(PieceCount::About).or(flags.grid.map(PieceCount::Exactly));
    let cut = flags.cut.or(flags.grid.map(|_| CutKind::Classic));
    let style = flags.style.or(flags.cut.map(|_| Style::Jigsaw));
    let (seed, broken) = (flags.seed, flags.broken);
    let mut options = PuzzleOptions { style, cut, count, seed, broken, ..PuzzleOptions::default() };
    // Flags win over the setting.
    launch.settings.gentle &= window.aids.gentle || options.can_be_gentle();
    options.gentle = launch.settings.gentle;
    let resume = !flags.new && !flags.broken;

    let found = picture::find(if paths.is_empty() { &launch.settings.folders } else { &paths });
    launch.pictures = found.files.into_iter().map(Source::File).collect();
    launch.problems =
        found.problems.into_iter().map(|(path, error)| (Source::File(path), error)).collect();
    let is_saved = |picture: &Source| resume && library.can_resume(picture, options);
    let gone = launch
        .problems
        .extract_if(.., |(picture, error)| *error == PictureError::Missing && is_saved(picture));
    launch.pictures.extend(gone.map(|(picture, _)| picture));
    // Staff's photos are kept elsewhere, so a kiosk's folders may well be empty.
    launch.problems.retain(|(_, error)| {
        !(launch.kiosk && paths.is_empty() && *error == PictureError::NoPictures)
    });
    launch.collection = library.photos().and_then(|_| {
        let file =
            |picture: &Source| if let Source::File(it) = picture { Some(it.clone()) } else { None };
        let files = launch.pictures.iter().filter_map(file).collect();
        library.set_found(Found { files, ..Found::default() });
        library.collection()
    });
    // A kiosk waits for its USB stick.
    if !paths.is_empty() && !launch.kiosk {
        refuse_if_none_can_play(launch, is_saved)?;
    }

    // A kiosk's visitors choose from its pictures on the home screen.
    let names_a_puzzle = if launch.kiosk {
        launch.settings.style = style.unwrap_or(launch.settings.style);
        launch.settings.cut = cut.unwrap_or(launch.settings.cut);
        launch.settings.pieces =
            flags.pieces.or(flags.grid.map(|grid| grid.count())).unwrap_or(launch.settings.pieces);
        flags.broken || matches!(&paths[..], [only] if only.is_file())
    } else {
        !paths.is_empty() || options != PuzzleOptions::any(&launch.settings) || flags.new
    };
    if names_a_puzzle {
        launch.start = Start::Puzzle { options, resume };
    } else if launch.settings.games == Games::Spider {
        launch.start = Start::Spider(resumed_or_new(launch, &SpiderFlags::default()));
    } else if launch.kiosk
        && launch.settings.kiosk.keep_game
        && resume
        && let Some(save) = library.puzzle_under_way(PuzzleOptions::any(&launch.settings))
    {
        launch.start = Start::Saved { picture: save.picture, id: save.id };
    }
    setup.open()
}

/// Spares the player a window that would only close again.
fn refuse_if_none_can_play(
    launch: &mut Launch,
    is_saved: impl Fn(&Source) -> bool,
) -> Result<(), String> {
    let mut faults = Vec::new();
    for picture in &launch.pictures {
        let Source::File(path) = picture else { return Ok(()) };
        match picture::glance(path) {
            Err(error) if !is_saved(picture) => faults.push((picture.clone(), error)),
            _ => return Ok(()),
        }
    }
    let mut lines: Vec<String> = launch
        .problems
        .iter()
        .chain(&faults)
        .map(|(picture, error)| picture.complaint(error))
        .collect();
    let last = lines.pop().unwrap_or_default();
    lines.iter().for_each(|line| output::complain(line));
    Err(last)
}

pub fn spider(flags: SpiderFlags, window: WindowFlags) -> Ending {
    let opened =
        flags.open.as_deref().map(|file| GameFile::open(file)?.next_game()).transpose()?.flatten();
    let mut setup = Setup::new(&[], window, !flags.print)?;
    // Flags win over the setting, and a script's `--print` must not depend on it.
    setup.launch.settings.gentle &=
        setup.window.aids.gentle || !(flags.print || flags.suits.is_some());
    // Nobody knows how a game from a file came to stand as it does.
    let help = Help { is_partly_unknown: true, ..Help::default() };
    let opened = opened.map(|game| SpiderSave { help, ..SpiderSave::new(game) });
    let save = opened.unwrap_or_else(|| resumed_or_new(&setup.launch, &flags));
    // A game from a file may need all ten columns and a stock.
    setup.launch.settings.gentle &= save.game.is_short();
    if flags.print {
        output::line(&serde_json::to_string(&Record::of(save.game.table(), save.game.name()))?)?;
        return Ok(true);
    }
    if setup.launch.kiosk {
        setup.launch.settings.suits = flags.suits.unwrap_or(setup.launch.settings.suits);
    }
    // A kiosk's folders are searched later, when the home screen is first shown.
    setup.launch.collection = setup.library.collection();
    setup.launch.start = Start::Spider(save);
    setup.open()
}

fn resumed_or_new(launch: &Launch, flags: &SpiderFlags) -> SpiderSave {
    if launch.settings.gentle {
        return short_game(launch, flags);
    }
    let fits = |save: &&SpiderSave| {
        let name = save.game.name();
        !flags.new
            && !save.game.is_short()
            && !save.game.table().is_won()
            && flags.suits.is_none_or(|suits| name.is_some_and(|name| name.suits == suits))
            && flags.deal.is_none_or(|number| name.is_some_and(|name| name.number == number))
    };
    launch.spider_games.iter().find(fits).cloned().unwrap_or_else(|| {
        let suits = flags.suits.unwrap_or(launch.settings.suits);
        SpiderSave::new(Game::deal(flags.deal.map_or_else(
            || {
                let settings = Settings { suits, ..launch.settings.clone() };
                choose_deal(&settings, &mut random::seeded(rand::random()), |deal| {
                    launch.statistics.is_recent(deal)
                })
            },
            |number| Deal { suits, number },
        )))
    })
}

fn short_game(launch: &Launch, flags: &SpiderFlags) -> SpiderSave {
    let new = Game::short(flags.deal.unwrap_or_else(rand::random));
    let fits = |save: &&SpiderSave| {
        !flags.new
            && save.game.is_short()
            && !save.game.table().is_won()
            && (flags.deal.is_none() || save.game.start() == new.start())
    };
    launch.spider_games.iter().find(fits).cloned().unwrap_or_else(|| SpiderSave::new(new))
}
