//! Boards to presses.
//!
//! Start at `chase`, the textbook method, which `lightsout submission` prints. With it,
//! `first_solution` finds a board's first solution: by the search over first rows at 5x6, and by
//! `elimination` at other sizes. After enough small boards, `tables` looks that solution up
//! instead. `minimizer` finds the shortest solution where there are several, and `cache` keeps a
//! solver for each size.

mod answers;
mod cache;
mod chase;
mod elimination;
mod first_solution;
mod minimizer;
mod tables;
mod xor_table;

pub use answers::Answers;
pub use cache::SolverCache;

use crate::grid::Grid;
use crate::grid::bitboard::has_odd_overlap;
use crate::grid::size::Size;
use fearless_simd::{Level, dispatch};
use first_solution::{FirstSolutionFinder, RowScratch};
use minimizer::Minimizer;
use std::fmt;
use tables::LazyTables;

/// In the units of [`Solver::estimate_board_cost`].
const LOOKUP_COST: usize = 32;
const CHASE_ROW_COST: usize = 32;

/// Which solution to find.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// The fewest presses, and of those the smallest read row by row.
    #[default]
    Fewest,
    /// Any solution, with no search.
    Any,
}

/// The fewest presses that put out `lights`, if any do. For many boards of one size, a
/// [`Solver`] is faster.
pub fn solve(lights: &Grid) -> Option<Grid> {
    Solver::new(lights.size(), Goal::Fewest).solve(lights)
}

/// The presses that follow from a choice of first row: each later row presses under the
/// lights still on in the row above. They put out all of `lights` but perhaps the last row.
pub fn chase(lights: &Grid, is_pressed_in_first_row: impl Fn(usize) -> bool) -> Grid {
    let size = lights.size();
    let pressed = (0..size.cols()).filter(|&column| is_pressed_in_first_row(column));
    let first_row = pressed.map(|column| 1 << column).sum();
    let mut rows = vec![0; size.rows()];
    size.split_rows(lights.as_words(), &mut rows);
    let mut presses = vec![0; size.rows()];
    chase::chase_rows(&rows, size.cols(), first_row, &mut presses);
    Grid::from_rows(size, &presses)
}

/// Solves boards of one size. Create it once: it precomputes what they have in common.
#[derive(Clone)]
pub struct Solver {
    goal: Goal,
    finder: FirstSolutionFinder,
    tables: LazyTables,
    minimizer: Option<Minimizer>,
}

impl Solver {
    /// A solver for boards of `size`.
    pub fn new(size: Size, goal: Goal) -> Solver {
        let finder = FirstSolutionFinder::new(size);
        let minimizer = match (goal, finder.quiet_patterns()) {
            (Goal::Any, _) | (_, []) => None,
            (Goal::Fewest, quiet_patterns) => Some(Minimizer::new(Level::new(), quiet_patterns)),
        };
        Solver {
            goal,
            finder,
            tables: LazyTables::default(),
            minimizer,
        }
    }

    /// The size of the boards that it solves.
    pub fn size(&self) -> Size {
        self.finder.size()
    }

    /// The solution that it looks for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// A board that can be solved has 2 to this power solutions.
    pub fn nullity(&self) -> usize {
        self.finder.quiet_patterns().len()
    }

    /// The presses that put out `lights`, if any do.
    ///
    /// # Panics
    ///
    /// If the board is not of the solver's size.
    pub fn solve(&self, lights: &Grid) -> Option<Grid> {
        let mut answers = Answers::default();
        self.solve_boards(self.checked_words(lights), &mut answers);
        answers.solvable[0].then(|| Grid::from_words(self.size(), answers.presses))
    }

    /// If `lights` cannot be put out, the reason: cells of which every press toggles an
    /// even number, while an odd number of them are on.
    ///
    /// # Panics
    ///
    /// If the board is not of the solver's size.
    pub fn obstacle(&self, lights: &Grid) -> Option<Grid> {
        self.find_obstacle(self.checked_words(lights)).cloned()
    }

    pub(crate) fn find_obstacle(&self, lights: &[u64]) -> Option<&Grid> {
        // The press rule is symmetric, so such sets of cells are the quiet patterns.
        let mut patterns = self.finder.quiet_patterns().iter();
        patterns.find(|pattern| has_odd_overlap(pattern.as_words(), lights))
    }

    fn checked_words<'a>(&self, lights: &'a Grid) -> &'a [u64] {
        assert_eq!(
            lights.size(),
            self.size(),
            "the board is not of the solver's size"
        );
        lights.as_words()
    }

    /// The time to solve one board, in units of the time to write one byte of an answer.
    pub(crate) fn estimate_board_cost(&self) -> usize {
        // Only inputs with many boards are split by their cost, and those get the tables.
        let chase_cost = if tables::supports_size(self.size()) {
            LOOKUP_COST
        } else {
            CHASE_ROW_COST * self.size().rows()
        };
        chase_cost
            + self
                .minimizer
                .as_ref()
                .map_or(0, Minimizer::estimate_board_cost)
    }

    /// Solves boards whose words are contiguous.
    pub(crate) fn solve_boards(&self, boards: &[u64], answers: &mut Answers) {
        let word_count = self.size().word_count();
        let board_count = boards.len() / word_count;
        answers.resize(board_count, word_count);
        match self.tables.request(&self.finder, board_count) {
            Some(tables) => tables.solve_boards(boards, answers),
            // This uses no vectors, but newer processors have faster shifts.
            None => dispatch!(Level::new(), _ => self.chase_boards(boards, answers)),
        }
        if let Some(minimizer) = &self.minimizer {
            minimizer.minimize_solutions(answers);
        }
    }

    #[inline(always)]
    fn chase_boards(&self, boards: &[u64], answers: &mut Answers) {
        let word_count = self.size().word_count();
        let mut scratch = RowScratch::new();
        let answers = answers
            .presses
            .chunks_exact_mut(word_count)
            .zip(&mut answers.solvable);
        for (board, (presses, solvable)) in boards.chunks_exact(word_count).zip(answers) {
            *solvable = self.finder.solve_board(board, presses, &mut scratch);
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("size", &self.size())
            .field("goal", &self.goal)
            .field("nullity", &self.nullity())
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::size::all_sizes;
    use crate::test_support::Random;
    use tables::MIN_BOARD_COUNT;

    #[test]
    fn solver_searches_a_few_boards_and_looks_up_many() {
        let solver = Solver::new(Size::JUDGE, Goal::Fewest);
        let mut random = Random::new(5);
        for board_count in 1..2 * MIN_BOARD_COUNT {
            let presses = random.create_grid(Size::JUDGE);
            assert_eq!(solver.solve(&presses.toggled()), Some(presses));
            assert_eq!(solver.tables.is_built(), board_count >= MIN_BOARD_COUNT);
        }
    }

    #[test]
    fn table_lookup_agrees_with_chase() {
        let mut random = Random::new(1);
        for size in all_sizes().filter(|&size| tables::supports_size(size)) {
            let [looked_up, chased] = [(); 2].map(|()| Solver::new(size, Goal::Any));
            looked_up.tables.request(&looked_up.finder, MIN_BOARD_COUNT);
            for lights in [random.create_grid(size), random.create_grid(size).toggled()] {
                assert_eq!(looked_up.solve(&lights), chased.solve(&lights), "{size}");
            }
            assert!(looked_up.tables.is_built() && !chased.tables.is_built());
        }
    }
}
