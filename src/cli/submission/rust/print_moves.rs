/// Prints the number of presses, then each as row,column from 1.
fn print_answer(output: &mut impl Write, presses: &[u64]) -> io::Result<()> {
    write!(output, "{}", count_presses(presses))?;
    for (row, pressed) in (1..).zip(presses) {
        for column in 1..=COLS {
            if (pressed >> (COLS - column)) & 1 == 1 {
                write!(output, " {},{}", row, column)?;
            }
        }
    }
    writeln!(output)
}
