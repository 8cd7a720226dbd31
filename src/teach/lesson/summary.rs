//! The phases on a board that is too large to draw.

use super::script::{LineNoun, PartName, line_noun, part_name};
use super::step::{Figure, Step};
use crate::base::messages::{Say, Text, messages};
use crate::board::{Board, Piece};
use crate::matching::Mates;
use crate::matching::hopcroft_karp::{Event, maximize};
use crate::matching::store::Store;
use crate::reduction::{Job, Numbering, Part, reduce};

/// Phases told one by one, for each color.
const TOLD: usize = 10;

/// The number of paths in each phase, and their length in edges.
struct CountPaths;

impl Job for CountPaths {
    type Output = Vec<(usize, usize)>;

    fn run(self, graph: &impl Store, _: &Numbering) -> Self::Output {
        let mut phases = Vec::new();
        maximize(graph, &mut Mates::new(graph.left_len(), graph.right_len()), |event| {
            match (event, phases.last_mut()) {
                (Event::SearchStarted { .. }, _) => phases.push((0, 0)),
                (Event::Flipped { path }, Some(phase)) => {
                    *phase = (phase.0 + 1, 2 * path.len() - 1);
                }
                _ => {}
            }
        });
        phases.pop();
        phases
    }
}

/// A cell of text for each column.
pub(crate) type Row = Vec<Text>;

/// The phases as sentences, and the same as a table under a row of headings.
pub(super) fn phases(board: &Board) -> (Vec<Step>, Vec<Row>) {
    use Summary::{CellsColumn, LengthColumn, PathsColumn, PhaseColumn, TotalColumn};

    let (line, piece) = (line_noun(board), board.piece());
    let mut captions = vec![Summary::Intro { limit: super::MAX_DRAWN_SIDE, line, piece }];
    let headings = [CellsColumn, PhaseColumn, PathsColumn, LengthColumn, TotalColumn];
    let mut table = vec![headings.iter().map(Text::of).collect()];
    let mut total = 0;
    for cells in Part::all_of(board) {
        let part = part_name(piece, cells.color.map_or(0, |color| color as usize));
        let phases = reduce(board, cells, 1, CountPaths);
        let (told, rest) = phases.split_at(phases.len().min(TOLD));
        let groups = told.chunks(1).chain((!rest.is_empty()).then_some(rest));
        for (group, phase) in groups.zip(1..) {
            let paths = group.iter().map(|&(paths, _)| paths).sum();
            let (edges, longest) = (group[0].1, group[group.len() - 1].1);
            total += paths;
            captions.push(match phase {
                ..=TOLD => Summary::Phase { part, phase, paths, edges, total },
                _ => Summary::More { part, phases: group.len(), paths, total },
            });
            let (numbers, lengths) = (span(phase, phase + group.len() - 1), span(edges, longest));
            let row: [&dyn Say; 5] = [&part, &numbers, &paths, &lengths, &total];
            table.push(row.map(Text::of).into());
        }
    }
    let step = |(caption, index)| Step::saying(&format!("summary-{index}"), Figure::Graph, caption);
    (captions.iter().zip(1..).map(step).collect(), table)
}

fn span(first: usize, last: usize) -> String {
    if first == last { first.to_string() } else { format!("{first}–{last}") }
}

messages!(
    Summary {
        Intro { limit: u32, line: LineNoun, piece: Piece } =>
            "This board is too large to draw; the full lesson takes boards up to {limit} × {limit}. \
             Hopcroft–Karp sees a graph: each {line} is a node, and each allowed cell is an edge \
             between two. It works in rounds, called phases. Each finds augmenting paths, chains \
             of moves that gain one {piece}.",
            "이 판은 그리기에 너무 커서 요약만 보여 줍니다(전체 설명은 {limit} × {limit}까지). \
             호프크로프트–카프는 판을 그래프로 봅니다. {line}{line:이|가} 정점이고, 놓을 수 있는 칸이 \
             간선입니다. {piece}{piece:을|를} 하나 늘리는 연쇄 이동인 증가 경로를 찾는 일을 되풀이하며, \
             그 한 바퀴를 페이즈라고 합니다.";
        Phase { part: PartName, phase: usize, paths: usize, edges: usize, total: usize } =>
            "{part}, phase {phase}: {paths} path{paths:|s} of {edges} edge{edges:|s}, {total} \
             placed so far.",
            "{part}, {phase}번째 페이즈: 간선 {edges}개짜리 경로 {paths}개, 지금까지 {total}개.";
        More { part: PartName, phases: usize, paths: usize, total: usize } =>
            "{part}: {phases} phase{phases:|s} more, with {paths} path{paths:|s}, which makes \
             {total}.",
            "{part}: {phases}번의 페이즈를 더 돌며 경로 {paths}개를 찾아 모두 {total}개.";
        CellsColumn => "Cells", "칸";
        PhaseColumn => "Phase", "페이즈";
        PathsColumn => "Paths", "경로 수";
        LengthColumn => "Edges in a path", "경로 길이";
        TotalColumn => "Placed so far", "놓은 개수";
    }
);
