//! `submission`: the textbook solution, as one source file for an online judge.
//!
//! `rust/main.rs` and `c/main.c` are whole programs for the default options. Printing one
//! replaces its includes with the chosen parts, and rewrites its constants and texts.
//! They, and the library's `chase.rs`, must build on Rust 1.41, or as C89 and C++98.

mod c_source;
mod plan;
mod rust_source;

use super::options::{FormatOptions, InputFormat, SolvingOptions};
use super::output::print_text;
use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use plan::Plan;
use std::process::ExitCode;

/// A board takes 2^columns chases, which past this is too slow for a judge.
const MAX_COLUMN_COUNT: usize = 20;

const SIZE_HELP: &str = "Rows by columns, at most 64x20; one number for a square [default: 5x6]";

const JUDGE_HELP: &str = "\
For each judge:
  POJ 1222 (no Rust)  lightsout submission --lang c > main.c
  OpenJudge 2811      lightsout submission --lang c --format grid > main.c

The file builds as C and as C++.";

#[derive(Clone, Copy, ValueEnum)]
enum Language {
    /// Rust 1.41 or later, in any edition
    Rust,
    /// C89 or C++98, or later; cpp and c++ mean the same
    #[value(aliases = ["cpp", "c++"])]
    C,
}

#[derive(Args)]
#[command(after_help = JUDGE_HELP, mut_arg("size", |size| size.help(SIZE_HELP)))]
pub struct SubmissionArgs {
    /// The file's language
    #[arg(long, default_value = "rust", ignore_case = true)]
    lang: Language,
    /// Whether the judge's input has counts [default: counted if the format has a header]
    #[arg(long, ignore_case = true)]
    input: Option<InputFormat>,
    #[command(flatten)]
    format: FormatOptions,
    #[command(flatten)]
    solving: SolvingOptions,
}

pub fn run_submission(args: &SubmissionArgs) -> Result<ExitCode> {
    let plan = Plan::new(&args.solving, &args.format, args.input)?;
    ensure!(
        plan.size.cols() <= MAX_COLUMN_COUNT,
        "a submission tries every first row, so its --size has at most {MAX_COLUMN_COUNT} columns"
    );
    let source = match args.lang {
        Language::Rust => rust_source::generate_source(&plan),
        Language::C => c_source::generate_source(&plan)?,
    };
    print_text(&source)
}
