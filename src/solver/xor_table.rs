//! A linear function over GF(2), as one table for each byte of its input.
//!
//! *Linear* means that the value for two inputs XORed is their values XORed. So the values
//! for single bits decide all others, and any value is the XOR of one look-up a byte.

use crate::grid::bitboard::toggle_cells;

/// From `BYTES` bytes, to `WORDS` words.
#[derive(Clone)]
pub struct XorTable<const BYTES: usize, const WORDS: usize>(Box<[[[u64; WORDS]; 256]; BYTES]>);

impl<const BYTES: usize, const WORDS: usize> XorTable<BYTES, WORDS> {
    /// `evaluate_bit` gives the value for the input that has only that bit set.
    pub fn new(mut evaluate_bit: impl FnMut(usize) -> [u64; WORDS]) -> Self {
        let mut tables = vec![[[0; WORDS]; 256]; BYTES];
        for (byte, table) in tables.iter_mut().enumerate() {
            for bit in 0..8 {
                let value = evaluate_bit(8 * byte + bit);
                let (without_bit, with_bit) = table.split_at_mut(1 << bit);
                for (with_bit, without_bit) in with_bit.iter_mut().zip(without_bit) {
                    *with_bit = *without_bit;
                    toggle_cells(with_bit, &value);
                }
            }
        }
        XorTable(tables.try_into().expect("a table for each byte"))
    }

    #[inline(always)]
    pub fn look_up(&self, input: &[u64]) -> [u64; WORDS] {
        let mut sum = [0; WORDS];
        for (index, table) in self.0.iter().enumerate() {
            let byte = input[index / 8].to_le_bytes()[index % 8];
            toggle_cells(&mut sum, &table[usize::from(byte)]);
        }
        sum
    }
}
