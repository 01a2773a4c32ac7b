//! Levels in other people's rules, symbols and formats.

use crate::run::{run, transcript};

const ROOM: &str = "R..#.\n.X._.\n_...#\n..#G.";
/// Five by five, with three robots; robot 1 needs 6 moves.
const DUMP: &str = "!DriftingDroids_game!9E7A96B6!AAAAi3jaY2BgYGAFYSYgwQ3EQgyMTMyMIMCABIAcsAAMAwlGOAtGYChmhJmDTQuUFgWzgCQjACC5AHo=!";

#[test]
fn the_rules_of_ice() {
    let turned = r#"{"board":["R..",".#.","G.."],"rules":{"strict_turn":true},"last_move":{"robot":0,"axis":"horizontal"}}"#;
    insta::assert_snapshot!(transcript(&[
        ("ricochet solve", ROOM),
        ("ricochet analyze", ROOM),
        ("ricochet solve --goal-stops --open-edges", "R.G."),
        ("ricochet solve --open-edges", "R.G"),
        (
            "ricochet solve --format answer --must-turn --game-id B986+43+241E7EE9+C9",
            ""
        ),
        (
            "ricochet solve --format answer --strict-turn --game-id B986+43+241E7EE9+C9",
            ""
        ),
        ("ricochet hint --format json", turned),
        ("ricochet solve --tilt", r#"{"board":["R_OB"]}"#),
        (
            "ricochet solve",
            r#"{"board":["RO.B"],"rules":{"tilt":true,"open_edges":true}}"#
        ),
        (
            "ricochet generate --rows 5 --cols 7 --moves 6 --ground --pits --seed 1",
            ""
        ),
    ]));
}

#[test]
fn other_symbols() {
    insta::assert_snapshot!(transcript(&[
        (
            "ricochet solve --format json --symbols S=robot,F=goal,0=obstacle",
            "S.0\n.F0"
        ),
        (
            "ricochet solve --format json --symbols=_=ice,+=robot,==goal",
            "+__\n__="
        ),
        (
            "ricochet solve --format json --symbols ,=ice,|=obstacle",
            "R,|\n,G|"
        ),
        (
            "ricochet solve --format json --symbols b=robot,a=robot",
            "aGb"
        ),
        (
            "ricochet solve --format json --symbols -1=obstacle,ice=ice",
            "R ice -1\nice G -1"
        ),
        (
            "ricochet solve --format json --symbols 0=ice,1=obstacle --robot r1c1 --goal r2c2",
            "[[0,0,1],[0,0,1]]"
        ),
        ("ricochet solve --paint", "1,1,1,\n0,0,1,\n1,0,1"),
        ("ricochet solve --paint", "1,1,1\n2,2,1"),
        (
            "ricochet solve --paint --symbols 0=ice,1=obstacle --robot r2c1 --format answer",
            "1,1,1,\n0,0,1,\n1,0,1"
        ),
        ("ricochet solve", "@..\n..G"),
        (
            "ricochet solve --format answer",
            r#"{"board":["1.G","2.."],"goals":[[0,2],[1,2]],"gems":[[1,1]],"portals":[]}"#
        ),
        (
            "ricochet solve --format answer",
            r#"{"board":["R.."],"goals":[]}"#
        ),
        ("ricochet solve", "S..\n..G"),
        ("ricochet solve", "...\n..G"),
        ("ricochet solve --robot r1c2", "R..\n..G"),
        ("ricochet solve --robot r9c9", "...\n..G"),
        ("ricochet solve --symbols S=start", "S.G"),
        ("ricochet solve --symbols S=robot,S=goal", "S.G"),
        ("ricochet solve --goal r1c3", r#"{"board":["R.."]}"#),
        ("sacheon solve --format answer --symbols 0=tile", "0AA0"),
        (
            "sacheon solve --format answer --symbols -1=empty,9=obstacle",
            "1 -1 1\n9 2 2"
        ),
        ("sacheon solve", "1 -2 1\n0 2 2"),
    ]));
}

#[test]
fn a_tile_that_bears_zero_is_written_so_that_it_reads_back() {
    for format in ["text", "json"] {
        let shuffle = format!("sacheon shuffle --seed 1 --symbols 0=tile --format {format}");
        let board = run(&shuffle, "0A.\nA0.").answered();
        assert_eq!(
            run("sacheon solve --format answer", &board).answered(),
            "0A\n",
            "{board}"
        );
    }
}

#[test]
fn a_doubtful_reading_gets_one_note_and_an_ordinary_one_none() {
    for (line, input, flag) in [
        ("ricochet solve", "RG.", Some("--goal-stops")),
        ("ricochet hint --format json", "RG.", Some("--goal-stops")),
        ("ricochet solve", "R#G", None),
        ("ricochet solve --max-moves 2", "R.#.\n..G.\n..#.", None),
        ("ricochet batch", r#"{"board":["RG."]}"#, None),
        (
            "ricochet solve",
            r#"{"board":["R.G"],"goal_stops":true}"#,
            Some("--goal-stops"),
        ),
        ("ricochet solve --game-id 0765+41+2E21BD0F+1C", "", None),
        (
            "ricochet solve --game-id 0765+40+2E21BD0F+1C",
            "",
            Some("refuse"),
        ),
        (
            "ricochet hint",
            r#"{"game_id":"0765+40+2E21BD0F+1C"}"#,
            Some("refuse"),
        ),
        ("sacheon solve", "AB0\n0BA", Some("--symbols 0=tile")),
        ("sacheon solve", "AB.\n.BA", None),
        ("sacheon solve", "AB00\n00BA", None),
        (
            "sacheon solve",
            "1 -1 2\n2 -1 1",
            Some("--symbols=-1=empty"),
        ),
        ("sacheon solve", "A*B\nB*A", None),
        ("sacheon solve", "1 -1 2 0\n2 -1 1 0", None),
        (
            "sacheon solve --gravity down",
            "....\n.AA.\n....",
            Some("--outside"),
        ),
        (
            "sacheon solve --gravity to-middle-row",
            "....\n.AA.\n....",
            None,
        ),
        ("sacheon solve --gravity down", "....\n....\n.AA.", None),
        ("sacheon solve", "....\n.AA.\n....", None),
        (
            "sacheon batch",
            &"{\"board\":[\"AA\"],\"turns\":2}\n".repeat(3),
            Some("--turns"),
        ),
    ] {
        let ran = run(line, input);
        let notes: Vec<_> = ran.stderr.lines().collect();
        assert_eq!(
            (ran.status, notes.len()),
            (0, flag.iter().len()),
            "{line}: {ran:?}"
        );
        assert!(flag.is_none_or(|flag| notes[0].contains(flag)), "{ran:?}");
    }
}

#[test]
fn dumps() {
    let mailed = format!("Try this!\n{}\n{}\n", &DUMP[..60], &DUMP[60..]);
    insta::assert_snapshot!(transcript(&[
        ("ricochet solve", DUMP),
        ("ricochet solve --format answer --strict-turn", &mailed),
        ("ricochet solve", &DUMP[..100]),
        ("ricochet solve", &DUMP.replace("i3ja", "i3jb")),
        ("ricochet solve", &format!("{DUMP}\n{DUMP}")),
    ]));
}

#[test]
fn whole_floats_and_emoji_variants() {
    for (line, input, answer) in [
        (
            "sacheon",
            r#"{"tiles":[[1.0,-1.0,1],[0.0,0,0]],"rules":{"turns":2.0,"groups":[[1.0]]}}"#,
            "1",
        ),
        (
            "ricochet",
            r#"{"board":["..."],"robots":[[0.0,0]],"goal":[0,2.0],"target":0.0,"rules":{"max_moves":1.0}}"#,
            "1",
        ),
        ("sacheon", "❤\u{fe0f} ❤ A\n. . A", "A ❤\u{fe0f}"),
        ("sacheon", "❤\u{fe0f}❤\nAA", "A ❤\u{fe0f}"),
        ("sacheon", "{\"board\":[\"❤\u{fe0f}❤\",\"AA\"]}", "A❤"),
        ("sacheon --group ❤,A", "❤\u{fe0f} A\nB B", "B ❤\u{fe0f}"),
    ] {
        let line =
            line.replacen("sacheon", "sacheon solve", 1)
                .replacen("ricochet", "ricochet solve", 1);
        assert_eq!(
            run(&format!("{line} --format answer"), input)
                .answered()
                .trim_end(),
            answer,
            "{input}"
        );
    }
    assert_eq!(run("sacheon solve", r#"{"tiles":[[1.5,1.5]]}"#).status, 2);
}

#[test]
fn a_slip_gets_a_note_or_a_remedy() {
    let alphabet = "abcdefghijklmnopqrstuvwxyz";
    let run_of_52 = String::from_iter(alphabet.chars().chain(alphabet.chars().rev()));
    let table = "| R | . | . |\n|---|---|---|\n| . | . | . |\n|   | G |   |";
    let spaces = "     \n  2  \n     \n     \n3 1  ";
    insta::assert_snapshot!(transcript(&[
        (
            "sacheon solve --format answer --rules onet",
            "4 4\nabcdbadcefghfehg"
        ),
        (
            "sacheon solve --format answer --rules onet",
            "4x4\nabcdbadcefghfeh"
        ),
        ("sacheon solve --format answer", "2 2\naabb"),
        ("sacheon solve --format answer", &run_of_52),
        (
            "sacheon solve --format answer",
            &format!("1 52\n{run_of_52}")
        ),
        ("ricochet solve --format answer --goal-stops", table),
        (
            "ricochet solve --format answer --symbols S=robot,E=goal,*=ice",
            "S*E1\n****"
        ),
        (
            "ricochet solve --format answer --symbols S=robot,E=goal,1=robot",
            "S.E1"
        ),
        ("ricochet solve --format answer --symbols E=goal", "2.E1"),
        ("ricochet solve --goal r3c3 --open-edges", spaces),
        ("sacheon solve", "A  B\n AB \nC  C"),
        (
            "sacheon solve --format answer --turns 2 --gravity down",
            "AB\n..\nBA"
        ),
        (
            "sacheon solve --format answer --turns 2 --gravity down",
            "AA\n**\nBB"
        ),
    ]));
}
