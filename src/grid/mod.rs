//! One board: its cells, its `size` and bit layout, the press rule on its bare words in
//! `bitboard`, and the `symbols` that write it.

pub mod bitboard;
pub mod size;
pub mod symbols;

use bitboard::PressRule;
use size::Size;
use std::fmt::{self, Write};
use std::ops::{BitXor, BitXorAssign};

/// A set of cells: the lights that are on, or the buttons to press. Rows and columns
/// count from 0.
///
/// It is shown as rows of `0` and `1`, and parsed from them. `^` toggles the cells of
/// another grid, and panics if that has another size.
///
/// ```
/// use lightsout::Grid;
///
/// let mut lights: Grid = "010/111/010".parse()?;
/// lights.press(0, 0);
/// assert_eq!(lights.to_string(), "1 0 0\n0 1 1\n0 1 0");
/// assert_eq!((&lights ^ &lights).count(), 0);
/// # Ok::<(), lightsout::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    words: Vec<u64>,
}

impl Grid {
    /// A grid with no cell set: every light off.
    pub fn new(size: Size) -> Grid {
        Grid::from_words(size, vec![0; size.word_count()])
    }

    /// The cells for which `is_set(row, column)` is true.
    pub fn from_fn(size: Size, mut is_set: impl FnMut(usize, usize) -> bool) -> Grid {
        let mut grid = Grid::new(size);
        for (row, column) in size.positions() {
            let (word, bit) = size.locate_cell(row, column);
            grid.words[word] |= u64::from(is_set(row, column)) << bit;
        }
        grid
    }

    pub(crate) fn from_words(size: Size, words: Vec<u64>) -> Grid {
        Grid { size, words }
    }

    pub(crate) fn from_rows(size: Size, rows: &[u64]) -> Grid {
        let mut grid = Grid::new(size);
        size.join_rows(rows, &mut grid.words);
        grid
    }

    pub(crate) fn as_words(&self) -> &[u64] {
        &self.words
    }

    /// Its rows and columns.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether a cell is set. A cell out of bounds is not.
    pub fn get(&self, row: usize, column: usize) -> bool {
        if !self.is_in_bounds(row, column) {
            return false;
        }
        let (word, bit) = self.size.locate_cell(row, column);
        (self.words[word] >> bit) & 1 == 1
    }

    /// Sets or clears one cell, and leaves the others as they are.
    ///
    /// # Panics
    ///
    /// If the cell is out of bounds.
    pub fn set(&mut self, row: usize, column: usize, value: bool) {
        let size = self.size;
        assert!(
            self.is_in_bounds(row, column),
            "a {size} board has no cell ({row}, {column})"
        );
        let (word, bit) = size.locate_cell(row, column);
        self.words[word] = (self.words[word] & !(1 << bit)) | (u64::from(value) << bit);
    }

    /// The cells that are set, as `(row, column)`, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = (usize, usize)> {
        self.size
            .positions()
            .filter(|&(row, column)| self.get(row, column))
    }

    /// The number of cells that are set.
    pub fn count(&self) -> usize {
        bitboard::count_cells(&self.words) as usize
    }

    /// Presses a button, which toggles its light and the four beside it.
    ///
    /// # Panics
    ///
    /// If the button is out of bounds.
    pub fn press(&mut self, row: usize, column: usize) {
        let mut button = Grid::new(self.size);
        button.set(row, column, true);
        *self ^= &button.toggled();
    }

    /// The lights that change when these buttons are pressed.
    pub fn toggled(&self) -> Grid {
        let mut lights = Grid::new(self.size);
        PressRule::new(self.size).apply_presses(&self.words, &mut lights.words);
        lights
    }

    fn is_in_bounds(&self, row: usize, column: usize) -> bool {
        row < self.size.rows() && column < self.size.cols()
    }

    fn write_rows(
        &self,
        formatter: &mut fmt::Formatter,
        cell_separator: &str,
        row_separator: &str,
    ) -> fmt::Result {
        for (row, column) in self.size.positions() {
            if column > 0 {
                formatter.write_str(cell_separator)?;
            } else if row > 0 {
                formatter.write_str(row_separator)?;
            }
            formatter.write_char(if self.get(row, column) { '1' } else { '0' })?;
        }
        Ok(())
    }
}

impl BitXorAssign<&Grid> for Grid {
    fn bitxor_assign(&mut self, other: &Grid) {
        assert_eq!(self.size, other.size, "the grids differ in size");
        bitboard::toggle_cells(&mut self.words, &other.words);
    }
}

impl BitXorAssign for Grid {
    fn bitxor_assign(&mut self, other: Grid) {
        *self ^= &other;
    }
}

impl BitXor for Grid {
    type Output = Grid;

    fn bitxor(mut self, other: Grid) -> Grid {
        self ^= other;
        self
    }
}

impl BitXor for &Grid {
    type Output = Grid;

    fn bitxor(self, other: &Grid) -> Grid {
        let mut sum = self.clone();
        sum ^= other;
        sum
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.write_rows(formatter, " ", "\n")
    }
}

impl fmt::Debug for Grid {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Grid(")?;
        self.write_rows(formatter, "", "/")?;
        formatter.write_str(")")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn press_toggles_no_cell_out_of_bounds() {
        let mut lights = Grid::new(Size::new(2, 3).unwrap());
        lights.press(0, 2);
        assert_eq!(format!("{lights:?}"), "Grid(011/001)");
        assert!(!lights.get(0, 5));
    }

    #[test]
    fn set_changes_only_one_cell() {
        let mut lights: Grid = "110/000".parse().unwrap();
        lights.set(0, 1, false);
        lights.set(1, 2, true);
        lights.set(0, 0, true);
        assert_eq!(format!("{lights:?}"), "Grid(100/001)");
    }

    #[test]
    #[should_panic(expected = "no cell (0, 3)")]
    fn press_panics_out_of_bounds() {
        Grid::new(Size::new(2, 3).unwrap()).press(0, 3);
    }

    #[test]
    #[should_panic(expected = "differ in size")]
    fn xor_panics_on_different_sizes() {
        let _ = Grid::new(Size::JUDGE) ^ Grid::new(Size::new(6, 5).unwrap());
    }
}
