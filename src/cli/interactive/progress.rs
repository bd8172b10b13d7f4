//! The position in a typed input: the open count, the stated size and the incomplete board.

use crate::cli::hint::describe_error_kind;
use lightsout::internal::{Boards, LineEvent, TerminalParser, format_count};
use lightsout::{Size, Symbols};

/// What a valid line gives.
pub enum LineOutcome {
    Nothing,
    SizeLine(Size),
    Label,
    Boards(Boards),
    /// A counted run has ended, and the line does not start another.
    AfterLastBoard,
}

/// The boards under the last count, or from the start.
#[derive(Clone, Default)]
struct Group {
    count: Option<u64>,
    board_count: u64,
    /// The count may have been the side of the group's only board.
    is_count_a_side: bool,
    /// The last board was N rows of N cells under the number N.
    last_board_has_side: bool,
}

impl Group {
    fn is_complete(&self) -> bool {
        self.count.is_some_and(|count| self.board_count >= count)
    }
}

/// A number that is taken for the side of the next board.
#[derive(Clone, Copy)]
struct Side {
    size: Size,
    /// Whether it becomes a count if the first row does not fit.
    may_be_count: bool,
}

#[derive(Clone)]
pub struct Progress {
    size_option: Option<Size>,
    symbols: Symbols,
    /// From `--size`, or the last size line.
    stated_size: Option<Size>,
    group: Group,
    side: Option<Side>,
    /// Whether a count, a size or a board has been entered.
    has_data: bool,
    parser: TerminalParser,
    /// After a restart, the user may enter the whole input again, with its count.
    is_after_restart: bool,
}

impl Progress {
    pub fn new(size: Option<Size>, symbols: Symbols) -> Progress {
        Progress {
            size_option: size,
            symbols,
            stated_size: size,
            group: Group::default(),
            side: None,
            has_data: false,
            parser: TerminalParser::new(size, symbols, false),
            is_after_restart: false,
        }
    }

    /// Whether there is no incomplete board, list or comment.
    pub fn is_between_boards(&self) -> bool {
        self.parser.is_empty()
    }

    /// Whether every board of a count has been entered.
    pub fn is_count_reached(&self) -> bool {
        self.group.is_complete()
    }

    pub fn has_count_or_size_option(&self) -> bool {
        self.group.count.is_some() || self.size_option.is_some()
    }

    /// Discards the incomplete board.
    pub fn restart_board(&mut self) {
        self.is_after_restart = true;
        self.reset_parser();
    }

    /// An error is the reason why the line is invalid. The line then has no effect.
    pub fn push_line(&mut self, number: u64, line: &[u8]) -> Result<LineOutcome, String> {
        let is_after_last_board = self.group.is_complete();
        let event = match self.parser.push_line(number, line) {
            Ok(event) => event,
            Err(_) if is_after_last_board && self.is_between_boards() => {
                return Ok(LineOutcome::AfterLastBoard);
            }
            Err(error) => {
                return self
                    .retry_with_side_as_count(number, line)
                    .ok_or_else(|| describe_error_kind(&error));
            }
        };
        let result = match event {
            LineEvent::Incomplete => return Ok(LineOutcome::Nothing),
            LineEvent::NumberAbove(value) => {
                let result = self.push_number(value);
                self.reset_parser();
                return result.and_then(|_| self.push_line(number, line));
            }
            LineEvent::Number(value) => self.push_number(value),
            LineEvent::SizeLine(size) => self.push_size_line(size),
            LineEvent::CountAndBoards(count, boards) => {
                self.start_group(count);
                Ok(LineOutcome::Boards(self.number_boards(boards)))
            }
            LineEvent::Label | LineEvent::Boards(_) if is_after_last_board => {
                Ok(LineOutcome::AfterLastBoard)
            }
            LineEvent::Label => Ok(LineOutcome::Label),
            LineEvent::Boards(boards) => Ok(LineOutcome::Boards(self.number_boards(boards))),
        };
        self.reset_parser();
        result
    }

    /// The board of one line that is still waiting for a second row, such as `110100000`.
    pub fn complete_last_board(&mut self) -> Option<Boards> {
        let boards = self.parser.finish_input().ok()??;
        let boards = self.number_boards(boards);
        self.reset_parser();
        Some(boards)
    }

