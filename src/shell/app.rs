//! The whole program as the platform layer sees it. `App` routes each input, and each outcome of
//! background work, to the part that handles it.

use serde_json::Value;

use super::describe::describe;
use super::drops;
use super::dwell::Dwell;
use super::focus::Focus;
use super::focused::Focused;
use super::idle::Idle;
use super::launch::Launch;
use super::narrator::{self, Narrator};
use super::opening;
use super::pointers::Pointers;
use super::scan::{self, Scan};
use super::shortcuts::{self, Meaning};
use super::stack::{NewFront, Stack, Trigger};
use super::switch_inputs::SwitchInputs;
use super::tremor_filter::TremorFilter;
use super::view::{Marks, View};
use crate::art::photo::Photo;
use crate::geometry::Point;
use crate::kiosk::staff::Staff;
use crate::kiosk::{AppContext, lock_notices};
use crate::library::Library;
use crate::machine::Reply;
use crate::parcel::{Opened, ParcelNews};
use crate::protocol::{Effect, Lookup, Outcome, PhoneNews, Platform, Sound, Switch, Then};
use crate::scene::{Atlas, DrawList, Input, Key, Millis, Phase, PointerId};
use crate::settings::Settings;
use crate::store::Entry;
use crate::ui::typing::Typing;
use crate::ui::wall_clock::WallClock;
use crate::ui::widgets::Painter;
use crate::ui::{Action, Sheet};

pub struct App {
    context: AppContext,
    stack: Stack,
    pointers: Pointers,
    focus: Focus,
    scan: Scan,
    switch_inputs: SwitchInputs,
    dwell: Dwell,
    tremor_filter: TremorFilter,
    narrator: Narrator,
    idle: Idle,
    view: View,
    last_front: Option<Front>,
}

/// Identifies what is in front: the screen, any open sheet (a menu or dialog) and any staff page.
/// The names are those that `--describe` uses.
#[derive(Clone, Copy, PartialEq)]
pub struct Front {
    screen: &'static str,
    sheet: Option<&'static str>,
    staff_view: Option<&'static str>,
}

impl App {
    pub fn new(launch: Launch, size: Point) -> App {
        App::around(opening::open(launch, size, None))
    }

    /// Changes to the player whose `library` this is. All the screens are made anew.
    pub fn switch_player(&mut self, then: Then, library: &Library) {
        let (launch, size) =
            (opening::next_launch(then, library, &mut self.context), self.context.window.size());
        let (context, mut stack) = opening::open(launch, size, Some(&mut self.context));
        *stack.sheets_mut() = self.stack.sheets_mut().for_next_player();
        stack.set_shown(self.stack.is_shown());
        let mut next = App { view: self.view.for_next_player(), ..App::around((context, stack)) };
        // The second tap of a double tap must not land on the new screen.
        next.pointers = std::mem::take(&mut self.pointers);
        next.pointers.forget_presses();
        *self = next;
    }

    fn around((context, stack): (AppContext, Stack)) -> App {
        let (pointers, focus, scan, dwell, tremor_filter, narrator, idle, view) =
            Default::default();
        let mut app = App {
            context,
            stack,
            pointers,
            focus,
            scan,
            switch_inputs: SwitchInputs::default(),
            dwell,
            tremor_filter,
            narrator,
            idle,
            view,
            last_front: None,
        };
        app.settle();
        app
    }

    pub fn input(&mut self, input: Input, now: Millis) {
        self.context.now = now;
        if self.context.seat.is_leaving && !matches!(input, Input::Resized(_) | Input::Shown(_)) {
            return;
        }
        if !matches!(
            input,
            Input::Resized(_) | Input::Shown(_) | Input::Hover(None) | Input::Modifier(false)
        ) {
            self.context.last_input = now;
        }
        if matches!(input, Input::Hover(Some(_))) {
            self.idle.note_hover(now);
        }
        // A press that has been held long enough counts even if its release comes before the next
        // tick.
        self.take_held_presses();
        let Some(input) = self.switch_inputs.translate(input, &self.stack, &self.context) else {
            return;
        };
        if let Some(input) = self.tremor_filter.filter(input, &self.context) {
            self.dispatch(input);
        }
    }

