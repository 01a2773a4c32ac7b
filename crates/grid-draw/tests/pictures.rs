//! What the pictures show, and that no input breaks them.

use grid_core::SplitMix64;
use grid_draw::{Color, Coord, Dir, Picture, Size, Slant, Step, Terminal};
use roxmltree::{Document, Node};
use unicode_width::UnicodeWidthStr;

const fn at(row: i32, col: i32) -> Coord {
    Coord::new(row, col)
}

fn blank(rows: usize, cols: usize) -> Picture {
    Picture::new(Size::new(rows, cols).unwrap())
}

/// Words are tiles, `#` is an obstacle and `.` is floor.
fn tiles(rows: &[&str]) -> Picture {
    let mut picture = blank(rows.len(), rows[0].split(' ').count());
    for (row, words) in (0..).zip(rows) {
        for (col, word) in (0..).zip(words.split(' ')) {
            match word {
                "." => {}
                "#" => picture.add_obstacle(at(row, col)),
                label => picture.add_tile(at(row, col), label),
            }
        }
    }
    picture
}

fn text(picture: &Picture) -> String {
    picture.to_text(Terminal::new()).unwrap()
}

fn robots() -> Picture {
    let mut picture = blank(3, 5);
    picture.add_border();
    picture.add_robot(at(0, 0), "1", Color::Red);
    picture.add_robot(at(2, 0), "2", Color::Green);
    picture.add_mirror(at(0, 3), Slant::Falling, Some(Color::Green));
    picture.add_wall(at(2, 3), Dir::Right);
    picture.add_obstacle(at(1, 1));
    picture.add_goal(at(2, 2), Some(Color::Green));
    picture.add_step(Step::slide([at(0, 0), at(0, 3), at(2, 3)]));
    picture.add_step(Step::slide([at(2, 0), at(2, 2)]));
    picture
}

fn falling_tiles() -> Picture {
    let mut picture = tiles(&["B . .", "A # A", "# B ."]);
    let first = Step::join([at(1, 0), at(1, -1), at(3, -1), at(3, 2), at(1, 2)]);
    picture.add_step(first.with_shifts([(at(0, 0), at(1, 0))]));
    picture.add_step(Step::join([
        at(1, 0),
        at(1, -1),
        at(3, -1),
        at(3, 1),
        at(2, 1),
    ]));
    picture
}

#[test]
fn slides_bend_at_mirrors_and_stop_at_walls() {
    insta::assert_snapshot!(text(&robots()));
}

#[test]
fn every_slide_in_a_corridor_has_its_number() {
    let mut picture = blank(2, 1);
    picture.add_border();
    picture.add_robot(at(0, 0), "R", Color::Red);
    for step in 0..30 {
        picture.add_step(Step::slide([at(step % 2, 0), at(1 - step % 2, 0)]));
    }
    let text = text(&picture);
    for number in 1..=30 {
        let arrow = ['↑', '↓'][number % 2];
        assert!(
            text.contains(&format!("{arrow}{number}┃")),
            "{number} in {text}"
        );
    }
}

#[test]
fn a_fall_starts_a_new_frame() {
    insta::assert_snapshot!(text(&falling_tiles()));
}

#[test]
fn marbles_roll_together_and_drop() {
    let mut picture = blank(2, 4);
    picture.add_border();
    picture.add_marble(at(0, 1), "R", Color::Red);
    picture.add_marble(at(0, 0), "B", Color::Blue);
    picture.add_hole(at(1, 3));
    picture.add_step(Step::tilt([[at(0, 1), at(0, 3)], [at(0, 0), at(0, 2)]]));
    picture.add_step(Step::tilt([[at(0, 3), at(1, 3)], [at(0, 2), at(1, 2)]]));
    insta::assert_snapshot!(text(&picture));
    let svg = picture.to_svg();
    assert!(last_pose(&svg, "R").ends_with("translate(140px,60px)scale(.3);opacity:0"));
    assert!(last_pose(&svg, "B").ends_with("translate(100px,60px)scale(1);opacity:1"));
}

