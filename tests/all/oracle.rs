//! A naive implementation of Lights Out that shares no code with the product.

/// Cells in reading order, so that `<` compares boards as their text does.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Board {
    pub column_count: usize,
    pub cells: Vec<bool>,
}

/// SplitMix64.
pub struct Random(pub u64);

impl Random {
    pub fn next_index(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let z = (self.0 ^ (self.0 >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let z = (z ^ (z >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((z ^ (z >> 31)) % limit as u64) as usize
    }

    pub fn choose_item<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.next_index(items.len())]
    }

    pub fn create_board(&mut self, row_count: usize, column_count: usize) -> Board {
        Board::from_fn(row_count, column_count, |_| self.next_index(2) == 1)
    }
}

impl Board {
    pub fn from_fn(
        row_count: usize,
        column_count: usize,
        cell: impl FnMut(usize) -> bool,
    ) -> Board {
        let cells = (0..row_count * column_count).map(cell).collect();
        Board {
            column_count,
            cells,
        }
    }

    /// The zeros and ones in `text`.
    pub fn parse(column_count: usize, text: &str) -> Board {
        let digits = text.bytes().filter(|byte| b"01".contains(byte));
        let cells = digits.map(|digit| digit == b'1').collect();
        Board {
            column_count,
            cells,
        }
    }

    /// The cells as `0` and `1`.
    pub fn format_cells(&self, cell_separator: &str, row_terminator: &str) -> String {
        let mut text = String::new();
        for (i, &cell) in self.cells.iter().enumerate() {
            text.push(if cell { '1' } else { '0' });
            text += if (i + 1) % self.column_count == 0 {
                row_terminator
            } else {
                cell_separator
            };
        }
        text
    }

    pub fn row_count(&self) -> usize {
        self.cells.len() / self.column_count
    }

    pub fn count_cells(&self) -> usize {
        self.cells.iter().filter(|&&cell| cell).count()
    }

    fn create_all_off(&self) -> Board {
        Board::from_fn(self.row_count(), self.column_count, |_| false)
    }

    fn press_button(&mut self, index: usize) {
        let (column_count, column) = (self.column_count, index % self.column_count);
        let left = (column > 0).then(|| index - 1);
        let right = (column + 1 < column_count).then_some(index + 1);
        let below = (index + column_count < self.cells.len()).then_some(index + column_count);
        for cell in [
            Some(index),
            left,
            right,
            index.checked_sub(column_count),
            below,
        ] {
            cell.into_iter().for_each(|cell| self.cells[cell] ^= true);
        }
    }

    /// The lights that these presses turn on, and so also put out.
    pub fn compute_lights(&self) -> Board {
        let mut lights = self.create_all_off();
        for index in (0..self.cells.len()).filter(|&index| self.cells[index]) {
            lights.press_button(index);
        }
        lights
    }

    /// Presses `first_row`, then under every light. Returns the presses and the last row.
    pub fn chase_rows(&self, first_row: u64) -> (Board, u64) {
        let (mut lights, mut presses) = (self.clone(), self.create_all_off());
        for (index, pressed) in presses.cells.iter_mut().enumerate() {
            *pressed = match index.checked_sub(self.column_count) {
                Some(above) => lights.cells[above],
                None => (first_row >> index) & 1 == 1,
            };
            if *pressed {
                lights.press_button(index);
            }
        }
        (
            presses,
            pack_word(&lights.cells[self.cells.len() - self.column_count..]),
        )
    }

    /// The best solution, by a Gray-code walk through them all.
    pub fn find_best_solution(&self) -> Option<Board> {
        let reduce = |pivots: &[(u64, u64)], start: (u64, u64)| {
            let reduce_step = |a: (u64, u64), b: &(u64, u64)| match a.0 ^ b.0 < a.0 {
                true => (a.0 ^ b.0, a.1 ^ b.1),
                false => a,
            };
            pivots.iter().fold(start, reduce_step)
        };
        let pack_words =
            |board: Board| -> Vec<u64> { board.cells.chunks(64).map(pack_word).collect() };
        let (mut pivots, mut quiet_patterns) = (Vec::new(), Vec::new());
        for first_row in (0..self.column_count).map(|column| 1 << column) {
            match reduce(
                &pivots,
                (self.create_all_off().chase_rows(first_row).1, first_row),
            ) {
                (0, first_row) => {
                    quiet_patterns.push(pack_words(self.create_all_off().chase_rows(first_row).0))
                }
                pivot => pivots.push(pivot),
            }
        }
        let (0, first_row) = reduce(&pivots, (self.chase_rows(0).1, 0)) else {
            return None;
        };
        let mut presses = pack_words(self.chase_rows(first_row).0);
        let mut best = (
            presses.iter().map(|w| w.count_ones()).sum(),
            presses.clone(),
        );
        for step in 1..1u64 << quiet_patterns.len() {
            let mut weight: u32 = 0;
            for (word, flips) in presses
                .iter_mut()
                .zip(&quiet_patterns[step.trailing_zeros() as usize])
            {
                *word ^= flips;
                weight += word.count_ones();
            }
            if (weight, &presses) < (best.0, &best.1) {
                best = (weight, presses.clone());
            }
        }
        let cell = |index: usize| (best.1[index / 64] << (index % 64)) >> 63 == 1;
        Some(Board::from_fn(self.row_count(), self.column_count, cell))
    }
}

/// The first cell is the top bit.
fn pack_word(cells: &[bool]) -> u64 {
    let bit = |(i, &cell): (usize, &bool)| u64::from(cell) << (63 - i);
    cells.iter().enumerate().map(bit).sum()
}

/// A judge's input file.
pub fn format_input(boards: &[Board]) -> String {
    let text: String = boards
        .iter()
        .map(|board| board.format_cells(" ", "\n"))
        .collect();
    format!("{}\n{text}", boards.len())
}

/// A judge's answer file, in the default format.
pub fn format_output(answers: impl IntoIterator<Item = Option<Board>>) -> String {
    let format_answer = |(number, answer): (u64, Option<Board>)| {
        let grid = answer.map_or("IMPOSSIBLE\n".into(), |presses| {
            presses.format_cells(" ", "\n")
        });
        format!("PUZZLE #{number}\n{grid}")
    };
    (1..).zip(answers).map(format_answer).collect()
}

/// One line of `--format moves`.
pub fn format_moves(presses: &Board) -> String {
    let column_count = presses.column_count;
    let pressed = (0..presses.cells.len()).filter(|&index| presses.cells[index]);
    let moves: String = pressed
        .map(|index| format!(" {},{}", index / column_count + 1, index % column_count + 1))
        .collect();
    format!("{}{moves}\n", presses.count_cells())
}
