//! Scores many solutions at once, by a Walsh-Hadamard transform.
//!
//! A solution's *cost* is its pressed cells less its unpressed ones. A cell's *cover* has a
//! bit for each quiet pattern that holds it, so solution `s` flips the cell when `s & cover`
//! has odd parity. Cells with one cover always flip together, and make one *term*, whose
//! *weight* is their cost in solution 0. Then
//!
//! ```text
//! cost(s) = sum over the terms of  weight * (-1)^parity(s & cover)
//! ```
//!
//! which is the transform of the weights. With at most 4096 cells, it fits an `i16`.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch};

/// The lanes of the widest vector.
const LANE_COUNT: usize = 32;
/// Costs are computed 2 to this power at a time, in the second-level cache. Each tile adds
/// every term once, which would take most of the time in a smaller one.
const TILE_BITS: usize = 16;
/// A pass over a tile combines this many vectors at a time, which fit the registers.
const RADIX: usize = 8;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct CostVector([i16; LANE_COUNT]);

impl CostVector {
    /// Loads the processor's own vector width, from lane `offset`.
    #[inline(always)]
    fn load_part<S: Simd>(&self, simd: S, offset: usize) -> S::i16s {
        S::i16s::from_slice(simd, &self.0[offset..][..S::i16s::LEN])
    }

    #[inline(always)]
    fn store_part<S: Simd>(&mut self, part: S::i16s, offset: usize) {
        part.store_slice(&mut self.0[offset..][..S::i16s::LEN]);
    }
}

/// Row `r` is the transform, within one vector, of a weight of 1 in lane `r`.
static HADAMARD_ROWS: [CostVector; LANE_COUNT] = {
    let mut rows = [CostVector([0; LANE_COUNT]); LANE_COUNT];
    let mut index = 0;
    while index < LANE_COUNT * LANE_COUNT {
        let (row, lane) = (index / LANE_COUNT, index % LANE_COUNT);
        rows[row].0[lane] = get_parity_sign((row & lane) as u64);
        index += 1;
    }
    rows
};

#[inline(always)]
const fn get_parity_sign(bits: u64) -> i16 {
    1 - 2 * (bits.count_ones() % 2) as i16
}

/// The costs of one tile of solutions.
#[derive(Default)]
pub struct CostTile {
    /// They lack the last pass, from `last_stride`, which most tiles never need stored.
    vectors: Vec<CostVector>,
    last_stride: usize,
    /// The weight of each term in the tile's first solution.
    weights: Vec<i16>,
}

/// The transform of some terms, over the solutions that differ by sums of some steps.
#[derive(Clone)]
pub struct Transform {
    level: Level,
    steps: Vec<u64>,
    covers: Vec<u64>,
    /// For each term, a bit for each step within a tile that flips it.
    term_indices: Vec<u32>,
    /// For each step between tiles, -1 for each term that it flips, and 1 for the others.
    step_signs: Vec<Vec<i16>>,
}

impl Transform {
    /// Each step is a set of quiet patterns, as a solution's number is.
    pub fn new(level: Level, steps: Vec<u64>, covers: Vec<u64>) -> Transform {
        let (inner_steps, outer_steps) = steps.split_at(steps.len().min(TILE_BITS));
        let compute_term_index = |cover: &u64| {
            let flips = inner_steps
                .iter()
                .map(|step| (step & cover).count_ones() % 2);
            flips.enumerate().map(|(bit, flip)| flip << bit).sum()
        };
        let compute_signs = |step: &u64| {
            covers
                .iter()
                .map(|cover| get_parity_sign(step & cover))
                .collect()
        };
        Transform {
            level,
            term_indices: covers.iter().map(compute_term_index).collect(),
            step_signs: outer_steps.iter().map(compute_signs).collect(),
            steps,
            covers,
        }
    }

    /// The number of sums of steps.
    pub fn solution_count(&self) -> usize {
        1 << self.steps.len()
    }

    /// The sum of the steps named by the bits of `index`.
    pub fn sum_steps(&self, index: usize) -> u64 {
        let steps = self.steps.iter().enumerate();
        steps.fold(0, |sum, (bit, step)| {
            sum ^ (step * ((index as u64 >> bit) & 1))
        })
    }

    /// Scores the solutions `origin ^ sum_steps(i)` in order of `i`. For each tile,
    /// `visit_tile` gets its first solution, its lowest cost and the tile.
    pub fn score_tiles(
        &self,
        weights: &[i16],
        origin: u64,
        tile: &mut CostTile,
        mut visit_tile: impl FnMut(u64, i16, &mut CostTile),
    ) {
        dispatch!(self.level, _ => {
            tile.weights.resize(weights.len(), 0);
            let terms = weights.iter().zip(&self.covers);
            for (flipped, (weight, cover)) in tile.weights.iter_mut().zip(terms) {
                *flipped = weight * get_parity_sign(origin & cover);
            }
        });
        let mut first = origin;
        for tile_index in 0..1usize << self.step_signs.len() {
            // Adding 1 to the index changes its bits up to the lowest that is now set.
            let changed_count = tile_index.lowest_one().map_or(0, |bit| bit as usize + 1);
            for step in self.steps.iter().skip(TILE_BITS).take(changed_count) {
                first ^= step;
            }
            let min_cost =
                dispatch!(self.level, simd => self.score_tile(simd, changed_count, tile));
            visit_tile(first, min_cost, tile);
        }
    }

