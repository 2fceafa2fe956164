//! Finds the damage (the area to repaint) by comparing each frame's items with those of the frame
//! before, so screens never have to report what they changed.

use rustc_hash::FxHashMap;

use crate::geometry::Rect;

/// The most rectangles that a `Damage` holds. More would cost more in draw calls than they would
/// save in pixels repainted.
const MOST_RECTS: usize = 8;

/// A record of one drawn item: a hash of its appearance, and the area that it covers.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mark {
    pub fingerprint: u64,
    pub bounds: Rect,
}

/// The area to repaint, as at most `MOST_RECTS` whole-pixel rectangles that do not overlap.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Damage(Vec<Rect>);

impl Damage {
    pub fn rects(&self) -> &[Rect] {
        &self.0
    }

    pub fn add(&mut self, rect: Rect) {
        let mut rect = rect.covering();
        if rect.is_empty() || self.0.iter().any(|known| known.encloses(rect)) {
            return;
        }
        while let Some(index) = self.merge_partner(rect) {
            rect = rect.union(self.0.swap_remove(index));
        }
        self.0.push(rect);
    }

    /// The index of a rectangle that `rect` must be merged with: one that it overlaps or, if the
    /// list is full, the one that would grow least. `None` if `rect` can be added as it is.
    fn merge_partner(&self, rect: Rect) -> Option<usize> {
        let touching = self.0.iter().position(|known| known.overlaps(rect));
        let waste =
            |index: &usize| (self.0[*index].union(rect).area() - self.0[*index].area()) as u64;
        let nearest = || (0..self.0.len()).min_by_key(waste);
        touching.or_else(|| nearest().filter(|_| self.0.len() >= MOST_RECTS))
    }

    /// Compares the items drawn in two frames, `old` and `new`. Adds the bounds, clipped to
    /// `within`, of every item that appeared, disappeared or changed place in the drawing order.
    pub fn add_changes(&mut self, old: &[Mark], new: &[Mark], within: Rect) {
        let same = |pair: &(&Mark, &Mark)| pair.0 == pair.1;
        let head = old.iter().zip(new).take_while(same).count();
        let (old, new) = (&old[head..], &new[head..]);
        let tail = old.iter().rev().zip(new.iter().rev()).take_while(same).count();
        let (old, new) = (&old[..old.len() - tail], &new[..new.len() - tail]);

        let places: FxHashMap<u64, usize> =
            old.iter().map(|mark| mark.fingerprint).zip(0..).collect();
        let mut next = 0;
        for mark in new {
            match places.get(&mark.fingerprint) {
                Some(&place) if place >= next && old[place] == *mark => {
                    old[next..place].iter().for_each(|gone| self.add(gone.bounds.clipped(within)));
                    next = place + 1;
                }
                _ => self.add(mark.bounds.clipped(within)),
            }
        }
        old[next..].iter().for_each(|gone| self.add(gone.bounds.clipped(within)));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn square(id: u64) -> Rect {
        Rect::new(id as f32 * 20.0, 0.0, 10.0, 10.0)
    }

    fn changes(old: &[u64], new: &[u64]) -> Vec<Rect> {
        let marks = |ids: &[u64]| -> Vec<Mark> {
            ids.iter().map(|&id| Mark { fingerprint: id, bounds: square(id) }).collect()
        };
        let mut damage = Damage::default();
        damage.add_changes(&marks(old), &marks(new), Rect::new(0.0, 0.0, 1e4, 1e4));
        damage.0
    }

    #[test]
    fn only_what_came_went_or_rose_is_damaged() {
        assert_eq!(changes(&[1, 2, 3], &[1, 2, 3]), []);
        assert_eq!(changes(&[1, 2, 3], &[1, 4, 3]), [square(4), square(2)]);
        assert_eq!(changes(&[1, 2, 3, 4], &[2, 3, 4, 1]), [square(1)]);
    }

    #[test]
    fn many_changes_merge_into_a_few_rectangles_that_cover_them_all() {
        let ids: Vec<u64> = (0..100).map(|id| id * 37 % 100).collect();
        let rects = changes(&[], &ids);
        assert!(rects.len() <= MOST_RECTS);
        assert!(
            ids.iter()
                .all(|&id| rects.iter().filter(|rect| rect.encloses(square(id))).count() == 1)
        );
    }
}
