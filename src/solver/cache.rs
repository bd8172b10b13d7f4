//! A solver for each size that an input has.

use super::{Goal, Solver};
use crate::grid::size::Size;
use crate::grid::size_map::SizeMap;

/// Solvers with one goal, each created when its size is first needed.
#[derive(Clone, Debug)]
pub struct SolverCache {
    goal: Goal,
    solvers: SizeMap<Solver>,
}

impl SolverCache {
    /// An empty cache.
    pub fn new(goal: Goal) -> SolverCache {
        SolverCache {
            goal,
            solvers: SizeMap::default(),
        }
    }

    /// A cache that starts with `solver`, and has its goal.
    pub fn from_solver(solver: Solver) -> SolverCache {
        let mut cache = SolverCache::new(solver.goal());
        cache.solvers.get_or_insert_with(solver.size(), || solver);
        cache
    }

    /// The solver for `size`, created if necessary.
    pub fn prepare(&mut self, size: Size) -> &Solver {
        self.solvers
            .get_or_insert_with(size, || Solver::new(size, self.goal))
    }

    /// The solver for a size that has been prepared. Threads share the cache through this.
    pub(crate) fn get(&self, size: Size) -> &Solver {
        self.solvers.get(size).expect("a prepared size")
    }
}
