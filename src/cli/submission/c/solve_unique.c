/* Tries the first rows until one works. At this size, exactly one does. */
static void solve_board(const long lights[], long presses[]) {
	long first_row = 0;
	while (chase_rows(lights, first_row, presses) != 0) first_row++;
}