    fn take_held_presses(&mut self) {
        while let Some(input) = self.tremor_filter.next_due(&self.context) {
            self.dispatch(input);
        }
    }

    fn dispatch(&mut self, input: Input) {
        if !matches!(input, Input::Pointer(pointer) if self.pointers.is_drag_in_game(pointer)) {
            self.view.forget_controls();
        }
        let (stack, context) = (&mut self.stack, &mut self.context);
        match input {
            Input::Pointer(pointer) => {
                if pointer.phase == Phase::Press {
                    context.is_touching = matches!(pointer.id, PointerId::Finger { .. });
                    self.focus.hide();
                    self.narrator.hush(context);
                }
                self.dwell.note_pointer(pointer.at, context.now);
                let staff = stack.navigator_mut().staff_mut();
                if let Some(action) = staff.and_then(|staff| staff.watch(pointer, context)) {
                    stack.act(action.into(), Trigger::key(context.now), context);
                }
                self.pointers.handle(pointer, stack, context);
            }
            Input::Hover(at) => {
                self.dwell.hover(at, stack, context);
                self.pointers.move_hover(at, stack, context)
            }
            Input::Wheel { at, steps } => self.pointers.wheel(at, steps, stack, context),
            Input::SidewaysWheel { at, steps } => self.pointers.sideways(at, steps, stack, context),
            Input::Key(key) | Input::SwitchDown(key) => self.key(key),
            Input::SwitchUp => {}
            Input::Modifier(is_down) => context.has_modifier = is_down,
            Input::Resized(size) if size == context.window.size() => {}
            Input::Resized(size) => {
                context.resize(size);
                stack.navigator_mut().rearrange(context);
            }
            Input::Shown(is_shown) => stack.set_shown(is_shown),
            Input::Dropped(_) if !context.policy().may_use_files() => {}
            Input::Dropped(paths) => drops::search(paths, stack.navigator_mut(), context),
        }
        self.settle();
    }

    pub fn receive(&mut self, outcome: Outcome, now: Millis) {
        self.context.now = now;
        let (navigator, context) = (self.stack.navigator_mut(), &mut self.context);
        match outcome {
            Outcome::Answer(answer) => navigator.receive(answer, context),
            Outcome::Thumbnail { picture, label, result } => {
                context.gallery.set_label(&picture, label);
                if let Err(error) = &result {
                    context.gallery.remove(&picture);
                    context.report(&picture, error);
                }
                context.gallery.set_thumbnail(picture, result.ok().map(Photo::new));
            }
            Outcome::Collected { photos, edits } => {
                let withdrawn = context.gallery.set_collection(photos, edits);
                navigator.follow_photos(&withdrawn, context);
            }
            Outcome::Phone(news) => {
                if let PhoneNews::Arrived(picture) = &news {
                    // The photo may have come before with another label, which staff have to see
                    // before they accept it.
                    context.gallery.reload(picture);
                    navigator.staff_mut().into_iter().for_each(|staff| staff.deselect(picture));
                    let lookup =
                        if context.policy().has_staff() { Lookup::Relist } else { Lookup::Rescan };
                    context.request(Effect::Lookup(lookup));
                    context.play(Sound::Snap);
                }
                context.phone.receive(news, now);
            }
            Outcome::Dropped { paths, found, remarks } => {
                drops::open(paths, *found, &remarks, navigator, context)
            }
            Outcome::Listed(listing) if navigator.staff().is_none() => {
                self.stack.sheets_mut().set_listing(listing)
            }
            Outcome::Household(household) => context.household = household,
            // If the staff screen has closed meanwhile, whoever is there now may be a visitor.
            Outcome::PersonAdded(id) if navigator.staff().is_some() => {
                let then = Then::Arrange { import: Vec::new(), is_own: false };
                navigator.switch_player(Switch { to: Some(id), then }, context);
            }
            Outcome::PersonAdded(_) => context.request(Effect::Lookup(Lookup::Household)),
            Outcome::Parcel(news) => {
                match &news {
                    ParcelNews::Opened(Ok(Opened::Restored)) => {
                        context.request(Effect::Platform(Platform::Restart))
                    }
                    ParcelNews::Opened(Ok(Opened::Photos { settings: Some(settings), .. })) => {
                        navigator.change_house_settings((**settings).clone(), context)
                    }
                    _ => {}
                }
                if matches!(news, ParcelNews::Opened(_)) {
                    [Lookup::Rescan, Lookup::Household]
                        .into_iter()
                        .for_each(|it| context.request(Effect::Lookup(it)));
                }
                if let Some(staff) = navigator.staff_mut() {
                    staff.receive(Outcome::Parcel(news), context);
                }
            }
            Outcome::Machine(Reply::Start(news)) => lock_notices::announce_start(news, context),
            Outcome::Fault => navigator.give_up_jobs(context),
            for_staff @ (Outcome::Import(_)
            | Outcome::Listed(_)
            | Outcome::Report(_)
            | Outcome::Machine(_)
            | Outcome::Sound(_)
            | Outcome::Visits(_)
            | Outcome::EmblemRefused(..)
            | Outcome::GameCount(_)
            | Outcome::PowerRefused(_)) => {
                if let Some(staff) = navigator.staff_mut() {
                    staff.receive(for_staff, context);
                }
            }
            // A visitor could do nothing about a failed save, so only staff are warned.
            Outcome::StoreProblem(problem) if !context.policy().shows_errors() => {
                context.log(Entry::Failed(problem.to_string()));
                if navigator.staff().is_some() {
                    context.warn(context.words.say("staff-not-saved"));
                }
            }
            Outcome::StoreProblem(problem) => {
                let name = [("name", problem.file_name().into())];
                context.warn(context.words.fill(problem.message_id(), name));
            }
        }
        self.settle();
    }

