//! Refuses settings that no level can fit.

use slide_model::{MAX_GEMS, PuzzleError, Terrain, check_portals, check_rules, check_surfaces};

use super::{GenerateError, Generator};

impl Generator {
    pub(super) fn check(&self) -> Result<(), GenerateError> {
        let robots = self.robots();
        let moves = self.moves;
        let rules = &self.rules;
        let shown = self.shown_robots();
        // A room may show any marbles, which are checked with the rest of it.
        let is_as_shown = rules.tilt() && shown > 0 && robots == shown;
        check_rules(rules, if is_as_shown { 2 } else { robots }).map_err(GenerateError::Rules)?;
        if self.has_barriers && !self.is_classic {
            return Err(GenerateError::Rules(PuzzleError::NotClassic));
        }
        let surfaces = self.floors().count();
        check_surfaces(rules, surfaces == 0).map_err(GenerateError::Rules)?;
        let has_portals = !rules.portals().is_empty();
        if has_portals {
            check_portals(&Terrain::new(self.size), rules).map_err(GenerateError::Rules)?;
        }
        let gems = self.most_gems();
        let is_line = self.size.rows().min(self.size.cols()) == 1;
        // A robot that has yet to turn has travelled along no axis, or along one. Under the
        // other rules on turning, one that has turned may last have moved along either.
        let states_a_cell = match (rules.forbids_moves(), rules.must_turn()) {
            (true, _) => 7,
            (_, true) => 3,
            _ => 1,
        };
        let positions = (states_a_cell * self.size.area() as u64).saturating_pow(robots as u32);
        // A route never comes back to a position unless it has taken a gem since.
        let positions = positions.saturating_mul(1 + gems.min(MAX_GEMS) as u64);
        let has_mirrors = self
            .room
            .as_ref()
            .is_some_and(|it| it.terrain.mirrors().len() > 0);
        let has_more_stops = self.has_ground || has_portals || gems > 0 || self.room.is_some();
        let reason = if moves == 0 {
            "a level needs at least 1 move"
        } else if moves > self.most_moves || self.obstacles.as_ref().is_some_and(|it| it.is_empty())
        {
            "a range must not end before it starts"
        } else if robots < shown {
            "the room shows more robots than were asked for"
        } else if self.is_classic && (self.is_tidy || self.obstacles.is_some()) {
            "the physical game has no obstacles"
        } else if rules.max_moves().is_some_and(|most| moves > most) {
            "the moves asked for are more than max_moves allows"
        } else if robots >= self.size.area() {
            "the board has too few cells for the robots and the goal"
        } else if robots + surfaces >= self.size.area() {
            "the board has too few cells for ground or pits"
        } else if self.gems > 0 && (rules.paint() || rules.tilt()) {
            "gems go with neither paint nor tilt"
        } else if self.gems > MAX_GEMS {
            "that is over the limit on gems"
        } else if robots + surfaces + self.gems >= self.size.area() {
            "the board has too few cells for the gems"
        } else if self.is_classic && (gems > 0 || has_portals) {
            "the physical game has no gems, paint or portals"
        } else if self.is_classic && surfaces > 0 {
            "the physical game has no ground and no pits"
        } else if self.is_classic && rules.tilt() {
            "the physical game has no marbles"
        } else if self.is_classic && robots > 5 {
            "the physical game has at most 5 robots"
        } else if rules.needs_turn() && !has_mirrors && (self.most_moves == 1 || is_line) {
            "the must-turn rule needs at least 2 moves, 2 rows and 2 columns"
        } else if is_line && moves > 1 && !has_more_stops && (robots == 1 || rules.tilt()) {
            "on a single line every level takes 1 move"
        } else if moves as u64 >= positions {
            "the board has too few positions for that many moves"
        } else {
            return Ok(());
        };
        Err(GenerateError::Impossible { reason })
    }
}
