//! The search by classes, which scores only the solutions that could be the best.
//!
//! A solution's cost is the sum of its four classes' costs. Each class's variants are
//! ranked, and visited in ascending cost; a visit scores every solution that has the
//! variant. An unscored solution has an unvisited variant in every class, so it costs at least
//! the sum of the four next costs. Once that *exceeds* the best found, none can win or tie.

use super::parity_class::{Candidate, ClassWeights, ParityClass};
use super::ranking::Ranking;
use super::transform::CostTile;
use crate::grid::Grid;
use crate::grid::bitboard::toggle_cells;
use crate::parallel::{Workspace, for_each_ordered};
use crate::solver::answers::Answers;
use fearless_simd::Level;
use std::array;
use std::convert::Infallible;
use std::ops::ControlFlow;

const CLASS_COUNT: usize = 4;
/// From this many quiet patterns, ranking one class takes longer than starting a thread.
const MIN_PARALLEL_RANKING_NULLITY: usize = 34;
/// The estimated cost of the search, for each variant of a class.
const VARIANT_COST: usize = 64;
/// Classes score the same solutions again. After this fraction of one whole scan, the search
/// keeps to one class, so that it never costs more than that scan and this fraction.
const SINGLE_CLASS_THRESHOLD: f64 = 0.25;

/// A cell that some quiet pattern holds.
#[derive(Clone)]
struct CoveredCell {
    word: u8,
    bit: u8,
    term: u16,
}

#[derive(Clone)]
pub struct ClassSearch {
    quiet_patterns: Vec<Grid>,
    cells: Vec<CoveredCell>,
    term_count: usize,
    classes: [ParityClass; CLASS_COUNT],
}

/// Scratch space, kept from one board to the next.
#[derive(Default)]
struct SearchScratch {
    weights: Vec<i16>,
    class_weights: [ClassWeights; CLASS_COUNT],
    rankings: [Ranking; CLASS_COUNT],
    ranking_workspace: Workspace<(CostTile, Vec<i16>), ()>,
    tier_workspace: Workspace<CostTile, Candidate>,
}

impl ClassSearch {
    pub fn new(level: Level, quiet_patterns: &[Grid]) -> ClassSearch {
        let size = quiet_patterns[0].size();
        let mut covered = Vec::new();
        for (row, column) in size.positions() {
            let (word, bit) = size.locate_cell(row, column);
            let get_pattern_bit = |pattern: &Grid| (pattern.as_words()[word] >> bit) & 1;
            let cover = quiet_patterns
                .iter()
                .rev()
                .fold(0, |cover, pattern| 2 * cover + get_pattern_bit(pattern));
            if cover != 0 {
                let class = 2 * (row % 2) + column % 2;
                covered.push(((class, cover), word as u8, bit as u8));
            }
        }

        // Terms are numbered class by class.
        let mut terms: Vec<(usize, u64)> = covered.iter().map(|&(term, ..)| term).collect();
        terms.sort_unstable();
        terms.dedup();
        let create_cell = |(term, word, bit)| {
            let term = terms.partition_point(|&other| other < term) as u16;
            CoveredCell { word, bit, term }
        };
        let covers: Vec<u64> = terms.iter().map(|&(_, cover)| cover).collect();
        let find_first_term = |class| terms.partition_point(|&(other, _)| other < class);
        let create_class = |class| {
            let own_terms = find_first_term(class)..find_first_term(class + 1);
            ParityClass::new(level, quiet_patterns.len(), &covers, own_terms)
        };
        ClassSearch {
            quiet_patterns: quiet_patterns.to_vec(),
            cells: covered.into_iter().map(create_cell).collect(),
            term_count: terms.len(),
            classes: array::from_fn(create_class),
        }
    }

    pub fn estimate_board_cost(&self) -> usize {
        VARIANT_COST << (self.quiet_patterns.len() / 2)
    }

    pub fn minimize_solutions(&self, answers: &mut Answers) {
        let mut scratch = SearchScratch::default();
        let word_count = self.quiet_patterns[0].size().word_count();
        for (presses, &solvable) in answers
            .presses
            .chunks_exact_mut(word_count)
            .zip(&answers.solvable)
        {
            if !solvable {
                continue;
            }
            let solution = self.find_best_solution(presses, &mut scratch);
            for (bit, pattern) in self.quiet_patterns.iter().enumerate() {
                if (solution >> bit) & 1 == 1 {
                    toggle_cells(presses, pattern.as_words());
                }
            }
        }
    }

