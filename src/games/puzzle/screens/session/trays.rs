//! How many trays a puzzle has, and what they are called.

pub const FEWEST_TRAYS: u8 = 4;
pub const MOST_TRAYS: u8 = 12;

/// The trays' names. A name is empty until the player gives one.
pub struct Trays(Vec<String>);

impl Trays {
    /// Adds unnamed trays until there are at least `used`, keeping the total between `FEWEST_TRAYS`
    /// and `MOST_TRAYS`.
    pub fn new(mut names: Vec<String>, used: usize) -> Trays {
        let count = names.len().max(used).clamp(FEWEST_TRAYS.into(), MOST_TRAYS.into());
        names.resize(count, String::new());
        Trays(names)
    }

    pub fn count(&self) -> u8 {
        self.0.len() as u8
    }

    pub fn names(&self) -> &[String] {
        &self.0
    }

    pub fn name(&self, tray: u8) -> &str {
        self.0.get(usize::from(tray)).map_or("", String::as_str)
    }

    pub fn rename(&mut self, tray: u8, name: String) {
        if let Some(old) = self.0.get_mut(usize::from(tray)) {
            *old = name;
        }
    }

    /// Returns the new tray, if there is room for one.
    pub fn add(&mut self) -> Option<u8> {
        let tray = Some(self.count()).filter(|&count| count < MOST_TRAYS)?;
        self.0.push(String::new());
        Some(tray)
    }
}
