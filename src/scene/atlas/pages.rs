//! Manages the atlas's pages (textures): their sizes, how many there may be, and which of their
//! texels are allocated.

use guillotiere::{SimpleAtlasAllocator, size2};

/// The size of a full page, where the GPU allows it. One page holds all the art of an ordinary
/// game.
pub const PAGE: [u32; 2] = [4096, 2048];
/// Until the atlas is first emptied, its pages have this size, or just enough more for the art that
/// they are added for. That saves GPU memory, and clearing a full page would take a tenth of the
/// start-up time.
pub const FIRST_PAGE: [u32; 2] = [2048, 1024];
/// The most texels that those first pages may add up to: 40 MiB.
const FIRST_PAGES_BUDGET: u32 = 5 * FIRST_PAGE[0] * FIRST_PAGE[1];
/// The default limit on the atlas's size: 96 MiB, at four bytes a texel.
pub const TEXEL_BUDGET: u32 = 3 * PAGE[0] * PAGE[1];
/// The most pages that the budget may allow. It leaves room for the extra pages that text may use
/// (`RESERVE`), so that every page number fits in the `u8` of `Region::page`.
const MOST_PAGES: u32 = 224;
/// When memory is short, neither the budget nor a page shrinks below this many texels.
const SMALLEST_PAGE: u32 = 512 * 512;

pub struct Pages {
    first_size: [u32; 2],
    full_size: [u32; 2],
    /// The limit on the total size of the pages, in texels. Text and controls may exceed it by up
    /// to `RESERVE`.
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

    /// Whether art of this size fits on a full page.
    pub fn takes(&self, size: [u32; 2]) -> bool {
        size[0] <= self.full_size[0] && size[1] <= self.full_size[1]
    }

    /// Whether a full atlas should be emptied rather than given another page.
    ///
    /// The atlas starts with small pages. When one more for `art` would exceed `FIRST_PAGES_BUDGET`
    /// it is emptied, and from then on has only full-size pages. It is then emptied only if it may
    /// hold stale art (images that are no longer drawn).
    pub fn should_be_emptied(&self, art: [u32; 2], has_stale_art: bool) -> bool {
        let [width, height] = self.next_size(art);
        match self.has_small_pages() {
            true => self.texels() + width * height > FIRST_PAGES_BUDGET,
            false => has_stale_art && !self.all.is_empty(),
        }
    }

    fn has_small_pages(&self) -> bool {
        self.first_size != self.full_size
    }

    /// The size of a page that is added for `art`.
    fn next_size(&self, art: [u32; 2]) -> [u32; 2] {
        let side = |axis: usize| art[axis].next_multiple_of(64).max(self.first_size[axis]);
        [0, 1].map(|axis| side(axis).min(self.full_size[axis]))
    }

    /// Finds space for `size`, and returns the page number and the position on that page. Only as
    /// many pages are tried as `budget` texels allow.
    pub fn allocate(&mut self, size: [u32; 2], budget: u32) -> Option<(u8, [u32; 2])> {
        let (allowed, size) = (self.allowed(budget), size2(size[0] as i32, size[1] as i32));
        (0..)
            .zip(self.all.iter_mut().take(allowed))
            .find_map(|(number, page)| Some((number, page.allocate(size)?.min.to_u32().to_array())))
    }

    /// Adds a page that has room for `art`. Returns false if `budget` does not allow another.
    pub fn add(&mut self, art: [u32; 2], budget: u32) -> bool {
        let is_allowed = self.all.len() < self.allowed(budget);
        if is_allowed {
            let [width, height] = self.next_size(art);
            self.all.push(SimpleAtlasAllocator::new(size2(width as i32, height as i32)));
        }
        is_allowed
    }

    /// Frees all the space. If the atlas still has its small first pages, they are
    /// dropped too, so that every page from then on is full size.
    pub fn clear(&mut self) {
        if std::mem::replace(&mut self.first_size, self.full_size) != self.full_size {
            self.all.clear();
        }
        self.all.iter_mut().for_each(SimpleAtlasAllocator::clear);
    }

    /// Drops all pages, and sets the budget to half the memory that they used, with smaller pages.
    /// Returns false, and changes nothing, if the budget would fall below `SMALLEST_PAGE`.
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

    /// How many pages fit in `budget`. Small pages are held to their own, lower budget as well.
    fn allowed(&self, budget: u32) -> usize {
        budget.div_ceil(self.first_size[0] * self.first_size[1]) as usize
    }
}
