//! Works out from flags, settings and saves what the window starts with, and opens it.

use std::error::Error;
use std::path::PathBuf;
use std::sync::mpsc::Receiver;

use super::arguments::WindowFlags;
use super::{parcels, settings, user_files};
use crate::games::puzzle::PuzzleFlags;
use crate::games::puzzle::jobs::{can_resume, puzzle_under_way};
use crate::games::puzzle::options::PuzzleOptions;
use crate::games::{self, Request};
use crate::library::{Library, PictureFolders, add_person};
use crate::output::{self, CommandResult};
use crate::parcel::{Kind, Parcel, gift, has_parcel_name};
use crate::picture::{self, Found, PictureError, Source};
use crate::platform::{self, Ending, WindowOptions};
use crate::policy::Policy;
use crate::protocol::Outcome;
use crate::services::{OutcomeSender, Services};
use crate::settings::Settings;
use crate::shell::{Launch, Start};
use crate::store::{Crashes, PersonId, Places, Store, StoreProblem, WindowSize, emblem};
use crate::ui::GameId;
use std::os::unix::process::CommandExt;
use std::sync::Arc;

/// Everything that is needed to open the window, whichever game it starts with.
struct Setup {
    launch: Launch,
    library: Library,
    window: WindowFlags,
    remembered: Option<WindowSize>,
    sender: OutcomeSender,
    outcomes: Receiver<Outcome>,
}

/// What the command line has asked for, as far as that changes the setup.
#[derive(Clone, Copy, PartialEq)]
enum Purpose {
    Play,
    OpenGift,
    /// A game is only printed, so no save is read or written.
    Print,
}

impl Setup {
    fn new(
        paths: &[PathBuf],
        window: WindowFlags,
        purpose: Purpose,
    ) -> Result<Setup, Box<dyn Error>> {
        let uses_saves = purpose != Purpose::Print && window.screenshot.is_none();
        let is_unattended = window.kiosk && uses_saves;
        if is_unattended {
            platform::give_memory_back();
        }
        let (sender, outcomes) = OutcomeSender::channel(platform::wake);
        let problems = sender.clone();
        let places = Places::of_user();
        let (presence, restored) = user_files::enter(&places);
        // A kiosk must start even if the restore has failed. It tries the restore again at its next start.
        let is_restored = match restored {
            Err(problem) if !is_unattended => {
                return Err(format!("the restore is not finished: {problem}").into());
            }
            outcome => outcome.inspect_err(|problem| log::warn!("{problem}")).unwrap_or(false),
        };
        let store = Store::open(places, window.kiosk, games::schema(), move |problem| {
            problems.send(Outcome::StoreProblem(problem))
        });
        let (settings, setup) = settings::gather(&store, &window, is_unattended)?;
        let person =
            window.player.as_ref().map(|name| find_person(name, &store, &settings, uses_saves));
        let person = person.transpose()?.flatten();
        // Outside a kiosk, somebody who names pictures on the command line wants only those. Somebody
        // who opens a gift may be new to Parlour, and should see what else it has.
        let built_in = paths.is_empty() || window.kiosk || purpose == Purpose::OpenGift;
        let paths = if paths.is_empty() { &settings.folders } else { paths }.to_vec();
        let folders =
            PictureFolders { built_in, ..PictureFolders::new(paths, Policy::new(window.kiosk)) };
        let mut launch = Launch {
            kiosk: window.kiosk,
            idle: window.idle.or(window.kiosk.then_some(settings.kiosk.idle)),
            turns: window.rotate.or(window.kiosk.then_some(settings.kiosk.turns)).unwrap_or(0),
            setup,
            locale: sys_locale::get_locale().unwrap_or_default(),
            clock: platform::wall_clock(),
            seed: rand::random(),
            settings,
            can_speak: platform::can_speak(),
            is_restored,
            ..Launch::default()
        };
        let remembered = uses_saves.then(|| store.window_size()).flatten();
        let store = if uses_saves {
            Some(store)
        } else {
            launch.household.logo = emblem::find(store.data_folder());
            launch.household.player = person.map(|id| store.people().get(id));
            launch.personal_settings =
                person.map(|id| Arc::new(store).of_person(id).personal_settings(&launch.settings));
            None
        };
        let crashes = is_unattended.then(Crashes::open).flatten();
        let library = Library::new(store, folders, picture::load).with_crash_record(crashes);
        let library = library.with_presence(presence).for_player(person, true);
        if uses_saves {
            launch = launch.with_player(&library);
        }
        let players = launch.players_settings();
        *players = settings::with_aids(players.clone(), window.aids);
        if players.aids.speak && !launch.can_speak {
            log::warn!(
                "there is no speech synthesiser; install libttspico-utils, espeak-ng or speech-dispatcher"
            );
        }
        Ok(Setup { launch, library, window, remembered, sender, outcomes })
    }

