static void answer_boards(void) {
	long lights[ROWS], presses[ROWS], count, number;
	while (has_more_input()) {
		if (scanf("%ld", &count) != 1 || count < 0) exit_with_error("expected a count");
		for (number = 1; number <= count; number++) {
			read_board(lights);
			printf("PUZZLE #%ld\n", number);
			if (solve_board(lights, presses)) print_answer(presses);
			else puts("IMPOSSIBLE");
		}
	}
}
