/// Tries the first rows until one works. Returns `None` if none does.
fn solve_board(lights: &[u64]) -> Option<[u64; ROWS]> {
    let mut presses = [0; ROWS];
    for first_row in 0..(1 << COLS) {
        if chase_rows(lights, COLS, first_row, &mut presses) == 0 {
            return Some(presses);
        }
    }
    None
}
