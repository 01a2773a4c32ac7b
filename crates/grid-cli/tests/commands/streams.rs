//! Pipes, signals and full disks.

use std::io::{BufRead, BufReader, Read, Write};
use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};

use crate::run::{command, hopeless_robots};

const GOOD: &str = r#"{"board":["R.G"]}"#;
const ENDLESS: &str = "sacheon generate --seed 1 --any --count 1000000000000 --format json";

fn interrupt(child: &Child) {
    let kill = format!("kill -INT {}", child.id());
    assert!(
        Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn each_answer_comes_before_the_next_line_is_sent() {
    for threads in [1, 3] {
        let mut child = command(&format!("ricochet batch --threads {threads}"))
            .spawn()
            .unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
        for ending in ["\n", "\n\n", "\n ", "\r\n"] {
            stdin
                .write_all((GOOD.to_owned() + ending).as_bytes())
                .unwrap();
            assert!(answers.next().unwrap().unwrap().contains("solved"));
        }
        drop(stdin);
        assert!(answers.next().is_none() && child.wait().unwrap().success());
    }
}

#[test]
fn an_answer_does_not_wait_for_a_long_search_behind_it() {
    let mut child = command("ricochet batch --threads 1").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    stdin
        .write_all(format!("{GOOD}\n{}\n", hopeless_robots()).as_bytes())
        .unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().contains("solved"));
    interrupt(&child);
    assert!(answers.next().is_none());
    assert_eq!(child.wait().unwrap().signal(), Some(2));
}

/// The larger records do not fit in a pipe, so the signal comes in the middle of one.
#[test]
fn lines_are_whole_after_ctrl_c() {
    for size in ["--rows 4 --cols 4", "--rows 200 --cols 200"] {
        let mut child = command(&format!("{ENDLESS} {size}")).spawn().unwrap();
        let (mut stdout, mut text) = (child.stdout.take().unwrap(), vec![0; 10]);
        stdout.read_exact(&mut text).unwrap();
        interrupt(&child);
        stdout.read_to_end(&mut text).unwrap();
        assert_eq!(child.wait().unwrap().signal(), Some(2));
        assert!(text.ends_with(b"\n"));
        for line in text.lines() {
            serde_json::from_str::<serde_json::Value>(&line.unwrap()).unwrap();
        }
    }
}

#[test]
fn a_closed_pipe_ends_the_command_quietly() {
    let endless = format!("{ENDLESS} --rows 4 --cols 4");
    for line in [
        &*endless,
        "ricochet batch",
        "ricochet solve",
        "ricochet solve --all",
        "sacheon completions zsh",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let ran = crate::run::finish(command(line).stdout(writer), GOOD.as_bytes());
        assert_eq!((ran.status, &*ran.stderr), (0, ""), "{line}");
    }
}

#[test]
fn a_closed_pipe_ends_a_batch_that_has_nothing_to_write() {
    let mut child = command("ricochet batch").spawn().unwrap();
    let mut stdin = child.stdin.take().unwrap();
    writeln!(stdin, "{GOOD}").unwrap();
    let mut answers = BufReader::new(child.stdout.take().unwrap()).lines();
    assert!(answers.next().unwrap().unwrap().contains("solved"));
    drop(answers);
    // The input stays open, so nothing else can end the command.
    let (sender, ended) = std::sync::mpsc::channel();
    std::thread::spawn(move || sender.send(child.wait().unwrap()));
    let status = ended.recv_timeout(std::time::Duration::from_secs(60));
    assert!(status.unwrap().success());
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let endless = format!("{ENDLESS} --rows 4 --cols 4");
    for line in [
        &*endless,
        "ricochet batch",
        "ricochet solve",
        "ricochet --help",
    ] {
        let full = std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap();
        let ran = crate::run::finish(command(line).stdout(full), GOOD.as_bytes());
        let message = "error: cannot write the output: no space left on device\n";
        assert_eq!((ran.status, &*ran.stderr), (2, message), "{line}");
    }
}
