//! The lesson: one walk from the puzzle to the proof, built from traces of the real algorithms.
//! It is the same data as text, as JSON and as a page.

mod best;
mod cost;
mod graph;
mod http;
mod outline;
pub(crate) mod page;
mod script;
pub(crate) mod server;
mod squares;
mod step;
mod summary;
#[cfg(test)]
mod tests;
pub(crate) mod text;
mod trace;
mod tree;
mod walls;

use serde::Serialize;

use self::best::Best;
use self::cost::{Cost, Curve, Leaves};
use self::outline::Outline;
use self::script::Script;
use self::step::{Chapter, Figure, Step};
use self::trace::Trace;
use self::walls::Wall;
use crate::board::{Board, Piece};
use crate::messages::catalog::lesson::{Serving, Title};
use crate::messages::{Language, Text};
use crate::solve::{Method, SolveError};

/// A board with a longer side gets a summary of its phases, and no pictures.
pub(crate) const MAX_DRAWN_SIDE: u32 = 20;
/// Without a warm start, the phases on a larger board could take minutes.
const MAX_SIDE: u32 = 10_000;
const MAX_ALLOWED_OTHERWISE: u64 = 4_000_000;

/// Greedy fails here, and the third phase has a long path.
const TOUR: &str = "x.x..x/..x.x./.x..x./xx...x/.x.x../.x.x..";

pub(crate) fn tour_board() -> Board {
    squares::parse(TOUR).expect("the tour is a board")
}

/// Why a board gets no lesson at all.
pub(crate) fn check_size(board: &Board) -> Result<(), Serving> {
    let is_wide = board.has_walls() || board.longer_side() > MAX_SIDE;
    if is_wide && board.allowed_count() > MAX_ALLOWED_OTHERWISE {
        return Err(Serving::TooLarge { side: MAX_SIDE, cells: MAX_ALLOWED_OTHERWISE });
    }
    Ok(())
}

#[derive(Debug, Serialize)]
pub(crate) struct Lesson {
    #[serde(flatten)]
    outline: Outline,
    chapters: Vec<Chapter>,
    leaves: Option<Leaves>,
    costs: Vec<Cost>,
    growth: &'static [Curve],
    walls: Vec<Wall>,
    best: Option<Best>,
    /// The phases of a summary, under a row of headings.
    table: Vec<summary::Row>,
}

type Chapters = Vec<(&'static str, Title, Vec<Step>)>;

impl Lesson {
    /// The lesson on a board that has passed [`check_size`].
    pub(crate) fn new(
        board: Board,
        title: Option<String>,
        language: Language,
    ) -> Result<Self, SolveError> {
        Self::from_outline(Outline::new(board, title, language)?)
    }

    fn from_outline(outline: Outline) -> Result<Self, SolveError> {
        let mut lesson = Self {
            outline,
            chapters: Vec::new(),
            leaves: None,
            costs: Vec::new(),
            growth: &[],
            walls: Vec::new(),
            best: None,
            table: Vec::new(),
        };
        let chapter = |(id, title, steps)| Chapter { id, title: Text::of(&title), steps };
        lesson.chapters = lesson.write()?.into_iter().map(chapter).collect();
        let steps = lesson.chapters.iter_mut().flat_map(|chapter| &mut chapter.steps);
        for (step, number) in steps.filter(|step| !step.is_unnumbered).zip(1..) {
            step.number = Some(number);
        }
        Ok(lesson)
    }

    fn write(&mut self) -> Result<Chapters, SolveError> {
        let Outline { board, graph: Some(graph), .. } = &self.outline else {
            return Ok(self.summarize());
        };
        let script = Script::new(board, graph);
        if graph.edges.is_empty() {
            return Ok(vec![("puzzle", Title::Puzzle, script.puzzle())]);
        }
        let trace = Trace::new(graph);
        let phases = script.phases(&trace);
        let best = phases.last().map(|step| step.placement.clone()).unwrap_or_default();
        let cover: Vec<_> = trace.cover.iter().map(|&node| graph.nodes[node].line).collect();
        crate::verify(board, &graph.cells(&best), &cover)
            .map_err(|flaw| SolveError::Flawed(Method::Matching, flaw))?;

        let (costs, leaves) = cost::measure(graph, board.piece(), &trace);
        let walls = walls::options(board, graph)?;
        let lines =
            if board.piece() == Piece::Bishop { Title::Diagonals } else { Title::RowsAndColumns };
        let phases_ask = phases.iter().any(|step| step.question.is_some());
        let chapters = vec![
            ("puzzle", Title::Puzzle, script.puzzle()),
            ("backtracking", Title::Backtracking, script.backtracking(&leaves, costs[0].work)),
            ("lines", lines, script.lines()),
            ("graph", Title::Graph, script.graph()),
            ("greedy", Title::Greedy, script.greedy(!phases_ask)),
            ("phases", Title::Phases, phases),
            ("cover", Title::Proof, script.proof(&trace, &best)),
            ("cost", Title::Cost, script::cost(&costs, cost::growth(), &best)),
            ("walls", Title::Walls, vec![walls[0].step.clone()]),
        ];
        (self.costs, self.leaves, self.growth) = (costs, Some(leaves), cost::growth());
        (self.walls, self.best) = (walls, Some(Best::new(board, graph)));
        Ok(chapters)
    }

    fn summarize(&mut self) -> Chapters {
        let Outline { board, count, .. } = &self.outline;
        let (phases, table) = summary::phases(board);
        self.table = table;
        vec![
            ("puzzle", Title::Puzzle, vec![script::overview(board)]),
            ("phases", Title::Phases, phases),
            ("cover", Title::Proof, vec![script::conclusion(board, *count, Figure::Graph)]),
        ]
    }
}
