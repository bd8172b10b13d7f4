/// Tries every first row, and keeps the fewest presses. Of equals it keeps the
/// first, which is the smallest when read row by row.
fn solve_board(lights: &[u64]) -> Option<[u64; ROWS]> {
    let mut presses = [0; ROWS];
    let mut best = None;
    let mut best_count = 0;
    for first_row in 0..(1 << COLS) {
        if chase_rows(lights, COLS, first_row, &mut presses) != 0 {
            continue;
        }
        if best.is_none() || count_presses(&presses) < best_count {
            best = Some(presses);
            best_count = count_presses(&presses);
        }
    }
    best
}
