//! The command line: its definition and dispatch, with a module for each subcommand.

mod check;
mod completions;
mod drawing;
mod explain;
mod generate;
mod hint;
mod input;
mod interactive;
mod options;
mod output;
mod platform;
mod solve;
mod submission;
mod suggestion;

use anyhow::Result;
use clap::{Args, CommandFactory, Parser, Subcommand};
use clap_complete::Shell;
use output::{open_styled_stdout, print_message, print_text, write_text};
use std::env;
use std::io::{self, ErrorKind};
use std::process::ExitCode;

const ABOUT: &str = "\
Print the presses that put out every light of each Lights Out board

This is the problem of POJ 1222 (Extended Lights Out) and OpenJudge 2811 (熄灯问题).
The input is a count, which may be omitted, and that many 5x6 boards of 0 and 1.
Other sizes, such as the 5x5 toy, are read too. In an answer, 1 means press.";

const AFTER_HELP: &str = "\
Homework:
  lightsout in.txt                        the answers, as POJ 1222 prints them
  lightsout --format grid in.txt          the same for OpenJudge 2811
  lightsout submission --lang c > main.c  a file for the judge; see submission --help
  lightsout check in.txt out.txt          test the output of your own program

Example:
  $ printf '0 1 0\\n1 1 1\\n0 1 0\\n' | lightsout
  PUZZLE #1
  0 0 0
  0 1 0
  0 0 0

Exit status:
  0  every board was solved
  1  some board is IMPOSSIBLE, unless --impossible is given
  2  bad input, bad usage, or a failed read or write";

#[derive(Parser)]
#[command(version, about = ABOUT, after_help = AFTER_HELP)]
#[command(args_conflicts_with_subcommands = true, args_override_self = true)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    solve: solve::SolveArgs,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum Command {
    /// Print one source file for an online judge
    Submission(submission::SubmissionArgs),
    /// Judge someone's answers
    Check(check::CheckArgs),
    /// Print a judge input file of random boards
    Generate(generate::GenerateArgs),
    /// Show how each solution is found
    Explain(explain::ExplainArgs),
    /// Print a completion script for a shell
    Completions {
        /// The shell that will load the script
        #[arg(ignore_case = true)]
        shell: Shell,
    },
}

pub fn run_command() -> Result<ExitCode> {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(error) if error.use_stderr() && is_check_command() => {
            return Ok(check::report_usage_error(&error));
        }
        Err(error) if error.use_stderr() => return Err(error.into()),
        Err(help) => {
            write_text(
                &mut open_styled_stdout()?,
                &help.render().ansi().to_string(),
            )?;
            return Ok(ExitCode::SUCCESS);
        }
    };
    match cli.command {
        None => solve::run_solve(&cli.solve),
        Some(Command::Submission(args)) => submission::run_submission(&args),
        Some(Command::Check(args)) => Ok(check::run_check(&args)),
        Some(Command::Generate(args)) => generate::run_generate(&args),
        Some(Command::Explain(args)) => explain::run_explain(&args),
        Some(Command::Completions { shell }) => print_text(&generate_completions(shell)),
    }
}

fn generate_completions(shell: Shell) -> String {
    let empty_command = clap::Command::new("lightsout").version(env!("CARGO_PKG_VERSION"));
    let commands = completions::Commands {
        whole: Cli::command(),
        solve_arguments: solve::SolveArgs::augment_args(empty_command.clone()),
        subcommands: Command::augment_subcommands(empty_command),
        subcommand_names: list_subcommands(),
    };
    completions::generate_script(shell, commands)
}

/// `check` has statuses of its own, even for bad usage.
fn is_check_command() -> bool {
    env::args_os().nth(1).is_some_and(|first| first == "check")
}

pub fn has_io_error_kind(error: &anyhow::Error, kind: ErrorKind) -> bool {
    let cause = error.downcast_ref::<io::Error>();
    cause.is_some_and(|cause| cause.kind() == kind)
}

pub fn report_error(error: &anyhow::Error) {
    if let Some(usage_error) = error.downcast_ref::<clap::Error>() {
        usage_error.to_string().lines().for_each(print_message);
        if let Some(tip) = suggestion::suggest_for_arguments(&list_subcommands()) {
            print_message(&format!("tip: {tip}"));
        }
    } else if let Some(open_error) = error.downcast_ref::<input::OpenError>()
        && let Some(tip) = suggestion::suggest_for_word(&open_error.name, &list_subcommands())
    {
        print_message(&format!("lightsout: {error:#} ({tip})"));
    } else {
        print_message(&format!("lightsout: {error:#}"));
    }
}

fn list_subcommands() -> Vec<String> {
    let command = Cli::command();
    let names = command.get_subcommands().map(clap::Command::get_name);
    names.chain(["help"]).map(String::from).collect()
}
