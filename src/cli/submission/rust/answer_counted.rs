/// Takes a count from the front of `input`.
fn read_count(input: &mut &str) -> Result<usize, &'static str> {
    let text = input.trim_start();
    let (word, rest) = text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()));
    *input = rest;
    word.parse().map_err(|_| "expected a count")
}

fn answer_boards(mut input: &str, output: &mut impl Write) -> Result<(), Box<dyn Error>> {
    while !input.is_empty() {
        let count = read_count(&mut input)?;
        for number in 1..=count {
            let lights = read_board(&mut input)?;
            writeln!(output, "PUZZLE #{}", number)?;
            print_answer(output, &solve_board(&lights))?;
        }
    }
    Ok(())
}
