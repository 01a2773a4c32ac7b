//! What is known about which tiles pair up: a small conflict-driven clause learner.
//!
//! A variable says that two tiles go together. Each tile has a *choice*, the variables of its
//! links, of which exactly one is true. All other clauses come from the game.

use alloc::vec::Vec;
use core::ops::{Not, Range};

/// Activities are whole numbers, so that the search is the same on every platform. The step grows by
/// one part in `DECAY` at each conflict, and all are scaled down before they overflow.
const FIRST_ACTIVITY_STEP: u64 = 1 << 10;
const DECAY: u64 = 16;
const MOST_ACTIVITY_STEP: u64 = 1 << 56;
const RESCALE_BITS: u32 = 40;
/// With its share of the clause's watches.
const BYTES_PER_LITERAL: u64 = 12;
const VISITS_PER_WORK: u64 = 8;

/// A variable or its negation.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Literal(u32);

impl Literal {
    #[inline]
    pub(super) fn chosen(var: usize) -> Self {
        Self(2 * var as u32)
    }

    #[inline]
    pub(super) fn var(self) -> usize {
        self.0 as usize / 2
    }

    #[inline]
    pub(super) fn is_chosen(self) -> bool {
        self.0.is_multiple_of(2)
    }

    #[inline]
    fn index(self) -> usize {
        self.0 as usize
    }
}

impl Not for Literal {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(self.0 ^ 1)
    }
}

/// Where a clause's literals lie in the arena.
#[derive(Clone, Copy, Debug, Default)]
struct Clause {
    start: u32,
    len: u32,
}

impl Clause {
    #[inline]
    fn range(self) -> Range<usize> {
        self.start as usize..(self.start + self.len) as usize
    }
}

#[derive(Clone, Copy, Debug, Default)]
enum Reason {
    #[default]
    Decided,
    /// Another variable of the same choice is true.
    Rival(Literal),
    /// The clause's first literal was the only one left.
    Clause(Clause),
}

#[derive(Clone, Copy, Debug)]
struct Watch {
    clause: Clause,
    /// Some literal of the clause; while it is true the clause needs no visit.
    blocker: Literal,
}

#[derive(Clone, Debug, Default)]
struct Variable {
    level: u32,
    reason: Reason,
    /// The choices that it belongs to, in `rivals`. One may be empty.
    choices: [Clause; 2],
    /// How often it was in recent conflicts.
    activity: u64,
    is_marked: bool,
}

#[derive(Debug, Default)]
pub(super) struct Cdcl {
    variables: Vec<Variable>,
    /// By literal.
    is_true: Vec<bool>,
    watches: Vec<Vec<Watch>>,
    literals: Vec<Literal>,
    rivals: Vec<Literal>,
    trail: Vec<Literal>,
    level_starts: Vec<usize>,
    propagated: usize,
    /// The false clause to learn from next.
    conflict: Vec<Literal>,
    learnt: Vec<Literal>,
    activity_step: u64,
    /// Clause visits since the last [`Self::take_work`].
    visits: u64,
}

impl Cdcl {
    pub(super) const BYTES_PER_VARIABLE: u64 = 256;

    pub(super) fn reset(&mut self, variables: usize) {
        self.variables.clear();
        self.variables.resize(variables, Variable::default());
        self.is_true.clear();
        self.is_true.resize(2 * variables, false);
        self.watches.iter_mut().for_each(Vec::clear);
        self.watches.resize_with(2 * variables, Vec::new);
        self.literals.clear();
        self.rivals.clear();
        self.trail.clear();
        self.level_starts.clear();
        self.propagated = 0;
        self.activity_step = FIRST_ACTIVITY_STEP;
        self.visits = 0;
    }

    /// Requires exactly one of `vars`. A variable may be in two choices.
    pub(super) fn add_choice(&mut self, vars: impl Iterator<Item = usize>) {
        let start = self.rivals.len();
        self.rivals.extend(vars.map(Literal::chosen));
        let choice = Clause {
            start: start as u32,
            len: (self.rivals.len() - start) as u32,
        };
        for literal in &self.rivals[start..] {
            let choices = &mut self.variables[literal.var()].choices;
            *choices = [choice, choices[0]];
        }
        self.learnt.clear();
        self.learnt.extend_from_slice(&self.rivals[start..]);
        if let [only] = self.learnt[..] {
            self.assign(only, Reason::Decided);
        } else {
            self.store_learnt();
        }
    }