    /// Applies the first `step_count` steps between tiles, and returns the lowest cost.
    #[inline(always)]
    fn score_tile<S: Simd>(&self, simd: S, step_count: usize, tile: &mut CostTile) -> i16 {
        for signs in &self.step_signs[..step_count] {
            for (weight, sign) in tile.weights.iter_mut().zip(signs) {
                *weight *= sign;
            }
        }
        let vector_count = self
            .solution_count()
            .min(1 << TILE_BITS)
            .div_ceil(LANE_COUNT);
        tile.vectors.clear();
        tile.vectors
            .resize(vector_count, CostVector([0; LANE_COUNT]));
        let vectors = &mut tile.vectors[..];
        for (&weight, &term_index) in tile.weights.iter().zip(&self.term_indices) {
            let row = &HADAMARD_ROWS[term_index as usize % LANE_COUNT];
            let vector = &mut vectors[term_index as usize / LANE_COUNT];
            for offset in (0..LANE_COUNT).step_by(S::i16s::LEN) {
                let sum = vector.load_part(simd, offset) + row.load_part(simd, offset) * weight;
                vector.store_part::<S>(sum, offset);
            }
        }

        // What remains is the transform across the vectors.
        let mut stride = 1;
        while RADIX * stride < vector_count {
            apply_pass::<S, RADIX, true>(simd, vectors, stride);
            stride *= RADIX;
        }
        tile.last_stride = stride;
        apply_last_pass::<S, false>(simd, vectors, stride)
    }

    /// The costs of a tile that was just scored. It may be called once for each tile. The
    /// costs repeat to fill a vector, if the tile is smaller than one.
    pub fn finish_tile<'a>(
        &self,
        tile: &'a mut CostTile,
    ) -> impl Iterator<Item = &'a [i16]> + use<'a> {
        dispatch!(self.level, simd => finish_vectors(simd, tile));
        tile.vectors.iter().map(|vector| &vector.0[..])
    }

    /// The first index of `cost`, which must be in a tile that was just scored.
    pub fn find_cost_index(&self, tile: &mut CostTile, cost: i16) -> usize {
        let mut vectors = self.finish_tile(tile).enumerate();
        let (vector_index, costs) = vectors
            .find(|(_, costs)| costs.contains(&cost))
            .expect("a cost in the tile");
        vector_index * LANE_COUNT + costs.iter().take_while(|&&other| other != cost).count()
    }
}

#[inline(always)]
fn finish_vectors<S: Simd>(simd: S, tile: &mut CostTile) {
    apply_last_pass::<S, true>(simd, &mut tile.vectors, tile.last_stride);
}

#[inline(always)]
fn apply_last_pass<S: Simd, const STORES: bool>(
    simd: S,
    vectors: &mut [CostVector],
    stride: usize,
) -> i16 {
    match vectors.len() / stride {
        1 => apply_pass::<S, 1, STORES>(simd, vectors, stride),
        2 => apply_pass::<S, 2, STORES>(simd, vectors, stride),
        4 => apply_pass::<S, 4, STORES>(simd, vectors, stride),
        _ => apply_pass::<S, RADIX, STORES>(simd, vectors, stride),
    }
}

/// Transforms each `N` vectors that are `stride` apart, and returns the lowest result.
#[inline(always)]
fn apply_pass<S: Simd, const N: usize, const STORES: bool>(
    simd: S,
    vectors: &mut [CostVector],
    stride: usize,
) -> i16 {
    let mut min_costs = S::i16s::splat(simd, i16::MAX);
    for group in vectors.chunks_exact_mut(N * stride) {
        for first in 0..stride {
            for offset in (0..LANE_COUNT).step_by(S::i16s::LEN) {
                let mut parts = [min_costs; N];
                for (index, part) in parts.iter_mut().enumerate() {
                    *part = group[first + index * stride].load_part(simd, offset);
                }
                apply_butterflies::<S, N>(&mut parts);
                for (index, part) in parts.into_iter().enumerate() {
                    if STORES {
                        group[first + index * stride].store_part::<S>(part, offset);
                    }
                    min_costs = min_costs.min(part);
                }
            }
        }
    }
    min_costs.reduce_min()
}

#[inline(always)]
fn apply_butterflies<S: Simd, const N: usize>(parts: &mut [S::i16s; N]) {
    for level in 0..N.ilog2() {
        let distance = 1 << level;
        for index in 0..N {
            if index & distance == 0 {
                let (low, high) = (parts[index], parts[index + distance]);
                parts[index] = low + high;
                parts[index + distance] = low - high;
            }
        }
    }
}