    pub fn set_clock(&mut self, clock: WallClock, now: Millis) {
        self.context.follow_clock(clock, now);
    }

    /// Sizes the controls for a screen of this pixel density. `None` means that it is unknown.
    pub fn set_pixels_per_mm(&mut self, pixels_per_mm: Option<f32>) {
        let context = &mut self.context;
        if std::mem::replace(&mut context.pixels_per_mm, pixels_per_mm) != pixels_per_mm {
            let (before, size) = (context.theme, context.window.size());
            context.resize(size);
            if context.theme != before {
                self.view.forget_controls();
                self.stack.navigator_mut().rearrange(context);
            }
        }
    }

    /// Records when the window appeared. That can be long after launch, if there was no monitor.
    pub fn note_window_open(&mut self, now: Millis) {
        self.context.opened_at = now;
        lock_notices::announce(&mut self.context);
    }

    /// Advances everything that runs on a timer: the aids, idle handling, the game and notices.
    pub fn tick(&mut self, now: Millis) {
        self.context.now = now;
        self.take_held_presses();
        let (stack, context) = (&mut self.stack, &mut self.context);
        if let Some(at) = self.dwell.tick(context) {
            context.last_input = now;
            self.focus.hide();
            self.narrator.hush(context);
            self.pointers.dwell(at, stack, context);
        }
        self.scan.tick(self.narrator.ends(), stack, context);
        stack.sheets_mut().close_if_unused(context);
        stack.navigator_mut().tick(context);
        let may_be_idle = !self.pointers.is_pressed()
            && !stack.navigator().is_attracting()
            && !context.seat.is_leaving;
        if may_be_idle && self.idle.tick(stack, context) {
            self.focus.hide();
            self.dwell = Dwell::default();
        }
        stack.navigator_mut().run_attract(context);
        stack.tick_game(context);
        context.log_visit(false);
        self.coast();
        if let Some(next) = self.context.notices.expire(now) {
            self.context.wake_at(next);
        }
        self.settle();
        self.pointers.watch_for_arrivals(&self.stack, &self.context);
    }

