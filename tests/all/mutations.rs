//! The parser's guarantee. A valid file gives the boards that were written. With one mistake
//! it gives an error and no board, unless it has become another valid file.

use crate::input_file::{InputFile, Layout, Preamble};
use crate::oracle::{Board, Random};
use crate::support::{ChunkedReader, to_board};
use lightsout::{Error, Parser, Size};

const FILE_COUNT: u64 = 10_000;
/// What people write, or a scanner reads, for off and on.
const LOOK_ALIKE_SYMBOLS: [(&str, &str); 8] = [
    ("O", "1"),
    ("0", "l"),
    ("O", "l"),
    ("o", "I"),
    ("0", "x"),
    (".", "1"),
    ("0", "#"),
    ("o", "x"),
];
const WRONG_CELLS: [&str; 8] = ["O", "l", "o", "=", "-", ".", "2", "?"];

#[derive(Clone, Copy)]
enum Mutation {
    RemoveRow,
    DuplicateRow,
    RemoveCell,
    DuplicateCell,
    DecrementCount,
    IncrementCount,
    ShortenBoards,
    LengthenBoards,
}

const MUTATIONS: [Mutation; 8] = [
    Mutation::RemoveRow,
    Mutation::DuplicateRow,
    Mutation::RemoveCell,
    Mutation::DuplicateCell,
    Mutation::DecrementCount,
    Mutation::IncrementCount,
    Mutation::ShortenBoards,
    Mutation::LengthenBoards,
];

/// `None` if the chosen mutation does not apply to the file.
fn mutate_file(original: &InputFile, random: &mut Random) -> Option<InputFile> {
    let mut file = original.clone();
    let board_index = random.next_index(file.board_rows.len());
    let row_count = &mut file.board_rows[board_index];
    let row = random.next_index(row_count.len());
    let column = random.next_index(row_count[row].len());
    match (random.choose_item(&MUTATIONS), &mut file.preamble) {
        (Mutation::RemoveRow, _) if row_count.len() > 1 => drop(row_count.remove(row)),
        (Mutation::DuplicateRow, _) => row_count.insert(row, row_count[row].clone()),
        (Mutation::RemoveCell, _) if file.column_count > 1 => drop(row_count[row].remove(column)),
        (Mutation::DuplicateCell, _) => {
            let cell = row_count[row][column];
            row_count[row].insert(column, cell);
        }
        (Mutation::DecrementCount, Preamble::Count(count)) => *count -= 1,
        (Mutation::IncrementCount, Preamble::Count(count)) => *count += 1,
        (Mutation::ShortenBoards, _) if file.row_count > 1 => {
            file.board_rows
                .iter_mut()
                .for_each(|row_count| drop(row_count.pop()));
        }
        (Mutation::LengthenBoards, _) => {
            for row_count in &mut file.board_rows {
                row_count.push(random.create_board(1, file.column_count).cells);
            }
        }
        _ => return None,
    }
    Some(file)
}

/// The boards that the parser returns, and then its error.
fn parse_text(text: &str, size: Option<Size>, random: &mut Random) -> (Vec<Board>, Option<Error>) {
    let small_len = 1 + random.next_index(300);
    let reader = ChunkedReader(
        text.as_bytes(),
        random.choose_item(&[small_len, usize::MAX]),
    );
    let mut boards = Vec::new();
    for item in Parser::new(reader, size) {
        match item {
            Ok((_, lights)) => boards.push(to_board(&lights)),
            Err(error) => return (boards, Some(error)),
        }
    }
    (boards, None)
}

/// Whether `file` is a valid file of `boards`: they have its cells, its rows and its count.
fn is_valid_file_of(file: &InputFile, boards: &[Board]) -> bool {
    let Some(first) = boards.first() else {
        return false;
    };
    let written_rows = file.board_rows.concat();
    let written_cells = written_rows.concat();
    let parsed_cells: Vec<bool> = boards
        .iter()
        .flat_map(|board| board.cells.clone())
        .collect();
    let is_one_line =
        written_rows.len() == 1 || (file.layout == Layout::Flat && file.board_rows.len() == 1);
    if is_one_line && boards.len() == 1 && written_cells[1..] == parsed_cells {
        // A first cell of 1, with exactly one board after it, is its count.
        return written_cells[0];
    }
    if file.column_count == 2 && written_rows.iter().any(|row| row.len() == 1) {
        // A row that has lost a cell is a count.
        let full_rows = written_rows.iter().filter(|row| row.len() == 2);
        return full_rows.flatten().eq(&parsed_cells);
    }
    let line_lens: Vec<usize> = match file.layout {
        Layout::Flat => file
            .board_rows
            .iter()
            .map(|row_count| row_count.concat().len())
            .collect(),
        _ => written_rows.iter().map(Vec::len).collect(),
    };
    let fits_a_board = |len: &usize| {
        boards
            .iter()
            .any(|board| *len == board.column_count || len.is_multiple_of(board.cells.len()))
    };
    let has_stated_size = file.has_size_option || file.preamble == Preamble::SizeLine;
    let is_intended_size = |board: &Board| {
        (board.row_count(), board.column_count) == (file.row_count, file.column_count)
    };
    let is_count_right = match file.preamble {
        Preamble::Count(count) => {
            count == boards.len()
                || (boards.len() == 1 && [first.row_count(), first.column_count] == [count; 2])
        }
        Preamble::SizeLine | Preamble::None => true,
    };
    parsed_cells == written_cells
        && line_lens.iter().all(fits_a_board)
        && (!has_stated_size || boards.iter().all(is_intended_size))
        && is_count_right
}

