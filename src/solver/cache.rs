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
    /// An empty cache.
    pub fn new(goal: Goal) -> SolverCache {
        SolverCache {
            goal,
            solvers: BTreeMap::new(),
        }
    }

    /// A cache that starts with `solver`, and has its goal.
    pub fn from_solver(solver: Solver) -> SolverCache {
        let mut cache = SolverCache::new(solver.goal());
        cache.solvers.insert(solver.size(), solver);
        cache
    }

    /// The solver for `size`, created if necessary.
    pub fn prepare(&mut self, size: Size) -> &Solver {
        self.solvers
            .entry(size)
            .or_insert_with(|| Solver::new(size, self.goal))
    }

    /// The solver for a size that has been prepared. Threads share the cache through this.
    pub(crate) fn get(&self, size: Size) -> &Solver {
        self.solvers.get(&size).expect("a prepared size")
    }
}
