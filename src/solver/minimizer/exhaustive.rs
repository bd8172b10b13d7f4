//! Counts the presses of every solution, for as many boards at once as a vector has lanes.

use crate::grid::Grid;
use crate::grid::bitboard::toggle_cells;
use crate::solver::answers::Answers;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

#[derive(Clone)]
pub struct ExhaustiveSearch {
    level: Level,
    word_count: usize,
    /// The words of every sum of quiet patterns, in the order of the solutions.
    sums: Vec<u64>,
}

impl ExhaustiveSearch {
    /// Past this many, the search by classes is faster.
    pub const MAX_PATTERN_COUNT: usize = 10;

    pub fn new(level: Level, quiet_patterns: &[Grid]) -> ExhaustiveSearch {
        let word_count = quiet_patterns[0].size().word_count();
        let mut sums = vec![0; word_count];
        for pattern in quiet_patterns {
            let previous_len = sums.len();
            sums.extend_from_within(..);
            for sum in sums[previous_len..].chunks_exact_mut(word_count) {
                toggle_cells(sum, pattern.as_words());
            }
        }
        ExhaustiveSearch {
            level,
            word_count,
            sums,
        }
    }

    pub fn estimate_board_cost(&self) -> usize {
        self.sums.len()
    }

    pub fn minimize_solutions(&self, answers: &mut Answers) {
        dispatch!(self.level, simd => self.minimize_unrolled(simd, answers));
    }

    /// The copies for small boards have no loop over the words.
    #[inline(always)]
    fn minimize_unrolled<S: Simd>(&self, simd: S, answers: &mut Answers) {
        let zero = S::u64s::splat(simd, 0);
        match self.word_count {
            1 => self.minimize_simd(simd, answers, &mut [zero; 1]),
            2 => self.minimize_simd(simd, answers, &mut [zero; 2]),
            word_count => self.minimize_simd(simd, answers, &mut vec![zero; word_count]),
        }
    }

    /// `word_vectors` has a vector for each word of a board, with a lane for each board.
    #[inline(always)]
    fn minimize_simd<S: Simd>(&self, simd: S, answers: &mut Answers, word_vectors: &mut [S::u64s]) {
        let (lane_count, word_count) = (S::u64s::LEN, word_vectors.len());
        let batches = answers.presses.chunks_mut(lane_count * word_count);
        for (boards, solvable) in batches.zip(answers.solvable.chunks(lane_count)) {
            if !solvable.contains(&true) {
                continue;
            }
            for (word, vector) in word_vectors.iter_mut().enumerate() {
                let get_lane_word =
                    |lane: usize| boards.get(lane * word_count + word).copied().unwrap_or(0);
                *vector = S::u64s::from_fn(simd, get_lane_word);
            }
            let best = self.find_min_keys(simd, word_vectors);
            for (presses, key) in boards.chunks_exact_mut(word_count).zip(best.as_slice()) {
                let solution = *key as usize % (1 << ExhaustiveSearch::MAX_PATTERN_COUNT);
                toggle_cells(presses, &self.sums[solution * word_count..]);
            }
        }
    }

    /// The lowest key of each lane. A key is a count of presses, then a solution's number.
    #[inline(always)]
    fn find_min_keys<S: Simd>(&self, simd: S, word_vectors: &[S::u64s]) -> S::u64s {
        // Keys fit 32 bits, for which more processors have a minimum than for 64.
        let mut best = S::u32s::splat(simd, u32::MAX);
        let mut solution = S::u64s::splat(simd, 0);
        for sum in self.sums.chunks_exact(word_vectors.len()) {
            let mut count = S::u64s::splat(simd, 0);
            for (presses, &flips) in word_vectors.iter().zip(sum) {
                count += (*presses ^ flips).count_ones();
            }
            let key = (count << ExhaustiveSearch::MAX_PATTERN_COUNT as u32) | solution;
            best = best.min(key.bitcast::<S::u32s>());
            solution += 1;
        }
        best.bitcast()
    }
}
