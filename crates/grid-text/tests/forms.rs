//! Texts that must read as a stated board.

mod common;

use common::{maze, read_outline, tiles};
use grid_text::{Alphabet, Coord, decode, read};

const TILES: &str = ". Z I ./M . * */M Z U ./. I U .";
const SMALL: &str = "A B ./* B A";
const MAZE: &str = "R . D/. . ./D . G";
const NUMBERS: &str = "1 12 0/-1 12 1";

#[track_caller]
fn check(alphabet: Alphabet<'_>, expected: &str, texts: &[&str]) {
    let wrong = texts.iter().filter_map(|text| {
        let found = read_outline(text, alphabet).map_err(|error| error.to_string());
        (found.as_deref() != Ok(expected)).then(|| format!("{text:?}\n  gave {found:?}\n"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "expected {expected}\n{wrong}");
}

#[test]
fn line_ends_and_odd_spaces() {
    check(
        tiles(),
        SMALL,
        &[
            "AB.\r*BA\r",
            "AB.\r\r\n*BA\r\r\n",
            "AB.\u{2028}*BA",
            "AB.<br>*BA",
            "\u{feff}AB.\n*BA\n\u{1a}",
            "\u{a0}\u{a0}AB.\u{a0}\n\u{a0}\u{a0}*BA",
            "A\u{3000}B\u{3000}.\n*\u{3000}B\u{3000}A",
            "A\u{200b}B.\n*BA\u{200b}",
            "\tAB.\n\t*BA",
            "AB.\t\n*BA",
            "AB.\n    *BA",
            "AB．\n＊BA",
            "AB.\n\\*BA",
        ],
    );
    check(
        maze(),
        MAZE,
        &["R.D\n…\nD.G", "Ｒ．Ｄ\n．．．\nＤ．Ｇ", "R.D … D.G"],
    );
}

#[test]
fn literals_of_strings() {
    check(
        tiles(),
        SMALL,
        &[
            r#"["AB.", "*BA",]"#,
            r#"let board: [&str; 2] = ["AB.", "*BA"];"#,
            r#"vec!["AB.".to_string(), "*BA".into()]"#,
            r#"vec![String::from("AB."), String::from("*BA")]"#,
            r##"&[b"AB.", br#"*BA"#]"##,
            r#"[]string{"AB.", "*BA"}"#,
            r#"char board[2][4] = {"AB.", "*BA"};"#,
            r#"new[] { @"AB.", @"*BA" }"#,
            r#"Arrays.asList(new String[] {"AB.", "*BA"})"#,
            r#"new char[][]{"AB.".toCharArray(), "*BA".toCharArray()}"#,
            r#"[list("AB."), list("*BA")]"#,
            r#"solution(2, 3, {"AB."s, "*BA"s})"#,
            r#"m = 2, n = 3, board = ["AB.","*BA"]"#,
            r#"2,3,"[""AB."",""*BA""]",BA"#,
            r#""[\"AB.\", \"*BA\"]""#,
            r#"board=("AB." "*BA")"#,
            "%w[AB. *BA]",
            "[`AB.`, `*BA`]",
            "[‘AB.’, ‘*BA’]",
            r#"["A B .", "* B A"]"#,
            "[\n  'AB.',  # it's the top [row]\n  # 'XX.',\n  '*BA',\n]",
            "{ \"AB.\", // \"top\"\n /* \"XX.\", */ \"*BA\" }",
            "{ \"AB.\", -- top\n \"*BA\" }",
            "// [\"AB.\",\n//  \"*BA\"]",
            "// was [\"XX.\", \"...\"]\nboard = [\"AB.\", \"*BA\"]",
            "int main() {\n  vector<string> b = {\"AB.\", \"*BA\"};\n  printf(\"%s\\n\", solve(2, 3, b));\n}",
            "b.push_back(\"AB.\");\nb.push_back(\"*BA\");",
            "m\tn\tboard\tanswer\n2\t3\t[AB., *BA]\tBA",
            "| m | n | board | answer |\n|---|---|---|---|\n| 2 | 3 | [\"AB.\", \"*BA\"] | \"BA\" |",
            "Example 1:\nInput: board = [\"AB.\",\"*BA\"]\nOutput: [\"B\",\"A\"]",
        ],
    );
}

#[test]
fn strings_without_a_list() {
    check(
        tiles(),
        SMALL,
        &[
            "\"AB.\",\n\"*BA\",",
            "\"AB.\", \"*BA\"",
            "board:\n  - \"AB.\"\n  - \"*BA\"",
            "board:\n  - AB.\n  - *BA",
            "board: |\n  AB.\n  *BA",
            "b[0] = \"AB.\";\nb[1] = \"*BA\";",
            "board = \"AB.\\n*BA\"",
            "String b = \"AB.\\n\" +\n  \"*BA\\n\";",
            "board = \"\"\"\nAB.\n*BA\n\"\"\"",
            "board = '''AB.\n*BA'''.split()",
            "parse(\"\"\"\n  AB.\n  *BA\n\"\"\")",
            "let b = \"\\\nAB.\n*BA\";",
            "let b = r#\"\nAB.\n*BA\n\"#;",
            "const b = `\nAB.\n*BA`;",
            "AB.,\n*BA",
            "AB./*BA",
            "AB.,*BA",
            "A B . / * B A",
            "2 3 AB. *BA BA",
            "[AB.]\n[*BA]",
        ],
    );
}

#[test]
fn number_grids() {
    check(
        tiles(),
        NUMBERS,
        &[
            " 1 12  0\n-1 12  1",
            "2 3\n1 12 0\n-1 12 1\n\n7",
            "01 12 00\n−1 12 01",
            "[[1,12,0],[-1,12,1]]",
            "int b[2][3] = {{1, 12, 0}, {-1, 12, 1},};",
            "new int[][] { new int[] {1, 12, 0}, new int[] {-1, 12, 1} }",
            "new int[,] {{1, 12, 0}, {-1, 12, 1}}",
            "[2][3]int{{1, 12, 0}, {-1, 12, 1}}",
            "let b: [[i32; 3]; 2] = [[1i32, 12, 0], [-1, 12, 1]];",
            "vec![vec![1, 12, 0], vec![-1, 12, 1]]",
            "arrayOf(intArrayOf(1, 12, 0), intArrayOf(-1, 12, 1))",
            "np.array([[1, 12, 0], [-1, 12, 1]], dtype=int)",
            "[[ 1. 12.  0.]\n [-1. 12.  1.]]",
            "((1, 12, 0), (-1, 12, 1))",
            "[[1;12;0];[-1;12;1]]",
            "[1 12 0; -1 12 1]",
            "[1, 12, 0]\n[-1, 12, 1]",
            "b[0] = {1, 12, 0};\nb[1] = {-1, 12, 1};",
            "{\n 1, 12, 0, // top\n -1, 12, 1\n}",
            "[[1, 12, 0], # top\n [-1, 12, 1]]",
            "2 3 [1, 12, 0, -1, 12, 1]",
            "1,12,0;-1,12,1",
            "1.0,12.0,0.0\n-1.0,12.0,1.0",
            "0,1,2\n1,12,0\n-1,12,1",
            "1.000e+00 1.200e+01 0.000e+00\n-1.000e+00 1.200e+01 1.000e+00",
            "1E+00,1.2E+01,0E+00\n-1E+00,1.2E+01,1E+00",
            "１ １２ ０\n-1 12 1",
            "+1 +12 -0\n-01 +12 +1",
            "{{0x01, 0x0C, 0x00}, {-1, 0xc, 0x1}}",
            "{{1L, 12LL, 0L}, {-1L, 12, 1}}",
            "2 3\n1 12 0\n-1 12 1\n0 0",
        ],
    );
}

#[test]
fn names_that_resemble_numbers() {
    let names = "1L 1e1 1.5 +A 2x3/1L 1e1 1.5 +A 2x3";
    check(tiles(), names, &[&names.replace('/', "\n")]);
    check(tiles(), "999 100/100 999", &["9.99e+02 1e+02\n100 0x3e7"]);
}

#[test]
fn missing_values_in_code_are_empty_cells() {
    let texts = ["[[1, undefined], [NULL, 1]]", "{{1, nullptr}, {nil, 1}}"];
    check(tiles(), "1 ./. 1", &texts);
}

#[test]
fn uneven_spaces_where_they_cannot_be_cells() {
    check(tiles(), SMALL, &["A  B .\n* B   A"]);
    let full = ["2 2\nA  B\nB A", "A  B\n    B  A"];
    check(tiles(), "A B/B A", &full);
}

#[test]
fn tables_and_spreadsheets() {
    check(
        tiles(),
        SMALL,
        &[
            "\"A\",\"B\",\"\"\n\"*\",\"B\",\"A\"",
            "A\tB\t\n*\tB\tA",
            "A, B, .\n*, B, A",
            "A,B,.,\n*,B,A,",
            ",,,\n,A,B,.\n,*,B,A\n,,,",
            "sep=;\nA;B;\n*;B;A",
            "My level,,\nA,B,\n*,B,A",
            "2,3,\nA,B,\n*,B,A",
            "col1,col2,col3\nA,B,.\n*,B,A",
            ",0,1,2\n0,A,B,\n1,*,B,A",
            ",A,B,C\n1,A,B,.\n2,*,B,A",
            "   0  1  2\n0  A  B  .\n1  *  B  A",
            "| A | B | . |\n|---|:-:|---|\n| * | B | A |",
            "|   |   |   |\n|---|---|---|\n| A | B |   |\n| \\* | B | A |",
            "| 1 | 2 | 3 |\n|---|---|---|\n| A | B | . |\n| * | B | A |",
            "+---+---+---+\n| A | B |   |\n+---+---+---+\n| * | B | A |\n+---+---+---+",
            "┌───┐\n│AB.│\n│*BA│\n└───┘",
            "| board |\n|---|\n| AB. |\n| *BA |",
            "[['A', 'B', None], ['*', 'B', 'A']]",
            "[[A, B, .], [*, B, A]]",
        ],
    );
    check(
        maze(),
        MAZE,
        &[
            "R,,D\n,,\nD,,G",
            "R\t\tD\n\t\t\nD\t\tG",
            "1,2,3\nR,.,D\n.,.,.\nD,.,G",
            "A,B,C\nR,.,D\n.,.,.\nD,.,G",
            "1 R.D\n2 ...\n3 D.G",
            "1: R . D\n2: . . .\n3: D . G",
            "  012\n0 R.D\n1 ...\n2 D.G",
        ],
    );
    check(
        maze(),
        ". . ./R . G/. . .",
        &[",,\nR,,G\n,,\n", "\t\t\nR\t\tG\n\t\t\n"],
    );
}

#[test]
fn titles_labels_and_answers() {
    check(
        tiles(),
        TILES,
        &[
            "4 4\n.ZI.\nM.**\nMZU.\n.IU.\n\nMUZI",
            "4 4\n.ZI.\nM.**\nMZU.\n.IU.\nIMPOSSIBLE",
            "1\n4 4\n.ZI.\nM.**\nMZU.\n.IU.",
            "4\n.ZI.\nM.**\nMZU.\n.IU.",
            "rows: 4\ncols: 4\n.ZI.\nM.**\nMZU.\n.IU.",
            "Tiny\n.ZI.\nM.**\nMZU.\n.IU.",
            "My level\n====\n.ZI.\nM.**\nMZU.\n.IU.",
            "[easy]\n.ZI.\nM.**\nMZU.\n.IU.\nMade by me (2024).",
            "리틀 프렌즈 사천성\n예제 입력 1 복사\n.ZI.\nM.**\nMZU.\n.IU.\n예제 출력 1 복사\nMUZI",
            "## Sample Input\n```\n.ZI.\nM.**\nMZU.\n.IU.\n```\n## Sample Output\n```\nMUZI\n```",
            "Here's a board I can't solve :(\n\n.ZI.\nM.**\nMZU.\n.IU.\n\nAny ideas? Thanks, Kim",
            "Board: .ZI.\n       M.**\n       MZU.\n       .IU.\nAnswer: MUZI",
            "# a comment\n.ZI.\nM.** // stones\n// another\nMZU.\n.IU.",
            ".ZI.\nM.**\n\nMZU.\n.IU.",
        ],
    );
    check(
        maze(),
        MAZE,
        &[
            "3 3\nR.D\n...\nD.G\n2",
            "R.D\n...\nD.G\n\n-1",
            "Level 3 (3x3)\nR.D\n...\nD.G",
            "Robot maze\nR.D\n...\n\nD.G",
            "Fun\nR.D\n...\nD.G",
        ],
    );
}

#[test]
fn comment_markers_and_obstacle_columns() {
    check(
        tiles(),
        SMALL,
        &[
            "# AB.\n# *BA",
            "# Level 1\n# AB.\n# *BA",
            "/*\n * AB.\n * *BA\n */",
            "/* AB.\n   *BA */",
            "/// A B .\n/// * B A",
            "> AB.\n> *BA",
            "> A B .\n> * B A",
            "-- AB.\n-- *BA",
            "# A,B,.\n# *,B,A",
        ],
    );
    check(
        tiles(),
        "# A B/# B A",
        &[
            "#AB\n#BA",
            "# A B\n# B A",
            "#,A,B\n#,B,A",
            "[[#, A, B], [#, B, A]]",
            "[#AB,\n #BA]",
        ],
    );
    check(tiles(), "* A/* A", &["* A\n* A"]);
    check(tiles(), "# cat/cat .", &["# cat\ncat ."]);
}

#[test]
fn words_and_wide_symbols() {
    check(
        tiles(),
        "cat dog ./* dog cat",
        &[
            "cat dog .\n* dog cat",
            "My first animals\ncat dog .\n* dog cat",
            "Animals\ncat,dog,\n*,dog,cat",
            r#"[["cat", "dog", ""], ["*", "dog", "cat"]]"#,
            "['cat', 'dog', '.']\n['*', 'dog', 'cat']",
        ],
    );
    check(tiles(), "cat dog dog cat", &["cat dog dog cat"]);
    check(tiles(), "map 1/1 map", &["map 1\n1 map"]);
    check(
        tiles(),
        "가 나 ./. 나 가",
        &["가나.\n.나가", "예제 입력\n가 나 .\n. 나 가"],
    );
    check(tiles(), "❤️ 👨‍👩‍👧 🇰🇷/🇰🇷 👨‍👩‍👧 ❤️", &["❤️👨‍👩‍👧🇰🇷\n🇰🇷👨‍👩‍👧❤️"]);
    check(tiles(), "A - - A/- - - -", &["A--A\n----"]);
}

#[test]
fn a_first_row_that_looks_like_a_size() {
    check(tiles(), "1 2/2 1", &["1 2\n2 1", "2x2\n1 2\n2 1"]);
    check(tiles(), "1 1/2 2/3 3", &["3 2\n1 1\n2 2\n3 3"]);
    check(tiles(), "3 2/1 1/2 3/0 0", &["3 2\n1 1\n2 3\n0 0"]);
    check(tiles(), "A B/B A", &["2 2\nA B\nB A", "2 2\nAB BA"]);
    check(maze(), "1 2/G .", &["1 2\nG ."]);
}

#[test]
fn every_cell_maps_back_to_its_place() {
    let text = "제목\n| 가 | \"나\" |\n|---|---|\n|    | 가 |\n| 나 | * |";
    let grid = read(text, tiles()).unwrap();
    let written: Vec<_> = grid
        .size()
        .cells()
        .map(|cell| &text[grid.span(cell).unwrap()])
        .collect();
    assert_eq!(written, ["가", "나", "", "가", "나", "*"]);
    assert_eq!(grid.span(Coord::new(3, 0)), None);
}

#[test]
fn unicode_encodings() {
    let text = "예제\r\n가나\r\n나가\r\n";
    for mark in ["", "\u{feff}"] {
        let marked = format!("{mark}{text}");
        for order in [u16::to_le_bytes, u16::to_be_bytes] {
            let bytes: Vec<_> = marked.encode_utf16().flat_map(order).collect();
            assert_eq!(decode(&bytes).unwrap(), text);
        }
        assert_eq!(decode(marked.as_bytes()).unwrap(), text);
    }
    assert_eq!(decode(b"\xff\xfe\0\0A\0\0\0").unwrap(), "A");
}

#[cfg(feature = "legacy-encodings")]
#[test]
fn legacy_encodings() {
    assert_eq!(decode(b"\xbf\xb9\xc1\xa6\nAA").unwrap(), "예제\nAA");
    assert_eq!(decode(b"caf\xe9 [\x93A\x85A\x94]").unwrap(), "café [“A…A”]");
    // Valid in both encodings.
    for (bytes, text, name) in [
        (&b"\xe4\xf6\xe4\xf6\n"[..], "äöäö\n", "Windows-1252"),
        (b"Gr\xf6\xdfe 2x2\nAA", "Größe 2x2\nAA", "Windows-1252"),
        (b"\xa0A 1\nAA", "\u{a0}A 1\nAA", "Windows-1252"),
        (b"\xb0\xa1\xb3\xaa\n\xb3\xaa\xb0\xa1", "가나\n나가", "CP949"),
        (b"\xa1\xda\xa1\xd9\n\xa1\xd9\xa1\xda", "★☆\n☆★", "CP949"),
        (b"A\0A\0\n\0", "AA\n", "UTF-16"),
    ] {
        let (decoded, note) = grid_text::decode_with_note(bytes).unwrap();
        assert_eq!(decoded, text);
        assert!(note.unwrap().to_string().contains(name));
    }
    assert_eq!(
        grid_text::decode_with_note("äö".as_bytes()).unwrap().1,
        None
    );
}
