//! Puts positions to the network, working out each column's part only once.

use super::features::{MOST_TABLE_FACTS, Setting};
use super::network::{self, NO_FACTS, Network, Next, Sum};
use super::piles::{Layout, PileId, Piles};

const UNKNOWN: u32 = u32::MAX;

/// The logarithm of the odds of a win, playing on and dealing.
#[derive(Clone, Copy)]
pub struct Odds {
    pub playing: f32,
    pub dealing: f32,
}

pub struct Judge<'a> {
    network: &'a Network,
    setting: Setting,
    base: Sum,
    sums: Vec<Sum>,
    /// For each pile, its place in `sums`.
    places: Vec<u32>,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network) -> Self {
        let (sums, places) = Default::default();
        Judge { network, setting: Setting::default(), base: NO_FACTS, sums, places }
    }

    pub fn start(&mut self, setting: Setting) {
        (self.setting, self.base) = (setting, NO_FACTS);
        setting.facts(|fact| self.network.add_fact(&mut self.base, fact));
        self.sums.clear();
        self.places.clear();
    }

    /// The part of the sum that the setting and each column give by themselves.
    pub fn sum(&mut self, piles: &Piles, layout: &Layout) -> Sum {
        let mut sum = self.base;
        layout.iter().for_each(|&id| network::add(&mut sum, self.column(piles, id), 1.0));
        sum
    }

    #[inline]
    pub fn replace(&mut self, sum: &mut Sum, piles: &Piles, old: PileId, new: PileId) {
        network::add(sum, self.column(piles, old), -1.0);
        network::add(sum, self.column(piles, new), 1.0);
    }

    #[inline]
    pub fn odds(&self, mut sum: Sum, piles: &Piles, layout: &Layout, next: Next) -> Odds {
        let (network, phase) = (self.network, self.setting.phase());
        let (mut facts, mut count) = ([0; MOST_TABLE_FACTS], 0);
        self.setting.table_facts(piles, layout, |fact| {
            facts[count] = fact as u16;
            count += 1;
        });
        network.add_facts(&mut sum, &facts[..count]);
        let middle = network.middle(&sum, phase);
        Odds {
            playing: network.odds(&middle, next, phase),
            dealing: network.odds(&middle, Next::Deal, phase),
        }
    }

    #[inline]
    fn column(&mut self, piles: &Piles, id: PileId) -> &Sum {
        if self.places.get(id as usize).is_none_or(|&place| place == UNKNOWN) {
            self.work_out(piles, id);
        }
        &self.sums[self.places[id as usize] as usize]
    }

    #[inline(never)]
    fn work_out(&mut self, piles: &Piles, id: PileId) {
        let mut sum = NO_FACTS;
        self.setting.column_facts(piles, id, |fact| self.network.add_fact(&mut sum, fact));
        self.places.resize(piles.count(), UNKNOWN);
        self.places[id as usize] = self.sums.len() as u32;
        self.sums.push(sum);
    }

    /// Every fact of a position, for learning from it.
    #[cfg(feature = "training")]
    pub fn facts(&self, piles: &Piles, layout: &Layout) -> Vec<u16> {
        let mut facts = Vec::with_capacity(256);
        let mut note = |fact: usize| facts.push(fact as u16);
        self.setting.facts(&mut note);
        layout.iter().for_each(|&id| self.setting.column_facts(piles, id, &mut note));
        self.setting.table_facts(piles, layout, &mut note);
        facts
    }
}
