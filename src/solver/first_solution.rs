//! A board's first solution in reading order, by chasing it.

use super::chase::chase_rows;
use super::elimination::Elimination;
use crate::grid::Grid;
use crate::grid::size::Size;

/// How the first row is found.
#[derive(Clone)]
enum Method {
    /// The 64-pattern search, for 5x6: exactly one first row clears any such board.
    Search,
    Elimination(Elimination),
}

#[derive(Clone)]
pub struct FirstSolutionFinder {
    size: Size,
    method: Method,
}

/// Scratch space for one board's lights and presses, row by row.
pub struct RowScratch {
    lights: [u64; Size::MAX],
    presses: [u64; Size::MAX],
}

impl RowScratch {
    pub fn new() -> RowScratch {
        RowScratch {
            lights: [0; Size::MAX],
            presses: [0; Size::MAX],
        }
    }
}

impl FirstSolutionFinder {
    pub fn new(size: Size) -> FirstSolutionFinder {
        let method = if size == Size::JUDGE {
            Method::Search
        } else {
            Method::Elimination(Elimination::new(size))
        };
        FirstSolutionFinder { size, method }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// See [`Elimination::quiet_patterns`].
    pub fn quiet_patterns(&self) -> &[Grid] {
        match &self.method {
            Method::Search => &[],
            Method::Elimination(elimination) => elimination.quiet_patterns(),
        }
    }

    /// Writes presses in `answer`, and returns whether they put out `board`. They are
    /// linear in the board even when they do not.
    #[inline(always)]
    pub fn solve_board(&self, board: &[u64], answer: &mut [u64], scratch: &mut RowScratch) -> bool {
        let (row_count, column_count) = (self.size.rows(), self.size.cols());
        let lights = &mut scratch.lights[..row_count];
        let presses = &mut scratch.presses[..row_count];
        self.size.split_rows(board, lights);
        let is_solved = match &self.method {
            Method::Search => search_first_rows(lights, column_count, presses),
            Method::Elimination(elimination) => {
                let first_row =
                    elimination.find_first_row(chase_rows(lights, column_count, 0, presses));
                chase_rows(lights, column_count, first_row, presses) == 0
            }
        };
        self.size.join_rows(presses, answer);
        is_solved
    }
}

/// Chases each first row in turn, and stops at one that leaves no light on.
fn search_first_rows(lights: &[u64], column_count: usize, presses: &mut [u64]) -> bool {
    (0..1 << column_count)
        .any(|first_row| chase_rows(lights, column_count, first_row, presses) == 0)
}
