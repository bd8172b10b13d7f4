/* Tries the first rows until one works. Returns 0 if none does. */
static int solve_board(const long lights[], long presses[]) {
	long first_row;
	for (first_row = 0; first_row < (1L << COLS); first_row++) {
		if (chase_rows(lights, first_row, presses) == 0) return 1;
	}
	return 0;
}
