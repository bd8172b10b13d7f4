static void answer_boards(void) {
	long lights[ROWS], presses[ROWS];
	long number;
	for (number = 1; has_more_input(); number++) {
		read_board(lights);
		printf("PUZZLE #%ld\n", number);
		solve_board(lights, presses);
		print_answer(presses);
	}
}
