/// Prints a grid in which 1 is a press, with no spaces.
fn print_answer(output: &mut impl Write, presses: &[u64]) -> io::Result<()> {
    for row in presses {
        writeln!(output, "{:0width$b}", row, width = COLS)?;
    }
    Ok(())
}
