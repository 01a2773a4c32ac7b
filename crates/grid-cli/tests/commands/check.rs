//! `check` on directories of levels.

use std::fs;

use tempfile::TempDir;

use crate::run::{Ran, command, finish};

fn pack(files: &[(&str, &[u8])]) -> TempDir {
    let directory = tempfile::tempdir().unwrap();
    fs::create_dir(directory.path().join("levels")).unwrap();
    for (name, bytes) in files {
        fs::write(directory.path().join("levels").join(name), bytes).unwrap();
    }
    directory
}

fn run_in(pack: &TempDir, line: &str) -> Ran {
    finish(command(line).current_dir(pack), b"")
}

#[test]
fn either_command_checks_the_example_pack() {
    for name in ["sacheon", "ricochet"] {
        let mut check = command(&format!("{name} check"));
        check.arg(concat!(
            env!("CARGO_MANIFEST_DIR"),
            "/../grid-records/tests/levels"
        ));
        assert_eq!(finish(&mut check, b"").answered(), "4 passed, 0 failed\n");
    }
}

#[test]
fn a_mismatch_is_shown_and_then_blessed() {
    let pack = pack(&[
        ("a.txt", b"\xef\xbb\xbf# Kept\r\nname: First\r\noptimal: 2\r\n\r\nR.G\r\n"),
        ("b.jsonl", b"{\"id\":7,\"board\":[\"AA\"],\"by\":1}\n{\"board\":[\"RG\"],\"solvable\":true,\"by\":2}\n"),
        ("a.PNG", b"\x89PNG"),
        ("a.snap.new", b""),
    ]);
    let lines = [
        "ricochet check levels",
        "ricochet check levels --bless",
        "sacheon check levels/a.txt levels/b.jsonl",
    ];
    let transcript = lines.map(|line| {
        let Ran {
            status,
            stdout,
            stderr,
        } = run_in(&pack, line);
        format!("$ {line}\n{stdout}{stderr}exit {status}\n")
    });
    insta::assert_snapshot!(transcript.join("\n"));
    let blessed = fs::read(pack.path().join("levels/a.txt")).unwrap();
    assert_eq!(
        blessed,
        b"\xef\xbb\xbf# Kept\r\nname: First\r\noptimal: 1\r\n\r\nR.G\r\n"
    );
    assert_eq!(pack.path().join("levels").read_dir().unwrap().count(), 4);
}

#[test]
fn what_cannot_be_checked_fails_and_is_left_as_it_is() {
    let hopeless = crate::run::hopeless_robots();
    let utf16 = Vec::from_iter(
        "\u{feff}optimal: 2\n\nRG"
            .encode_utf16()
            .flat_map(u16::to_le_bytes),
    );
    let cases: [(&str, &[u8], i32, &str); 6] = [
        (
            "a.txt",
            b"optimal: 2\nrout: 0r\n\nRG",
            2,
            "levels/a.txt:2:1",
        ),
        ("a.txt", &utf16, 2, "it is not UTF-8"),
        ("a.text", b"optimal: 2\n\nRG", 2, "is not a level"),
        ("a.jsonl", b"\n", 2, "there is no level"),
        ("a.md", b"Levels", 2, "there is no level in levels"),
        (
            "a.json",
            hopeless.as_bytes(),
            3,
            "gave up at the time limit",
        ),
    ];
    for (name, bytes, status, words) in cases {
        let pack = pack(&[(name, bytes)]);
        let ran = run_in(&pack, "ricochet check levels --bless --time-limit 0.05");
        assert!(
            ran.status == status && ran.stderr.contains(words),
            "{ran:?}"
        );
        assert_eq!(
            fs::read(pack.path().join("levels").join(name)).unwrap(),
            bytes
        );
    }
    assert!(
        run_in(&pack(&[]), "sacheon check lost")
            .stderr
            .contains("cannot read lost")
    );
}

#[cfg(unix)]
#[test]
fn blessing_keeps_links_and_permissions() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let pack = pack(&[]);
    let (real, link) = (pack.path().join("real"), pack.path().join("levels/a.txt"));
    fs::write(&real, "RG\n").unwrap();
    fs::set_permissions(&real, fs::Permissions::from_mode(0o664)).unwrap();
    symlink(&real, &link).unwrap();
    run_in(&pack, "ricochet check levels --bless").answered();
    assert!(link.is_symlink());
    assert_eq!(fs::read_to_string(&real).unwrap(), "optimal: 1\n\nRG\n");
    assert_eq!(real.metadata().unwrap().permissions().mode() & 0o777, 0o664);
}

