//! `generate`: the library's generators, with a seeded random number generator.

use super::output::{add_write_context, open_stdout};
use anyhow::Result;
use clap::{Args, value_parser};
use lightsout::{MAX_COUNT, Size, generate, generate_mixed};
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
    let mut generator = Pcg64::new(seed.into(), 0);
    let random = || generator.next_u64();
    let output = &mut open_stdout()?;
    let result = if args.mixed {
        generate_mixed(args.size, args.count, random, output)
    } else {
        generate(args.size, args.count, random, output)
    };
    result.map_err(add_write_context)?;
    Ok(ExitCode::SUCCESS)
}
