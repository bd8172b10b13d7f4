/// The first solution that the search finds.
fn solve_board(lights: &[u64]) -> Option<Vec<u64>> {
    enumerate_solutions(lights, COLS).next()
}
