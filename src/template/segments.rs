//! Splits a template into segments, each of which fits one vector.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use std::ops::Range;

/// The bytes in the widest vector.
pub const SIMD_PADDING_BYTES: usize = 64;

/// A vector's bytes, of which narrower vectors use the first.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct VectorBytes(pub [u8; SIMD_PADDING_BYTES]);

impl VectorBytes {
    pub const ZERO: VectorBytes = VectorBytes([0; SIMD_PADDING_BYTES]);

    pub fn from_prefix(bytes: &[u8]) -> VectorBytes {
        let mut lanes = VectorBytes::ZERO;
        lanes.0[..bytes.len()].copy_from_slice(bytes);
        lanes
    }

    #[inline(always)]
    pub fn load_vector<S: Simd>(&self, simd: S) -> S::u8s {
        S::u8s::from_slice(simd, &self.0[..S::u8s::LEN])
    }
}

/// The part of the text that one segment covers.
pub struct SegmentSpan<'a> {
    pub bytes: Range<usize>,
    /// The byte offsets of its cells in the text.
    pub cells: &'a [usize],
    /// The index of the word that holds its cells, and the bit index of the first.
    pub word: usize,
    pub first_bit: usize,
}

impl SegmentSpan<'_> {
    pub fn offset(&self) -> SegmentOffset {
        SegmentOffset {
            start: self.bytes.start,
            word: self.word,
        }
    }
}

/// The position of a segment in the text and in the words. Each `min` changes nothing, but
/// shows the compiler that no bounds check is needed.
#[derive(Clone, Copy)]
pub struct SegmentOffset {
    start: usize,
    word: usize,
}

impl SegmentOffset {
    /// The range of its vector in `text`, which is one template's length plus padding.
    #[inline(always)]
    pub fn byte_range<S: Simd>(self, text: &[u8]) -> Range<usize> {
        let start = self.start.min(text.len() - SIMD_PADDING_BYTES);
        start..start + S::u8s::LEN
    }

    /// The index of its word in `board`.
    #[inline(always)]
    pub fn word_index(self, board: &[u64]) -> usize {
        self.word.min(board.len() - 1)
    }
}

/// The bytes in a vector at `level`.
pub fn get_lane_count(level: Level) -> usize {
    fn get_vector_len<S: Simd>(_: S) -> usize {
        S::u8s::LEN
    }
    dispatch!(level, simd => get_vector_len(simd))
}

/// Splits `text_len` bytes, which have a cell at each offset in `cells`.
pub fn split_segments(
    level: Level,
    text_len: usize,
    cells: &[usize],
    cells_per_word: usize,
) -> Vec<SegmentSpan<'_>> {
    let lane_count = get_lane_count(level);
    let mut spans = Vec::new();
    let mut start = 0;
    for (word, word_cells) in cells.chunks(cells_per_word).enumerate() {
        let next_word = cells.get((word + 1) * cells_per_word);
        let word_end = next_word.copied().unwrap_or(text_len);
        while start < word_end {
            let end = word_end.min(start + lane_count);
            let count_cells_before =
                |limit| word_cells.partition_point(|&position| position < limit);
            spans.push(SegmentSpan {
                bytes: start..end,
                cells: &word_cells[count_cells_before(start)..count_cells_before(end)],
                word,
                first_bit: count_cells_before(start),
            });
            start = end;
        }
    }
    spans
}

/// Runs `function`, which must be `#[inline(always)]`. For up to four segments it runs a
/// copy that has no loop over them, and keeps them in registers.
#[inline(always)]
pub fn run_unrolled<B: Copy, T>(segments: &[B], function: impl FnOnce(&[B]) -> T) -> T {
    match *segments {
        [a] => function(&[a]),
        [a, b] => function(&[a, b]),
        [a, b, c] => function(&[a, b, c]),
        [a, b, c, d] => function(&[a, b, c, d]),
        _ => function(segments),
    }
}