#[test]
fn heat_and_marks_read_without_colour() {
    let mut picture = blank(2, 3);
    picture.add_border();
    picture.add_robot(at(0, 0), "R", Color::Red);
    for (cell, value) in [(at(0, 0), 0), (at(0, 2), 1), (at(1, 0), 120), (at(1, 2), 7)] {
        picture.add_heat(cell, value);
    }
    picture.add_highlight(at(0, 1));
    picture.add_mark(at(1, 0));
    picture.add_mark(at(1, 1));
    insta::assert_snapshot!(text(&picture));
}

#[test]
fn too_many_frames_give_way_to_the_order_of_removal() {
    let mut picture = tiles(&["1 2 3 4 5 6 6 5 4 3 2 1"]);
    for pair in 0..6 {
        picture.add_step(Step::join([at(0, 5 - pair), at(0, 6 + pair)]));
    }
    let terminal = Terminal::new().with_columns(60).with_lines(12);
    insta::assert_snapshot!(picture.to_text(terminal).unwrap());
}

#[test]
fn wide_characters_keep_their_columns() {
    let text = text(&tiles(&["사과 X", "a X", "🀄 X", "e\u{301} X", "👨‍👩‍👧 X"]));
    let columns = text
        .lines()
        .skip(1)
        .map(|line| line[..line.find('X').unwrap()].width());
    assert_eq!(columns.collect::<Vec<_>>(), [10; 5]);
}

#[test]
fn a_board_that_does_not_fit_has_no_text() {
    assert_eq!(blank(4096, 4096).to_text(Terminal::new()), None);
    assert_eq!(robots().to_text(Terminal::new().with_columns(22)), None);
    assert!(robots().to_text(Terminal::new().with_columns(23)).is_some());
    assert_eq!(robots().to_text(Terminal::new().with_lines(9)), None);
}

#[test]
fn labels_stay_text() {
    let mut picture = tiles(&["\x1b[2J <b>&'\" \u{202e}x \u{301} a-label-that-goes-on-and-on"]);
    picture.set_caption("</title><script>\0");
    let shown = [
        "\\u{1b}[2J",
        "<b>&'\"",
        "\\u{202e}x",
        "\\u{301}",
        "a-label-tha…",
    ];
    let (text, svg) = (text(&picture), picture.to_svg());
    let document = Document::parse(&svg).unwrap();
    for label in shown {
        assert!(text.contains(label), "{label} in {text}");
        assert!(
            document
                .descendants()
                .any(|node| node.text() == Some(label)),
            "{label}"
        );
    }
    let title = document
        .descendants()
        .find(|node| node.has_tag_name("title"));
    assert_eq!(title.unwrap().text(), Some("</title><script>\\u{0}"));
}

fn keyframes<'a>(svg: &'a str, node: Node) -> Option<&'a str> {
    let name = node
        .attribute("style")?
        .strip_prefix("animation:")?
        .split(' ')
        .next()?;
    let start = format!("@keyframes {name}{{");
    Some(
        svg.lines()
            .find_map(|line| line.strip_prefix(&start))
            .expect("it is defined"),
    )
}

/// The style in which the animation leaves the first piece with `label`.
fn last_pose(svg: &str, label: &str) -> String {
    let document = Document::parse(svg).unwrap();
    let is_label = |node: &Node| node.has_tag_name("text") && node.text() == Some(label);
    let piece = document
        .descendants()
        .find(is_label)
        .unwrap()
        .parent()
        .unwrap();
    let last = keyframes(svg, piece).unwrap().rsplit_once("to{").unwrap().1;
    last.trim_end_matches('}').to_owned()
}

#[test]
fn a_tile_vanishes_where_it_has_fallen_to() {
    let pose = last_pose(&falling_tiles().to_svg(), "B");
    assert_eq!(pose, "transform:translate(20px,60px)scale(.3);opacity:0");
}

