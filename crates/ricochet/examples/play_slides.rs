//! Generates a level for three robots and plays it through by hints.

use ricochet::{Budget, Game, Generator, Size, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let generator = Generator::new(Size::new(8, 12)?, 9)
        .with_robots(3)
        .with_unique(true);
    let level = generator.level(1, 0, &mut Budget::new())?;
    let (mut game, mut solver) = (Game::new(level.into_board()), Solver::new());
    println!("{}\n", game.board());

    while !game.is_won() {
        let hint = solver.hint(game.board(), &mut Budget::new());
        let hint = hint.decided()?.ok_or("the goal is out of reach")?;
        println!("{hint}");
        let next = hint.next_move().ok_or("the game is already won")?;
        game.play(next.robot(), next.dir())?;
    }
    println!("\nwon in {} moves", game.moves_played());
    Ok(())
}
