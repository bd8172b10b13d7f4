//! Random valid input files, kept as rows so that a test can mutate them.

use crate::oracle::{Board, Random};
use crate::support::create_size;
use lightsout::Size;

pub type CellRow = Vec<bool>;

/// The line above the boards.
#[derive(Clone, Copy, PartialEq)]
pub enum Preamble {
    Count(usize),
    SizeLine,
    None,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Layout {
    /// A row to a line.
    Plain,
    /// The same, with a blank line, a comment or a label between boards.
    Separated(&'static str),
    /// A board to a line.
    Flat,
    /// `01/10`, a board to a line.
    Slashes,
    /// `[[0,1],[1,0]]`, a board to a line.
    Lists,
    /// One list of boards, a row to a line.
    Json,
}

const LAYOUTS: [Layout; 9] = [
    Layout::Plain,
    Layout::Plain,
    Layout::Separated("\n\n"),
    Layout::Separated("\n// next\n"),
    Layout::Separated("\nNext board\n"),
    Layout::Flat,
    Layout::Slashes,
    Layout::Lists,
    Layout::Json,
];
const CELL_SEPARATORS: [&str; 7] = [" ", " ", "", "", "\t", ", ", "\u{a0}"];
const LINE_TERMINATORS: [&str; 5] = ["\n", "\n", "\r\n", "\r", " \n"];
const TITLES: [&str; 4] = ["", "", "Sample Input\n", "```text\n"];

#[derive(Clone)]
pub struct InputFile {
    /// The size that the writer intends.
    pub row_count: usize,
    pub column_count: usize,
    /// Whether the parser is given that size.
    pub has_size_option: bool,
    pub preamble: Preamble,
    /// The rows of each board.
    pub board_rows: Vec<Vec<CellRow>>,
    pub layout: Layout,
    title: &'static str,
    cell_separator: &'static str,
    line_terminator: &'static str,
}

impl InputFile {
    /// A valid file, and its boards.
    pub fn create_random(random: &mut Random) -> (InputFile, Vec<Board>) {
        let max_side = random.choose_item(&[4, 9, 9, 64]);
        let [a, b] = [(); 2].map(|()| 1 + random.next_index(max_side));
        let (row_count, column_count) = random.choose_item(&[(5, 6), (a, a), (a, b)]);
        let any_count = 1 + random.next_index(if max_side == 64 { 3 } else { 120 });
        let count = random.choose_item(&[1, 2, any_count, any_count]);
        let boards: Vec<Board> = (0..count)
            .map(|_| random.create_board(row_count, column_count))
            .collect();
        let split_rows = |board: &Board| {
            board
                .cells
                .chunks(column_count)
                .map(CellRow::from)
                .collect()
        };
        let mut file = InputFile {
            row_count,
            column_count,
            has_size_option: random.next_index(2) == 1,
            preamble: random.choose_item(&[
                Preamble::Count(count),
                Preamble::SizeLine,
                Preamble::None,
            ]),
            board_rows: boards.iter().map(split_rows).collect(),
            layout: random.choose_item(&LAYOUTS),
            title: random.choose_item(&TITLES),
            cell_separator: random.choose_item(&CELL_SEPARATORS),
            line_terminator: random.choose_item(&LINE_TERMINATORS),
        };
        file.remove_ambiguity();
        (file, boards)
    }

    /// Makes the changes that the manual asks of such a file.
    fn remove_ambiguity(&mut self) {
        let (row_count, column_count, count) =
            (self.row_count, self.column_count, self.board_rows.len());
        if (row_count.min(column_count) == 1 && self.preamble == Preamble::None)
            || row_count * column_count == 1
        {
            self.preamble = Preamble::Count(count);
        }
        // Packed lines this short look like counts.
        let is_short =
            column_count <= 3 || (self.layout == Layout::Flat && row_count * column_count <= 9);
        if is_short && self.cell_separator.is_empty() {
            self.cell_separator = " ";
        }
        // One column between slashes is a row.
        if self.layout == Layout::Slashes && column_count == 1 {
            self.layout = Layout::Flat;
        }
        let is_counted = self.preamble == Preamble::Count(count);
        let is_judge_size = (row_count, column_count) == (5, 6);
        let is_plain_square = row_count == column_count && ![1, 6, 25, 30].contains(&column_count);
        let shows_size = match self.layout {
            _ if self.preamble == Preamble::SizeLine => true,
            Layout::Plain => is_judge_size || (is_plain_square && (count == 1 || is_counted)),
            Layout::Separated(_) | Layout::Slashes => is_judge_size || is_plain_square,
            Layout::Flat => {
                (is_judge_size && is_counted && count != 30)
                    || (count == 1
                        && (is_judge_size || is_plain_square)
                        && ![2, 60].contains(&column_count))
            }
            Layout::Lists | Layout::Json => {
                column_count > 1 && (column_count < 9 || is_plain_square)
            }
        };
        self.has_size_option |= !shows_size;
    }

    pub fn size_option(&self) -> Option<Size> {
        self.has_size_option
            .then(|| create_size(self.row_count, self.column_count))
    }

    pub fn format_text(&self) -> String {
        self.format_with_body(&self.format_body())
    }

    /// The file, with `body` in place of its boards.
    pub fn format_with_body(&self, body: &str) -> String {
        let preamble = match self.preamble {
            Preamble::Count(count) => format!("{count}\n"),
            Preamble::SizeLine => format!("{} {}\n", self.row_count, self.column_count),
            Preamble::None => String::new(),
        };
        format!("{}{preamble}{body}\n", self.title).replace('\n', self.line_terminator)
    }

    /// The boards, with LF between their lines.
    pub fn format_body(&self) -> String {
        let join_boards = |row_separator: &str, board_separator: &str| {
            let format_board = |rows: &Vec<CellRow>| {
                let rows: Vec<String> = rows.iter().map(|row| self.format_row(row)).collect();
                rows.join(row_separator)
            };
            let boards: Vec<String> = self.board_rows.iter().map(format_board).collect();
            boards.join(board_separator)
        };
        match self.layout {
            Layout::Plain => join_boards("\n", "\n"),
            Layout::Separated(separator) => join_boards("\n", separator),
            Layout::Flat => join_boards(self.cell_separator, "\n"),
            Layout::Slashes => join_boards("/", "\n"),
            Layout::Lists => format!("[[{}]]", join_boards("],[", "]]\n[[")),
            Layout::Json => format!("[\n [[{}]]\n]", join_boards("],\n  [", "]],\n [[")),
        }
    }

    fn format_row(&self, row: &CellRow) -> String {
        let digits: Vec<&str> = row
            .iter()
            .map(|&is_on| if is_on { "1" } else { "0" })
            .collect();
        digits.join(self.cell_separator)
    }
}
