//! A search that learns, as SAT solvers do. At a dead end it traces the causes back to a nogood, takes
//! back every guess that had no part in it, and turns to the variables that have lately caused trouble.

use std::sync::Arc;

use super::domains::{Domains, Reason};
use super::literal::{Literal, among, is_single};
use super::network::{Agenda, Network};
use super::nogoods::Nogoods;
use super::tracer::{History, Tracer};
use crate::engine::{Progress, SecondSearch};

/// How much more a dead end weighs than the one before it.
const RECENCY: f32 = 1.1;
/// After so many dead ends it takes back every guess, and keeps just what it has learned.
const RESTART_AFTER: usize = 100;

/// The trouble of a variable that has had no part in any dead end.
const NO_TROUBLE: f32 = 1e-20;

/// A genre's choice of an open variable to guess.
pub(super) type Guide = Box<dyn Fn(&Domains) -> Option<usize>>;

pub(super) struct Learner {
    guide: Option<Guide>,
    network: Arc<Network>,
    domains: Domains,
    agenda: Agenda,
    nogoods: Nogoods,
    /// How much of the trail the nogoods have seen.
    seen: usize,
    /// The places of the guesses on the trail, and how many causes had been stated before each.
    guesses: Vec<usize>,
    stated: Vec<usize>,
    tracer: Tracer,
    /// By variable, its part in dead ends. The latest one weighs `blame`, and earlier ones less.
    trouble: Vec<f32>,
    blame: f32,
    /// By variable, the value that it last had. Guessing the same again keeps what was solved.
    favoured: Vec<u64>,
    /// Since the last restart.
    dead_ends: usize,
    is_exhausted: bool,
}

/// The open variable that has most trouble for the number of its values.
pub(super) fn most_troubled(values: &[u64], trouble: &[f32]) -> Option<usize> {
    let (mut best, mut bar) = (None, 0.0);
    for (variable, (&values, &trouble)) in values.iter().zip(trouble).enumerate() {
        // No open variable has fewer than two values, which spares most of the counting.
        if trouble > bar && !is_single(values) {
            let merit = trouble / (values.count_ones() as f32 / 2.0);
            if merit > bar {
                (best, bar) = (Some(variable), merit);
            }
        }
    }
    best
}

/// The guess that a variable has the greatest of its values.
pub(super) fn greatest(values: &[u64], variable: usize) -> Literal {
    among(variable, 1 << values[variable].ilog2())
}

impl Learner {
    pub fn new(network: Arc<Network>, guide: Option<Guide>) -> Self {
        let (start, variables) = (network.start(), network.model.values.len());
        let is_exhausted = start.is_none();
        let (mut domains, agenda) = start.unwrap_or_default();
        domains.latest = vec![0; variables];
        Self {
            guide,
            network,
            domains,
            agenda,
            nogoods: Nogoods::new(variables),
            seen: 0,
            guesses: Vec::new(),
            stated: Vec::new(),
            tracer: Tracer::default(),
            trouble: vec![NO_TROUBLE; variables],
            blame: 1.0,
            favoured: vec![0; variables],
            dead_ends: 0,
            is_exhausted,
        }
    }

    /// Draws all that the constraints and the nogoods force. Gives `None` at a dead end.
    fn propagate(&mut self) -> Option<()> {
        loop {
            while self.seen < self.domains.trail.len() {
                self.seen += 1;
                self.nogoods.propagate(&mut self.domains, self.seen - 1)?;
            }
            if !self.network.advance(&mut self.domains, &mut self.agenda)? {
                return Some(());
            }
        }
    }

    /// Guesses a value, or gives `None` if every variable has one.
    fn guess(&mut self) -> Option<()> {
        let troubled = most_troubled(&self.domains.values, &self.trouble)?;
        let guide = self.guide.as_ref().filter(|_| self.trouble[troubled] == NO_TROUBLE);
        let variable = guide.and_then(|guide| guide(&self.domains)).unwrap_or(troubled);
        let (fresh, again) =
            (greatest(&self.domains.values, variable), among(variable, self.favoured[variable]));
        self.guesses.push(self.domains.trail.len());
        self.stated.push(self.domains.stated.len());
        self.domains.reason = Reason::Guess;
        self.domains.require(if self.domains.allows(again) { again } else { fresh })
    }

