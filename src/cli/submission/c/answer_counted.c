static void answer_boards(void) {
	long lights[ROWS], presses[ROWS], count, number;
	while (has_more_input()) {
		/* Up to 9 digits always fit a long. */
		if (scanf("%9ld", &count) != 1 || count < 0) exit_with_error("expected a count");
		for (number = 1; number <= count; number++) {
			read_board(lights);
			printf("PUZZLE #%ld\n", number);
			solve_board(lights, presses);
			print_answer(presses);
		}
	}
}
