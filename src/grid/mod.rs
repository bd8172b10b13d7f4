//! One board: its size, its cells, their bit layout and the symbols that write them.

pub mod bitboard;
mod cell_set;
pub mod size;
pub mod size_map;
pub mod symbols;

pub use cell_set::Grid;
