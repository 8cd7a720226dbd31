//! The placements themselves, one at a time.
//!
//! This is backtracking, line by line, with a perfect bound: it keeps a large enough matching of
//! the lines that are still free, and so never makes a choice that leads to no placement.

use super::graph::Graph;
use crate::board::Cell;
use crate::matching::store::Store;
use crate::matching::{Edge, Vertex};

/// The placements of one number of pieces, from [`placements`](super::placements).
pub struct Placements {
    pieces: usize,
    rest: Rest,
    /// One decision for each of the first left lines.
    decisions: Vec<Decision>,
    placed: Vec<Edge>,
    /// Whether the decisions so far lead to a placement that has not been yielded.
    is_promising: bool,
}

struct Decision {
    /// What the matching had on this line: the crossing line, or no piece. It is tried first,
    /// since it needs no search.
    first: Option<Vertex>,
    tried: usize,
    /// What to go back to before the next try.
    placed: usize,
    matched: usize,
    is_maximum: bool,
    changes: usize,
}

impl Placements {
    pub(super) fn new(graph: Graph, pieces: usize) -> Self {
        let rest = Rest::new(graph);
        let is_promising = pieces <= rest.matched;
        Self { pieces, rest, decisions: Vec::new(), placed: Vec::new(), is_promising }
    }

    /// Replaces the last decision by the next untried one, or drops it. `None` if there is none.
    fn try_next(&mut self) -> Option<()> {
        let left = self.decisions.len().checked_sub(1)? as Vertex;
        let (decision, rest) = (self.decisions.last_mut()?, &mut self.rest);
        for (_, right) in self.placed.drain(decision.placed..) {
            rest.is_used[right as usize] = false;
        }
        rest.undo_to(decision.changes);
        (rest.matched, rest.is_maximum) = (decision.matched, decision.is_maximum);

        let crossing = rest.graph.sides[0].neighbors(left);
        let choice = loop {
            decision.tried += 1;
            let choice = match decision.tried.checked_sub(2) {
                None => break decision.first,
                Some(index) if index <= crossing.len() => crossing.get(index).copied(),
                Some(_) => return self.decisions.pop().map(drop),
            };
            if choice != decision.first && choice.is_none_or(|to| !rest.is_used[to as usize]) {
                break choice;
            }
        };
        self.placed.extend(choice.map(|right| (left, right)));
        let missing = self.pieces - self.placed.len();
        if missing > 0 {
            rest.remove(left, choice, missing);
        }
        self.is_promising = rest.matched >= missing;
        Some(())
    }
}

impl Iterator for Placements {
    /// The cells in reading order.
    type Item = Vec<Cell>;

    fn next(&mut self) -> Option<Vec<Cell>> {
        loop {
            if std::mem::take(&mut self.is_promising) {
                if self.placed.len() == self.pieces {
                    let cells = self.placed.iter().map(|&edge| self.rest.graph.lines.cell(edge));
                    let mut cells: Vec<_> = cells.collect();
                    cells.sort_unstable();
                    return Some(cells);
                }
                self.decisions.push(Decision {
                    first: self.rest.mates[LEFT][self.decisions.len()],
                    tried: 0,
                    placed: self.placed.len(),
                    matched: self.rest.matched,
                    is_maximum: self.rest.is_maximum,
                    changes: self.rest.changes.len(),
                });
            }
            self.try_next()?;
        }
    }
}

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// A matching of the undecided left lines with the unused right lines.
struct Rest {
    graph: Graph,
    is_used: Vec<bool>,
    mates: [Vec<Option<Vertex>>; 2],
    matched: usize,
    /// It is made so only when it has fewer edges than pieces are missing.
    is_maximum: bool,
    /// Each vertex whose mate was changed, with its side and its former mate.
    changes: Vec<(usize, Vertex, Option<Vertex>)>,
    /// During a search: where it came to each vertex of the far side from, and those vertices.
    came_from: Vec<Option<Vertex>>,
    reached: Vec<Vertex>,
}

