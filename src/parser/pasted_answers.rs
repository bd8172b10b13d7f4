//! Recognizes a sample that was pasted with its output, in any language, by applying the presses.

use crate::grid::Grid;

/// A smaller board may solve another by chance.
const MIN_CELL_COUNT: usize = 16;

/// Whether the `board_count` grids are boards and their own answers: all answers after all
/// boards, or each after its board. It stops at the first pair that differs.
pub fn includes_answers(grids: impl Iterator<Item = Grid> + Clone, board_count: usize) -> bool {
    if board_count == 0 || !board_count.is_multiple_of(2) {
        return false;
    }
    let alternating = grids
        .clone()
        .step_by(2)
        .zip(grids.clone().skip(1).step_by(2));
    let halves = grids.clone().zip(grids.skip(board_count / 2));
    are_all_answered(alternating) || are_all_answered(halves)
}

fn are_all_answered(mut pairs: impl Iterator<Item = (Grid, Grid)>) -> bool {
    // An all-off board is its own answer, and may well be there twice.
    pairs.all(|(lights, presses)| {
        lights.size().cells() >= MIN_CELL_COUNT && presses != lights && presses.toggled() == lights
    })
}
