/// Prints the number of presses.
fn print_answer(output: &mut impl Write, presses: &[u64]) -> io::Result<()> {
    writeln!(output, "{}", count_presses(presses))
}
