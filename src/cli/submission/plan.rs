//! Which parts a submission needs, in either language.

use crate::cli::options::{FormatName, FormatOptions, InputFormat, SolvingOptions};
use anyhow::Result;
use lightsout::{Format, Goal, Size, Solver, Symbols};

/// The title of the opening comment in both templates.
pub const DEFAULT_TITLE: &str = "POJ 1222: Extended Lights Out";

/// Which solution `solve_board` finds.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Search {
    /// Every board of the size has exactly one solution.
    Unique,
    First,
    Fewest,
}

/// The source files that a language has to choose from.
pub struct Parts {
    pub count_presses: &'static str,
    pub solve_unique: &'static str,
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
    pub title: &'static str,
    /// The header, split at each `{}`.
    pub header_pieces: Option<Vec<String>>,
    pub format: &'a FormatOptions,
    input_format: InputFormat,
    search: Search,
}

impl<'a> Plan<'a> {
    pub fn new(
        solving: &SolvingOptions,
        format: &'a FormatOptions,
        input_format: Option<InputFormat>,
    ) -> Result<Plan<'a>> {
        let size = solving.size.unwrap_or(Size::JUDGE);
        let search = match (Solver::new(size, Goal::Any).nullity(), solving.goal()) {
            (0, _) => Search::Unique,
            (_, Goal::Any) => Search::First,
            (_, Goal::Fewest) => Search::Fewest,
        };
        let output_format = format.to_format()?;
        let header_pieces = output_format
            .header()
            .map(|header| header.split("{}").map(String::from).collect());
        // Judges that number their answers give a count.
        let default_input_format = match header_pieces {
            Some(_) => InputFormat::Counted,
            None => InputFormat::Uncounted,
        };
        let input_format = input_format.unwrap_or(default_input_format);
        Ok(Plan {
            size,
            symbols: solving.symbols,
            title: select_title(size, solving.symbols, input_format, &output_format),
            header_pieces,
            format,
            input_format,
            search,
        })
    }

    /// The line for a board that has no solution, if the size has such boards.
    pub fn impossible_text(&self) -> Option<&str> {
        (self.search != Search::Unique).then(|| self.format.impossible_text())
    }

    pub fn has_board_numbers(&self) -> bool {
        self.header_pieces
            .as_ref()
            .is_some_and(|pieces| pieces.len() > 1)
    }

    /// The function `solve_board`, after `count_presses` if anything calls that.
    pub fn select_solver(&self, parts: &Parts) -> String {
        let prints_count = matches!(self.format.name, FormatName::Moves | FormatName::Count);
        let solver = match self.search {
            Search::Unique => parts.solve_unique,
            Search::First => parts.solve_first,
            Search::Fewest => parts.solve_fewest,
        };
        if prints_count || self.search == Search::Fewest {
            [parts.count_presses, solver].join("\n")
        } else {
            solver.into()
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

/// The name of the judge's problem that has these formats, or else of the puzzle.
fn select_title(
    size: Size,
    symbols: Symbols,
    input_format: InputFormat,
    output_format: &Format,
) -> &'static str {
    let has_judge_boards = size == Size::JUDGE && symbols == Symbols::DIGITS;
    let bare_grid = Format::Grid {
        header: None,
        packed: false,
    };
    match input_format {
        InputFormat::Counted if has_judge_boards && *output_format == Format::default() => {
            DEFAULT_TITLE
        }
        InputFormat::Uncounted if has_judge_boards && *output_format == bare_grid => {
            "OpenJudge 2811: Lights Out"
        }
        _ => "Lights Out",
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
