//! A growable sequence of bits, which holds every cell of an input in reading order.

use crate::grid::size::{WORD_BITS, mask_low_bits};
use std::collections::TryReserveError;
use std::hint::select_unpredictable;
use std::mem;
use std::ops::Range;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BitVector {
    full_words: Vec<u64>,
    /// The bits after `full_words`, with zeros above them.
    last_word: u64,
    len: usize,
}

impl BitVector {
    pub fn len(&self) -> usize {
        self.len
    }

    pub fn clear(&mut self) {
        self.full_words.clear();
        self.last_word = 0;
        self.len = 0;
    }

    /// Allocates for `bit_count` more bits, so that appending them cannot abort the process.
    #[inline]
    pub fn try_reserve(&mut self, bit_count: usize) -> Result<(), TryReserveError> {
        self.full_words.try_reserve(bit_count / WORD_BITS + 1)
    }

    /// Appends the lowest `bit_count` bits of `bits`, whose other bits must be zero.
    #[inline(always)]
    pub fn push_bits(&mut self, bits: u64, bit_count: usize) {
        let used_count = self.len % WORD_BITS;
        self.last_word |= bits << used_count;
        self.len += bit_count;
        if used_count + bit_count >= WORD_BITS {
            self.full_words.push(self.last_word);
            self.last_word = shift_out_low_bits(bits, used_count);
        }
    }

    /// Appends units of `bit_count` bits each. In `words`, each unit starts a new word.
    /// They are packed in place, which overwrites `words`.
    pub fn push_units(&mut self, words: &mut [u64], bit_count: usize) {
        let word_count = bit_count.div_ceil(WORD_BITS);
        let last_bit_count = bit_count - (word_count - 1) * WORD_BITS;
        let mut used_count = self.len % WORD_BITS;
        let mut last_word = self.last_word;
        let mut full_count = 0;
        let mut remaining_in_unit = word_count;
        for index in 0..words.len() {
            let bits = words[index];
            last_word |= bits << used_count;
            // The `min` changes nothing, but removes a bounds check.
            words[full_count.min(index)] = last_word;
            let overflow = shift_out_low_bits(bits, used_count);
            remaining_in_unit -= 1;
            if remaining_in_unit == 0 {
                remaining_in_unit = word_count;
                used_count += last_bit_count;
            } else {
                used_count += WORD_BITS;
            }
            let is_full = used_count >= WORD_BITS;
            last_word = select_unpredictable(is_full, overflow, last_word);
            full_count += usize::from(is_full);
            used_count %= WORD_BITS;
        }
        self.full_words.extend_from_slice(&words[..full_count]);
        self.last_word = last_word;
        self.len += words.len() / word_count * bit_count;
    }

    pub fn append(&mut self, other: &BitVector) {
        if let Some(&first_word) = other.full_words.first() {
            let used_count = self.len % WORD_BITS;
            self.push_bits(first_word, WORD_BITS);
            // Each word depends only on `other`, so this loop is vectorized.
            let pairs = other.full_words.array_windows();
            self.full_words.extend(pairs.map(|&[previous, word]| {
                shift_out_low_bits(previous, used_count) | (word << used_count)
            }));
            let last_index = other.full_words.len() - 1;
            self.last_word = shift_out_low_bits(other.full_words[last_index], used_count);
            self.len += last_index * WORD_BITS;
        }
        self.push_bits(other.last_word, other.len % WORD_BITS);
    }

    /// The `bit_count` bits from index `start`, at most 64.
    #[inline(always)]
    pub fn get_bits(&self, start: usize, bit_count: usize) -> u64 {
        let word_index = start / WORD_BITS;
        let [low, high] = match self.full_words.get(word_index..word_index + 2) {
            Some(&[low, high]) => [low, high],
            _ => [self.get_word(word_index), self.last_word],
        };
        let pair = (u128::from(high) << WORD_BITS) | u128::from(low);
        (pair >> (start % WORD_BITS)) as u64 & mask_low_bits(bit_count)
    }

    #[inline(always)]
    fn get_word(&self, word_index: usize) -> u64 {
        *self.full_words.get(word_index).unwrap_or(&self.last_word)
    }

    /// The bits in `range`, 64 at a time, each with its bit count.
    fn words(&self, range: Range<usize>) -> impl Iterator<Item = (u64, usize)> {
        let end = range.end;
        range.step_by(WORD_BITS).map(move |start| {
            let bit_count = WORD_BITS.min(end - start);
            (self.get_bits(start, bit_count), bit_count)
        })
    }

    pub fn are_all_set(&self, range: Range<usize>) -> bool {
        self.words(range)
            .all(|(bits, bit_count)| bits == mask_low_bits(bit_count))
    }

    /// Removes and returns the first `bit_count` bits.
    pub fn split_off_front(&mut self, bit_count: usize) -> BitVector {
        let mut back = BitVector::default();
        for (bits, count) in self.words(bit_count..self.len) {
            back.push_bits(bits, count);
        }
        let mut front = mem::replace(self, back);
        front.last_word = front.get_word(bit_count / WORD_BITS);
        front.last_word &= mask_low_bits(bit_count % WORD_BITS);
        front.full_words.truncate(bit_count / WORD_BITS);
        front.len = bit_count;
        front
    }
}

/// The bits of `word` that overflow when it is appended after `used_count` bits.
#[inline(always)]
fn shift_out_low_bits(word: u64, used_count: usize) -> u64 {
    // Two shifts, because one shift by 64 would overflow.
    (word >> 1) >> (WORD_BITS - 1 - used_count)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::test_support::Random;

    fn collect_bits(bits: &[bool]) -> BitVector {
        let mut vector = BitVector::default();
        for &bit in bits {
            vector.push_bits(bit.into(), 1);
        }
        vector
    }

    #[test]
    fn append_split_and_get_agree_with_a_slice_at_every_offset() {
        let mut random = Random::new(1);
        let bits: Vec<bool> = (0..330).map(|_| random.next_bool()).collect();
        let whole = collect_bits(&bits);
        for index in 0..=bits.len() {
            let front = collect_bits(&bits[..index]);
            let back = collect_bits(&bits[index..]);

            let mut joined = front.clone();
            joined.append(&back);
            assert_eq!(joined, whole);

            assert_eq!(joined.split_off_front(index), front);
            assert_eq!(joined, back);

            let window = &bits[index..bits.len().min(index + 64)];
            let expected = (0..).zip(window).map(|(n, &bit)| u64::from(bit) << n).sum();
            assert_eq!(whole.get_bits(index, window.len()), expected);
        }
    }
}