    /// Finds the pictures in `paths`, or in the configured folders if `paths` is empty. Outside a
    /// kiosk, it fails if `paths` is given and holds nothing playable. A missing file counts as
    /// playable if `is_saved` says that it has a saved puzzle.
    fn find_pictures(
        &mut self,
        paths: &[PathBuf],
        is_saved: impl Fn(&Library, &Source) -> bool,
    ) -> Result<(), String> {
        let Setup { launch, library, .. } = self;
        let is_saved = |picture: &Source| is_saved(library, picture);
        let searched = match (paths, &launch.settings.folders[..]) {
            // The Pictures folder may be large, so it is searched once the window is open.
            ([], []) => Vec::new(),
            ([], _) => library.folders().all(),
            _ => paths.to_vec(),
        };
        let Found { files, copies, originals, albums, mut problems, .. } = picture::find(&searched);
        problems.retain(|(path, _)| {
            paths.contains(path) || Some(path) != library.folders().added.as_ref()
        });
        launch.pictures = files.into_iter().map(Source::File).collect();
        launch.problems =
            problems.into_iter().map(|(path, error)| (Source::File(path), error)).collect();
        let gone = launch.problems.extract_if(.., |(picture, error)| {
            *error == PictureError::Missing && is_saved(picture)
        });
        launch.pictures.extend(gone.map(|(picture, _)| picture));
        // A kiosk's configured folders may well be empty, because the photos that staff add are kept
        // elsewhere.
        launch.problems.retain(|(_, error)| {
            !(launch.kiosk && paths.is_empty() && *error == PictureError::NoPictures)
        });
        if library.photos().is_some() || !launch.pictures.is_empty() {
            let file = |picture: &Source| {
                if let Source::File(it) = picture { Some(it.clone()) } else { None }
            };
            let files = launch.pictures.iter().filter_map(file).collect();
            library.set_found(Found { files, copies, originals, albums, ..Found::default() });
            let mut photos = library.collection();
            // A person's own photos come first, but a picture that was named is the one to open.
            photos.sort_by_key(|it| {
                !paths.is_empty()
                    && launch.pictures.first() != Some(&it.picture)
                    && launch.household.player.is_some()
            });
            launch.collection = Some(photos);
        }
        // A kiosk starts even with no playable picture, because its USB stick may be plugged in later.
        if !paths.is_empty() && !launch.kiosk {
            refuse_if_none_can_play(launch, is_saved)?;
        }
        Ok(())
    }

    fn open(self) -> CommandResult {
        let Setup { launch, library, window, remembered, sender, outcomes } = self;
        let WindowFlags {
            size,
            fullscreen,
            kiosk,
            renderer,
            max_texture_size,
            screenshot,
            describe,
            ..
        } = window;
        let options = WindowOptions {
            size,
            remembered,
            fullscreen,
            kiosk,
            turns: launch.turns,
            max_texture_size,
            renderer: renderer.unwrap_or_default(),
            offscreen: false,
        };
        launch
            .problems
            .iter()
            .for_each(|(picture, error)| log::warn!("{}", picture.complaint(error)));
        match screenshot {
            Some(file) => platform::screenshot(launch, options, describe, &library, &file)?,
            None => {
                let services = Services::new(library, &sender)?;
                if platform::play(launch, options, describe, services, outcomes)? == Ending::Restart
                {
                    return Err(restart().into());
                }
            }
        }
        Ok(true)
    }
}

/// The person with this name. If there is none, one is added, but only if `may_add` is true.
fn find_person(
    name: &str,
    store: &Store,
    settings: &Settings,
    may_add: bool,
) -> Result<Option<PersonId>, StoreProblem> {
    match store.people().called(name) {
        None if may_add => add_person(store, name, settings).map(Some),
        found => Ok(found),
    }
}

/// Where the player keeps the gifts that they open. `None` if a gift is to last only for this run.
fn folder_for_gifts(window: &WindowFlags) -> Result<Option<PathBuf>, Box<dyn Error>> {
    if window.kiosk || window.screenshot.is_some() {
        return Ok(None);
    }
    let places = Places::of_user();
    let Some(name) = &window.player else { return Ok(Some(places.data.join(gift::FOLDER))) };
    // A new person is added now, since the gift is unpacked before the window is set up.
    let _present = user_files::enter(&places);
    let store = Store::open(places, false, games::schema(), drop);
    let person = find_person(name, &store, &settings::gather(&store, window, false)?.0, true)?;
    Ok(person.map(|id| store.people().folder_of(id).join(gift::FOLDER)))
}

