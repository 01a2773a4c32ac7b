use std::time::{Duration, Instant};

use insta::assert_snapshot;

use crate::run::{Ran, command, finish, run, transcript};

const RICOCHET: &str = env!("CARGO_BIN_EXE_ricochet");
const ROBOT: &str = "ricochet stress --problem programmers-169199 --seed 1";

fn stress(line: &str, program: &[&str]) -> Ran {
    finish(command(line).arg("--").args(program), b"")
}

#[test]
fn a_wrong_program_gets_a_small_board_and_a_right_one_passes() {
    let solve = [RICOCHET, "solve", "--format", "answer", "--goal-stops"];
    let wrong = stress(ROBOT, &solve);
    assert_eq!(wrong.status, 1);
    assert_snapshot!(wrong.stdout + &wrong.stderr);
    let right = stress(&format!("{ROBOT} --count 30"), &solve[..4]);
    assert_eq!((right.status, &*right.stdout), (0, ""));
}

#[test]
fn a_crash_a_hang_and_a_flood_are_failures() {
    for (script, limit, told) in [
        (
            "printf 'oops\\033[2J' >&2; exit 7",
            "60",
            "a crash (exit status: 7)\n       oops\\u{1b}",
        ),
        (
            "seq 100000 >&2; exit 1",
            "60",
            "       8\n       …\n       99989",
        ),
        ("seq 21 >&2; exit 1", "60", "       20\n       21\n"),
        ("sleep 60", "0.05", "no answer within 0.05 s"),
        ("yes", "60", "kB of output"),
        ("true", "60", "no output"),
    ] {
        let ran = stress(
            &format!("{ROBOT} --time-limit {limit}"),
            &["sh", "-c", script],
        );
        assert!(ran.status == 1 && ran.stderr.contains(told), "{ran:?}");
        assert!(ran.stdout.starts_with("3 3\n"), "{ran:?}");
    }
    // No shell sees the command.
    let missing = stress(ROBOT, &["echo 1"]);
    assert!(missing.status == 2 && missing.stderr.contains("cannot run echo 1"));
}

#[cfg(target_os = "linux")]
#[test]
fn no_child_outlives_it() {
    let pids = crate::run::scratch().join("stress-children");
    let script = "sleep 600 & echo $! >> stress-children";
    // The second has it interrupted in the middle of a run.
    for script in [
        script.to_owned(),
        format!("{script}; kill -INT $PPID; wait"),
    ] {
        let _ = std::fs::remove_file(&pids);
        let mut line = command(&format!("{ROBOT} --time-limit 600 --"));
        line.args(["sh", "-c", &script]).output().unwrap();
        for pid in std::fs::read_to_string(&pids).unwrap().lines() {
            let start = Instant::now();
            // A process that has ended has no command line, even before it is reaped.
            while std::fs::read(format!("/proc/{pid}/cmdline")).is_ok_and(|line| !line.is_empty()) {
                assert!(start.elapsed() < Duration::from_secs(60), "{pid} lives on");
            }
        }
    }
}

#[test]
fn judge_inputs() {
    assert_snapshot!(transcript(&[
        (
            "sacheon generate --problem programmers-1836 --seed 1 --start 62 --count 2",
            ""
        ),
        (
            "ricochet generate --problem programmers-169199 --seed 1 --rows 3 --cols 9 --format json",
            ""
        ),
        (
            "ricochet generate --problem baekjoon-13460 --seed 1 --start 124 --count 2 --format json",
            ""
        ),
        (
            "ricochet generate --problem baekjoon-13460 --seed 1 --rows 11",
            ""
        ),
        (
            "ricochet generate --problem baekjoon-13460 --seed 1 --rows 3 --cols 4",
            ""
        ),
        (
            "sacheon generate --problem programmers-1836 --seed 1 --turns 2",
            ""
        ),
    ]));
    assert_eq!(
        run("sacheon generate --problem baekjoon-13460", "").status,
        2
    );
}