    #[inline]
    pub(super) fn holds(&self, literal: Literal) -> bool {
        self.is_true[literal.index()]
    }

    #[inline]
    pub(super) fn level(&self) -> usize {
        self.level_starts.len()
    }

    #[inline]
    pub(super) fn level_of(&self, var: usize) -> usize {
        self.variables[var].level as usize
    }

    #[inline]
    pub(super) fn activity(&self, var: usize) -> u64 {
        self.variables[var].activity
    }

    /// Every literal that holds, oldest first.
    #[inline]
    pub(super) fn trail(&self) -> &[Literal] {
        &self.trail
    }

    /// The literals that rest on a decision, oldest first.
    #[inline]
    pub(super) fn assumed(&self) -> &[Literal] {
        &self.trail[self
            .level_starts
            .first()
            .copied()
            .unwrap_or(self.trail.len())..]
    }

    pub(super) fn clause_memory(&self) -> u64 {
        BYTES_PER_LITERAL * self.literals.len() as u64
    }

    pub(super) fn take_work(&mut self) -> u64 {
        core::mem::take(&mut self.visits) / VISITS_PER_WORK
    }

    #[inline]
    pub(super) fn decide(&mut self, literal: Literal) {
        self.level_starts.push(self.trail.len());
        self.assign(literal, Reason::Decided);
    }

    #[inline]
    fn assign(&mut self, literal: Literal, reason: Reason) {
        self.is_true[literal.index()] = true;
        let variable = &mut self.variables[literal.var()];
        variable.level = self.level_starts.len() as u32;
        variable.reason = reason;
        self.trail.push(literal);
    }

    /// Draws every conclusion. Returns false on a conflict, which is kept for [`Self::learn`].
    #[inline]
    pub(super) fn propagate(&mut self) -> bool {
        while let Some(&literal) = self.trail.get(self.propagated) {
            self.propagated += 1;
            if literal.is_chosen() && !self.exclude_rivals(literal) || !self.visit_watches(!literal)
            {
                return false;
            }
        }
        true
    }

    #[inline]
    fn exclude_rivals(&mut self, chosen: Literal) -> bool {
        for choice in self.variables[chosen.var()].choices {
            self.visits += u64::from(choice.len);
            for index in choice.range() {
                let rival = self.rivals[index];
                if rival == chosen || self.holds(!rival) {
                    continue;
                } else if self.holds(rival) {
                    self.set_conflict([!chosen, !rival]);
                    return false;
                }
                self.assign(!rival, Reason::Rival(chosen));
            }
        }
        true
    }

    /// Each clause watches its first two literals, and needs a look only when one turns false.
    #[inline]
    fn visit_watches(&mut self, falsified: Literal) -> bool {
        let mut index = 0;
        while let Some(&Watch { clause, blocker }) = self.watches[falsified.index()].get(index) {
            self.visits += 1;
            index += 1;
            if self.holds(blocker) {
                continue;
            }
            let literals = &mut self.literals[clause.range()];
            if literals[0] == falsified {
                literals.swap(0, 1);
            }
            let other = literals[0];
            if self.is_true[other.index()] {
                self.watches[falsified.index()][index - 1].blocker = other;
                continue;
            }
            let is_open = |literal: &Literal| !self.is_true[(!*literal).index()];
            if let Some(open) = literals[2..].iter().position(is_open) {
                literals.swap(1, open + 2);
                let blocker = other;
                self.watches[literals[1].index()].push(Watch { clause, blocker });
                index -= 1;
                self.watches[falsified.index()].swap_remove(index);
            } else if self.is_true[(!other).index()] {
                self.conflict.clear();
                self.conflict.extend_from_slice(literals);
                return false;
            } else {
                self.assign(other, Reason::Clause(clause));
            }
        }
        true
    }

    /// Reports a clause that must hold but whose literals are all false.
    pub(super) fn set_conflict(&mut self, literals: impl IntoIterator<Item = Literal>) {
        self.conflict.clear();
        self.conflict.extend(literals);
    }

