//! Difficulty grades for deals, based on how often a simulated player who cannot see hidden cards
//! wins them. `scripts/grade-deals` writes the tables.

use super::card::Suits;
use super::deal::Deal;

/// How many times each deal was played to grade it.
pub const TRIES: u32 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    Easy,
    Medium,
    Hard,
    Master,
}

impl Grade {
    pub const CHOICES: [(&str, Option<Grade>); 5] = [
        ("any", None),
        ("easy", Some(Grade::Easy)),
        ("medium", Some(Grade::Medium)),
        ("hard", Some(Grade::Hard)),
        ("master", Some(Grade::Master)),
    ];

    fn of(wins: u32) -> Grade {
        match TRIES - wins {
            ..=3 => Grade::Easy,
            4..=7 => Grade::Medium,
            8..=12 => Grade::Hard,
            13.. => Grade::Master,
        }
    }
}

impl Deal {
    /// The deal at index `pick` among those of a grade, wrapping round at the end. The solver has
    /// won every graded deal.
    pub fn graded(suits: Suits, grade: Grade, pick: u64) -> Deal {
        let deals: Vec<Deal> = graded(suits).filter(|it| it.1 == grade).map(|it| it.0).collect();
        deals[(pick % deals.len() as u64) as usize]
    }

    pub fn grade(self) -> Option<Grade> {
        graded(self.suits).find(|&(deal, _)| deal == self).map(|(_, grade)| grade)
    }
}

/// Lists the graded deals. A table has one character for each deal, starting at deal 1: the number
/// of wins as a hexadecimal digit, or a dash if the deal is not known to be winnable.
fn graded(suits: Suits) -> impl Iterator<Item = (Deal, Grade)> {
    let table = match suits {
        Suits::One => include_str!("../../../../assets/deals/1-suit-grades.txt"),
        Suits::Two => include_str!("../../../../assets/deals/2-suit-grades.txt"),
        Suits::Four => include_str!("../../../../assets/deals/4-suit-grades.txt"),
    };
    let marks = table.lines().filter(|line| !line.starts_with('#')).flat_map(str::chars);
    (1..).zip(marks).filter_map(move |(number, mark)| {
        Some((Deal { suits, number }, Grade::of(mark.to_digit(16)?)))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_grade_has_many_deals_and_the_solver_has_won_them_all() {
        for suits in Suits::ALL {
            for grade in Grade::CHOICES.into_iter().filter_map(|(_, grade)| grade) {
                let mut deals: Vec<Deal> =
                    (0..80).map(|pick| Deal::graded(suits, grade, pick)).collect();
                assert!(deals.iter().all(|deal| deal.is_winnable() && deal.grade() == Some(grade)));
                deals.sort_by_key(|deal| deal.number);
                deals.dedup();
                assert_eq!(deals.len(), 80, "{suits:?} {grade:?}");
            }
        }
    }
}
