//! These run on other processors too, where they must play the very same games.

use grid_core::{Budget, Size};
use pair_model::{Gravity, Position, Rules};

use crate::{Game, Generator, Hinter, Outlook};

/// Deals that restarts in a random order do not clear in twenty times the work, each with its work.
const HARD_DEALS: [(u64, u64); 2] = [(1, 169_259), (63, 162_282)];

fn deal(index: u64) -> Position {
    let rules = Rules::shisen_sho().with_gravity([Gravity::Left]);
    let deals = Generator::new(Size::new(9, 16).unwrap()).with_rules(rules);
    let level = deals.with_any(true).level(11, index, &mut Budget::new());
    level.unwrap().into_parts().0
}

#[test]
fn learning_clears_hard_deals_in_the_same_work_everywhere() {
    for (index, work) in HARD_DEALS {
        let budget = &mut Budget::new().with_work_limit(2 * work);
        let advice = Hinter::new().hint(&deal(index), budget);
        let mut game = Game::new(deal(index));
        for pair in advice.line() {
            game.play(pair.from, pair.to).unwrap();
        }
        assert!(game.is_won());
        assert_eq!(budget.progress().work, work);
    }
}

#[test]
fn stopping_changes_nothing_that_is_learnt() {
    for (index, _) in HARD_DEALS {
        let position = deal(index);
        let whole = Hinter::new().hint(&position, &mut Budget::new());
        let mut hinter = Hinter::new();
        let in_pieces = (0..1000)
            .map(|_| hinter.hint(&position, &mut Budget::new().with_work_limit(1000)))
            .find(|advice| advice.outlook() == Outlook::Winnable);
        assert_eq!(in_pieces, Some(whole));
    }
}