impl Rest {
    fn new(graph: Graph) -> Self {
        let [lefts, rights] = graph.sides.each_ref().map(Store::left_len);
        Self {
            is_used: vec![false; rights as usize],
            mates: [
                (0..lefts).map(|left| graph.mates.of_left(left)).collect(),
                (0..rights).map(|right| graph.mates.of_right(right)).collect(),
            ],
            matched: graph.most_pieces(),
            is_maximum: true,
            changes: Vec::new(),
            came_from: vec![None; lefts.max(rights) as usize],
            reached: Vec::new(),
            graph,
        }
    }

    /// Takes out the first undecided line, and the crossing line of its piece if it gets one.
    fn remove(&mut self, left: Vertex, right: Option<Vertex>, missing: usize) {
        let freed_right = self.unmatch(LEFT, left);
        let freed_left = right.and_then(|right| {
            self.is_used[right as usize] = true;
            self.unmatch(RIGHT, right)
        });
        // The matching may be one short only if it lost an edge and no piece makes up for that.
        // An augmenting path then ends at a line that has just lost its mate.
        let freed_right = freed_right.filter(|_| right.is_none() || freed_left.is_some());
        if self.matched >= missing {
            self.is_maximum &= freed_right.is_none();
        } else if !std::mem::replace(&mut self.is_maximum, true) {
            for other in left + 1..self.graph.sides[LEFT].left_len() {
                let is_free = self.mates[LEFT][other as usize].is_none();
                self.matched += usize::from(is_free && self.augment(LEFT, other, left));
            }
        } else if let Some(freed_right) = freed_right
            && (self.augment(RIGHT, freed_right, left)
                || freed_left.is_some_and(|freed| self.augment(LEFT, freed, left)))
        {
            self.matched += 1;
        }
    }

    /// Frees a vertex, and returns the mate that it had.
    fn unmatch(&mut self, side: usize, vertex: Vertex) -> Option<Vertex> {
        let mate = self.set_mate(side, vertex, None)?;
        self.set_mate(1 - side, mate, None);
        self.matched -= 1;
        Some(mate)
    }

    /// Flips an augmenting path from a free vertex, if breadth-first search finds one.
    fn augment(&mut self, side: usize, start: Vertex, last_decided: Vertex) -> bool {
        let far = 1 - side;
        let (mut near, mut searched, mut end) = (Some(start), 0, None);
        while let (Some(vertex), None) = (near, end) {
            for &next in self.graph.sides[side].neighbors(vertex) {
                let is_gone =
                    if far == LEFT { next <= last_decided } else { self.is_used[next as usize] };
                if !is_gone && self.came_from[next as usize].is_none() {
                    self.came_from[next as usize] = Some(vertex);
                    self.reached.push(next);
                    end = end.or(self.mates[far][next as usize].is_none().then_some(next));
                }
            }
            near = self.reached.get(searched).and_then(|&next| self.mates[far][next as usize]);
            searched += 1;
        }
        let is_found = end.is_some();
        while let Some((to, from)) = end.and_then(|to| Some((to, self.came_from[to as usize]?))) {
            self.set_mate(far, to, Some(from));
            end = self.set_mate(side, from, Some(to));
        }
        self.reached.drain(..).for_each(|vertex| self.came_from[vertex as usize] = None);
        is_found
    }

    /// Returns the former mate.
    fn set_mate(&mut self, side: usize, vertex: Vertex, mate: Option<Vertex>) -> Option<Vertex> {
        let former = std::mem::replace(&mut self.mates[side][vertex as usize], mate);
        self.changes.push((side, vertex, former));
        former
    }

    fn undo_to(&mut self, changes: usize) {
        for (side, vertex, former) in self.changes.drain(changes..).rev() {
            self.mates[side][vertex as usize] = former;
        }
    }
}