    /// Takes back all but the first `kept` guesses.
    fn retreat(&mut self, kept: usize) {
        let Some(first) = self.guesses.drain(kept..).next() else { return };
        let Domains { values, trail, latest, stated, emptied, .. } = &mut self.domains;
        for change in trail.drain(first..).rev() {
            let variable = change.variable as usize;
            if is_single(values[variable]) {
                self.favoured[variable] = values[variable];
            }
            values[variable] |= change.removed;
            latest[variable] = change.previous;
        }
        stated.truncate(self.stated[kept]);
        self.stated.truncate(kept);
        self.agenda.clear();
        (self.seen, self.agenda.seen, *emptied) = (first, first, None);
    }

    /// What holds without any guess is certain, and so never a cause.
    fn forget_trail(&mut self) {
        let Domains { trail, latest, stated, .. } = &mut self.domains;
        trail.drain(..).for_each(|change| latest[change.variable as usize] = 0);
        stated.clear();
        (self.seen, self.agenda.seen) = (0, 0);
    }

    /// Learns a nogood from a dead end or a solution. It goes back to where all but its last change were
    /// made, and rules that one out. Gives `None` if no guess was at fault.
    fn learn(&mut self, is_solution: bool) -> Option<()> {
        let Self { network, nogoods, domains, guesses, tracer, .. } = self;
        guesses.first()?;
        let history = History { network, nogoods, domains, guesses };
        match is_solution {
            true => tracer.blame_guesses(history),
            false => tracer.trace(history),
        }
        let (mut clause, mut kept) = (Vec::<Literal>::with_capacity(tracer.culprits.len()), 0);
        let (mut span, mut last_depth) = (0, 0);
        for &at in &tracer.culprits {
            let (variable, depth) = (domains.trail[at].variable as usize, history.depth(at));
            span += usize::from(!is_solution && std::mem::replace(&mut last_depth, depth) != depth);
            // A variable gets one literal, at the last of its changes.
            let changes = domains.changes(variable).filter(|&change| change <= at);
            let values =
                changes.fold(0, |all, change| all | std::mem::take(&mut tracer.needed[change]));
            if values != 0 {
                kept = if clause.len() == 1 { depth } else { kept };
                clause.push(among(variable, values));
            }
        }
        let forced = *clause.first()?;
        self.accuse();
        self.retreat(kept);
        self.domains.reason = Reason::Nogood(self.nogoods.add(&clause, span));
        self.domains.require(forced)
    }

    fn accuse(&mut self) {
        for &at in &self.tracer.involved {
            self.trouble[self.domains.trail[at].variable as usize] += self.blame;
        }
        self.blame *= RECENCY;
        if self.blame > 1e15 {
            self.trouble
                .iter_mut()
                .for_each(|trouble| *trouble = (*trouble / self.blame).max(NO_TROUBLE));
            self.blame = 1.0;
        }
    }
}

impl SecondSearch for Learner {
    fn step(&mut self) -> Progress {
        if self.is_exhausted {
            return Progress::Exhausted;
        }
        if self.propagate().is_none() {
            self.dead_ends += 1;
            self.is_exhausted = self.learn(false).is_none();
            return Progress::Working;
        }
        if self.dead_ends >= RESTART_AFTER {
            self.dead_ends = 0;
            self.retreat(0);
        }
        if self.guesses.is_empty() {
            self.forget_trail();
            self.nogoods.prune();
        }
        if self.guess().is_some() {
            return Progress::Working;
        }
        let solution = self.network.model.picture(&self.domains.values);
        self.is_exhausted = self.learn(true).is_none();
        Progress::Found(solution)
    }
}
