//! `explain`: how each solution is found, or the proof that there is none.

mod render;

use super::drawing::Page;
use super::input::Input;
use super::interactive::run_dialogue;
use super::options::SolvingOptions;
use super::output::{get_solve_status, open_styled_stdout, write_text};
use anyhow::{Result, bail};
use clap::{Args, value_parser};
use lightsout::internal::{Boards, format_count};
use lightsout::{Grid, Size, Solver};
use render::render_explanation;
use std::io;
use std::path::PathBuf;
use std::process::ExitCode;
use terminal_size::terminal_size_of;

const LEGEND: &str = "In each first row that is tried, 1 means press that button.";

#[derive(Args)]
pub struct ExplainArgs {
    /// The boards; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// Only this board, counted from 1 through the whole input
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    board: Option<u64>,
    #[command(flatten)]
    solving: SolvingOptions,
}

pub fn run_explain(args: &ExplainArgs) -> Result<ExitCode> {
    let input = Input::open(&args.file)?;
    let mut output = open_styled_stdout()?;
    let mut page = Page::new(terminal_size_of(io::stdout()), output.current_choice());
    let mut solver = Solver::new(Size::JUDGE, args.solving.goal());
    let mut are_all_solved = true;
    let mut explain_board = |(number, lights): (u64, Grid)| -> Result<()> {
        if solver.size() != lights.size() {
            solver = Solver::new(lights.size(), solver.goal());
        }
        let presses = solver.solve(&lights);
        are_all_solved &= presses.is_some();
        render_explanation(&mut page, &solver, number, &lights, presses.as_ref());
        write_text(&mut output, &page.take_text())?;
        // This separates the next board, if there is one.
        page.add_blank_line();
        Ok(())
    };

    let mut board_count = 0;
    let mut explain_boards = |mut boards: Boards| {
        let first_number = board_count + 1;
        board_count += boards.board_count();
        match args.board {
            None => boards.try_for_each(&mut explain_board),
            Some(selected) if (first_number..=board_count).contains(&selected) => {
                let board = boards.nth((selected - first_number) as usize);
                let (_number_in_group, lights) = board.expect("a board in range");
                explain_board((selected, lights))
            }
            Some(_) => Ok(()),
        }
    };
    if input.is_terminal() {
        run_dialogue(&input, &args.solving, LEGEND, explain_boards)?;
    } else {
        let mut parser = input.create_parser(&args.solving);
        while let Some(result) = parser.read_boards().transpose() {
            explain_boards(result.map_err(|error| input.add_file_context(error))?)?;
        }
    }
    if let Some(selected) = args.board
        && selected > board_count
    {
        let found = format_count(board_count, "board");
        bail!(
            "{}: expected a board for --board {selected}, found only {found}",
            input.name
        );
    }
    Ok(get_solve_status(are_all_solved))
}
