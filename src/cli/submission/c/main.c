/* POJ 1222: Extended Lights Out
 *
 * Pressing a button toggles its light and the four beside it.
 * For each board, find the presses that put every light out.
 *
 * Input: see answer_counted.c.
 *
 * Pressing a button twice changes nothing and the order does not matter, so an
 * answer is a set of buttons. Once the first row's presses are chosen, a light
 * that is still on can only be put out from below: every later row is forced.
 * So it is enough to try each of the 2^COLS first rows.
 *
 * A row is a number with one bit for each cell, the leftmost cell highest.
 */
#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>

#define ROWS 5
#define COLS 6
#define OFF '0'
#define ON '1'
#define CTRL_Z 26

/* Presses first_row, then under every light that is still on. Writes each
 * row's presses in presses, and returns the lights left in the last row. */
static long chase_rows(const long lights[], long first_row, long presses[]) {
	const long row_mask = (1L << COLS) - 1; /* A 1 in each of the COLS lowest bits. */
	long above = 0, current = first_row;
	int row;
	for (row = 0; row < ROWS; row++) {
		/* A light is toggled by its own button, those beside it and the one above. */
		long toggled = current ^ (current << 1) ^ (current >> 1) ^ above;
		presses[row] = current;
		above = current;
		current = (lights[row] ^ toggled) & row_mask;
	}
	return current;
}

#include "solve_unique.c"

static void exit_with_error(const char *message) {
	fprintf(stderr, "%s\n", message);
	exit(2);
}

/* A file from Windows may start with a byte order mark: the bytes EF BB BF. */
static void skip_byte_order_mark(void) {
	int first_byte = getchar();
	if (first_byte == EOF) exit_with_error("expected an input");
	if (first_byte != 0xEF) {
		ungetc(first_byte, stdin); /* Puts it back for the next read. */
	} else if (getchar() != 0xBB || getchar() != 0xBF) {
		exit_with_error("expected a byte order mark");
	}
}

/* Skips white space, and the Ctrl-Z that may end a file from Windows. */
static int read_symbol(void) {
	int symbol = getchar();
	while (isspace(symbol) || symbol == CTRL_Z) symbol = getchar();
	return symbol;
}

static int has_more_input(void) {
	int symbol = read_symbol();
	if (symbol == EOF) return 0;
	ungetc(symbol, stdin);
	return 1;
}

static void read_board(long lights[]) {
	int row, column;
	for (row = 0; row < ROWS; row++) {
		lights[row] = 0;
		for (column = 0; column < COLS; column++) {
			int symbol = read_symbol();
			if (symbol != OFF && symbol != ON) exit_with_error("expected a cell");
			lights[row] = 2 * lights[row] + (symbol == ON ? 1 : 0);
		}
	}
}

#include "print_grid.c"

#include "answer_counted.c"

int main(void) {
	skip_byte_order_mark();
	answer_boards();
	if (fflush(stdout) != 0 || ferror(stdout)) exit_with_error("cannot write the answers");
	return 0;
}
