//! Verifies one parsed answer by applying its presses.

use super::answer_reader::{Answer, AnswerReader};
use super::error::{CheckError, CheckErrorKind};
use crate::grid::Grid;
use crate::grid::bitboard::{PressRule, count_cells, toggle_cells};
use crate::grid::size::Size;
use crate::solver::Goal;

pub struct Verifier<'a> {
    size: Size,
    goal: Goal,
    rule: PressRule,
    impossible_text: &'a str,
}

impl<'a> Verifier<'a> {
    pub fn new(size: Size, goal: Goal, impossible_text: &'a str) -> Verifier<'a> {
        Verifier {
            size,
            goal,
            rule: PressRule::new(size),
            impossible_text,
        }
    }

    /// Verifies the answer that `reader` has just read. `solution` is the solver's own.
    pub fn verify_answer(
        &self,
        reader: &AnswerReader,
        answer: Answer,
        lights: &[u64],
        solution: Option<&[u64]>,
    ) -> Result<(), CheckError> {
        let create_error = |kind| Err(CheckError::wrong_answer(reader.get_row_line(0), kind));
        let (found, solution) = match (answer, solution) {
            (Answer::Impossible, None) => return Ok(()),
            (Answer::Impossible, Some(_)) => {
                let found = self.impossible_text.into();
                return create_error(CheckErrorKind::FalseImpossible { found });
            }
            (_, None) => {
                let expected = self.impossible_text.into();
                return create_error(CheckErrorKind::NoSolution { expected });
            }
            (Answer::Count(count), Some(solution)) => (count, solution),
            (Answer::Presses, Some(solution)) => {
                self.verify_presses(reader, lights)?;
                (count_cells(reader.presses()).into(), solution)
            }
        };
        let fewest = count_cells(solution).into();
        if self.goal == Goal::Fewest && found != fewest {
            return create_error(CheckErrorKind::NotFewest { found, fewest });
        }
        Ok(())
    }

    fn verify_presses(&self, reader: &AnswerReader, lights: &[u64]) -> Result<(), CheckError> {
        let mut toggled = [0; Size::MAX];
        let toggled = &mut toggled[..lights.len()];
        self.rule.apply_presses(reader.presses(), toggled);
        if toggled == lights {
            return Ok(());
        }
        toggle_cells(toggled, lights);
        let remaining = Grid::from_words(self.size, toggled.to_vec());
        let (row, column) = remaining.cells().next().expect("a light that differs");
        let kind = CheckErrorKind::LightLeftOn { row, col: column };
        Err(CheckError::wrong_answer(reader.get_row_line(row), kind))
    }
}
