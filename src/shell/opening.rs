//! Makes the context and the first screen for a player, at the start and after a change of player.

use rand::RngExt;

use super::launch::{Launch, Start};
use super::navigator::Navigator;
use super::stack::Stack;
use crate::geometry::Point;
use crate::kiosk::{AppContext, Arranging, Seat};
use crate::library::{Library, PersonEdit};
use crate::policy::Policy;
use crate::protocol::{Effect, Lookup, Then};
use crate::ui::Context;

/// `earlier` is the last player's context. Only what belongs to the machine is taken from it.
pub fn open(launch: Launch, size: Point, earlier: Option<&mut AppContext>) -> (AppContext, Stack) {
    let arranging = match launch.start {
        Start::After(Then::Arrange { is_own: true, .. }) => Some(Arranging::Themselves),
        Start::After(Then::Arrange { .. }) => Some(Arranging::Staff),
        _ => None,
    };
    // Whoever arranges a person does not want that person's language and aids.
    let (policy, playing) = (
        Policy::new(launch.kiosk),
        launch.personal_settings.as_ref().filter(|_| arranging.is_none()),
    );
    let policy = if playing.is_some() { policy.for_person() } else { policy };
    let settings = playing.unwrap_or(&launch.settings).clone();
    let context = Context::new(size, settings, policy, launch.locale, launch.seed);
    let mut context = AppContext::new(context, launch.settings, launch.setup);
    (context.idle, context.can_speak, context.turns) =
        (launch.idle, launch.can_speak, launch.turns);
    (context.household, context.seat) =
        (launch.household, Seat::new(launch.personal_settings, arranging));
    if let Some(earlier) = earlier {
        (context.now, context.last_input, context.opened_at) =
            (earlier.now, earlier.last_input, earlier.opened_at);
        (context.is_touching, context.pixels_per_mm) = (earlier.is_touching, earlier.pixels_per_mm);
        context.phone = std::mem::take(&mut earlier.phone);
        context.resize(size);
    }
    let now = context.now;
    context.set_clock(launch.clock, now);
    let is_gallery_fresh = !launch.pictures.is_empty();
    match launch.collection {
        Some(photos) => drop(context.gallery.set_collection(photos, 0)),
        None => context.gallery.set(launch.pictures),
    }
    if arranging.is_none() && context.player().is_some_and(|person| person.paused_in.is_some()) {
        context.request(Effect::Lookup(Lookup::EditPerson(PersonEdit::PausedIn(None))));
    }
    let stack =
        Stack::new(Navigator::new(launch.start, launch.hosts, is_gallery_fresh, &mut context));
    for (picture, error) in &launch.problems {
        context.report(picture, error);
    }
    if launch.is_restored {
        context.tell("restored");
    }
    if context.settings().aids.speak && !context.can_speak && context.policy().shows_errors() {
        context.warn(context.words.say("no-synthesiser"));
    }
    (context, stack)
}

/// What the next player starts with. `library` is already theirs.
pub fn next_launch(then: Then, library: &Library, context: &mut AppContext) -> Launch {
    let launch = Launch {
        settings: context.house_settings().clone(),
        kiosk: context.policy().has_staff(),
        collection: Some(library.collection()),
        setup: context.setup.clone(),
        can_speak: context.can_speak,
        idle: context.idle,
        turns: context.turns,
        locale: context.locale().to_owned(),
        clock: context.clock(),
        seed: context.random.random(),
        ..Launch::default()
    };
    let mut launch = launch.with_player(library);
    let paused = if then == Then::Play { launch.paused_game(library) } else { None };
    Launch { start: paused.unwrap_or(Start::After(then)), ..launch }
}
