//! The main command.

use super::input::Input;
use super::interactive::run_dialogue;
use super::options::{FormatName, FormatOptions, SolvingOptions};
use super::output::{get_solve_status, open_stdout, print_message};
use anyhow::Result;
use clap::Args;
use lightsout::{Batch, Size, Solver};
use std::io::Write;
use std::path::PathBuf;
use std::process::ExitCode;

const IMPOSSIBLE_ADVICE: &str = "No presses put that board out, so a light may be miscopied. \
    lightsout explain shows the proof.";

#[derive(Args)]
pub struct SolveArgs {
    /// Judge files to solve; - is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    format: FormatOptions,
    #[command(flatten)]
    solving: SolvingOptions,
}

pub fn run_solve(args: &SolveArgs) -> Result<ExitCode> {
    // The batch adds a solver for each other size that it meets.
    let solver = Solver::new(Size::JUDGE, args.solving.goal());
    let mut batch = Batch::new(solver, &args.format.to_format()?);
    if let Some(text) = &args.format.impossible {
        batch = batch.with_impossible_text(text);
    }
    let mut output = open_stdout()?;
    let mut are_all_solved = true;
    for path in &args.files {
        let input = Input::open(path)?;
        are_all_solved &= if input.is_terminal() {
            solve_typed_boards(&input, args, &mut batch, &mut output)?
        } else {
            let result = batch.run(input.create_parser(&args.solving), &mut output);
            result.map_err(|error| input.add_file_context(error))?
        };
    }
    Ok(get_solve_status(
        are_all_solved || args.format.impossible.is_some(),
    ))
}

/// Returns whether every board had a solution.
fn solve_typed_boards(
    input: &Input,
    args: &SolveArgs,
    batch: &mut Batch,
    output: &mut dyn Write,
) -> Result<bool> {
    let mut are_all_solved = true;
    let legend = get_legend(args.format.name);
    run_dialogue(input, &args.solving, legend, |boards| {
        let result = batch.write_answers(&boards, output);
        let are_solved = result.map_err(|error| input.add_file_context(error))?;
        if are_all_solved && !are_solved {
            print_message(IMPOSSIBLE_ADVICE);
            are_all_solved = false;
        }
        Ok(())
    })?;
    Ok(are_all_solved)
}

fn get_legend(format_name: FormatName) -> &'static str {
    match format_name {
        FormatName::Moves => "Each answer is the number of presses, then each as row,column.",
        FormatName::Count => "Each answer is the number of presses.",
        FormatName::Puzzle | FormatName::Case | FormatName::Grid => {
            "In each answer, 1 means press that button."
        }
    }
}
