//! The options that subcommands share.

use anyhow::{Result, bail};
use clap::{Args, ValueEnum};
use lightsout::internal::{IMPOSSIBLE_TEXT, validate_single_line};
use lightsout::{Format, Goal, Size, Symbols};

#[derive(Args)]
pub struct SolvingOptions {
    /// Rows by columns, each 1 to 64; one number for a square [default: as the input shows]
    #[arg(short, long, value_name = "RxC", allow_hyphen_values = true)]
    pub size: Option<Size>,
    /// The input writes X for off and Y for on, as in '.#'; 10 turns every light on
    #[arg(
        long = "cells",
        value_name = "XY",
        default_value = "01",
        allow_hyphen_values = true
    )]
    pub symbols: Symbols,
    /// Any solution will do, not only one with the fewest presses
    #[arg(long)]
    any: bool,
}

impl SolvingOptions {
    pub fn goal(&self) -> Goal {
        if self.any { Goal::Any } else { Goal::Fewest }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum InputFormat {
    /// A count, then that many boards, as on POJ 1222
    Counted,
    /// Boards with no count, as on OpenJudge 2811
    Uncounted,
}

// clap_complete does not escape `"` in these descriptions, which breaks the fish script.
#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatName {
    /// The line PUZZLE #1, then the grid of presses
    Puzzle,
    /// The line case 1, then the grid
    Case,
    /// The grid alone
    Grid,
    /// A line a board: the number of presses, then each as row,column
    Moves,
    /// A line a board: the number of presses
    Count,
}

impl FormatName {
    pub fn to_format(self, is_packed: bool) -> Result<Format> {
        let header = match self {
            FormatName::Puzzle => Some(Format::PUZZLE_HEADER),
            FormatName::Case => Some("case {}"),
            FormatName::Grid => None,
            FormatName::Moves | FormatName::Count if is_packed => {
                bail!("--packed cannot be used with a --format that prints no grid")
            }
            FormatName::Moves => return Ok(Format::Moves),
            FormatName::Count => return Ok(Format::Count),
        };
        Ok(Format::Grid {
            header: header.map(String::from),
            packed: is_packed,
        })
    }
}

#[derive(Args)]
pub struct FormatOptions {
    /// How answers are laid out
    #[arg(
        short = 'f',
        long = "format",
        id = "format",
        value_name = "FORMAT",
        default_value = "puzzle",
        ignore_case = true
    )]
    pub name: FormatName,
    /// In place of --format: this line above each grid, with {} for the board's number
    #[arg(long, value_name = "TEXT", conflicts_with = "format", value_parser = parse_line)]
    #[arg(allow_hyphen_values = true)]
    header: Option<String>,
    /// Grid rows without spaces: 101001
    #[arg(long)]
    pub packed: bool,
    /// This line in place of IMPOSSIBLE, which makes it an ordinary answer with status 0
    #[arg(long, value_name = "TEXT", value_parser = parse_line, allow_hyphen_values = true)]
    pub impossible: Option<String>,
}

fn parse_line(text: &str) -> Result<String> {
    validate_single_line(text)?;
    Ok(text.to_owned())
}

impl FormatOptions {
    pub fn to_format(&self) -> Result<Format> {
        match &self.header {
            Some(header) => Ok(Format::Grid {
                header: Some(header.clone()),
                packed: self.packed,
            }),
            None => self.name.to_format(self.packed),
        }
    }

    pub fn impossible_text(&self) -> &str {
        self.impossible.as_deref().unwrap_or(IMPOSSIBLE_TEXT)
    }
}
