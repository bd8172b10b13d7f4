//! Extracts the cells of text that equals a template in every other byte.

use super::renderer::format_uniform_grid;
use super::segments::{
    SIMD_PADDING_BYTES, SegmentOffset, SegmentSpan, VectorBytes, get_lane_count, run_unrolled,
    split_segments,
};
use crate::grid::size::{Size, WORD_BITS, mask_low_bits};
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};
use std::num::NonZero;

/// AVX2 moves bytes in one instruction only within each half of a vector.
const HALF_LANE_COUNT: usize = 16;

#[derive(Clone, Copy)]
struct Segment {
    all_off_text: VectorBytes,
    all_on_text: VectorBytes,
    /// All ones in the lanes that belong to this segment.
    lane_mask: VectorBytes,
    /// The swizzle that gathers the cells, in order.
    cell_lanes: VectorBytes,
    /// A bit for the lane of each gathered cell.
    cell_mask: u64,
    /// The bits of the word that earlier segments have given.
    earlier_bit_mask: u64,
    /// From the lane of the first cell to its bit in the word.
    rotation: u32,
    offset: SegmentOffset,
}

pub struct TemplateMatcher {
    level: Level,
    segments: Vec<Segment>,
    // These narrow types remove bounds checks from the hot loop.
    word_count: NonZero<usize>,
    text_len: u32,
}

impl TemplateMatcher {
    /// From the text with every cell off and with every cell on. `None` unless they differ in
    /// exactly one byte for each of `cell_count` cells.
    pub fn new(
        level: Level,
        all_off_text: &[u8],
        all_on_text: &[u8],
        cell_count: usize,
        cells_per_word: usize,
    ) -> Option<TemplateMatcher> {
        let len = all_off_text.len();
        if all_on_text.len() != len {
            return None;
        }
        let cells: Vec<usize> = (0..len)
            .filter(|&position| all_off_text[position] != all_on_text[position])
            .collect();
        if cells.len() != cell_count {
            return None;
        }
        let create_segment = |span: SegmentSpan| {
            let start = span.bytes.start;
            let lanes = span.cells.iter().map(|position| (position - start) as u8);
            let (cell_lanes, first_lane) = arrange_cell_lanes(get_lane_count(level), lanes);
            Segment {
                all_off_text: VectorBytes::from_prefix(&all_off_text[span.bytes.clone()]),
                all_on_text: VectorBytes::from_prefix(&all_on_text[span.bytes.clone()]),
                lane_mask: VectorBytes::from_prefix(
                    &[u8::MAX; SIMD_PADDING_BYTES][..span.bytes.len()],
                ),
                cell_lanes: VectorBytes::from_prefix(&cell_lanes),
                cell_mask: mask_low_bits(span.cells.len()) << first_lane,
                earlier_bit_mask: mask_low_bits(span.first_bit),
                rotation: ((span.first_bit + WORD_BITS - first_lane) % WORD_BITS) as u32,
                offset: span.offset(),
            }
        };
        let spans = split_segments(level, len, &cells, cells_per_word);
        Some(TemplateMatcher {
            level,
            segments: spans.into_iter().map(create_segment).collect(),
            word_count: NonZero::new(cell_count.div_ceil(cells_per_word))?,
            text_len: len.try_into().ok()?,
        })
    }

    /// A matcher for one grid as [`GridRenderer`](super::GridRenderer) writes it.
    pub fn from_grid_layout(level: Level, size: Size, is_packed: bool) -> TemplateMatcher {
        let [all_off_text, all_on_text] =
            ["0", "1"].map(|digit| format_uniform_grid(size, is_packed, digit));
        TemplateMatcher::new(
            level,
            &all_off_text,
            &all_on_text,
            size.cells(),
            size.cells_per_word(),
        )
        .expect("one byte for each cell")
    }

    pub fn text_len(&self) -> usize {
        self.text_len as usize
    }

    /// Fills `boards` from repeats of the template at the start of `text`, and returns their
    /// number. The last [`SIMD_PADDING_BYTES`] bytes of `text` are not part of it.
    #[inline]
    pub fn match_text(&self, text: &[u8], boards: &mut [u64]) -> usize {
        // The copy for one word stores it once, rather than after each segment.
        dispatch!(self.level, simd => match self.word_count.get() {
            1 => self.match_text_simd(simd, 1, text, boards),
            word_count => self.match_text_simd(simd, word_count, text, boards),
        })
    }

    #[inline(always)]
    fn match_text_simd<S: Simd>(
        &self,
        simd: S,
        word_count: usize,
        mut text: &[u8],
        boards: &mut [u64],
    ) -> usize {
        let text_len = self.text_len();
        run_unrolled(
            &self.segments,
            #[inline(always)]
            move |segments| {
                let mut boards = boards;
                let mut match_count = 0;
                while let Some(board) = boards.split_off_mut(..word_count)
                    && let Some(board_text) = text.get(..text_len + SIMD_PADDING_BYTES)
                    && match_once(simd, segments, board_text, board)
                {
                    text = &text[text_len..];
                    match_count += 1;
                }
                match_count
            },
        )
    }
}

/// The swizzle that makes the cells in `lanes` adjacent, and the lane where they then start.
fn arrange_cell_lanes(
    lane_count: usize,
    lanes: impl Iterator<Item = u8> + Clone,
) -> (Vec<u8>, usize) {
    if lane_count != 2 * HALF_LANE_COUNT {
        return (lanes.collect(), 0);
    }
    // The cells of the two halves meet in the middle, so that none changes its half.
    let low_count = lanes
        .clone()
        .filter(|&lane| usize::from(lane) < HALF_LANE_COUNT)
        .count();
    let first_lane = HALF_LANE_COUNT - low_count;
    let mut indices = vec![0; first_lane];
    indices.extend(lanes.map(|lane| lane % HALF_LANE_COUNT as u8));
    (indices, first_lane)
}

#[inline(always)]
fn match_once<S: Simd>(simd: S, segments: &[Segment], text: &[u8], board: &mut [u64]) -> bool {
    let zero = S::u8s::splat(simd, 0);
    let mut mismatch_mask = zero;
    let mut word = 0;
    for segment in segments {
        let bytes = S::u8s::from_slice(simd, &text[segment.offset.byte_range::<S>(text)]);
        let off_difference = bytes ^ segment.all_off_text.load_vector(simd);
        let on_difference = bytes ^ segment.all_on_text.load_vector(simd);
        mismatch_mask |= off_difference.min(on_difference) & segment.lane_mask.load_vector(simd);

        let cell_lanes = segment.cell_lanes.load_vector(simd);
        let cells = if S::u8s::LEN == 2 * HALF_LANE_COUNT {
            on_difference.swizzle_dyn_within_blocks(cell_lanes)
        } else {
            on_difference.swizzle_dyn(cell_lanes)
        };
        let lights = cells.simd_eq(zero).to_bitmask() & segment.cell_mask;
        word = (word & segment.earlier_bit_mask) | lights.rotate_left(segment.rotation);
        board[segment.offset.word_index(board)] = word;
    }
    mismatch_mask.simd_eq(zero).all_true()
}
