//! The atlas's pages: how large and how many they may be, and which of their texels are taken.

use guillotiere::{SimpleAtlasAllocator, size2};

/// One page holds an ordinary game whole, where the GPU allows a texture this large.
pub const PAGE: [u32; 2] = [4096, 2048];
/// The atlas starts smaller, since clearing a whole page is a tenth of the time it takes to start.
pub const FIRST_PAGE: [u32; 2] = [2048, 1024];
/// 96 MiB in all.
pub const TEXEL_BUDGET: u32 = 3 * PAGE[0] * PAGE[1];
/// With the reserve, as many as a `Region` can number.
const MOST_PAGES: u32 = 224;
/// A shortage of memory shrinks the budget and the pages no further than this.
const SMALLEST_PAGE: u32 = 512 * 512;

pub struct Pages {
    first_size: [u32; 2],
    full_size: [u32; 2],
    /// In texels.
    budget: u32,
    all: Vec<SimpleAtlasAllocator>,
}

impl Pages {
    pub fn new(max_texture_size: u32) -> Pages {
        Pages {
            first_size: FIRST_PAGE.map(|side| side.min(max_texture_size)),
            full_size: PAGE.map(|side| side.min(max_texture_size)),
            budget: TEXEL_BUDGET.min(MOST_PAGES.saturating_mul(max_texture_size.saturating_pow(2))),
            all: Vec::new(),
        }
    }

    pub fn sizes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.all.iter().map(|page| page.size().to_u32().to_array())
    }

    pub fn texels(&self) -> u32 {
        self.sizes().map(|[width, height]| width * height).sum()
    }

    pub fn budget(&self) -> u32 {
        self.budget
    }

    pub fn takes(&self, size: [u32; 2]) -> bool {
        size[0] <= self.full_size[0] && size[1] <= self.full_size[1]
    }

    /// Whether it would be better to empty them than to add one. It never is until there is a full
    /// page, and always is while the small one takes the place of a full one.
    pub fn should_be_emptied(&self, has_stale_art: bool) -> bool {
        match self.first_size == self.full_size {
            true => has_stale_art && !self.all.is_empty(),
            false => self.all.len() > 1,
        }
    }

    /// The page, and the place on it. Only as many pages are tried as `budget` pays for.
    pub fn allocate(&mut self, size: [u32; 2], budget: u32) -> Option<(u8, [u32; 2])> {
        let (allowed, size) = (self.allowed(budget), size2(size[0] as i32, size[1] as i32));
        (0..)
            .zip(self.all.iter_mut().take(allowed))
            .find_map(|(number, page)| Some((number, page.allocate(size)?.min.to_u32().to_array())))
    }

    /// Returns whether `budget` had room for it.
    pub fn add(&mut self, budget: u32) -> bool {
        let is_allowed = self.all.len() < self.allowed(budget);
        if is_allowed {
            let [width, height] =
                if self.all.is_empty() { self.first_size } else { self.full_size };
            self.all.push(SimpleAtlasAllocator::new(size2(width as i32, height as i32)));
        }
        is_allowed
    }

    /// From then on every page is a full one.
    pub fn clear(&mut self) {
        if std::mem::replace(&mut self.first_size, self.full_size) != self.full_size {
            self.all.clear();
        }
        self.all.iter_mut().for_each(SimpleAtlasAllocator::clear);
    }

    /// Goes down to half of the memory now in use, in smaller pages. Returns whether it could.
    pub fn shrink(&mut self) -> bool {
        let budget = self.budget.min(self.texels()) / 2;
        let Some([width, height]) = self.sizes().last().filter(|_| budget >= SMALLEST_PAGE) else {
            return false;
        };
        let size = match width * height >= 2 * SMALLEST_PAGE {
            true if width > height => [width / 2, height],
            true => [width, height / 2],
            false => [width, height],
        };
        *self = Pages { first_size: size, full_size: size, budget, all: Vec::new() };
        true
    }

    fn allowed(&self, budget: u32) -> usize {
        budget.div_ceil(self.full_size[0] * self.full_size[1]) as usize
    }
}
