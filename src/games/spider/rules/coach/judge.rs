//! Evaluates positions with the network, caching each column's contribution.

use super::families::{Fact, RANKS};
use super::network::{Activations, ColumnSums, Network, Next};
use super::piles::{Layout, PileId, Piles};
use super::relations::Relations;
use super::setting::Setting;
use super::sight::Sight;
use super::units::{Narrow, Wide, add};

const UNKNOWN: u32 = u32::MAX;

/// The log odds of a win if the player plays on, and if the player deals now.
#[derive(Clone, Copy)]
pub struct Odds {
    pub playing: f32,
    pub dealing: f32,
}

pub struct Judge<'a> {
    /// The networks for games that began with one, two and four suits.
    networks: [&'a Network; 3],
    network: &'a Network,
    setting: Setting,
    /// The first layer's partial sums for the inputs that come from `setting`, which stay the same
    /// throughout a search: one sum for the table's neurons, and one for each rank's.
    base: (Wide, [Narrow; RANKS]),
    sums: Vec<ColumnSums>,
    /// For each pile id, its index in `sums`, or `UNKNOWN` if it has not been computed.
    places: Vec<u32>,
    /// The reference position, and its first-layer sum for the table's neurons. Another position's
    /// sum is computed from this one by updating only the columns that differ.
    reference: (Layout, Wide),
    facts: Vec<Fact>,
    relations: Relations,
    view: Activations,
}

impl<'a> Judge<'a> {
    pub fn new(networks: [&'a Network; 3]) -> Self {
        let (setting, base, sums, places, reference, facts, relations, view) = Default::default();
        let network = networks[0];
        Judge { networks, network, setting, base, sums, places, reference, facts, relations, view }
    }

    pub fn start(&mut self, sight: &Sight) {
        (self.network, self.setting) = (self.networks[sight.pack().index()], Setting::of(sight));
        self.base = self.network.setting_sums(&self.setting);
        self.sums.clear();
        self.places.clear();
    }

    /// Sets the reference position. Positions that differ from it in few columns are quick to
    /// evaluate.
    pub fn set_reference(&mut self, piles: &Piles, layout: &Layout) {
        let mut sum = self.base.0;
        layout.iter().for_each(|&id| add(&mut sum, &self.column(piles, id).table, 1.0));
        self.reference = (*layout, sum);
    }

    /// Evaluates `layout`, which must equal the reference position except in the `changed` columns.
    #[inline]
    pub fn odds(&mut self, piles: &Piles, layout: &Layout, changed: &[usize], next: Next) -> Odds {
        self.view.table = self.reference.1;
        for &column in changed {
            self.column(piles, layout[column]);
            let table = |id: PileId| &self.sums[self.places[id as usize] as usize].table;
            let (old, new) = (table(self.reference.0[column]), table(layout[column]));
            for (index, sum) in self.view.table.iter_mut().enumerate() {
                *sum += new[index] - old[index];
            }
        }
        let own = |column: usize| &self.sums[self.places[layout[column] as usize] as usize].own;
        let (network, phase, columns) =
            (self.network, self.setting.phase(), std::array::from_fn(own));
        self.relations.describe(&self.setting, piles, layout);
        network.forward(&mut self.view, &self.base.1, columns, &self.relations, phase);
        Odds {
            playing: network.odds(&self.view, next, phase),
            dealing: network.odds(&self.view, Next::Deal, phase),
        }
    }

    #[inline]
    fn column(&mut self, piles: &Piles, id: PileId) -> &ColumnSums {
        if self.places.get(id as usize).is_none_or(|&place| place == UNKNOWN) {
            self.work_out(piles, id);
        }
        &self.sums[self.places[id as usize] as usize]
    }

    #[inline(never)]
    fn work_out(&mut self, piles: &Piles, id: PileId) {
        self.facts.clear();
        self.setting.column_facts(piles, id, |fact| self.facts.push(fact));
        self.places.resize(piles.count(), UNKNOWN);
        self.places[id as usize] = self.sums.len() as u32;
        self.sums.push(self.network.column_sums(&self.facts));
    }
}
