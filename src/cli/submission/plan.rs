//! Which parts a submission needs, in either language.

use crate::cli::options::{FormatName, FormatOptions, SolvingOptions};
use anyhow::Result;
use clap::ValueEnum;
use lightsout::{Goal, Size, Solver, Symbols};

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum InputFormat {
    /// A count, then that many boards, any number of times
    Counted,
    /// Boards until the end of the input
    Uncounted,
}

/// The source files that a language has to choose from.
pub struct Parts {
    pub count_presses: &'static str,
    pub solve_first: &'static str,
    pub solve_fewest: &'static str,
    pub print_grid: &'static str,
    pub print_packed: &'static str,
    pub print_moves: &'static str,
    pub print_count: &'static str,
    pub answer_counted: &'static str,
    pub answer_uncounted: &'static str,
}

pub struct Plan<'a> {
    pub size: Size,
    pub symbols: Symbols,
    /// The header, split at each `{}`.
    pub header_pieces: Option<Vec<String>>,
    pub format: &'a FormatOptions,
    input_format: InputFormat,
    compares_solutions: bool,
}

impl<'a> Plan<'a> {
    pub fn new(
        solving: &SolvingOptions,
        format: &'a FormatOptions,
        input_format: Option<InputFormat>,
    ) -> Result<Plan<'a>> {
        let size = solving.size.unwrap_or(Size::JUDGE);
        let has_several_solutions = Solver::new(size, Goal::Any).nullity() > 0;
        let header_pieces = format
            .create_format()?
            .header()
            .map(|header| header.split("{}").map(String::from).collect());
        // Judges that number their answers give a count.
        let default_input_format = match header_pieces {
            Some(_) => InputFormat::Counted,
            None => InputFormat::Uncounted,
        };
        Ok(Plan {
            size,
            symbols: solving.symbols,
            header_pieces,
            format,
            input_format: input_format.unwrap_or(default_input_format),
            compares_solutions: has_several_solutions && solving.get_goal() == Goal::Fewest,
        })
    }

    pub fn has_board_numbers(&self) -> bool {
        self.header_pieces
            .as_ref()
            .is_some_and(|pieces| pieces.len() > 1)
    }

    /// The function `solve_board`, after `count_presses` if anything calls that.
    pub fn select_solver(&self, parts: &Parts) -> String {
        let prints_count = matches!(self.format.name, FormatName::Moves | FormatName::Count);
        if self.compares_solutions {
            [parts.count_presses, parts.solve_fewest].join("\n")
        } else if prints_count {
            [parts.count_presses, parts.solve_first].join("\n")
        } else {
            parts.solve_first.into()
        }
    }

    /// The function `print_answer`.
    pub fn select_printer(&self, parts: &Parts) -> &'static str {
        match self.format.name {
            FormatName::Moves => parts.print_moves,
            FormatName::Count => parts.print_count,
            _ if self.format.packed => parts.print_packed,
            _ => parts.print_grid,
        }
    }

    /// The function `answer_boards`.
    pub fn select_main_loop(&self, parts: &Parts) -> &'static str {
        match self.input_format {
            InputFormat::Counted => parts.answer_counted,
            InputFormat::Uncounted => parts.answer_uncounted,
        }
    }

    /// The lines of the opening comment that state the input format, each after `prefix`.
    pub fn describe_input(&self, prefix: &str) -> String {
        let size = self.size;
        let layout = match self.input_format {
            InputFormat::Counted => {
                format!("a count, then that many {size} boards; more such groups may follow")
            }
            InputFormat::Uncounted => {
                format!("{size} boards until the end of the input, with no count")
            }
        };
        format!(
            "{prefix} Input: {layout}.\n\
             {prefix} Each cell is the character OFF or ON, with any white space or none between."
        )
    }
}

/// `template` with some of its lines replaced, at their indentation. An empty replacement
/// removes the line. Replacements are not searched again, so a user's text stays as it is.
pub fn replace_lines(template: &str, replacements: &[(&str, String)]) -> String {
    let mut source = String::new();
    for line in template.lines() {
        let code = line.trim_start();
        let indentation = &line[..line.len() - code.len()];
        match replacements.iter().find(|(pattern, _)| *pattern == code) {
            None => source.extend([line, "\n"]),
            Some((_, replacement)) => source.extend(
                replacement
                    .lines()
                    .flat_map(|new_line| [indentation, new_line, "\n"]),
            ),
        }
    }
    source
}
