/* Prints a grid in which 1 is a press. */
static void print_answer(const long presses[]) {
	int row, bit;
	for (row = 0; row < ROWS; row++) {
		for (bit = COLS - 1; bit >= 0; bit--) {
			putchar(((presses[row] >> bit) & 1) ? '1' : '0');
			putchar(bit > 0 ? ' ' : '\n');
		}
	}
}