    fn find_best_solution(&self, presses: &[u64], scratch: &mut SearchScratch) -> u64 {
        scratch.weights.clear();
        scratch.weights.resize(self.term_count, 0);
        for cell in &self.cells {
            let pressed = (presses[usize::from(cell.word)] >> cell.bit) as i16 & 1;
            scratch.weights[usize::from(cell.term)] += 2 * pressed - 1;
        }
        self.rank_classes(scratch);

        let mut best = Candidate {
            cost: scratch.weights.iter().sum(),
            solution: 0,
        };
        while let Some(class_index) = select_next_class(&scratch.rankings, best.cost) {
            let tier = scratch.rankings[class_index].pop_tier();
            best = self.classes[class_index].search_tier(
                &scratch.class_weights[class_index],
                tier,
                best,
                &mut scratch.tier_workspace,
            );
        }
        best.solution
    }

    /// Scores and sorts the variants of each class.
    fn rank_classes(&self, scratch: &mut SearchScratch) {
        for (class, weights) in self.classes.iter().zip(&mut scratch.class_weights) {
            class.split_weights(&scratch.weights, weights);
        }
        let is_large = self.quiet_patterns.len() >= MIN_PARALLEL_RANKING_NULLITY;
        let classes_per_task = if is_large { 1 } else { CLASS_COUNT };
        let ControlFlow::<Infallible>::Continue(()) = for_each_ordered(
            &mut scratch.ranking_workspace,
            scratch.rankings.chunks_mut(classes_per_task).enumerate(),
            |(task_index, rankings), (tile, costs), ()| {
                for (class_index, ranking) in
                    (*task_index * classes_per_task..).zip(rankings.iter_mut())
                {
                    self.classes[class_index].score_variants(
                        &scratch.class_weights[class_index],
                        tile,
                        costs,
                    );
                    ranking.rank_variants(costs);
                }
            },
            |()| ControlFlow::Continue(()),
        );
    }
}

/// The class whose next tier to visit, unless no solution that is left can win or tie.
fn select_next_class(rankings: &[Ranking; CLASS_COUNT], best_cost: i16) -> Option<usize> {
    // A class with no variant left has scored every solution.
    let lower_bound: i16 = rankings.iter().map(Ranking::next_cost).sum::<Option<_>>()?;
    if lower_bound > best_cost {
        return None;
    }
    let fractions = rankings.each_ref().map(Ranking::visited_fraction);
    if fractions.iter().sum::<f64>() > SINGLE_CLASS_THRESHOLD {
        return (0..CLASS_COUNT).max_by(|&a, &b| fractions[a].total_cmp(&fractions[b]));
    }
    let required_gain = best_cost - lower_bound + 2;
    let gain_costs = rankings
        .each_ref()
        .map(|ranking| ranking.compute_cost_per_bound_gain(required_gain));
    (0..CLASS_COUNT).min_by(|&a, &b| gain_costs[a].total_cmp(&gain_costs[b]))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::size::Size;
    use crate::solver::elimination::Elimination;
    use crate::test_support::Random;

    /// The solutions scored, as a fraction of them all.
    fn compute_scored_fraction(presses: &Grid) -> f64 {
        let elimination = Elimination::new(presses.size());
        let search = ClassSearch::new(Level::new(), elimination.quiet_patterns());
        let mut scratch = SearchScratch::default();
        search.find_best_solution(presses.as_words(), &mut scratch);
        scratch.rankings.iter().map(Ranking::visited_fraction).sum()
    }

    #[test]
    fn search_prunes_most_solutions() {
        let presses = Random::new(3).create_grid(Size::new(39, 39).unwrap());
        assert!(compute_scored_fraction(&presses) < 0.05);
    }

    #[test]
    fn search_scores_at_most_one_scan_plus_threshold_on_ties() {
        let lights: Grid = include_str!("../../../fixtures/ties-47x63.txt")
            .parse()
            .unwrap();
        let presses = crate::Solver::new(lights.size(), crate::Goal::Any)
            .solve(&lights)
            .unwrap();
        assert!(compute_scored_fraction(&presses) <= 1.0 + SINGLE_CLASS_THRESHOLD);
    }

    #[test]
    fn class_selection_exhausts_only_one_of_equal_classes() {
        let costs: Vec<i16> = (0..64).map(|tier| 2 * tier).collect();
        let mut rankings: [Ranking; CLASS_COUNT] = Default::default();
        rankings
            .iter_mut()
            .for_each(|ranking| ranking.rank_variants(&costs));
        while let Some(class_index) = select_next_class(&rankings, 500) {
            rankings[class_index].pop_tier();
        }
        assert!(
            rankings.iter().map(Ranking::visited_fraction).sum::<f64>()
                <= 1.0 + SINGLE_CLASS_THRESHOLD
        );
    }
}
