//! Operations on a board as its bare words, for the loops that handle millions of them.

use super::size::{Size, WORD_BITS, mask_low_bits};

/// The number of lights, or of presses.
#[inline]
pub fn count_cells(board: &[u64]) -> u32 {
    board.iter().map(|word| word.count_ones()).sum()
}

/// Toggles in `board` the cells of `other`.
#[inline]
pub fn toggle_cells(board: &mut [u64], other: &[u64]) {
    for (word, other) in board.iter_mut().zip(other) {
        *word ^= other;
    }
}

/// Whether the boards have an odd number of cells in common.
#[inline]
pub fn has_odd_overlap(a: &[u64], b: &[u64]) -> bool {
    let common = a.iter().zip(b).fold(0, |sum, (a, b)| sum ^ (a & b));
    common.count_ones() % 2 == 1
}

/// The press rule for boards of one size, applied to all the rows of a word at once.
pub struct PressRule {
    size: Size,
    /// The cells of a word that have a neighbor to their right.
    right_neighbor_mask: u64,
}

impl PressRule {
    pub fn new(size: Size) -> PressRule {
        let rows = (0..size.rows_per_word()).map(|row| row * size.cols());
        let right_neighbor_mask = rows
            .map(|start| mask_low_bits(size.cols() - 1) << start)
            .sum();
        PressRule {
            size,
            right_neighbor_mask,
        }
    }

    /// Writes the lights that `presses` toggle. Bits beyond the board's cells are ignored.
    #[inline(always)]
    pub fn apply_presses(&self, presses: &[u64], lights: &mut [u64]) {
        let (column_count, cells_per_word) = (self.size.cols(), self.size.cells_per_word());
        let get_cell_mask = |index: usize| {
            u64::MAX >> (WORD_BITS - cells_per_word.min(self.size.cells() - index * cells_per_word))
        };
        let get_word = |index: usize| {
            presses
                .get(index)
                .map_or(0, |word| word & get_cell_mask(index))
        };
        let last_row_shift = cells_per_word - column_count;
        let mut previous = 0;
        let mut current = get_word(0);
        for (index, light_word) in lights.iter_mut().enumerate() {
            let next = get_word(index + 1);
            let from_above =
                current.unbounded_shl(column_count as u32) | (previous >> last_row_shift);
            let from_below = current.unbounded_shr(column_count as u32) | (next << last_row_shift);
            let from_beside = ((current & self.right_neighbor_mask) << 1)
                ^ ((current >> 1) & self.right_neighbor_mask);
            *light_word = (current ^ from_above ^ from_below ^ from_beside) & get_cell_mask(index);
            previous = current;
            current = next;
        }
    }
}
