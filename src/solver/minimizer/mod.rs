//! The shortest of a board's 2^k solutions, where k is the number of quiet patterns.
//!
//! Solution number `s` is the first solution plus the patterns named by the bits of `s`.
//! The numbers are in reading order, so of equals the lowest wins.

mod class_search;
mod exhaustive;
mod parity_class;
mod ranking;
mod transform;

use crate::grid::Grid;
use crate::solver::answers::Answers;
use class_search::ClassSearch;
use exhaustive::ExhaustiveSearch;
use fearless_simd::Level;

#[derive(Clone)]
pub enum Minimizer {
    /// Few solutions: count the presses of each.
    Exhaustive(ExhaustiveSearch),
    /// Many: prune most of them with a lower bound.
    Classes(Box<ClassSearch>),
}

impl Minimizer {
    /// There must be at least one pattern.
    pub fn new(level: Level, quiet_patterns: &[Grid]) -> Minimizer {
        if quiet_patterns.len() <= ExhaustiveSearch::MAX_PATTERN_COUNT {
            Minimizer::Exhaustive(ExhaustiveSearch::new(level, quiet_patterns))
        } else {
            Minimizer::Classes(Box::new(ClassSearch::new(level, quiet_patterns)))
        }
    }

    /// In the units of [`Solver::estimate_board_cost`](crate::Solver::estimate_board_cost).
    pub fn estimate_board_cost(&self) -> usize {
        match self {
            Minimizer::Exhaustive(search) => search.estimate_board_cost(),
            Minimizer::Classes(search) => search.estimate_board_cost(),
        }
    }

    /// Replaces each first solution with the shortest.
    pub fn minimize_solutions(&self, answers: &mut Answers) {
        match self {
            Minimizer::Exhaustive(search) => search.minimize_solutions(answers),
            Minimizer::Classes(search) => search.minimize_solutions(answers),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::elimination::Elimination;
    use crate::test_support::{Random, list_simd_levels};

    #[test]
    fn minimizer_gives_same_solutions_at_every_simd_level() {
        let mut random = Random::new(2);
        for size in ["5x5", "9x9", "11x11", "29x29", "19x19", "30x30", "64x64"] {
            let size = size.parse().unwrap();
            let elimination = Elimination::new(size);
            let presses: Vec<u64> = (0..11)
                .flat_map(|_| random.create_grid(size).as_words().to_vec())
                .collect();
            let minimize_at_level = |level| {
                let mut answers = Answers {
                    presses: presses.clone(),
                    solvable: vec![true; 11],
                };
                Minimizer::new(level, elimination.quiet_patterns())
                    .minimize_solutions(&mut answers);
                answers.presses
            };
            let expected = minimize_at_level(Level::new());
            assert_ne!(expected, presses);
            for level in list_simd_levels() {
                assert_eq!(minimize_at_level(level), expected, "{size} {level:?}");
            }
        }
    }
}
