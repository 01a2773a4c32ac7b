//! Deals an Onet level and plays it through by hints: `cargo run -p sacheon --example play_tiles [SEED]`.

use sacheon::{Budget, Difficulty, Game, Generator, Gravity, Rules, Size, Solver};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = std::env::args().nth(1).map_or(Ok(1), |seed| seed.parse())?;
    let level = Generator::new(Size::new(6, 10)?)
        .with_rules(Rules::shisen_sho().with_gravity([Gravity::Down]))
        .with_difficulty(Difficulty::MEDIUM)
        .level(seed, 0, &mut Budget::new())?;

    let mut solver = Solver::new();
    println!("{}\n", level.board());
    println!("{}\n", solver.analyze(level.board(), &mut Budget::new())?);

    let mut game = Game::new(level.into_board());
    while !game.is_won() {
        let hint = solver.hint(game.board(), &mut Budget::new()).decided()?;
        let hint = hint.ok_or("the game is lost")?;
        let next = hint.next_move().ok_or("the board is clear")?;
        let choices = game.legal_pairs().len();
        let fallen = game.play(next.from(), next.to())?.len();
        println!("{hint}; pairs to choose from: {choices}, tiles that fell: {fallen}");
    }
    println!("\nCleared in {} moves.", game.moves_played());
    Ok(())
}
