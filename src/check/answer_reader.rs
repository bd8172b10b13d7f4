//! Parses answers. Blank lines and runs of spaces are accepted, and everything else must be
//! as the formatter writes it.

use super::error::{CheckError, CheckErrorKind};
use crate::error::wording::{quote_text, truncate_text};
use crate::formatter::{Format, Formatter};
use crate::grid::size::Size;
use crate::line_reader::{Line, LineReader};
use crate::number::parse_number;
use crate::template::TemplateMatcher;
use fearless_simd::Level;
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Impossible,
    /// The presses are in [`AnswerReader::presses`].
    Presses,
    Count(u64),
}

/// The board whose answer comes next.
#[derive(Clone, Copy)]
pub struct ExpectedBoard {
    pub size: Size,
    pub number: u64,
    pub is_solvable: bool,
}

pub struct AnswerReader<'a> {
    formatter: &'a Formatter,
    header_buffer: Vec<u8>,
    /// Fast path: matches a grid that has exactly the formatter's layout. Without it,
    /// right answers other than the solver's take 2.6 times as long.
    matchers: Option<BTreeMap<Size, TemplateMatcher>>,
    /// The presses of the last answer, and the line of each of their rows.
    presses: Vec<u64>,
    row_lines: Vec<u64>,
}

impl<'a> AnswerReader<'a> {
    pub fn new(formatter: &'a Formatter, has_fast_path: bool) -> AnswerReader<'a> {
        AnswerReader {
            formatter,
            header_buffer: Vec::new(),
            matchers: has_fast_path.then(BTreeMap::new),
            presses: Vec::new(),
            row_lines: Vec::new(),
        }
    }

    pub fn presses(&self) -> &[u64] {
        &self.presses
    }

    pub fn get_row_line(&self, row: usize) -> u64 {
        self.row_lines[row]
    }

    pub fn read_answer(
        &mut self,
        output: &mut LineReader,
        board: ExpectedBoard,
    ) -> Result<Answer, CheckError> {
        self.read_header(output, board.number)?;
        self.presses.resize(board.size.word_count(), 0);
        self.row_lines.resize(board.size.rows(), 0);
        if board.is_solvable && self.match_grid(output, board.size) {
            return Ok(Answer::Presses);
        }
        let impossible_text = self.formatter.impossible_text().as_bytes();
        if !board.is_solvable && impossible_text.trim_ascii().is_empty() {
            return Ok(Answer::Impossible);
        }
        let line = expect_line(output, || "its answer".into())?;
        self.presses.fill(0);
        self.row_lines.fill(line.number);
        // The impossible text may also be a valid first line, such as `0`.
        let is_impossible_text = are_words_equal(line.bytes, impossible_text);
        if is_impossible_text && !board.is_solvable {
            return Ok(Answer::Impossible);
        }
        let answer = match self.parse_first_line(line, board.size) {
            Err(_) if is_impossible_text => return Ok(Answer::Impossible),
            result => result?,
        };
        if let Format::Grid { packed, .. } = *self.formatter.format() {
            for row in 1..board.size.rows() {
                let line = expect_line(output, || format!("row {}", row + 1))?;
                self.parse_row(line, board.size, row, packed)?;
            }
        }
        Ok(answer)
    }

    fn read_header(&mut self, output: &mut LineReader, number: u64) -> Result<(), CheckError> {
        let header = self.formatter.header();
        let expected = header
            .render_line(number, &mut self.header_buffer)
            .trim_ascii();
        if expected.is_empty() {
            return Ok(());
        }
        let line = expect_line(output, || "its header".into())?;
        if line.bytes == expected || are_words_equal(line.bytes, expected) {
            return Ok(());
        }
        let expected = quote_text(&String::from_utf8_lossy(expected));
        Err(create_text_error(line, expected, line.bytes))
    }

    fn match_grid(&mut self, output: &mut LineReader, size: Size) -> bool {
        let (Some(matchers), &Format::Grid { packed, .. }) =
            (&mut self.matchers, self.formatter.format())
        else {
            return false;
        };
        let matcher = matchers
            .entry(size)
            .or_insert_with(|| TemplateMatcher::from_grid_layout(Level::new(), size, packed));
        if matcher.match_text(output.padded_lines(), &mut self.presses) == 0 {
            return false;
        }
        for (line, row_line) in (output.consumed_line_count() + 1..).zip(&mut self.row_lines) {
            *row_line = line;
        }
        output.consume_lines(matcher.text_len(), size.rows() as u64);
        true
    }

    fn parse_first_line(&mut self, line: Line, size: Size) -> Result<Answer, CheckError> {
        match *self.formatter.format() {
            Format::Grid { packed, .. } => self.parse_row(line, size, 0, packed)?,
            Format::Moves => self.parse_moves(line, size)?,
            Format::Count => {
                return parse_number(line.bytes.trim_ascii())
                    .map(Answer::Count)
                    .ok_or_else(|| {
                        create_text_error(line, "the number of presses".into(), line.bytes)
                    });
            }
        }
        Ok(Answer::Presses)
    }

    fn parse_row(
        &mut self,
        line: Line,
        size: Size,
        row: usize,
        is_packed: bool,
    ) -> Result<(), CheckError> {
        let column_count = size.cols();
        let word_len = if is_packed { column_count } else { 1 };
        let mut row_presses = 0;
        let mut cell_count = 0;
        let mut is_valid = true;
        for word in split_words(line.bytes) {
            is_valid &= word.len() == word_len;
            for &digit in word {
                is_valid &= matches!(digit, b'0' | b'1');
                row_presses |= u64::from(digit & 1).wrapping_shl(cell_count);
                cell_count += 1;
            }
        }
        if !is_valid || cell_count as usize != column_count {
            let spaces = if is_packed { "no spaces" } else { "spaces" };
            let expected = format!("{column_count} cells 0 or 1 with {spaces} between them");
            return Err(create_text_error(line, expected, line.bytes));
        }
        let (word, bit) = size.locate_cell(row, 0);
        self.presses[word] |= row_presses << bit;
        self.row_lines[row] = line.number;
        Ok(())
    }

    fn parse_moves(&mut self, line: Line, size: Size) -> Result<(), CheckError> {
        let mut words = split_words(line.bytes);
        let stated_count = words.next().unwrap_or_default();
        let mut move_count = 0;
        for text in words {
            let Some((word, bit)) = locate_move(text, size) else {
                let expected = format!("a move from 1,1 to {},{}", size.rows(), size.cols());
                return Err(create_text_error(line, expected, text));
            };
            if (self.presses[word] >> bit) & 1 == 1 {
                return Err(create_text_error(line, "each move only once".into(), text));
            }
            self.presses[word] |= 1 << bit;
            move_count += 1;
        }
        if parse_number(stated_count) != Some(move_count) {
            let expected = format!("the number of moves, {move_count}");
            return Err(create_text_error(line, expected, stated_count));
        }
        Ok(())
    }
}

/// The word index and the bit index of the move `row,column`.
fn locate_move(text: &[u8], size: Size) -> Option<(usize, usize)> {
    let parse_index = |text: &[u8], len: usize| {
        let index = parse_number(text)?.checked_sub(1)?;
        (index < len as u64).then_some(index as usize)
    };
    let comma_index = text.iter().position(|&byte| byte == b',')?;
    let row = parse_index(&text[..comma_index], size.rows())?;
    let column = parse_index(&text[comma_index + 1..], size.cols())?;
    Some(size.locate_cell(row, column))
}

fn expect_line<'a>(
    output: &'a mut LineReader,
    describe_expected: impl Fn() -> String,
) -> Result<Line<'a>, CheckError> {
    skip_blank_lines(output)?;
    let line_number = output.consumed_line_count() + 1;
    output.next_line().ok_or_else(|| {
        let expected = describe_expected();
        CheckError::invalid_output(line_number, CheckErrorKind::UnexpectedEnd { expected })
    })
}

