//! What the unit tests share.

use crate::grid::Grid;
use crate::grid::size::Size;
use fearless_simd::Level;

/// A seeded xorshift generator.
pub struct Random(u64);

impl Random {
    pub fn new(seed: u64) -> Random {
        Random(seed.wrapping_mul(0x9e37_79b9_7f4a_7c15) | 1)
    }

    pub fn create_grid(&mut self, size: Size) -> Grid {
        Grid::from_fn(size, |_, _| self.next_bool())
    }

    pub fn next_bool(&mut self) -> bool {
        self.next_word() >> 63 == 1
    }

    /// A number below `len`.
    pub fn next_index(&mut self, len: usize) -> usize {
        (self.next_word() >> 32) as usize % len
    }

    fn next_word(&mut self) -> u64 {
        self.0 ^= self.0 << 13;
        self.0 ^= self.0 >> 7;
        self.0 ^= self.0 << 17;
        self.0
    }
}

/// Each set of vector instructions that this processor has.
pub fn list_simd_levels() -> Vec<Level> {
    let best = Level::new();
    let mut levels = vec![best];
    #[cfg(target_arch = "x86_64")]
    {
        use fearless_simd::Simd;
        levels.extend(best.as_avx2().map(Simd::level));
        levels.extend(best.as_sse4_2().map(Simd::level));
    }
    levels.push(Level::baseline());
    levels
}
