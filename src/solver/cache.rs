//! A solver for each size that an input has.

use super::{Goal, Solver};
use crate::grid::size::Size;
use std::collections::BTreeMap;

/// Solvers with one goal, each created when its size is first needed.
#[derive(Clone, Debug)]
pub struct SolverCache {
    goal: Goal,
    solvers: BTreeMap<Size, Solver>,
}

impl SolverCache {
    /// A cache that starts with `solver`, and has its goal.
    pub fn new(solver: Solver) -> SolverCache {
        SolverCache {
            goal: solver.goal(),
            solvers: BTreeMap::from([(solver.size(), solver)]),
        }
    }

    /// Creates the solver for `size`, unless it exists.
    pub fn prepare(&mut self, size: Size) {
        self.solvers
            .entry(size)
            .or_insert_with(|| Solver::new(size, self.goal));
    }

    /// The solver for a size that has been prepared. Threads share the cache through this.
    pub fn get(&self, size: Size) -> &Solver {
        self.solvers.get(&size).expect("a prepared size")
    }
}
