//! One of the four classes of cells, by the parity of their row and column.
//!
//! Over GF(2), the press rule applied twice links only cells two apart. So a class sees
//! only about half of the k quiet patterns: the solutions have some 2^(k/2) *variants*
//! within it, and some 2^(k/2) solutions share each variant.

use super::transform::{CostTile, Transform};
use crate::parallel::{Workspace, for_each_ordered};
use fearless_simd::Level;
use std::convert::Infallible;
use std::ops::{ControlFlow, Range};

/// A task scores at least this many solutions, which takes about 100 µs.
const SOLUTIONS_PER_TASK: usize = 1 << 20;

/// A solution and its cost. The lowest is the best, ties included.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Candidate {
    pub cost: i16,
    pub solution: u64,
}

#[derive(Clone)]
pub struct ParityClass {
    /// Which of the board's terms are its own.
    own_terms: Range<usize>,
    /// Its own terms, over its variants.
    variant_transform: Transform,
    /// All other terms, over the solutions that share a variant.
    kernel_transform: Transform,
}

/// The weights of one board, as a class needs them.
#[derive(Default)]
pub struct ClassWeights {
    own: Vec<i16>,
    others: Vec<i16>,
}

impl ParityClass {
    pub fn new(
        level: Level,
        pattern_count: usize,
        covers: &[u64],
        own_terms: Range<usize>,
    ) -> ParityClass {
        let own = covers[own_terms.clone()].to_vec();
        let others = [&covers[..own_terms.start], &covers[own_terms.end..]].concat();
        let (changing, keeping) = split_steps(pattern_count, &own);
        ParityClass {
            own_terms,
            variant_transform: Transform::new(level, changing, own),
            kernel_transform: Transform::new(level, keeping, others),
        }
    }

    pub fn split_weights(&self, weights: &[i16], split: &mut ClassWeights) {
        weights[self.own_terms.clone()].clone_into(&mut split.own);
        weights[..self.own_terms.start].clone_into(&mut split.others);
        split.others.extend(&weights[self.own_terms.end..]);
    }

    /// Puts in `costs` the cost of each variant, counting only this class's cells.
    pub fn score_variants(
        &self,
        weights: &ClassWeights,
        tile: &mut CostTile,
        costs: &mut Vec<i16>,
    ) {
        let transform = &self.variant_transform;
        costs.clear();
        transform.score_tiles(&weights.own, 0, tile, |_, _, tile| {
            transform
                .finish_tile(tile)
                .for_each(|vector| costs.extend(vector));
        });
        costs.truncate(transform.solution_count());
    }

    /// The best of `best` and of every solution that has one of `variants`, each of which
    /// costs `own_cost`.
    pub fn search_tier(
        &self,
        weights: &ClassWeights,
        (own_cost, variants): (i16, &[u32]),
        best: Candidate,
        workspace: &mut Workspace<CostTile, Candidate>,
    ) -> Candidate {
        let variants_per_task = SOLUTIONS_PER_TASK.div_ceil(self.kernel_transform.solution_count());
        let mut new_best = best;
        let ControlFlow::<Infallible>::Continue(()) = for_each_ordered(
            workspace,
            variants.chunks(variants_per_task),
            |variants, tile, result| {
                *result = self.scan_variants(weights, own_cost, variants, best, tile)
            },
            |&candidate| {
                new_best = new_best.min(candidate);
                ControlFlow::Continue(())
            },
        );
        new_best
    }

    fn scan_variants(
        &self,
        weights: &ClassWeights,
        own_cost: i16,
        variants: &[u32],
        mut best: Candidate,
        tile: &mut CostTile,
    ) -> Candidate {
        let transform = &self.kernel_transform;
        for &variant in variants {
            let origin = self.variant_transform.sum_steps(variant as usize);
            transform.score_tiles(&weights.others, origin, tile, |first, min_cost, tile| {
                let cost = own_cost + min_cost;
                // A tile is in reading order, so no solution in it is below `first`.
                let lower_bound = Candidate {
                    cost,
                    solution: first,
                };
                if lower_bound < best {
                    let solution =
                        first ^ transform.sum_steps(transform.find_cost_index(tile, min_cost));
                    best = best.min(Candidate { cost, solution });
                }
            });
        }
        best
    }
}

/// Finds steps that change the variant, and steps that keep it, by Gaussian elimination.
///
/// A changing step is a single pattern. A keeping step is a pattern plus earlier changing
/// ones, so its highest bit is in no other step: that keeps a tile in reading order.
fn split_steps(pattern_count: usize, own_covers: &[u64]) -> (Vec<u64>, Vec<u64>) {
    let flips_cover = |step: u64, cover: u64| (step & cover).count_ones() % 2 == 1;
    // Each pivot flips its cover, and no cover of an earlier pivot.
    let mut pivots: Vec<(u64, u64)> = Vec::new();
    let (mut changing, mut keeping) = (Vec::new(), Vec::new());
    for pattern in (0..pattern_count).map(|bit| 1 << bit) {
        let mut step = pattern;
        for &(pivot, cover) in &pivots {
            if flips_cover(step, cover) {
                step ^= pivot;
            }
        }
        match own_covers.iter().find(|&&cover| flips_cover(step, cover)) {
            Some(&cover) => {
                pivots.push((step, cover));
                changing.push(pattern);
            }
            None => keeping.push(step),
        }
    }
    (changing, keeping)
}
