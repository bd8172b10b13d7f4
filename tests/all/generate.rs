//! The files that `generate` prints.

use crate::oracle::Board;
use crate::support::*;
use predicates::str::contains;
use std::collections::BTreeMap;

fn run_generate(args: &str) -> String {
    let args: Vec<&str> = ["generate"]
        .into_iter()
        .chain(args.split_whitespace())
        .collect();
    get_stdout(run_lightsout(&args, "").success())
}

/// FNV-1a, of the file.
fn hash_output(args: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3);
    run_generate(args).bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

/// Users keep seeds in place of files, so these values may never change.
#[test]
fn generate_output_is_pinned_for_each_seed() {
    assert_eq!(
        run_generate("2 --size 2x3 --seed 7"),
        "2\n0 0 1\n1 1 0\n0 1 1\n1 0 0\n"
    );
    assert_eq!(hash_output("5000 --seed 0"), 0xaedd_21f4_c269_879a);
    assert_eq!(
        hash_output("9 --size 13x10 --seed 18446744073709551615"),
        0xa7ac_336d_6ae6_0908
    );
    assert_eq!(hash_output("9 --size 64 --seed 1"), 0x952f_6dc8_038a_c5df);
    assert_eq!(hash_output("500 --mixed --seed 0"), 0x5c0b_a1e9_9229_3776);
    assert_eq!(
        hash_output("500 --mixed --size 4 --seed 1"),
        0x8da2_e647_cb9e_855b
    );
    assert_eq!(
        hash_output("20 --mixed --size 19 --seed 2"),
        0x387f_ae7d_c825_7de2
    );
}

#[test]
fn generate_uncounted_writes_the_same_boards() {
    for options in ["5000 --seed 1", "5000 --seed 1 --mixed"] {
        let uncounted = run_generate(&format!("{options} --input uncounted"));
        assert_eq!(format!("5000\n{uncounted}"), run_generate(options));

        let counted = run_generate(&format!("{options} --size 5"));
        let rows: Vec<&str> = counted.split_inclusive('\n').skip(1).collect();
        let boards: Vec<String> = rows.chunks(5).map(<[&str]>::concat).collect();
        let uncounted = run_generate(&format!("{options} --size 5 --input uncounted"));
        assert_eq!(uncounted, boards.join("\n"));
    }
    assert_eq!(run_generate("0 --size 5 --input uncounted"), "");
}

#[test]
fn generate_without_seed_differs_between_runs() {
    assert_ne!(run_generate("9"), run_generate("9"));
}

#[test]
fn generate_accepts_counts_from_zero_to_the_limit() {
    assert_eq!(run_generate("").lines().count(), 6);
    assert_eq!(run_generate("0"), "0\n");
    run_lightsout(&["generate", "1000000000"], "")
        .code(2)
        .stdout("")
        .stderr(contains("999999999"));
}

#[test]
fn generate_writes_only_solvable_boards() {
    for size in ["1", "2x1", "4", "5", "9", "11x7", "61", "64"] {
        let answers = get_stdout(
            run_lightsout(
                &["--size", size, "--any"],
                run_generate(&format!("50 --seed 1 --size {size}")),
            )
            .success(),
        );
        assert_eq!(answers.matches("PUZZLE").count(), 50);
    }
}

#[test]
fn generate_mixed_writes_edge_cases_then_alternates() {
    let file = run_generate("106 --mixed --size 5 --seed 3");
    let cells = Board::parse(5, file.strip_prefix("106\n").unwrap()).cells;
    let board = |cells: &[bool]| Board::from_fn(5, 5, |index| cells[index]);
    let boards: Vec<Board> = cells.chunks(25).map(board).collect();
    let one_light = |light: usize| Board::from_fn(5, 5, |index| index == light);
    let (all_off, all_on) = (board(&[false; 25]), board(&[true; 25]));
    let all_pressed = all_on.compute_lights();
    let [corner, edge, inside] = [0, 2, 12].map(one_light);
    assert_eq!(
        boards[..6],
        [all_off, all_on, corner, edge, inside, all_pressed]
    );
    let solvable: Vec<bool> = boards[6..]
        .iter()
        .map(|b| b.find_best_solution().is_some())
        .collect();
    assert_eq!(solvable, [true, false].repeat(50));
}

#[test]
fn generate_samples_solvable_boards_uniformly() {
    let file = run_generate("16000 --size 2x3 --seed 2");
    let mut frequencies: BTreeMap<&[bool], u32> = BTreeMap::new();
    let cells = Board::parse(3, file.strip_prefix("16000\n").unwrap()).cells;
    cells
        .chunks(6)
        .for_each(|board| *frequencies.entry(board).or_default() += 1);
    assert_eq!(frequencies.len(), 16);
    assert!(
        frequencies
            .values()
            .all(|frequencies| (880..1120).contains(frequencies)),
        "{frequencies:?}"
    );
}
