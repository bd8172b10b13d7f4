fn answer_boards(mut input: &str, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    let mut number = 0;
    while !input.is_empty() {
        number += 1;
        let lights = read_board(&mut input)?;
        writeln!(output, "PUZZLE #{}", number)?;
        print_answer(output, &solve_board(&lights))?;
    }
    Ok(())
}