    pub fn frame(&mut self, atlas: &mut Atlas) -> DrawList {
        let countdown =
            self.dwell.countdown(&self.context).or(self.tremor_filter.countdown(&self.context));
        let marks = Marks { focus: self.focused(), countdown };
        let App { context, stack, pointers, view, .. } = self;
        if stack.scroll().is_some_and(|scroll| scroll.offset() > 0.0) {
            let page = stack.front_page(context);
            if let Some(scroll) = stack.scroll() {
                scroll.keep_within(&page);
            }
        }
        let list = atlas.frame(|atlas| {
            let mut painter = Painter::new(atlas, context.window.size());
            view.compose(&mut painter, stack, pointers, &marks, context);
            painter.list
        });
        if atlas.delays() > 0 {
            context.wake_at(context.now);
        }
        if let Some(wanted) = context.gallery.end_frame() {
            context.request(Effect::Thumbnails(wanted));
        }
        list
    }

    /// Stops the clock and saves, before the program ends.
    pub fn close(&mut self, now: Millis) {
        self.input(Input::Shown(false), now);
        self.context.log_visit(true);
    }

    /// When the next frame is wanted, if nothing else happens first.
    pub fn take_wake(&mut self) -> Option<Millis> {
        self.context.take_wake()
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        self.context.take_effects()
    }

    pub fn describe(&self) -> Value {
        let focus = self.focused().map(|focused| focused.rect());
        describe(&self.stack, focus, self.narrator.last(), &self.context)
    }

    pub fn front(&self) -> Front {
        Front {
            screen: self.stack.navigator().name(),
            sheet: self.stack.sheets().current().map(Sheet::name),
            staff_view: self.stack.navigator().staff().map(Staff::view_name),
        }
    }

    pub fn is_shown(&self) -> bool {
        self.stack.is_shown()
    }

    pub fn is_loading(&self) -> bool {
        self.stack.navigator().screen().is_loading()
    }

    pub fn is_pressed(&self) -> bool {
        self.pointers.is_pressed()
    }

    /// Whether every picture named at launch has failed to open.
    pub fn has_given_up(&self) -> bool {
        self.stack.navigator().has_given_up()
    }

    /// Whether a text field is active, so that keys should arrive as typed text and not as
    /// shortcuts.
    pub fn wants_text(&self) -> bool {
        let for_staff = self.stack.navigator().staff().and_then(Staff::typing);
        let typing = for_staff.or_else(|| self.stack.game()?.typing());
        typing.is_some_and(Typing::is_text) && !self.stack.sheets().is_open()
    }

    pub fn wants_system_pointer(&self) -> bool {
        !self.view.draws_pointer(&self.context) && !self.stack.navigator().is_attracting()
    }

    /// Clockwise quarter turns of the screen, which staff may change.
    pub fn turns(&self) -> u8 {
        self.context.turns
    }

    pub fn settings(&self) -> &Settings {
        self.context.settings()
    }

    /// For tests: the layout of the frontmost screen or sheet, and the layout of the notice.
    #[cfg(test)]
    pub fn pages(&self) -> [crate::ui::widgets::Page; 2] {
        [self.stack.front_page(&self.context), self.stack.notice_page(&self.context)]
    }

    #[cfg(test)]
    pub fn scroll(&mut self) -> Option<&mut crate::ui::widgets::Scroll> {
        self.stack.scroll()
    }

    pub fn draw_own_pointer(&mut self) {
        self.view.use_own_pointer();
    }

    /// The item that switch scanning highlights or, when scanning is off, the keyboard focus.
    fn focused(&self) -> Option<Focused> {
        if scan::is_on(&self.stack, &self.context) {
            self.scan.focused(&self.stack, &self.context)
        } else {
            self.focus.focused(&self.stack, &self.context)
        }
    }

    /// Offers a key to the narrator and then to switch scanning. Returns whether either used it.
    fn aid_key(&mut self, key: Key) -> bool {
        if self.stack.sheets().is_idle_warning() {
            return false;
        }
        if narrator::is_on(&self.stack, &self.context)
            && self.narrator.key(key, self.focused(), &self.stack, &mut self.context)
        {
            return true;
        }
        scan::is_on(&self.stack, &self.context)
            && self.scan.key(key, &mut self.stack, &mut self.context)
    }

