//! The lists of winnable and graded deals.

use rustc_hash::FxHashSet;

use crate::games::cards::rules::{Deal, Grade, LAST_DEAL, Variant};
use crate::games::patience::rules::Draw;
use crate::games::spider::rules::Suits;

fn check_lists<V: Variant>() {
    for &variant in V::ALL {
        let numbers = variant.deals().winnable();
        assert!(numbers.len() >= 2000 && numbers.is_sorted_by(|a, b| a < b));
        assert!(numbers[0] >= 1 && numbers[numbers.len() - 1] <= LAST_DEAL);
        let days = -1..5 * 366;
        let dailies: FxHashSet<_> =
            days.clone().map(|day| Deal::of_the_day(variant, day)).collect();
        assert_eq!(dailies.len(), days.count(), "a deal of the day recurs within five years");
        for grade in Grade::CHOICES.into_iter().filter_map(|(_, grade)| grade) {
            let deals: FxHashSet<_> =
                (0..80).map(|pick| Deal::graded(variant, grade, pick)).collect();
            assert!(deals.iter().all(|deal| deal.is_winnable() && deal.grade() == Some(grade)));
            assert_eq!(deals.len(), 80, "{variant:?} {grade:?}");
        }
    }
}

#[test]
fn each_variant_has_thousands_of_winnable_deals_and_many_of_each_grade() {
    check_lists::<Suits>();
    check_lists::<Draw>();
}

#[test]
fn spiders_deals_of_days_gone_by_stay_as_they_were() {
    let numbers = |day| Suits::ALL.map(|suits| Deal::of_the_day(suits, day).number);
    assert_eq!([20_800, 20_817].map(numbers), [[26977, 26977, 6823], [31428, 31428, 13767]]);
}