/// Runs the program again in this process, without the backup that it may have been given to open, and
/// without a player who may not be in that backup. It returns only if that fails.
fn restart() -> std::io::Error {
    let mut words = Vec::from_iter(std::env::args_os().skip(1));
    if let Some(place) = words.iter().position(|word| word == "--player") {
        words.drain(place..place + 2);
    }
    words.retain(|word| {
        !has_parcel_name(word.as_ref()) && !word.to_string_lossy().starts_with("--player=")
    });
    std::env::current_exe()
        .map_or_else(|error| error, |it| std::process::Command::new(it).args(words).exec())
}

/// Opens the window for a command line that has no subcommand.
pub fn puzzle(
    mut paths: Vec<PathBuf>,
    mut flags: PuzzleFlags,
    window: WindowFlags,
) -> CommandResult {
    let file = paths.iter().find(|path| has_parcel_name(path) && !path.is_dir()).cloned();
    let parcel =
        file.as_ref().map(|it| Parcel::open(it).map_err(parcels::about(it))).transpose()?;
    let gifts = parcel.as_ref().map(|_| folder_for_gifts(&window)).transpose()?.flatten();
    let scratch = (parcel.is_some() && gifts.is_none()).then(tempfile::tempdir).transpose()?;
    let is_gift = parcel.as_ref().is_some_and(|parcel| parcel.kind() == Kind::Gift);
    if let (Some(parcel), Some(file)) = (parcel, file) {
        if is_gift {
            let gifts = gifts.or(scratch.as_ref().map(|it| it.path().into())).unwrap_or_default();
            let (pictures, recipe) =
                gift::unwrap(&parcel, &gifts).map_err(parcels::about(&file))?;
            flags.follow_gift(&recipe);
            paths = pictures;
        } else if window.kiosk {
            return Err(format!("{}: staff open it from a stick", picture::printable(file)).into());
        }
    }
    let is_to_add =
        |path: &PathBuf| (picture::has_zip_name(path) || has_parcel_name(path)) && path.is_file();
    if !window.kiosk && paths.iter().any(is_to_add) {
        let mut setup = Setup::new(&[], window, Purpose::Play)?;
        setup.launch.start = Start::Import(paths);
        return setup.open();
    }
    let purpose = if is_gift { Purpose::OpenGift } else { Purpose::Play };
    let mut setup = Setup::new(&paths, window, purpose)?;
    let (mut options, resume) = (flags.options(), !flags.new && !flags.broken);
    // Turn gentle play off if the puzzle flags ask for something that it does not support, unless
    // `--gentle` was given too.
    let settings = setup.launch.players_settings();
    settings.gentle &= setup.window.aids.gentle || options.can_be_gentle();
    options.gentle = options.gets_calm_screen(settings);
    setup.find_pictures(&paths, |library, picture| {
        resume && can_resume(library, picture, options)
    })?;

    let Setup { launch, library, .. } = &mut setup;
    // In a kiosk the puzzle flags set the defaults, and visitors choose a picture on the home
    // screen. Only `--break` or a single picture file starts a puzzle directly.
    let names_a_puzzle = if launch.kiosk {
        flags.make_default(launch.players_settings().puzzle_mut());
        flags.broken || matches!(&paths[..], [only] if only.is_file())
    } else {
        !paths.is_empty() || options != PuzzleOptions::any(launch.players_settings()) || flags.new
    };
    if names_a_puzzle {
        launch.start = Start::Puzzle { options, resume };
    } else if let Some(start) = launch.paused_game(library).filter(|_| resume) {
        launch.start = start;
    } else if let [game] = launch.players_settings().offered().games[..]
        && game != games::PUZZLE
    {
        launch.start = Start::Game { game, request: None };
    } else if launch.kiosk
        && launch.settings.kiosk.keep_game
        && resume
        && let Some(save) = puzzle_under_way(library, PuzzleOptions::any(launch.players_settings()))
    {
        launch.start = Start::Saved { picture: save.picture, id: save.id };
    }
    setup.open()
}

/// Fails if none of the pictures looks playable, so that no window opens only to close again. The
/// last error is returned, and the others are printed.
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

/// Opens the window for a game's own subcommand.
pub fn game(game: GameId, request: Box<dyn Request>, window: WindowFlags) -> CommandResult {
    let purpose = if request.only_prints() { Purpose::Print } else { Purpose::Play };
    let mut setup = Setup::new(request.paths(), window, purpose)?;
    let policy = Policy::new(setup.launch.kiosk);
    request.adjust(setup.launch.players_settings(), setup.window.aids.gentle, policy);
    if request.only_prints() {
        return request.print(setup.launch.players_settings());
    }
    if game.definition().uses_pictures {
        setup.find_pictures(request.paths(), |_, _| false)?;
    } else {
        // A kiosk's folders are searched later, when the home screen is first shown.
        setup.launch.collection = setup.library.photos().map(|_| setup.library.collection());
    }
    setup.launch.start = Start::Game { game, request: Some(request) };
    setup.open()
}
