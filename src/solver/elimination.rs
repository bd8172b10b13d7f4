//! Computes the first row of a solution without enumerating first rows.
//!
//! What a chase leaves in the last row is linear in the first row, over GF(2). Gaussian
//! elimination on that map, once for a size, undoes it for every board.

use super::chase::chase_rows;
use super::xor_table::XorTable;
use crate::grid::Grid;
use crate::grid::size::Size;

/// On an all-off board, chasing `first_row` leaves `residual` in the last row.
#[derive(Clone, Copy)]
struct ChaseEffect {
    first_row: u64,
    residual: u64,
}

#[derive(Clone)]
pub struct Elimination {
    /// From the lights left on to the first row that cancels them.
    first_row_table: XorTable<8, 1>,
    quiet_patterns: Vec<Grid>,
}

impl Elimination {
    pub fn new(size: Size) -> Elimination {
        let all_off = vec![0; size.rows()];
        let mut presses = all_off.clone();
        let mut pivots = Vec::new();
        let mut quiet_patterns = Vec::new();
        // From right to left, which gives the order that `quiet_patterns` documents.
        for first_row in (0..size.cols()).rev().map(|column| 1 << column) {
            let residual = chase_rows(&all_off, size.cols(), first_row, &mut presses);
            let effect = reduce_effect(
                &pivots,
                ChaseEffect {
                    first_row,
                    residual,
                },
            );
            if effect.residual == 0 {
                chase_rows(&all_off, size.cols(), effect.first_row, &mut presses);
                quiet_patterns.push(Grid::from_rows(size, &presses));
            } else {
                pivots.push(effect);
            }
        }
        let first_row_table = XorTable::new(|column| {
            let effect = ChaseEffect {
                first_row: 0,
                residual: 1 << column,
            };
            [reduce_effect(&pivots, effect).first_row]
        });
        Elimination {
            first_row_table,
            quiet_patterns,
        }
    }

    /// The first row to press, given the lights that are left on when none is. If there
    /// is one that puts them out, this is it.
    #[inline]
    pub fn find_first_row(&self, residual: u64) -> u64 {
        self.first_row_table.look_up(&[residual])[0]
    }

    /// Independent sets of presses that change no light. Solutions differ by their sums.
    ///
    /// A pattern's first press is in no other pattern, nor in any result of `find_first_row`,
    /// and it is further left in each pattern than in the one before. So adding the patterns
    /// named by the bits of 0, 1, 2... lists a board's solutions in reading order, on which
    /// ties rely.
    pub fn quiet_patterns(&self) -> &[Grid] {
        &self.quiet_patterns
    }
}

/// Cancels all that it can of what `effect` leaves on. No pivot leaves on the lowest light
/// of an earlier one, so one pass is enough.
fn reduce_effect(pivots: &[ChaseEffect], mut effect: ChaseEffect) -> ChaseEffect {
    for pivot in pivots {
        if effect.residual & pivot.residual.isolate_lowest_one() != 0 {
            effect.residual ^= pivot.residual;
            effect.first_row ^= pivot.first_row;
        }
    }
    effect
}
