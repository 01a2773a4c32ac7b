//! Times work in this process, and compares answers.

use std::fmt::Debug;
use std::hint::black_box;
use std::time::Duration;

use anyhow::{Result, ensure};
use cpu_time::ProcessTime;

use super::heap;

/// Work is repeated until it has had this much CPU time, and its best pass counts.
pub(super) const REPEAT_FOR: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Cost {
    pub(super) time: Duration,
    pub(super) peak_bytes: usize,
}

pub(super) fn cpu_time<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let start = ProcessTime::now();
    let result = black_box(work());
    (result, start.elapsed())
}

/// What the first pass returns and the heap that it needs, with the time of the best pass.
pub(super) fn cost_of<T>(mut pass: impl FnMut() -> Result<T>) -> Result<(T, Cost)> {
    let ((result, mut time), peak_bytes) = heap::peak_of(|| cpu_time(&mut pass));
    let result = result?;
    let mut spent = time;
    while spent < REPEAT_FOR {
        let (again, took) = cpu_time(&mut pass);
        again?;
        time = time.min(took);
        spent += took;
    }
    Ok((result, Cost { time, peak_bytes }))
}

/// The cost of answering every input, one at a time.
pub(super) fn cost_of_each<I, T>(
    inputs: &[I],
    mut answer: impl FnMut(&I) -> Result<T>,
) -> Result<(Vec<T>, Cost)> {
    cost_of(|| black_box(inputs).iter().map(&mut answer).collect())
}

pub(super) fn agree<T: Debug + PartialEq>(ours: &[T], theirs: &[T]) -> Result<()> {
    let counts = (ours.len(), theirs.len());
    ensure!(
        counts.0 == counts.1,
        "we give {} answers, against {}",
        counts.0,
        counts.1
    );
    for (number, (ours, theirs)) in (1..).zip(ours.iter().zip(theirs)) {
        ensure!(
            ours == theirs,
            "puzzle {number}: we answer {ours:?}, against {theirs:?}"
        );
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::agree;

    #[test]
    fn a_wrong_or_missing_answer_is_a_disagreement() {
        let fault = |theirs| agree(&[7, -1], theirs).err().map(|error| error.to_string());
        assert_eq!(fault(&[7, -1]), None);
        assert_eq!(fault(&[7, 9]).unwrap(), "puzzle 2: we answer -1, against 9");
        assert_eq!(fault(&[7]).unwrap(), "we give 2 answers, against 1");
    }
}