    fn key(&mut self, key: Key) {
        let (stack, context) = (&mut self.stack, &mut self.context);
        self.narrator.hush(context);
        self.scan.note_press();
        // An accessibility switch sends Space or Enter, so while scanning those keys never go to a
        // text field.
        let is_switch = scan::is_on(stack, context) && matches!(key, Key::Space | Key::Enter);
        let is_for_focus =
            is_switch || stack.sheets().is_open() || (key == Key::Enter && self.focus.is_shown());
        // A game pad's arrows move the focus around the on-screen keyboard.
        let is_for_focus = is_for_focus || (key.direction().is_some() && self.focus.is_shown());
        let for_staff = stack.navigator().staff().and_then(|staff| staff.shortcut(key));
        let typed = for_staff.or_else(|| stack.game()?.typing()?.meaning(key));
        if let Some(action) = typed.filter(|_| !is_for_focus) {
            self.focus.hide();
            return stack.act(action, Trigger::key(context.now), context);
        }
        let has_woken = stack.navigator_mut().end_attract(context) || stack.interrupt(context);
        if (has_woken && key != Key::Aids) || self.aid_key(key) {
            return;
        }
        let (stack, context) = (&mut self.stack, &mut self.context);
        // Ending the attract screen may have changed the screen, and a change of screen closes any
        // open menu. Process the change now, so that it cannot close a menu that this key opens.
        stack.settle(context);
        let key = match key {
            Key::Space => Key::Enter,
            Key::SignOrDigit { sign, digit } => {
                let wants_digit = stack.front_game().is_some_and(|game| game.prefers_digits());
                Key::Char(if stack.sheets().is_keypad() || wants_digit { digit } else { sign })
            }
            key => key,
        };
        let is_used = if stack.sheets().is_open() {
            stack.sheets_mut().magnifier().is_some_and(|magnifier| magnifier.key(key, context))
        } else {
            stack.game_mut().is_some_and(|game| game.key(key, context))
        };
        if is_used {
            return;
        }
        let sheet_before = stack.sheets().current().map(Sheet::name);
        match shortcuts::meaning(key, stack, self.focus.is_shown(), context) {
            Meaning::Action(action) => {
                // Hide the focus, so that Enter confirms the number instead of pressing a button.
                if matches!(action, Action::Digit(_)) {
                    self.focus.hide();
                }
                stack.act(action, Trigger::key(context.now), context);
            }
            Meaning::StaffExit => context.request(Effect::Platform(Platform::Quit)),
            Meaning::Scroll(steps) => self.pointers.wheel(Point::default(), steps, stack, context),
            Meaning::Focus => self.focus.key(key, stack, context),
        }
        if stack.sheets().current().map(Sheet::name) != sheet_before {
            self.focus.reset();
        }
    }

    /// Advances the momentum scrolling of a page that the player has flicked.
    fn coast(&mut self) {
        if self.stack.scroll().is_some_and(|scroll| scroll.is_coasting()) {
            let (page, now) = (self.stack.front_page(&self.context), self.context.now);
            if let Some(scroll) = self.stack.scroll() {
                scroll.coast(&page, now);
            }
            self.context.wake_at(now);
        }
    }

    /// Runs after every input, outcome and tick. Brings the pointers, focus and aids up to date
    /// with whichever screen or sheet is in front.
    fn settle(&mut self) {
        if let Some(front) = self.stack.settle(&mut self.context) {
            self.pointers.forget_presses();
            self.narrator.note_new_front();
            if front == NewFront::Screen {
                self.focus.reset();
            }
        }
        let front = self.front();
        if self.last_front.replace(front) != Some(front) {
            self.scan.restart(self.context.now);
            self.dwell.call_off();
        }
        let focus = narrator::is_on(&self.stack, &self.context).then(|| self.focused()).flatten();
        self.narrator.follow(focus, &self.stack, &mut self.context);
    }
}
