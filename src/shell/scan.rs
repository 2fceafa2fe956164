//! Switch scanning, for players who use one or two accessibility switches. Each choice (a "stop")
//! is highlighted in turn, by a timer or by the second switch, and a press selects it.

use super::focused::Focused;
use super::stack::{Stack, Trigger};
use crate::geometry::Rect;
use crate::kiosk::AppContext;
use crate::scene::{Key, Millis};

/// How long each choice stays highlighted when the aids menu was opened by F2 or by holding a
/// switch ("guided" mode). That menu scans even when scanning is off, so that someone with only a
/// switch can turn it on.
const GUIDED_STEP: Millis = 3000;
/// If there is no input for this long, scanning pauses so that the machine can sleep.
const PAUSE_AFTER: Millis = 180_000;
/// While a game offers moves, up to this many controls are highlighted one by one. If there are
/// more, they are all highlighted as one group, which the player selects to scan its members.
const FEW_CONTROLS: usize = 3;

#[derive(Default)]
pub struct Scan {
    /// The highlighted stop. If this is `None`, or the stop has gone, the default stop is
    /// highlighted.
    on: Option<Focused>,
    since: Millis,
    /// The player has opened the grouped controls, and only those are being scanned.
    is_among_controls: bool,
    is_paused: bool,
    /// The number of steps since the last press. `None` once every stop has been offered.
    first_round: Option<usize>,
}

/// How long each stop stays highlighted, or `None` if scanning does not advance on a timer.
fn step_time(stack: &Stack, context: &AppContext) -> Option<Millis> {
    let aids = context.settings().aids;
    match aids.scan {
        _ if has_second_switch(stack, context) => None,
        0 => stack.sheets().is_guided().then_some(GUIDED_STEP),
        time => Some(time),
    }
}

/// Whether two-switch scanning applies. It never does in an aids menu opened by F2 or a held
/// switch, so that a one-switch player who turns it on by mistake can turn it off again.
fn has_second_switch(stack: &Stack, context: &AppContext) -> bool {
    context.settings().aids.two_switches && !stack.sheets().is_guided()
}

pub fn is_on(stack: &Stack, context: &AppContext) -> bool {
    context.settings().aids.uses_switches() || stack.sheets().is_guided()
}

impl Scan {
    /// Goes back to the default stop. Call it when the set of stops changes.
    pub fn restart(&mut self, now: Millis) {
        *self = Scan { since: now, first_round: self.first_round, ..Scan::default() };
    }

    pub fn note_press(&mut self) {
        self.first_round = Some(0);
    }

    pub fn focused(&self, stack: &Stack, context: &AppContext) -> Option<Focused> {
        let stops = self.stops(stack, context);
        stops.get(self.index_in(&stops)).filter(|_| !self.is_paused).cloned()
    }

    /// Returns whether scanning used the key.
    pub fn key(&mut self, key: Key, stack: &mut Stack, context: &mut AppContext) -> bool {
        match key {
            Key::Enter | Key::Space if self.is_paused => self.restart(context.now),
            Key::Space if has_second_switch(stack, context) => self.step(true, stack, context),
            Key::Enter | Key::Space => self.select(stack, context),
            Key::Next | Key::Right | Key::Down => self.step(true, stack, context),
            Key::Previous | Key::Left | Key::Up => self.step(false, stack, context),
            _ => return false,
        }
        true
    }

    /// Advances the highlight when its time is up, but never before `speech_ends`.
    pub fn tick(&mut self, speech_ends: Millis, stack: &mut Stack, context: &mut AppContext) {
        let time = step_time(stack, context);
        self.is_paused = time.is_some() && context.now >= context.last_input + PAUSE_AFTER;
        let Some(time) = time.filter(|_| !self.is_paused && !stack.navigator().is_attracting())
        else {
            self.since = context.now;
            return;
        };
        // The first stop appears without warning, so it stays highlighted for longer.
        let due = |scan: &Scan| scan.since + if scan.on.is_none() { time * 3 / 2 } else { time };
        if context.now >= due(self).max(speech_ends) {
            let stops = self.stops(stack, context).len();
            self.first_round =
                self.first_round.map(|steps| steps + 1).filter(|&steps| steps < stops);
            // The player may be waiting for a choice near the end of the cycle, so the first full
            // cycle after a press does not count as idle time.
            if self.first_round.is_some() {
                context.last_input = context.now;
            }
            self.step(true, stack, context);
        }
        context.wake_at(due(self).max(speech_ends));
    }

    fn step(&mut self, is_forward: bool, stack: &mut Stack, context: &AppContext) {
        let stops = self.stops(stack, context);
        let next =
            self.index_in(&stops) + if is_forward { 1 } else { stops.len().saturating_sub(1) };
        if self.is_among_controls && is_forward && next >= stops.len() {
            self.restart(context.now);
        } else {
            (self.on, self.since) = (stops.get(next % stops.len().max(1)).cloned(), context.now);
        }
        self.is_paused = false;
        self.reveal(stack, context);
    }

    fn select(&mut self, stack: &mut Stack, context: &mut AppContext) {
        let Some(focused) = self.focused(stack, context) else { return };
        self.restart(context.now);
        match focused.clone() {
            Focused::OnTable { id, .. } => {
                if let Some(game) = stack.game_mut() {
                    game.choose(id, context);
                }
            }
            Focused::Controls(_) => self.is_among_controls = true,
            Focused::Control(control) => {
                // Stay on a control that leaves the sheet open: a setting, a digit or the next page
                // may well be wanted again.
                self.on = (!control.action.closes_sheet()).then_some(focused);
                let trigger = Trigger { anchor: control.rect, began: context.now };
                stack.act(control.action, trigger, context);
            }
        }
        self.reveal(stack, context);
    }

    fn reveal(&self, stack: &mut Stack, context: &AppContext) {
        if let Some(id) = self.focused(stack, context).and_then(|focused| focused.table_id())
            && let Some(game) = stack.game_mut()
        {
            game.reveal(id);
        }
    }

    fn index_in(&self, stops: &[Focused]) -> usize {
        let on = self.on.as_ref().and_then(|on| stops.iter().position(|stop| stop.is(on)));
        let is_main = |stop: &Focused| matches!(stop, Focused::Control(control) if control.primary);
        let has_moves = stops.iter().any(|stop| stop.table_id().is_some());
        on.or_else(|| stops.iter().position(is_main).filter(|_| !has_moves)).unwrap_or(0)
    }

    /// The stops in order: a notice's button, the game's moves, then the controls that are in view.
    fn stops(&self, stack: &Stack, context: &AppContext) -> Vec<Focused> {
        let mut controls = stack.front_page(context).usable_controls();
        controls.retain(|control| 2.0 * control.visible().area() >= control.rect.area());
        let all = controls.iter().map(|control| control.rect).reduce(Rect::union);
        let as_stop = |control| Focused::Control(Box::new(control));
        let mut controls: Vec<Focused> = controls.into_iter().map(as_stop).collect();
        if self.is_among_controls {
            return controls;
        }
        let moves = stack.front_game().map(|game| game.choices()).unwrap_or_default();
        if !moves.is_empty() && controls.len() > FEW_CONTROLS {
            controls = Vec::from_iter(all.map(Focused::Controls));
        }
        let offer = stack.notice_page(context).usable_controls().into_iter().map(as_stop);
        let moves = moves.into_iter().map(|it| Focused::OnTable { id: it.id, rect: it.rect });
        offer.chain(moves).chain(controls).collect()
    }
}
