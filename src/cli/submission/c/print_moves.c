/* Prints the number of presses, then each as row,column from 1. */
static void print_answer(const long presses[]) {
	int row, column;
	printf("%d", count_presses(presses));
	for (row = 1; row <= ROWS; row++) {
		for (column = 1; column <= COLS; column++) {
			if ((presses[row - 1] >> (COLS - column)) & 1) printf(" %d,%d", row, column);
		}
	}
	putchar('\n');
}