/// Fails unless only blank lines are left.
pub fn expect_end(output: &mut LineReader) -> Result<(), CheckError> {
    skip_blank_lines(output)?;
    match output.next_line() {
        Some(line) => Err(create_text_error(
            line,
            "the end of the output".into(),
            line.bytes,
        )),
        None => Ok(()),
    }
}

fn create_text_error(line: Line, expected: String, found: &[u8]) -> CheckError {
    if let Err(error) = line.decode_text() {
        return CheckError::from_line_error(error);
    }
    let found = truncate_text(&String::from_utf8_lossy(found.trim_ascii()));
    CheckError::invalid_output(
        line.number,
        CheckErrorKind::UnexpectedText { expected, found },
    )
}

/// Stops before a buffered line that is not blank, or at the end of the output.
fn skip_blank_lines(output: &mut LineReader) -> Result<(), CheckError> {
    loop {
        match output
            .lines()
            .iter()
            .find(|byte| !matches!(byte, b' ' | b'\t'))
        {
            Some(b'\n' | b'\r') => _ = output.next_line(),
            None if !output.is_at_end() => {
                output.fill_buffer().map_err(CheckError::from_line_error)?
            }
            _ => return Ok(()),
        }
    }
}

fn split_words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(u8::is_ascii_whitespace)
        .filter(|word| !word.is_empty())
}

fn are_words_equal(text: &[u8], other: &[u8]) -> bool {
    split_words(text).eq(split_words(other))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn match_grid_reads_the_formatter_layout() {
        let formatter = Formatter::new(&Format::default(), "-1");
        let mut reader = AnswerReader::new(&formatter, true);
        reader.presses = vec![0];
        reader.row_lines = vec![0; 2];
        let mut output = LineReader::new(&b"1 0 0\n0 1 1\n"[..]);
        output.fill_buffer().unwrap();
        assert!(reader.match_grid(&mut output, "2x3".parse().unwrap()));
        assert_eq!(reader.presses(), [0b110_001]);
        assert_eq!(reader.get_row_line(1), 2);
    }
}