#[test]
fn svg_of_slides() {
    insta::assert_snapshot!(robots().to_svg());
}

#[test]
fn a_very_long_solution_is_a_still() {
    let mut picture = blank(1, 2);
    picture.add_robot(at(0, 0), "R", Color::Red);
    for step in 0..1000 {
        picture.add_step(Step::slide([at(0, step % 2), at(0, 1 - step % 2)]));
    }
    assert!(picture.to_svg().contains("@keyframes"));
    picture.add_step(Step::slide([at(0, 0), at(0, 1)]));
    let svg = picture.to_svg();
    assert!(!svg.contains("animation") && svg.contains(">1001<"));
}

/// Anything anywhere, on the board or far off it.
fn random_picture(random: &mut SplitMix64) -> Picture {
    let mut below = |bound: u64| (random.next_u64() % bound) as usize;
    let mut picture = blank(1 + below(6), 1 + below(6));
    for _ in 0..below(30) {
        let places = [i32::MIN, -1, 0, 0, 1, 1, 2, 2, 3, 4, 5, 6, i32::MAX];
        let cells: Vec<_> = (0..5)
            .map(|_| at(places[below(13)], places[below(13)]))
            .collect();
        let label = ["A", "12", "사과", "", "\x1b[31m\n", "<&>", "\u{ffff}"][below(7)];
        let (cell, path, color) = (cells[0], cells[..below(6)].to_vec(), Color::nth(below(9)));
        match below(14) {
            0 => picture.add_obstacle(cell),
            1 => picture.add_wall(cell, Dir::ALL[below(4)]),
            2 => picture.add_mirror(cell, Slant::Rising, Some(color)),
            3 => picture.add_goal(cell, None),
            4 => picture.add_hole(cell),
            5 | 6 => picture.add_tile(cell, label),
            7 => picture.add_robot(cell, label, color),
            8 => picture.add_marble(cell, label, color),
            9 => picture.add_heat(cell, [0, 3, u32::MAX][below(3)]),
            10 => picture.add_mark(cell),
            11 => picture.add_step(Step::join(path).with_shifts([(cells[1], cells[2])])),
            12 => picture.add_step(Step::slide(path)),
            _ => picture.add_step(Step::tilt([path, cells])),
        }
    }
    picture
}

#[test]
fn any_picture_keeps_to_its_terminal_and_colour_changes_nothing_else() {
    let random = &mut SplitMix64::new(1);
    for _ in 0..2000 {
        let picture = random_picture(random);
        let terminal = Terminal::new().with_columns(110).with_lines(30);
        let plain = picture.to_text(terminal).unwrap();
        assert!(plain.lines().count() <= 30, "{plain}");
        assert!(plain.lines().all(|line| line.width() <= 110), "{plain}");
        assert!(!plain.contains(|c: char| c.is_control() && c != '\n'));

        let colored = picture.to_text(terminal.with_color(true)).unwrap();
        let mut pieces = colored.split('\x1b');
        let first = pieces.next().into_iter();
        let rest = pieces.map(|piece| piece.split_once('m').unwrap().1);
        assert_eq!(first.chain(rest).collect::<String>(), plain);
    }
}

#[test]
fn any_picture_is_well_formed_svg_whose_time_runs_forwards() {
    let random = &mut SplitMix64::new(2);
    for _ in 0..500 {
        let svg = random_picture(random).to_svg();
        let document = Document::parse(&svg).unwrap();
        for node in document.descendants().filter(Node::is_element) {
            let known = [
                "svg", "title", "style", "g", "rect", "circle", "path", "text",
            ];
            assert!(known.contains(&node.tag_name().name()));
            let keys = keyframes(&svg, node).unwrap_or_default().split('}');
            let times = keys.filter_map(|key| key.split_once("%{")?.0.parse::<f64>().ok());
            assert!(times.chain([100.0]).is_sorted(), "{svg}");
        }
    }
}