    /// Learns a clause from the conflict, and goes back to the level where that clause forces a
    /// literal. Returns false if the conflict rests on no decision, so nothing can mend it.
    pub(super) fn learn(&mut self) -> bool {
        let levels = self
            .conflict
            .iter()
            .map(|literal| self.level_of(literal.var()));
        let Some(top @ 1..) = levels.max() else {
            return false;
        };
        self.backtrack(top);
        self.resolve_to_one_literal_of_the_top_level();
        self.drop_implied_literals();

        let others = 1..self.learnt.len();
        let forced = self.learnt[0];
        if let Some(latest) = others.max_by_key(|&index| self.level_of(self.learnt[index].var())) {
            self.learnt.swap(1, latest);
            self.backtrack(self.level_of(self.learnt[1].var()));
            let clause = self.store_learnt();
            self.assign(forced, Reason::Clause(clause));
        } else {
            self.backtrack(0);
            self.assign(forced, Reason::Decided);
        }
        self.decay();
        true
    }

    /// Replaces the newest literals by their reasons. Leaves the result in `learnt`, with the one
    /// literal of the top level first and the others marked.
    fn resolve_to_one_literal_of_the_top_level(&mut self) {
        self.learnt.clear();
        self.learnt.push(Literal(0));
        let mut unresolved = 0;
        for index in 0..self.conflict.len() {
            unresolved += self.mark(self.conflict[index]);
        }
        for index in (0..self.trail.len()).rev() {
            let literal = self.trail[index];
            if !core::mem::take(&mut self.variables[literal.var()].is_marked) {
                continue;
            }
            unresolved -= 1;
            if unresolved == 0 {
                self.learnt[0] = !literal;
                return;
            }
            match self.variables[literal.var()].reason {
                Reason::Decided => {}
                Reason::Rival(chosen) => unresolved += self.mark(!chosen),
                Reason::Clause(clause) => {
                    for index in clause.range().skip(1) {
                        unresolved += self.mark(self.literals[index]);
                    }
                }
            }
        }
    }

    /// Adds a false literal to the clause being learnt. Returns 1 if it is yet to be resolved.
    #[inline]
    fn mark(&mut self, literal: Literal) -> usize {
        let variable = &mut self.variables[literal.var()];
        if variable.is_marked || variable.level == 0 {
            return 0;
        }
        variable.is_marked = true;
        variable.activity += self.activity_step;
        if variable.level as usize == self.level_starts.len() {
            return 1;
        }
        self.learnt.push(literal);
        0
    }

    /// Drops each literal that is false only because others in the clause are.
    fn drop_implied_literals(&mut self) {
        self.conflict.clone_from(&self.learnt);
        let variables = &self.variables;
        let literals = &self.literals;
        let is_covered = |literal: &Literal| {
            let variable = &variables[literal.var()];
            variable.is_marked || variable.level == 0
        };
        let forced = self.learnt[0];
        self.learnt.retain(|&literal| {
            literal == forced
                || match variables[literal.var()].reason {
                    Reason::Decided => true,
                    Reason::Rival(chosen) => !is_covered(&chosen),
                    Reason::Clause(clause) => !literals[clause.range()][1..].iter().all(is_covered),
                }
        });
        for literal in &self.conflict {
            self.variables[literal.var()].is_marked = false;
        }
    }

    fn store_learnt(&mut self) -> Clause {
        let clause = Clause {
            start: self.literals.len() as u32,
            len: self.learnt.len() as u32,
        };
        self.literals.extend_from_slice(&self.learnt);
        for (watched, blocker) in [(0, 1), (1, 0)] {
            let blocker = self.learnt[blocker];
            self.watches[self.learnt[watched].index()].push(Watch { clause, blocker });
        }
        clause
    }

    /// Makes the next conflict count for a little more than this one.
    fn decay(&mut self) {
        self.activity_step += self.activity_step / DECAY;
        if self.activity_step > MOST_ACTIVITY_STEP {
            self.activity_step >>= RESCALE_BITS;
            (self.variables.iter_mut()).for_each(|variable| variable.activity >>= RESCALE_BITS);
        }
    }

    pub(super) fn backtrack(&mut self, level: usize) {
        if let Some(&start) = self.level_starts.get(level) {
            for literal in self.trail.drain(start..) {
                self.is_true[literal.index()] = false;
            }
            self.level_starts.truncate(level);
            self.propagated = start;
        }
    }
}
