//! The parser's output: every board of an input, at one bit for each cell.

pub mod bit_vector;
pub mod periodic_vec;

use crate::grid::Grid;
use crate::grid::size::{Size, WORD_BITS, mask_low_bits};
use bit_vector::BitVector;
use fearless_simd::{Level, dispatch};
use periodic_vec::{Cursor, PeriodicVec};
use std::iter;

/// The entries in the cache of board costs, which is indexed by the column count.
const COST_CACHE_LEN: usize = 16;

/// Consecutive boards of one size, relative to the run before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BoardRun {
    pub size: Size,
    pub board_count: usize,
    /// The cells before the run that belong to no board: the digits of a count such as `10`.
    pub skipped_cell_count: usize,
    /// Whether the numbering restarts at 1.
    pub starts_group: bool,
}

/// Consecutive boards of one size with consecutive numbers, at an absolute position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub size: Size,
    pub board_count: usize,
    pub first_cell: usize,
    pub first_number: u64,
}

/// Validated boards, in input order. As an iterator, it gives each with its number.
#[derive(Clone, Debug)]
pub struct Boards {
    cells: BitVector,
    runs: PeriodicVec<BoardRun>,
    /// The first board that the iterator has not returned.
    start: SpanCursor,
}

impl Boards {
    pub(crate) fn new(cells: BitVector, runs: PeriodicVec<BoardRun>) -> Boards {
        let start = SpanCursor {
            run_cursor: Cursor::default(),
            remainder: Span {
                size: Size::JUDGE,
                board_count: 0,
                first_cell: 0,
                first_number: 1,
            },
        };
        Boards { cells, runs, start }
    }

    /// Numbers the boards from `first_number`, up to the first count.
    pub fn with_first_number(mut self, first_number: u64) -> Boards {
        self.start.remainder.first_number = first_number;
        self
    }

    /// The number of boards.
    pub fn board_count(&self) -> u64 {
        self.spans(usize::MAX)
            .map(|span| span.board_count as u64)
            .sum()
    }

    /// The lights of each board. It skips boards without unpacking them.
    pub fn grids(&self) -> impl Iterator<Item = Grid> + Clone {
        Grids {
            boards: self,
            cursor: self.start.clone(),
        }
    }

    /// Splits the boards into spans of at most `max_board_count`.
    pub(crate) fn spans(&self, max_board_count: usize) -> impl Iterator<Item = Span> {
        let mut cursor = self.start.clone();
        iter::from_fn(move || cursor.next_span(&self.runs, |_, _| max_board_count))
    }

    /// Splits the boards into chunks that each cost about `chunk_cost`, or hold one board.
    pub(crate) fn chunks(
        &self,
        chunk_cost: usize,
        estimate_board_cost: impl Fn(Size) -> usize,
    ) -> impl Iterator<Item = Vec<Span>> {
        let mut cursor = self.start.clone();
        // The calling thread alone makes the chunks, and sizes may alternate from board to board.
        let mut costs: [Option<(Size, usize)>; COST_CACHE_LEN] = [None; COST_CACHE_LEN];
        let mut get_cost = move |size: Size| match &mut costs[size.cols() % COST_CACHE_LEN] {
            Some((cached_size, cost)) if *cached_size == size => *cost,
            entry => entry.insert((size, estimate_board_cost(size))).1,
        };
        // Consecutive chunks have about as many spans, so this avoids reallocation.
        let mut previous_span_count = 0;
        iter::from_fn(move || {
            let mut spans = Vec::with_capacity(previous_span_count);
            let mut budget = chunk_cost;
            while budget > 0
                && let Some(span) = cursor.next_span(&self.runs, |size, available_count| {
                    let cost = get_cost(size);
                    // Testing first avoids a division for each group of a file of small ones.
                    if available_count.saturating_mul(cost) <= budget {
                        available_count
                    } else {
                        budget.div_ceil(cost)
                    }
                })
            {
                budget =
                    budget.saturating_sub(span.board_count.saturating_mul(get_cost(span.size)));
                spans.push(span);
            }
            previous_span_count = spans.len();
            (!spans.is_empty()).then_some(spans)
        })
    }

    /// Every size at least once.
    pub(crate) fn sizes(&self) -> impl Iterator<Item = Size> {
        self.runs.patterns().iter().map(|run| run.size)
    }

