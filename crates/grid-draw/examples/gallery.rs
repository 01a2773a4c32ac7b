//! Draws one of everything: as text on standard error, and as SVG on standard output.

use grid_draw::{Color, Coord, Dir, Picture, Size, Slant, Step, Terminal};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let at = Coord::new;
    let mut picture = Picture::new(Size::new(8, 8)?);
    picture.set_caption("One of everything");

    picture.add_robot(at(0, 0), "1", Color::Red);
    picture.add_robot(at(2, 0), "2", Color::Green);
    picture.add_mirror(at(0, 3), Slant::Falling, Some(Color::Green));
    picture.add_wall(at(2, 3), Dir::Down);
    picture.add_wall(at(2, 3), Dir::Right);
    picture.add_goal(at(2, 2), Some(Color::Green));
    picture.add_step(Step::slide([at(0, 0), at(0, 3), at(2, 3)]));
    picture.add_step(Step::slide([at(2, 0), at(2, 2)]));

    picture.add_marble(at(0, 7), "B", Color::Blue);
    picture.add_hole(at(3, 7));
    picture.add_step(Step::tilt([[at(0, 7), at(3, 7)]]));

    for (cell, label) in [(at(5, 0), "A"), (at(5, 2), "A"), (at(4, 2), "竹")] {
        picture.add_tile(cell, label);
    }
    picture.add_obstacle(at(5, 1));
    let round_the_outside = Step::join([at(5, 0), at(6, 0), at(6, 2), at(5, 2)]);
    picture.add_step(round_the_outside.with_shifts([(at(4, 2), at(5, 2))]));

    picture.add_robot(at(7, 0), "3", Color::Yellow);
    picture.add_gem(at(7, 1));
    picture.add_portal(at(7, 3), at(7, 5));
    picture.add_dot(at(7, 6));
    picture.add_step(Step::jumping([[at(7, 0), at(7, 3)], [at(7, 5), at(7, 7)]]));

    for (col, distance) in (4..8).zip(0..) {
        picture.add_heat(at(5, col), distance);
    }
    picture.add_highlight(at(4, 4));
    picture.add_mark(at(5, 7));

    eprint!("{}", picture.to_text(Terminal::new()).ok_or("too large")?);
    print!("{}", picture.to_svg());
    Ok(())
}
