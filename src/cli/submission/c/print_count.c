/* Prints the number of presses. */
static void print_answer(const long presses[]) {
	printf("%d\n", count_presses(presses));
}