    /// What is missing, if the input ends here.
    pub fn validate_end(&self) -> Result<(), String> {
        if let row_count @ 1.. = self.parser.row_count() {
            let row = row_count + 1;
            return Err(format!(
                "expected row {row} of the board, found the end of the input"
            ));
        }
        let result = self.parser.finish_input();
        result.map_err(|error| describe_error_kind(&error))?;
        match self.group.count {
            Some(count) if !self.group.is_complete() && !self.group.is_count_a_side => {
                Err(format!(
                    "expected {}, found {}",
                    format_count(count, "board"),
                    self.group.board_count
                ))
            }
            _ => Ok(()),
        }
    }

    /// What to type next.
    pub fn format_prompt(&self) -> String {
        let number = self.group.board_count + 1;
        match (self.parser.row_count(), self.group.count) {
            (0, Some(count)) => format!("Board {number} of {count}:"),
            (0, None) if number == 1 => "Board 1, or the number of boards:".into(),
            (0, None) => format!("Board {number}:"),
            (row_count, _) => format!("Row {}:", row_count + 1),
        }
    }

    /// As in a file, a number is a side under an open count, or after boards that have sides.
    fn push_number(&mut self, number: u64) -> Result<LineOutcome, String> {
        if self.group.is_count_a_side {
            self.group.is_count_a_side = false;
            self.group.count = None;
        }
        let is_count_open = self.group.count.is_some() && !self.group.is_complete();
        let may_be_count = !is_count_open || self.is_after_restart;
        let may_be_side = match self.group.count {
            Some(count) => is_count_open && !(self.is_after_restart && number == count),
            None => self.group.last_board_has_side,
        };
        match self.to_square_size(number) {
            Some(size) if may_be_side => self.side = Some(Side { size, may_be_count }),
            _ if may_be_count => self.start_group(number),
            _ => return Err(format!("expected a row, found the number {number}")),
        }
        Ok(LineOutcome::Nothing)
    }

    /// The size that `side` stands for, if it agrees with the stated size.
    fn to_square_size(&self, side: u64) -> Option<Size> {
        let size = Size::new(side as usize, side as usize)?;
        (side > 1 && self.stated_size.is_none_or(|stated| stated == size)).then_some(size)
    }

    fn retry_with_side_as_count(&mut self, number: u64, line: &[u8]) -> Option<LineOutcome> {
        let side = self.side?;
        if !side.may_be_count || !self.is_between_boards() {
            return None;
        }
        let mut next = self.clone();
        next.start_group(side.size.rows() as u64);
        next.reset_parser();
        let outcome = next.push_line(number, line).ok()?;
        *self = next;
        Some(outcome)
    }

    fn push_size_line(&mut self, size: Size) -> Result<LineOutcome, String> {
        if let Some(expected) = self.size_option
            && expected != size
        {
            return Err(format!(
                "expected --size {expected}, found a size line for {size}"
            ));
        }
        self.stated_size = Some(size);
        self.side = None;
        self.has_data = true;
        Ok(LineOutcome::SizeLine(size))
    }

    fn start_group(&mut self, count: u64) {
        self.group = Group {
            count: Some(count),
            ..Group::default()
        };
        self.side = None;
        self.has_data = true;
        self.is_after_restart = false;
    }

    /// Adds `boards` to the group, and numbers them within it.
    fn number_boards(&mut self, boards: Boards) -> Boards {
        let boards = boards.with_first_number(self.group.board_count + 1);
        let first_size = boards.grids().next().map(|lights| lights.size());
        let count_size = self.group.count.and_then(|side| self.to_square_size(side));
        let has_side = self.side.take().is_some();
        self.group.board_count += boards.board_count();
        self.group.is_count_a_side =
            !has_side && self.group.board_count == 1 && first_size == count_size;
        self.group.last_board_has_side = has_side || self.group.is_count_a_side;
        self.has_data = true;
        self.is_after_restart = false;
        boards
    }

    fn reset_parser(&mut self) {
        let size = self.side.map(|side| side.size).or(self.stated_size);
        self.parser = TerminalParser::new(size, self.symbols, self.has_data);
    }
}
