/// Prints a grid in which 1 is a press.
fn print_answer(output: &mut impl Write, presses: &[u64]) -> io::Result<()> {
    for row in presses {
        for bit in (0..COLS).rev() {
            let digit = b'0' + ((row >> bit) & 1) as u8;
            let separator = if bit > 0 { b' ' } else { b'\n' };
            output.write_all(&[digit, separator])?;
        }
    }
    Ok(())
}
