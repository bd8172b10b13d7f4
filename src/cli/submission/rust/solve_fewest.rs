/// The solution with the fewest presses. Of equals the first is kept, which is
/// the smallest when read row by row.
fn solve_board(lights: &[u64]) -> Option<Vec<u64>> {
    enumerate_solutions(lights, COLS).min_by_key(|presses| count_presses(presses))
}
