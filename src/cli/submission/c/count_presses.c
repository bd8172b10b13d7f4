static int count_presses(const long presses[]) {
	int row, bit, count = 0;
	for (row = 0; row < ROWS; row++) {
		for (bit = 0; bit < COLS; bit++) count += (int)((presses[row] >> bit) & 1);
	}
	return count;
}