fn may_be_coprocess(file: &InputFile) -> bool {
    file.has_size_option
        && file.preamble == Preamble::None
        && matches!(file.layout, Layout::Flat | Layout::Slashes | Layout::Lists)
}

/// The boards of `file`, with one cell, one line or every line in other characters.
fn mistype_body(file: &InputFile, random: &mut Random) -> String {
    let mut lines: Vec<String> = file.format_body().lines().map(String::from).collect();
    let row_indices: Vec<usize> = (0..lines.len())
        .filter(|&index| lines[index].contains(['0', '1']))
        .collect();
    // The first and the last line are where a title and a label may stand.
    let any_index = random.choose_item(&row_indices);
    let index = random.choose_item(&[
        row_indices[0],
        row_indices[row_indices.len() - 1],
        any_index,
    ]);
    let (off, on) = random.choose_item(&LOOK_ALIKE_SYMBOLS);
    let replace_symbols = |line: &String| line.replace('0', off).replace('1', on);
    match random.next_index(3) {
        0 => lines = lines.iter().map(replace_symbols).collect(),
        // One line that starts with `# ` is a comment by any rule.
        1 if on != "#" => lines[index] = replace_symbols(&lines[index]),
        _ => {
            let offsets: Vec<usize> = lines[index]
                .match_indices(['0', '1'])
                .map(|(offset, _)| offset)
                .collect();
            let offset = random.choose_item(&offsets);
            lines[index].replace_range(offset..=offset, random.choose_item(&WRONG_CELLS));
        }
    }
    lines.join("\n")
}

#[test]
fn parser_returns_the_boards_of_a_valid_file_in_any_layout() {
    for seed in 0..FILE_COUNT {
        let random = &mut Random(seed);
        let (file, expected) = InputFile::create_random(random);
        let (boards, error) = parse_text(&file.format_text(), file.size_option(), random);
        assert!(
            error.is_none() && boards == expected,
            "seed {seed}: {error:?}\n{}",
            file.format_text()
        );
    }
}

#[test]
fn parser_returns_an_error_and_no_board_after_one_mistake() {
    let mut rejected_count = 0;
    for seed in 0..FILE_COUNT {
        let random = &mut Random(seed);
        let (original, _) = InputFile::create_random(random);
        let Some(file) = mutate_file(&original, random) else {
            continue;
        };
        let (boards, error) = parse_text(&file.format_text(), file.size_option(), random);
        let is_right = match &error {
            Some(Error::Input { .. }) if may_be_coprocess(&file) => {
                let answered_cells: Vec<bool> = boards
                    .iter()
                    .flat_map(|board| board.cells.clone())
                    .collect();
                file.board_rows
                    .concat()
                    .concat()
                    .starts_with(&answered_cells)
            }
            Some(Error::Input { .. }) => boards.is_empty(),
            Some(_) => false,
            None => is_valid_file_of(&file, &boards),
        };
        assert!(
            is_right,
            "seed {seed}: {error:?} {:?}\n{}",
            file.size_option(),
            file.format_text()
        );
        rejected_count += u64::from(error.is_some());
    }
    assert!(rejected_count > FILE_COUNT / 2);
}

#[test]
fn parser_never_skips_a_row_or_a_board_in_look_alike_symbols() {
    let mut rejected_count = 0;
    for seed in 0..2 * FILE_COUNT {
        let random = &mut Random(seed);
        let (file, expected) = InputFile::create_random(random);
        // A smaller board in letters is as short as a label.
        if file.row_count.min(file.column_count) < 3 {
            continue;
        }
        let text = file.format_with_body(&mistype_body(&file, random));
        let (boards, error) = parse_text(&text, file.size_option(), random);
        let is_right = match error {
            None => boards == expected,
            Some(_) if may_be_coprocess(&file) => expected.starts_with(&boards),
            Some(_) => boards.is_empty(),
        };
        assert!(
            is_right,
            "seed {seed}: {error:?} {:?}\n{text}",
            file.size_option()
        );
        rejected_count += u64::from(error.is_some());
    }
    assert!(rejected_count > FILE_COUNT);
}
