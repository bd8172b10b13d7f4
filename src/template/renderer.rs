//! Writes boards as grids of `0` and `1`.

use super::segments::{
    SIMD_PADDING_BYTES, SegmentOffset, SegmentSpan, VectorBytes, run_unrolled, split_segments,
};
use crate::grid::size::Size;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use std::num::NonZero;

/// The text of a grid in which every cell is `digit`.
pub fn format_uniform_grid(size: Size, is_packed: bool, digit: &str) -> Vec<u8> {
    let cell_separator = if is_packed { "" } else { " " };
    let row = vec![digit; size.cols()].join(cell_separator) + "\n";
    row.repeat(size.rows()).into_bytes()
}

#[derive(Clone, Copy)]
pub struct RendererSegment {
    /// Each byte of the all-off text plus 1, which is subtracted again unless a cell is on.
    incremented_text: VectorBytes,
    /// In the lane of each cell, which byte of the word holds it, and which bit of that.
    byte_indices: VectorBytes,
    bit_masks: VectorBytes,
    offset: SegmentOffset,
}

pub struct GridRenderer {
    level: Level,
    segments: Vec<RendererSegment>,
    // These narrow types remove bounds checks from the hot loop.
    word_count: NonZero<usize>,
    text_len: u32,
}

impl GridRenderer {
    pub fn new(level: Level, size: Size, is_packed: bool) -> GridRenderer {
        let all_off_text = format_uniform_grid(size, is_packed, "0");
        let cells: Vec<usize> = (0..all_off_text.len())
            .filter(|&position| all_off_text[position] == b'0')
            .collect();
        let incremented_text: Vec<u8> = all_off_text.iter().map(|byte| byte + 1).collect();
        let create_segment = |span: SegmentSpan| {
            let mut segment = RendererSegment {
                incremented_text: VectorBytes::from_prefix(&incremented_text[span.bytes.clone()]),
                byte_indices: VectorBytes::ZERO,
                bit_masks: VectorBytes::ZERO,
                offset: span.offset(),
            };
            for (bit, position) in (span.first_bit..).zip(span.cells) {
                segment.byte_indices.0[position - span.bytes.start] = (bit / 8) as u8;
                segment.bit_masks.0[position - span.bytes.start] = 1 << (bit % 8);
            }
            segment
        };
        let spans = split_segments(level, all_off_text.len(), &cells, size.cells_per_word());
        GridRenderer {
            level,
            segments: spans.into_iter().map(create_segment).collect(),
            word_count: NonZero::new(size.word_count()).expect("a board has a cell"),
            text_len: all_off_text.len() as u32,
        }
    }

    /// The length of one board's text.
    pub fn text_len(&self) -> usize {
        self.text_len as usize
    }

    /// The words of one board.
    pub fn word_count(&self) -> usize {
        self.word_count.get()
    }

    pub fn segments(&self) -> &[RendererSegment] {
        &self.segments
    }

    pub fn level(&self) -> Level {
        self.level
    }

    /// Writes `boards` in `text`, which needs padding, each `stride` bytes after the last.
    pub fn render_grids(&self, boards: &[u64], stride: usize, text: &mut [u8]) {
        let (text_len, word_count) = (self.text_len(), self.word_count());
        dispatch!(self.level, simd => run_unrolled(
            &self.segments,
            #[inline(always)]
            |segments| {
                let mut offset = 0;
                for board in boards.chunks_exact(word_count) {
                    let grid = &mut text[offset..][..text_len + SIMD_PADDING_BYTES];
                    GridRenderer::render_grid(simd, segments, board, grid);
                    offset += stride;
                }
            },
        ))
    }

    /// Writes `board` at the start of `text`. The segments must be for the level of `simd`.
    #[inline(always)]
    pub fn render_grid<S: Simd>(
        simd: S,
        segments: &[RendererSegment],
        board: &[u64],
        text: &mut [u8],
    ) {
        for segment in segments {
            let word = board[segment.offset.word_index(board)];
            let copies: S::u8s = S::u64s::splat(simd, word.to_le()).bitcast();
            let bytes = copies.swizzle_dyn_within_blocks(segment.byte_indices.load_vector(simd));
            let is_off = (bytes & segment.bit_masks.load_vector(simd)).simd_eq(0);
            let decrements = is_off.select(S::u8s::splat(simd, u8::MAX), S::u8s::splat(simd, 0));
            let digits = segment.incremented_text.load_vector(simd) + decrements;
            let range = segment.offset.byte_range::<S>(text);
            digits.store_slice(&mut text[range]);
        }
    }
}
