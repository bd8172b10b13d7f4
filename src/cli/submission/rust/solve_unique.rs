/// Tries the first rows until one works. At this size, exactly one does.
fn solve_board(lights: &[u64]) -> [u64; ROWS] {
    let mut presses = [0; ROWS];
    let mut first_row = 0;
    while chase_rows(lights, COLS, first_row, &mut presses) != 0 {
        first_row += 1;
    }
    presses
}
