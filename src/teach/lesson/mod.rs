//! The lesson: one walk from the puzzle to the proof, built from traces of the real algorithms.
//! It is the same data as text, as JSON and as a page.

mod best;
pub(super) mod cost;
mod labels;
pub(crate) mod outline;
pub(super) mod script;
pub(super) mod step;
mod summary;
#[cfg(all(test, feature = "cli"))]
mod tests;
mod trace;
pub(super) mod tree;
pub(super) mod walls;

use serde::Serialize;

use self::best::Best;
use self::cost::{Cost, Curve, Leaves};
use self::outline::Outline;
use self::script::Script;
use self::step::{Chapter, Figure, Step};
use self::trace::Trace;
use self::walls::Wall;
use crate::base::messages::{Text, messages};
use crate::board::Piece;
use crate::solve::{Method, SolveError};

/// A board with a longer side gets a summary of its phases, and no pictures.
pub(crate) const MAX_DRAWN_SIDE: u32 = 20;

#[derive(Debug, Serialize)]
pub(crate) struct Lesson {
    #[serde(flatten)]
    pub(super) outline: Outline,
    pub(super) chapters: Vec<Chapter>,
    leaves: Option<Leaves>,
    pub(super) costs: Vec<Cost>,
    pub(super) growth: &'static [Curve],
    pub(super) walls: Vec<Wall>,
    best: Option<Best>,
    /// The phases of a summary, under a row of headings.
    pub(super) table: Vec<summary::Row>,
}

type Chapters = Vec<(&'static str, Title, Vec<Step>)>;

impl Lesson {
    pub(crate) fn new(outline: Outline) -> Result<Self, SolveError> {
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
        let walls = walls::options(board, graph, best.len())?;
        let lines =
            if board.piece() == Piece::Bishop { Title::Diagonals } else { Title::RowsAndColumns };
        let line = script::line_noun(board);
        let phases_ask = phases.iter().any(|step| step.question.is_some());
        let chapters = vec![
            ("puzzle", Title::Puzzle, script.puzzle()),
            ("backtracking", Title::Backtracking, script.backtracking(&leaves, costs[0].work)),
            ("lines", lines, script.lines()),
            ("graph", Title::Graph, script.graph()),
            ("greedy", Title::Greedy, script.greedy(!phases_ask)),
            ("phases", Title::Phases, phases),
            ("cover", Title::Proof, script.proof(&trace, &best)),
            ("cost", Title::Cost, script::cost(&costs, cost::growth(), &best, line)),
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

messages!(
    /// The title of a chapter.
    Title {
        Puzzle => "The puzzle", "문제";
        Backtracking => "Backtracking", "백트래킹";
        Diagonals => "Diagonals", "대각선";
        RowsAndColumns => "Rows and columns", "행과 열";
        Graph => "The graph", "그래프";
        Greedy => "Greedy", "그리디";
        Phases => "Hopcroft–Karp", "호프크로프트–카프";
        Proof => "The proof", "증명";
        Cost => "The cost", "계산량";
        Walls => "Walls", "벽";
    }
);
