//! Putting extreme numbers into text, which changing a few bytes at a time seldom does.

const EXTREMES: &str = "0 1 -1 255 256 1000 32767 65535 65536 999999 2147483647 -2147483648 \
                        4294967295 9223372036854775807 18446744073709551615 1e30";

/// The input with the number that `seed` picks replaced, if it has any.
pub fn with_extreme(input: &[u8], seed: usize) -> Option<Vec<u8>> {
    let mut runs: Vec<_> =
        input.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit()).collect();
    let numbers: Vec<_> = (0..runs.len()).filter(|&at| runs[at][0].is_ascii_digit()).collect();
    let extremes: Vec<_> = EXTREMES.split(' ').collect();
    let chosen = numbers[(seed / extremes.len()).checked_rem(numbers.len())?];
    runs[chosen] = extremes[seed % extremes.len()].as_bytes();
    Some(runs.concat())
}
