//! Parses one board of any shape from a string.

use super::record::Record;
use super::scanner::{Grammar, Scanner};
use super::sizes::create_size;
use crate::error::{Error, ParseErrorKind};
use crate::grid::Grid;
use crate::grid::size::Size;
use crate::grid::symbols::Symbols;
use crate::line_reader::LineReader;
use std::str::FromStr;

/// Parses rows of equal length, with no count or size line: a row to a line, `01/10`, or
/// nested lists. Cells, titles and comments are as in a judge file.
impl FromStr for Grid {
    type Err = Error;

    fn from_str(text: &str) -> Result<Grid, Error> {
        let mut scanner = Scanner::new(Grammar::RowsOnly, None, Symbols::DIGITS);
        let mut reader = LineReader::new(text.as_bytes());
        while let Some(line) = reader.read_line()? {
            scanner.push_line(line)?;
        }
        scanner.validate_end()?;

        let mut size: Option<Size> = None;
        for located in scanner.records().iter() {
            let Record::Section(section) = located.record else {
                unreachable!("this grammar has only sections");
            };
            let found = section.shape.width;
            let expected = size.map_or(found, Size::cols);
            if found != expected {
                let kind = ParseErrorKind::RowLength { expected, found };
                return Err(Error::at_line(located.line, kind));
            }
            let row_count =
                size.map_or(0, Size::rows) + section.shape.row_count * located.repeat_count;
            size = Some(create_size(located.line, row_count, found)?);
        }
        let size = size.ok_or_else(|| Error::at_line(1, ParseErrorKind::NoBoard))?;
        let cells = scanner.take_cells();
        Ok(Grid::from_fn(size, |row, column| {
            cells.get_bits(row * size.cols() + column, 1) == 1
        }))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::grid::size::all_sizes;
    use crate::test_support::Random;

    #[test]
    fn grid_parses_its_display_text() {
        let mut random = Random::new(6);
        for size in all_sizes().step_by(7) {
            let grid = random.create_grid(size);
            assert_eq!(grid.to_string().parse::<Grid>().unwrap(), grid);
        }
    }

    #[test]
    fn grid_parses_any_shape_in_any_notation() {
        for (text, expected) in [
            ("011/100", "011/100"),
            ("[0 1 1; 1 0 0]", "011/100"),
            ("[[0, 1, 1], [true, false, false]]", "011/100"),
            ("b = np.array([[1], [0]]) # a column", "1/0"),
            ("1\n0", "1/0"),
            ("10 11", "10/11"),
            ("110100000", "110100000"),
        ] {
            let grid: Grid = text.parse().unwrap();
            assert_eq!(format!("{grid:?}"), format!("Grid({expected})"));
        }
    }

    #[test]
    fn grid_rejects_ragged_or_oversized_rows() {
        for (text, expected) in [
            ("", "1: expected a board"),
            ("011/10", "1: expected a row of 3 cells, found 2"),
            ("01\n0110", "2: expected a row of 2 cells, found 4"),
            ("0 1\n\n0 1 1 0", "3: expected a row of 2 cells, found 4"),
            ("0 2", "1:3: expected 0 or 1, found '2'"),
            ("[[0, 1]", "1: expected a closing bracket"),
            (&"01\n".repeat(65), "1: expected at most 64 rows"),
        ] {
            let message = text.parse::<Grid>().unwrap_err().to_string();
            assert!(message.starts_with(expected), "{message}");
        }
    }
}
