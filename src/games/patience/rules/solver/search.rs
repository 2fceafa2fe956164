//! A depth-first search of the solver's states.

use rustc_hash::FxHashSet;

use super::state::{Deck, Source, State, Step, parent, twins};
use crate::games::cards::rules::bits::mix;
use crate::games::cards::rules::{StopCheck, Stopped};

#[derive(Clone, Copy)]
pub struct Attempt {
    /// Whether a card may come back from a foundation. Few deals need that.
    pub brings_back: bool,
    /// Whether, when one card is drawn at a time, a card is taken from the stock to a column only
    /// if the next step needs it there. This loses no win, since the card can be fetched at any
    /// time, but it takes many more draws.
    pub is_thrifty: bool,
    /// Unless this is 0, it upsets the order in which steps are tried.
    pub seed: u64,
    /// The search gives up after this many states. A million take about 20 MB.
    pub most_states: usize,
}

pub enum Outcome {
    Won(Vec<Step>),
    /// Every state that the attempt's moves can reach was tried.
    Exhausted,
    TooLarge,
}

/// A state, and what the steps that led to it oblige the next step to do.
#[derive(Clone, Copy)]
struct Node {
    state: State,
    /// The card that a thrifty search has just fetched, with its twin. The next step must use it.
    fetched: u64,
    /// The cards that have just come back from foundations, with their twins. More may come back or
    /// be fetched, but the first step of any other kind must use one of them.
    brought_back: u64,
}

impl Node {
    /// The node after `step`, or `None` if the step ignores an obligation.
    fn after(self, step: Step, deck: &Deck, attempt: Attempt) -> Option<Node> {
        let is_fetch = attempt.is_thrifty
            && deck.draw == 1
            && matches!(step, Step { source: Source::Talon { .. }, goes_up: false, .. });
        // A step uses a card if it lands on it, or if it takes the card's twin to a foundation, which
        // first moves whatever covers the twin onto the card.
        let used = twins(if step.goes_up { step.card } else { parent(step.card) });
        let prepares = is_fetch || step.source == Source::Foundation;
        let owed = if self.fetched != 0 || prepares { self.fetched } else { self.brought_back };
        if owed != 0 && owed & used == 0 {
            return None;
        }
        let own = twins(step.card);
        Some(Node {
            state: self.state.after(step, deck),
            fetched: if is_fetch { own } else { 0 },
            brought_back: match step.source {
                Source::Foundation => self.brought_back | own,
                _ if is_fetch => self.brought_back,
                _ => 0,
            },
        })
    }

    fn key(&self, deck: &Deck) -> u64 {
        mix(mix(self.state.key(deck) ^ self.fetched) ^ self.brought_back)
    }
}

pub fn search(
    deck: &Deck,
    state: State,
    attempt: Attempt,
    stop_check: &mut StopCheck,
) -> Result<Outcome, Stopped> {
    let (mut seen, mut path) = (FxHashSet::default(), Vec::new());
    // The steps still to be tried, each with the node that it starts from and that node's depth.
    let mut waiting: Vec<(Step, Node, usize)> = Vec::new();
    let mut node = Node { state, fetched: 0, brought_back: 0 };
    while !node.state.is_won() {
        stop_check.spend(1)?;
        if seen.len() >= attempt.most_states {
            return Ok(Outcome::TooLarge);
        }
        let first = waiting.len();
        node.state.steps(deck, attempt.brings_back, |step| waiting.push((step, node, path.len())));
        let is_free = node.fetched | node.brought_back == 0;
        let is_forced = |&&(step, ..): &&(Step, Node, usize)| {
            is_free && is_sure(step, &node.state, deck, attempt)
        };
        if let Some(&forced) = waiting[first..].iter().find(is_forced) {
            waiting.truncate(first);
            waiting.push(forced);
        }
        waiting[first..]
            .sort_by_key(|&(step, ..)| appeal(step, &node.state) + noise(step, attempt));
        node = loop {
            let Some((step, from, depth)) = waiting.pop() else { return Ok(Outcome::Exhausted) };
            if let Some(next) = from.after(step, deck, attempt)
                && seen.insert(next.key(deck))
            {
                path.truncate(depth);
                path.push(step);
                break next;
            }
        };
    }
    Ok(Outcome::Won(path))
}

/// Whether making `step` at once cannot turn a win into a loss, so that no other need be tried.
fn is_sure(step: Step, state: &State, deck: &Deck, attempt: Attempt) -> bool {
    let costs_nothing = match step.source {
        // With three cards to a draw, taking one changes which of the others can be reached.
        Source::Talon { draws, .. } => deck.draw == 1 && (draws == 0 || attempt.is_thrifty),
        _ => true,
    };
    step.goes_up && costs_nothing && state.is_safe_up(step.card)
}

/// Steps are tried in the order of this number, highest first.
fn appeal(step: Step, state: &State) -> i32 {
    match step.source {
        Source::Pinned(column) if state.pinned_in(column) > 1 => {
            300 + 2 * i32::from(state.pinned_in(column)) + i32::from(!step.goes_up)
        }
        Source::Talon { draws: 0, .. } => 250 + i32::from(step.goes_up),
        Source::Pinned(_) | Source::Loose => 220 + i32::from(step.goes_up),
        Source::Talon { draws, .. } => 200 - 2 * i32::from(draws) + i32::from(step.goes_up),
        Source::Foundation => 0,
    }
}

/// A random addition to a step's appeal, which is the same throughout one attempt.
fn noise(step: Step, attempt: Attempt) -> i32 {
    let luck = mix(mix(attempt.seed) ^ u64::from(step.card) << 1 ^ u64::from(step.goes_up));
    if attempt.seed == 0 { 0 } else { (luck % 130) as i32 }
}

/// Drops each pair of steps that takes a card off a foundation and puts it back, or the other way
/// round, if the game is still won without them.
pub fn shortened(deck: &Deck, start: State, mut steps: Vec<Step>) -> Vec<Step> {
    let mut index = steps.len();
    while let Some(back) = steps[..index].iter().rposition(|it| it.source == Source::Foundation) {
        index = back;
        let is_same_card = |step: &Step| step.card == steps[back].card;
        let later = steps[back + 1..].iter().position(is_same_card).map(|it| back + 1 + it);
        let earlier = steps[..back].iter().rposition(is_same_card);
        let without = |other: usize| {
            let kept = steps.iter().enumerate().filter(|&(at, _)| at != back && at != other);
            let kept: Vec<Step> = kept.map(|(_, &step)| step).collect();
            is_win(deck, start, &kept).then_some((kept, back.min(other)))
        };
        if let Some(shorter) = later.and_then(without).or_else(|| earlier.and_then(without)) {
            (steps, index) = (shorter.0, back - usize::from(shorter.1 < back));
        }
    }
    steps
}

fn is_win(deck: &Deck, start: State, steps: &[Step]) -> bool {
    let end = steps.iter().try_fold(start, |state, &step| {
        let mut is_possible = false;
        state.steps(deck, true, |possible| is_possible |= possible == step);
        is_possible.then(|| state.after(step, deck))
    });
    end.is_some_and(|state| state.is_won())
}
