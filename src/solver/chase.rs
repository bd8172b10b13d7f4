// Pressing a button twice changes nothing and the order does not matter, so an
// answer is a set of buttons. Once the first row's presses are chosen, a light
// that is still on can only be put out from below: every later row is forced.
// So it is enough to try every first row.
//
// A row is a number with one bit for each of its cells.

/// Presses `first_row`, then under every light that is still on. Writes each
/// row's presses in `presses`, and returns the lights left in the last row.
#[inline]
pub fn chase_rows(lights: &[u64], column_count: usize, first_row: u64, presses: &mut [u64]) -> u64 {
    let row_mask = !0 >> (64 - column_count);
    let mut above = 0;
    let mut current = first_row;
    for (light_row, press_row) in lights.iter().zip(presses) {
        *press_row = current;
        // A light is toggled by its own button, those beside it and the one above.
        let toggled = current ^ (current << 1) ^ (current >> 1) ^ above;
        let remaining = (light_row ^ toggled) & row_mask;
        above = current;
        current = remaining;
    }
    current
}
