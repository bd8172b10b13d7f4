//! `generate`: the library's generators, with a seeded random number generator.

use super::options::InputFormat;
use super::output::{add_write_context, open_stdout};
use anyhow::Result;
use clap::{Args, value_parser};
use lightsout::{Generator, MAX_COUNT, Size};
use rand_pcg::Pcg64;
use rand_pcg::rand_core::Rng;
use std::hash::{BuildHasher, RandomState};
use std::process::ExitCode;

#[derive(Args)]
pub struct GenerateArgs {
    /// How many boards
    #[arg(default_value = "1", value_parser = value_parser!(u64).range(..=MAX_COUNT))]
    count: u64,
    /// The same seed always gives the same file [default: a new one each run]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Edge cases first, then solvable and impossible boards alternately [default: all solvable]
    #[arg(long)]
    mixed: bool,
    /// Whether the file starts with its count
    #[arg(long, default_value = "counted", ignore_case = true)]
    input: InputFormat,
    /// Rows by columns, each 1 to 64; one number for a square
    #[arg(
        short,
        long,
        value_name = "RxC",
        default_value = "5x6",
        allow_hyphen_values = true
    )]
    size: Size,
}

pub fn run_generate(args: &GenerateArgs) -> Result<ExitCode> {
    let seed = args.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
    // Users keep seeds: this algorithm and its stream must never change.
    let mut random = Pcg64::new(seed.into(), 0);
    let generator = Generator::new(args.size)
        .mixed(args.mixed)
        .counted(args.input == InputFormat::Counted);
    let result = generator.write_input(args.count, || random.next_u64(), &mut open_stdout()?);
    result.map_err(add_write_context)?;
    Ok(ExitCode::SUCCESS)
}
