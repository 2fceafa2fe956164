//! What is known of a variant's numbered deals: which the solver has won, and how hard each is.
//! `scripts/winnable-deals` and `scripts/grade-deals` write the tables in `assets/deals`.

/// How many times each deal was played to grade it.
const TRIES: u32 = 15;

/// How often a simulated player, who cannot see hidden cards, wins a deal.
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

/// A `LazyLock` of the `DealList` that is in `assets/deals` under this name.
macro_rules! lazy_deal_list {
    ($name:literal) => {
        LazyLock::new(|| {
            DealList::parse(
                include_str!(concat!("../../../../assets/deals/", $name, ".txt")),
                include_str!(concat!("../../../../assets/deals/", $name, "-grades.txt")),
            )
        })
    };
}

pub(crate) use lazy_deal_list;

pub struct DealList {
    /// In ascending order.
    winnable: Vec<u32>,
    /// The grade of each deal, starting with deal 1.
    grades: Vec<Option<Grade>>,
}

impl DealList {
    /// `winnable` has ranges of deal numbers, written `FIRST-LAST`. `grades` has one character for
    /// each deal, starting at deal 1: the number of wins as a hexadecimal digit, or a dash if the
    /// deal is not known to be winnable. In both, a line that starts with `#` is a comment.
    pub fn parse(winnable: &str, grades: &str) -> DealList {
        let is_data = |line: &&str| !line.starts_with('#');
        let range = |text: &str| {
            let (first, last) = text.split_once('-')?;
            Some(first.parse::<u32>().ok()?..=last.parse().ok()?)
        };
        let ranges = winnable.lines().filter(is_data).flat_map(str::split_whitespace);
        let marks = grades.lines().filter(is_data).flat_map(str::chars);
        DealList {
            winnable: ranges.flat_map(|it| range(it).expect("a range is FIRST-LAST")).collect(),
            grades: marks.map(|mark| mark.to_digit(16).map(Grade::of)).collect(),
        }
    }

    pub fn winnable(&self) -> &[u32] {
        &self.winnable
    }

    pub fn grade(&self, number: u32) -> Option<Grade> {
        *self.grades.get(number.checked_sub(1)? as usize)?
    }

    pub fn of_grade(&self, grade: Grade) -> Vec<u32> {
        (1..=self.grades.len() as u32).filter(|&it| self.grade(it) == Some(grade)).collect()
    }
}

/// Makes the table of grades for deals 1 to `last`. `wins` plays the deal with this number, for the
/// attempt with that number, and says whether the simulated player won.
#[cfg(feature = "training")]
pub fn grade_table(list: &DealList, last: u32, mut wins: impl FnMut(u32, u32) -> bool) -> String {
    let mut table =
        format!("# Wins in {TRIES} fair games of each deal. Made by scripts/grade-deals.");
    for number in 1..=last {
        let count = || (0..TRIES).filter(|&attempt| wins(number, attempt)).count() as u32;
        let count = list.winnable.binary_search(&number).is_ok().then(count);
        table.extend((number % 100 == 1).then_some('\n'));
        table.push(count.and_then(|count| char::from_digit(count, 16)).unwrap_or('-'));
    }
    table + "\n"
}
