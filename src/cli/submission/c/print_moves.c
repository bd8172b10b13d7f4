/* Prints the number of presses, then each as row,column from 1. */
static void print_answer(const long presses[]) {
	int row, col;
	printf("%d", count_presses(presses));
	for (row = 1; row <= ROWS; row++) {
		for (col = 1; col <= COLS; col++) {
			if ((presses[row - 1] >> (COLS - col)) & 1) printf(" %d,%d", row, col);
		}
	}
	putchar('\n');
}
