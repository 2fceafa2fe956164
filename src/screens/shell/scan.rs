//! Play by switches. The choices are offered in turn, by a timer or by a second switch.

use super::focused::Focused;
use super::stack::{Stack, Trigger};
use crate::geometry::Rect;
use crate::scene::{Key, Millis};
use crate::screens::context::Context;

/// The pace of the sheet that someone with only a switch has opened.
const GUIDED_STEP: Millis = 3000;
/// With no press for this long the timer rests, so that the machine can sleep.
const PATIENCE: Millis = 180_000;
/// Up to this many controls are offered one by one, and more as one stop that opens.
const FEW_CONTROLS: usize = 3;

#[derive(Default)]
pub struct Scan {
    /// With `None`, or once it has gone, the first stop has its turn.
    on: Option<Focused>,
    since: Millis,
    is_among_controls: bool,
    is_resting: bool,
    /// The steps since the last press, until every stop has had its turn.
    first_round: Option<usize>,
}

/// How long each stop has, or `None` if no timer runs.
fn step_time(stack: &Stack, context: &Context) -> Option<Millis> {
    let aids = context.settings.aids;
    match aids.scan {
        _ if has_second_switch(stack, context) => None,
        0 => stack.sheets().is_guided().then_some(GUIDED_STEP),
        time => Some(time),
    }
}

/// The guided sheet always takes one switch, so that a wrong choice in it can be taken back.
fn has_second_switch(stack: &Stack, context: &Context) -> bool {
    context.settings.aids.two_switches && !stack.sheets().is_guided()
}

pub fn is_on(stack: &Stack, context: &Context) -> bool {
    context.settings.aids.uses_switches() || stack.sheets().is_guided()
}

impl Scan {
    /// For when other things are on offer.
    pub fn restart(&mut self, now: Millis) {
        *self = Scan { since: now, first_round: self.first_round, ..Scan::default() };
    }

    pub fn note_press(&mut self) {
        self.first_round = Some(0);
    }

    pub fn focused(&self, stack: &Stack, context: &Context) -> Option<Focused> {
        let stops = self.stops(stack, context);
        stops.get(self.index_in(&stops)).filter(|_| !self.is_resting).cloned()
    }

    /// Returns whether the key was one of its own.
    pub fn key(&mut self, key: Key, stack: &mut Stack, context: &mut Context) -> bool {
        match key {
            Key::Enter | Key::Space if self.is_resting => self.restart(context.now),
            Key::Space if has_second_switch(stack, context) => self.step(true, stack, context),
            Key::Enter | Key::Space => self.select(stack, context),
            Key::Next | Key::Right | Key::Down => self.step(true, stack, context),
            Key::Previous | Key::Left | Key::Up => self.step(false, stack, context),
            _ => return false,
        }
        true
    }

    /// No stop is passed before `speech_ends`.
    pub fn tick(&mut self, speech_ends: Millis, stack: &mut Stack, context: &mut Context) {
        let time = step_time(stack, context);
        self.is_resting = time.is_some() && context.now >= context.last_input + PATIENCE;
        let Some(time) = time.filter(|_| !self.is_resting && stack.navigator().attract().is_none())
        else {
            self.since = context.now;
            return;
        };
        // The first stop comes with no warning, so it waits longer.
        let due = |scan: &Scan| scan.since + if scan.on.is_none() { time * 3 / 2 } else { time };
        if context.now >= due(self).max(speech_ends) {
            let stops = self.stops(stack, context).len();
            self.first_round =
                self.first_round.map(|steps| steps + 1).filter(|&steps| steps < stops);
            // Whoever waits for a late stop has not gone away.
            if self.first_round.is_some() {
                context.last_input = context.now;
            }
            self.step(true, stack, context);
        }
        context.wake_at(due(self).max(speech_ends));
    }

    fn step(&mut self, is_forward: bool, stack: &mut Stack, context: &Context) {
        let stops = self.stops(stack, context);
        let next =
            self.index_in(&stops) + if is_forward { 1 } else { stops.len().saturating_sub(1) };
        if self.is_among_controls && is_forward && next >= stops.len() {
            self.restart(context.now);
        } else {
            (self.on, self.since) = (stops.get(next % stops.len().max(1)).cloned(), context.now);
        }
        self.is_resting = false;
        self.reveal(stack, context);
    }

    fn select(&mut self, stack: &mut Stack, context: &mut Context) {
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
                // A setting, a digit or the next page may well be wanted again.
                self.on = (!control.action.closes_sheet()).then_some(focused);
                let trigger = Trigger { anchor: control.rect, began: context.now };
                stack.act(control.action, trigger, context);
            }
        }
        self.reveal(stack, context);
    }

    fn reveal(&self, stack: &mut Stack, context: &Context) {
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

    /// A notice's button, then the game's moves, then the controls that are in view.
    fn stops(&self, stack: &Stack, context: &Context) -> Vec<Focused> {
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
