//! The cells of an input, which pass 1 cannot read back unnoticed.
//!
//! A fast path repeats the effect that a text had on pass 1 for texts with other cell values.
//! That is right only if no decision depended on those values. So every read is counted, and a
//! text during which the count grows is never repeated.

use crate::boards::bit_vector::BitVector;
use crate::error::Error;
use std::cell::Cell;

#[derive(Clone, Debug, Default)]
pub struct Cells {
    bits: BitVector,
    dependence_count: Cell<u64>,
}

impl Cells {
    /// The only way to see the values.
    #[inline]
    pub fn read_values(&self) -> &BitVector {
        self.count_dependence();
        &self.bits
    }

    /// Counts a decision that other cell values could have changed.
    #[inline]
    pub fn count_dependence(&self) {
        self.dependence_count.update(|count| count + 1);
    }

    pub fn dependence_count(&self) -> u64 {
        self.dependence_count.get()
    }

    pub fn len(&self) -> usize {
        self.bits.len()
    }

    /// Allocates for `cell_count` more cells.
    #[inline]
    pub fn reserve(&mut self, cell_count: usize) -> Result<(), Error> {
        let result = self.bits.try_reserve(cell_count);
        result.map_err(Error::from_allocation)
    }

    /// See [`BitVector::push_bits`].
    #[inline(always)]
    pub fn push_bits(&mut self, bits: u64, cell_count: usize) {
        self.bits.push_bits(bits, cell_count);
    }

    /// See [`BitVector::push_units`].
    pub fn push_units(&mut self, words: &mut [u64], unit_cell_count: usize) {
        self.bits.push_units(words, unit_cell_count);
    }

    pub fn append(&mut self, other: &BitVector) {
        self.bits.append(other);
    }

    /// Removes and returns the first `cell_count` cells.
    pub fn split_off_front(&mut self, cell_count: usize) -> BitVector {
        self.count_dependence();
        self.bits.split_off_front(cell_count)
    }
}