    /// Writes the boards of `spans`, which have one size, in the word layout of that size.
    pub(crate) fn unpack_spans(&self, spans: &[Span], words: &mut Vec<u64>) {
        let size = spans[0].size;
        let board_count: usize = spans.iter().map(|span| span.board_count).sum();
        words.resize(board_count * size.word_count(), 0);
        // This uses no vectors, but newer processors have faster shifts.
        dispatch!(Level::new(), _ => {
            let mut remaining_words = &mut words[..];
            for span in spans {
                let (span_words, rest) =
                    remaining_words.split_at_mut(span.board_count * size.word_count());
                self.unpack_boards(size, span.first_cell, span_words);
                remaining_words = rest;
            }
        });
    }

    /// The first board of `span`.
    fn unpack_grid(&self, span: Span) -> Grid {
        let mut words = vec![0; span.size.word_count()];
        self.unpack_boards(span.size, span.first_cell, &mut words);
        Grid::from_words(span.size, words)
    }

    #[inline(always)]
    fn unpack_boards(&self, size: Size, mut cell_index: usize, words: &mut [u64]) {
        if size.word_count() == 1 {
            let mut words = words;
            // Two small boards take one read, which halves the cost at 5x5 and 5x6.
            if 2 * size.cells() <= WORD_BITS {
                let (pairs, remainder) = words.as_chunks_mut();
                for pair in pairs {
                    let bits = self.cells.get_bits(cell_index, 2 * size.cells());
                    *pair = [bits & mask_low_bits(size.cells()), bits >> size.cells()];
                    cell_index += 2 * size.cells();
                }
                words = remainder;
            }
            for word in words {
                *word = self.cells.get_bits(cell_index, size.cells());
                cell_index += size.cells();
            }
            return;
        }
        for board in words.chunks_exact_mut(size.word_count()) {
            let end = cell_index + size.cells();
            for word in board {
                let cell_count = size.cells_per_word().min(end - cell_index);
                *word = self.cells.get_bits(cell_index, cell_count);
                cell_index += cell_count;
            }
        }
    }
}

impl Iterator for Boards {
    type Item = (u64, Grid);

    fn next(&mut self) -> Option<(u64, Grid)> {
        let span = self.start.next_span(&self.runs, |_, _| 1)?;
        Some((span.first_number, self.unpack_grid(span)))
    }

    fn nth(&mut self, skip_count: usize) -> Option<(u64, Grid)> {
        self.start.skip_boards(&self.runs, skip_count)?;
        self.next()
    }
}

/// The iterator of [`Boards::grids`].
#[derive(Clone)]
struct Grids<'a> {
    boards: &'a Boards,
    cursor: SpanCursor,
}

impl Iterator for Grids<'_> {
    type Item = Grid;

    fn next(&mut self) -> Option<Grid> {
        let span = self.cursor.next_span(&self.boards.runs, |_, _| 1)?;
        Some(self.boards.unpack_grid(span))
    }

    fn nth(&mut self, skip_count: usize) -> Option<Grid> {
        self.cursor.skip_boards(&self.boards.runs, skip_count)?;
        self.next()
    }
}

/// A position in [`Boards`].
#[derive(Clone, Debug)]
struct SpanCursor {
    run_cursor: Cursor,
    /// The part of the current run that has not been returned.
    remainder: Span,
}

impl SpanCursor {
    /// `None` if there are fewer boards.
    fn skip_boards(&mut self, runs: &PeriodicVec<BoardRun>, mut board_count: usize) -> Option<()> {
        while board_count > 0 {
            board_count -= self.next_span(runs, |_, _| board_count)?.board_count;
        }
        Some(())
    }

    /// The next boards: at most `get_max_count(size, available_count)`, which must be positive.
    #[inline(always)]
    fn next_span(
        &mut self,
        runs: &PeriodicVec<BoardRun>,
        get_max_count: impl FnOnce(Size, usize) -> usize,
    ) -> Option<Span> {
        let remainder = &mut self.remainder;
        if remainder.board_count == 0 {
            let run = runs.read_next(&mut self.run_cursor)?;
            remainder.size = run.size;
            remainder.board_count = run.board_count;
            remainder.first_cell += run.skipped_cell_count;
            if run.starts_group {
                remainder.first_number = 1;
            }
        }
        let board_count = remainder
            .board_count
            .min(get_max_count(remainder.size, remainder.board_count));
        let span = Span {
            board_count,
            ..*remainder
        };
        remainder.board_count -= board_count;
        remainder.first_cell += board_count * span.size.cells();
        remainder.first_number += board_count as u64;
        Some(span)
    }
}
