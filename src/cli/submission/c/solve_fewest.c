/* Tries every first row, and keeps the fewest presses. Of equals it keeps the
 * first, which is the smallest when read row by row. Returns 0 if none works. */
static int solve_board(const long lights[], long presses[]) {
	long first_row, best_first_row = 0;
	int best_count = -1;
	for (first_row = 0; first_row < (1L << COLS); first_row++) {
		if (chase_rows(lights, first_row, presses) != 0) continue;
		if (best_count < 0 || count_presses(presses) < best_count) {
			best_first_row = first_row;
			best_count = count_presses(presses);
		}
	}
	return chase_rows(lights, best_first_row, presses) == 0;
}