#[test]
fn blessing_goes_on_when_nobody_reads_the_report() {
    let names = Vec::from_iter((0..30).map(|level| format!("{level}.txt")));
    let pack = pack(&Vec::from_iter(
        names.iter().map(|name| (&**name, &b"R.G"[..])),
    ));
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let mut bless = command("ricochet check levels --bless");
    assert!(
        bless
            .current_dir(&pack)
            .stdout(writer)
            .status()
            .unwrap()
            .success()
    );
    assert_eq!(
        run_in(&pack, "ricochet check levels").answered(),
        "30 passed, 0 failed\n"
    );
}

#[test]
fn wrong_moves_are_explained_and_an_authors_own_are_kept() {
    let list = br#"[
  {"board":["R.G"],"moves":[{"robot":0,"dir":"right"},{"robot":0,"dir":"left"}]},
  {"board":["R.G"],"moves":[{"robot":0,"dir":"up","why":"to look round"}]},
  {"board":["ABAB"],"moves":[{"from":[0,0],"to":[0,2]}]}
]"#;
    let pack = pack(&[("a.json", list)]);
    let ran = run_in(&pack, "ricochet check levels --bless");
    assert_eq!(ran.status, 1);
    let blessed = fs::read_to_string(pack.path().join("levels/a.json")).unwrap();
    insta::assert_snapshot!(ran.stdout + &blessed);
}

#[test]
fn no_traps_names_the_limit_that_ended_it() {
    let level = |rule: &str| format!("game_id: 0765+41+2E21BD0F+1C\nno_traps: ?\n{rule}");
    let (plain, strict) = (level(""), level("strict_turn: true"));
    let pack = pack(&[
        ("plain.txt", plain.as_bytes()),
        ("strict.txt", strict.as_bytes()),
    ]);
    for (flags, words) in [
        ("strict.txt", "does not cover these rules"),
        ("plain.txt --time-limit 0.3", "time limit of 0.3 s"),
        ("plain.txt --memory-limit 200", "memory limit of 200 MiB"),
    ] {
        let ran = run_in(&pack, &format!("ricochet check levels/{flags}"));
        assert!(ran.status == 3 && ran.stderr.contains(words), "{ran:?}");
    }
}

#[cfg(unix)]
#[test]
fn a_blessed_file_keeps_its_owner_and_its_other_names() {
    use std::os::unix::fs::{MetadataExt, chown};

    let pack = pack(&[("a.txt", b"R.G"), ("b.txt", b"optimal: 100\n\nR.G")]);
    let [a, b, link] = ["levels/a.txt", "levels/b.txt", "link"].map(|it| pack.path().join(it));
    fs::hard_link(&b, &link).unwrap();
    // Only root may give a file away.
    let _ = chown(&a, Some(1234), Some(4321));
    let owner = || a.metadata().map(|it| (it.uid(), it.gid())).unwrap();
    let before = owner();
    run_in(&pack, "ricochet check levels --bless").answered();
    assert_eq!(owner(), before);
    assert_eq!(fs::read(link).unwrap(), b"optimal: 1\n\nR.G");
}

#[cfg(unix)]
#[test]
fn a_signal_during_a_blessing_leaves_no_other_file() {
    use rustix::process::{Pid, Signal, kill_process};

    let level = format!("# {}\noptimal: ?\n\nR.G", "long ".repeat(1 << 20));
    let names = Vec::from_iter((0..8).map(|level| format!("{level}.txt")));
    let pack = pack(&Vec::from_iter(
        names.iter().map(|name| (&**name, level.as_bytes())),
    ));
    let files = || fs::read_dir(pack.path().join("levels")).unwrap().count();
    let mut bless = command("ricochet check levels --bless");
    let mut child = bless.current_dir(&pack).spawn().unwrap();
    while child.try_wait().unwrap().is_none() {
        if files() > names.len() {
            kill_process(Pid::from_child(&child), Signal::TERM).unwrap();
            child.wait().unwrap();
        }
    }
    assert_eq!(files(), names.len());
}
