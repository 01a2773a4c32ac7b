//! Compiled twice, into this program and into a WebAssembly module, to compare what it writes.
//! `compat` pins it too, so it writes only what is the same in every release.

use std::error::Error;
use std::fmt::Write;

use grid_core::{Budget, Size};

type Fallible<T> = Result<T, Box<dyn Error + Send + Sync>>;

pub(crate) fn transcript() -> Fallible<String> {
    let mut text = String::new();
    tiles(&mut text)?;
    slides(&mut text)?;
    Ok(text)
}

fn tiles(text: &mut String) -> Fallible<()> {
    use sacheon::{Generator, Gravity, Rules, Solver};

    writeln!(text, "{}", sacheon::solve(&["DBA", "C*A", "CDB"])?)?;
    // The widths lie on both sides of a 32-bit and of a 64-bit word.
    for (rows, cols, gravity) in [
        (8, 18, Gravity::None),
        (8, 18, Gravity::Down),
        (4, 40, Gravity::None),
        (2, 70, Gravity::Left),
    ] {
        let rules = Rules::shisen_sho().with_gravity([gravity]);
        let generator = Generator::new(Size::new(rows, cols)?).with_rules(rules);
        for index in 0..100 {
            let level = generator.level(2024, index, &mut Budget::new())?;
            let solution = level.solution().ok_or("no solution")?;
            writeln!(text, "{}\n{solution}", level.board())?;
        }
        let board = generator.level(2024, 3, &mut Budget::new())?.into_board();
        let solution = Solver::new().solve_first(&board, &mut Budget::new());
        writeln!(text, "{solution}")?;
    }
    Ok(())
}

fn slides(text: &mut String) -> Fallible<()> {
    use ricochet::{Board, Generator, Rules, Solver};

    let rows = ["...D..R", ".D.G...", "....D.D", "D....D.", "..D...."];
    writeln!(text, "{}", ricochet::solve(&rows)?)?;
    for game_id in ["182B+42+FB8CB2B1+49", "B5A4+43+4CCAFDD0+61"] {
        let board = Board::from_game_id(game_id, Rules::default())?;
        writeln!(text, "{}", Solver::new().solve(&board, &mut Budget::new()))?;
    }
    let generators = [
        Generator::new(Size::new(16, 16)?, 25).with_unique(true),
        Generator::new(Size::new(8, 70)?, 12).with_no_traps(true),
        Generator::new(Size::new(8, 8)?, 8).with_robots(3),
        Generator::new(Size::new(8, 8)?, 8).with_rules(Rules::default().with_tilt(true)),
        Generator::classic(7),
    ];
    for generator in generators {
        let level = generator.level(2024, 3, &mut Budget::new())?;
        writeln!(text, "{}\n{}", level.board(), level.solution())?;
    }
    Ok(())
}
