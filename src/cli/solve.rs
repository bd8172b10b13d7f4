//! The main command.

use super::board_source::read_boards;
use super::input::Input;
use super::options::{FormatName, FormatOptions, SolvingOptions};
use super::output::{get_solve_status, open_stdout};
use anyhow::Result;
use clap::Args;
use lightsout::Batch;
use lightsout::internal::SolverCache;
use std::path::PathBuf;
use std::process::ExitCode;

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
    let solvers = SolverCache::new(args.solving.get_goal());
    let mut batch = Batch::from_solvers(solvers, &args.format.create_format()?);
    if let Some(text) = &args.format.impossible {
        batch = batch.with_impossible_text(text);
    }
    let mut output = open_stdout()?;
    let mut are_all_solved = true;
    for path in &args.files {
        let input = Input::open(path)?;
        read_boards(
            &input,
            &args.solving,
            get_legend(args.format.name),
            |boards| {
                let result = batch.write_answers(&boards, &mut output);
                are_all_solved &= result.map_err(|error| input.add_file_context(error))?;
                Ok(())
            },
        )?;
    }
    Ok(get_solve_status(
        are_all_solved || args.format.impossible.is_some(),
    ))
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
