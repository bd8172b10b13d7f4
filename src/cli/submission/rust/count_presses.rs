fn count_presses(presses: &[u64]) -> u32 {
    presses.iter().map(|row| row.count_ones()).sum()
}
