use sacheon::{Board, Error, Mask, NoteKind, Rules, TextErrorKind};

fn pasted(text: &str) -> Board {
    Board::from_pasted(text, Rules::default())
        .expect(text)
        .into_board()
}

#[test]
fn wrappings_read_as_the_plain_board() {
    let plain: Board = "AB.\n*BA".parse().unwrap();
    for text in [
        "\u{feff}AB.\r\n*BA\r\n",
        "2 3\nAB.\n*BA",
        "A,B,\n*,B,A",
        "A B .\n# B A",
        "// AB.\n// *BA",
        "# AB.\n# *BA",
        "```\nAB.\n*BA\n```",
        "| A | B | . |\n|---|---|---|\n| * | B | A |",
        "String[] board = {\"AB.\", \"*BA\"};",
        "AB./*BA",
    ] {
        assert_eq!(pasted(text), plain, "{text}");
    }
    assert_eq!(
        pasted("[[10, 2, 0], [-1, 2, 10]]"),
        "10 2 0\n-1 2 10".parse().unwrap()
    );
}

/// Each of these is also a valid board in the strict form, with punctuation for tiles.
#[test]
fn punctuation_is_never_taken_for_tiles() {
    let plain: Board = "AA\nBB".parse().unwrap();
    for text in [
        "\"AA\"\n\"BB\"",
        "[AA]\n[BB]",
        "A,A\nB,B",
        "//AA\n//BB",
        "|A|A|\n|B|B|",
    ] {
        assert!(text.parse::<Board>().is_ok());
        assert_eq!(pasted(text), plain, "{text}");
    }
    assert_eq!(
        pasted("1.0 0.0 1.0\n2.0 0.0 2.0"),
        "1.1\n2.2".parse().unwrap()
    );
    assert!(Board::from_pasted("AB AB", Rules::default()).is_err());
}

#[test]
fn errors_point_into_the_text() {
    let blamed = |text: &'static str| {
        let error = Board::from_pasted(text, Rules::default()).unwrap_err();
        error.span().map(|span| &text[span])
    };
    assert_eq!(blamed("예제 입력\n['가A', 'A.']"), Some("가"));
    assert_eq!(blamed("1, 1, 0\n0, -7, 0"), Some("-7"));
    assert_eq!(blamed("AA.\nB.B\nC."), Some("C."));
    assert_eq!(blamed(""), None);
}

#[test]
fn a_mask_is_pasted_like_a_board() {
    let mask = Mask::from_pasted("The ring:\n[[1,1,1],[1,-1,0]]").unwrap();
    assert_eq!(mask.board().to_string(), "xxx\nx*.");
    assert_eq!(mask.notes()[0].kind(), NoteKind::Skipped);
}

#[test]
fn errors_give_their_cause() {
    let [empty, odd] =
        ["", "A,Q\nA,."].map(|text| Board::from_pasted(text, Rules::default()).unwrap_err());
    assert_eq!(empty.text_error_kind(), Some(TextErrorKind::NoBoard));
    assert_eq!((empty.board_error(), odd.text_error_kind()), (None, None));
    assert!(matches!(odd.board_error(), Some(Error::Unpaired { .. })));
}
