//! Recognizes the lines that hold numbers: a count, a size or column numbers.

use super::lexer::{Lexer, Token};
use crate::grid::size::Size;
use crate::number::parse_count;

/// Two numbers up to this are a size line, even if that size is out of range.
const MAX_SIZE_LINE_NUMBER: u64 = 99;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NumberLine {
    /// A count, or the side of one square board.
    Number(u64),
    Size {
        row_count: usize,
        column_count: usize,
    },
    /// `0,1,2,3`, as a data frame writes its header.
    ColumnNumbers,
    /// A count, followed by its boards from byte `boards_offset`.
    CountAndBoards { count: u64, boards_offset: usize },
}

/// What the lines above have established.
#[derive(Clone, Copy, Debug)]
pub struct NumberContext {
    pub stated_size: Option<Size>,
    pub has_data: bool,
}

/// `None` for any other line. `line` must have no bracket.
pub fn parse_number_line(lexer: &Lexer, line: &str, context: NumberContext) -> Option<NumberLine> {
    if let Some((row_text, column_text)) = split_size_notation(line) {
        // `1 1` is a row, but `1x1` is one only if x is a cell symbol.
        if (row_text, column_text) == ("1", "1") && lexer.words(line).next().is_some() {
            return Some(NumberLine::Size {
                row_count: 1,
                column_count: 1,
            });
        }
        return parse_size(row_text, column_text);
    }
    let mut fields = lexer.fields(line);
    let first = fields.next()?;
    let number = parse_count(first.text(line))?;
    let later_fields = fields.clone();
    let Some(second) = fields.next() else {
        return classify_lone_number(first, number, context);
    };
    if fields.next().is_some() {
        let mut pairs = (number + 1..).zip(later_fields.clone());
        if number <= 1 && pairs.all(|(n, field)| parse_count(field.text(line)) == Some(n)) {
            return Some(NumberLine::ColumnNumbers);
        }
    } else if !line.contains('/')
        && let Some(size) = parse_size(first.text(line), second.text(line))
    {
        // Under size 2x2, `10 11` is a board.
        let are_cells = first.cell_count() > 0 && second.cell_count() > 0;
        let is_board = are_cells && context.stated_size == Size::new(2, 2);
        return (!is_board).then_some(size);
    }

    // A count that is written like the cells after it is one of them.
    if first.cell_count() == second.cell_count() {
        return None;
    }
    let mut cell_count = 0;
    for field in later_fields {
        if field.cell_count() == 0 {
            return None;
        }
        cell_count += field.cell_count() as u64;
    }
    let size = context.stated_size.unwrap_or(Size::JUDGE);
    (cell_count == number * size.cells() as u64).then_some(NumberLine::CountAndBoards {
        count: number,
        boards_offset: first.end,
    })
}

/// A number that is also a packed row, such as `10`, stays a row until pass 2.
fn classify_lone_number(token: Token, number: u64, context: NumberContext) -> Option<NumberLine> {
    let has_one_column = context.stated_size.is_some_and(|size| size.cols() == 1);
    let is_row = match token.cell_count() {
        0 => false,
        1 => has_one_column && context.has_data,
        _ => true,
    };
    (!is_row).then_some(NumberLine::Number(number))
}

/// The two numbers of a line such as `4x7` or `4 × 7`.
fn split_size_notation(line: &str) -> Option<(&str, &str)> {
    let line = line.trim();
    let digit_count = line.bytes().take_while(u8::is_ascii_digit).count();
    let (row_text, rest) = line.split_at(digit_count);
    let column_text = rest
        .trim_start()
        .strip_prefix(['x', 'X', '×'])?
        .trim_start();
    let is_number = |text: &str| parse_count(text).is_some();
    (is_number(row_text) && is_number(column_text)).then_some((row_text, column_text))
}

/// `None` if both numbers are 0 or 1, which makes them a row.
fn parse_size(row_text: &str, column_text: &str) -> Option<NumberLine> {
    let row_count = parse_count(row_text)?;
    let column_count = parse_count(column_text)?;
    let is_size = (2..=MAX_SIZE_LINE_NUMBER).contains(&row_count.max(column_count));
    is_size.then_some(NumberLine::Size {
        row_count: row_count as usize,
        column_count: column_count as usize,
    })
}
