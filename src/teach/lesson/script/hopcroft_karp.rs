//! The phases of a trace.

use super::Script;
use crate::base::messages::messages;
use crate::board::{Cell, Piece};
use crate::teach::graph::{EdgeId, NodeId, flipped};
use crate::teach::lesson::step::{Figure, Step};
use crate::teach::lesson::trace::{Path, Phase, Trace};

// The lines of the pseudocode.
const START: Option<u8> = Some(1);
const REPEAT: Option<u8> = Some(2);
const SEARCH: Option<u8> = Some(3);
const DESCEND: Option<u8> = Some(6);
const FLIP: Option<u8> = Some(7);

impl Script<'_> {
    pub(crate) fn phases(&self, trace: &Trace) -> Vec<Step> {
        let phases = &trace.phases[..trace.phases.len() - 1];
        let plan = Step { code: START, ..Step::saying("phases", Figure::Graph, &Phases::Plan) };
        let mut steps = vec![plan];
        steps.extend(self.first_phase(&phases[0]));
        let mut placement = steps[steps.len() - 1].placement.clone();

        for (phase, number) in phases.iter().zip(1..).skip(1) {
            let depths = 0..=phase.reached.len();
            steps.extend(depths.map(|depth| self.layer(phase, number, &placement, depth)));
            let layers = steps[steps.len() - 1].layers.clone();
            if number == phases.len() {
                steps.push(self.ask_mover(&placement, &phase.paths[0].edges));
            }
            for (path, index) in phase.paths.iter().zip(1..) {
                let [found, flip] = self.path(path, (number, index), &placement);
                placement.clone_from(&flip.placement);
                let shown =
                    |step| Step { layers: layers.clone(), path: path.edges.clone(), ..step };
                steps.extend([found, flip].map(shown));
            }
        }

        let lengths: Vec<_> =
            phases.iter().map(|phase| phase.paths[0].edges.len().to_string()).collect();
        let nodes = self.graph.nodes.len();
        let bound = format!("{:.1}", 2.0 * (nodes as f64).sqrt());
        let reasons = [
            ("why-shortest", Phases::WhyShortest { lengths: lengths.join(", ") }),
            ("why-few", Phases::WhyFew { nodes, bound, phases: phases.len() }),
        ];
        steps.extend(reasons.map(|(id, caption)| Step {
            code: REPEAT,
            ..Step::saying(id, Figure::Graph, &caption).placing(&placement)
        }));
        steps
    }

    fn first_phase(&self, phase: &Phase) -> [Step; 2] {
        let search = self.step("phase1", Figure::Graph, |name| {
            name.all_edges();
            Phases::First
        });
        let placement =
            phase.paths.iter().fold(Vec::new(), |so_far, path| flipped(&so_far, &path.edges));
        let flips = Phases::FirstFlips { count: placement.len(), piece: self.piece };
        let flips = Step::saying("phase1-flip", Figure::Placement, &flips);
        [self.searched(search, phase, &[], 1), Step { code: FLIP, placement, ..flips }]
    }

    /// `step`, showing the search after `depth` moves to the right.
    pub(super) fn searched(
        &self,
        step: Step,
        phase: &Phase,
        placement: &[EdgeId],
        depth: usize,
    ) -> Step {
        let (layers, searched) =
            (self.layers(phase, placement, depth), phase.reached[..depth].concat());
        Step { code: SEARCH, layers, searched, ..step.placing(placement) }
    }

    fn layers(&self, phase: &Phase, placement: &[EdgeId], depth: usize) -> Vec<Vec<NodeId>> {
        let mut layers = vec![phase.free.clone()];
        for (index, reached) in phase.reached[..depth].iter().enumerate() {
            let rights: Vec<_> = reached.iter().map(|&edge| self.graph.edges[edge].right).collect();
            let mates = rights.iter().filter_map(|&right| self.mate(placement, right)).collect();
            layers.push(rights);
            if index + 1 < phase.reached.len() || phase.paths.is_empty() {
                layers.push(mates);
            }
        }
        layers
    }

    fn layer(&self, phase: &Phase, number: usize, placement: &[EdgeId], depth: usize) -> Step {
        let (layers, layer) = (self.layers(phase, placement, depth), (2 * depth).saturating_sub(1));
        let nodes = &layers[layer];
        let step = self.step(&format!("phase{number}-layer{layer}"), Figure::Graph, |name| {
            if depth == 0 {
                Phases::Start { phase: number, names: name.nodes(nodes) }
            } else if let Some(mates) = layers.get(layer + 1) {
                let (names, mates) = (name.nodes(nodes), name.nodes(mates));
                Phases::Layer { layer, names, next: layer + 1, mates }
            } else {
                let is_free = |&right: &NodeId| self.mate(placement, right).is_none();
                let free: Vec<_> = nodes.iter().copied().filter(is_free).collect();
                Phases::Found { layer, names: name.nodes(&free) }
            }
        });
        self.searched(step, phase, placement, depth)
    }

    /// A path as it is found, and flipped.
    fn path(&self, path: &Path, (phase, index): (usize, usize), before: &[EdgeId]) -> [Step; 2] {
        let Path { edges, dead_ends } = path;
        let found = self.step(&format!("phase{phase}-path{index}"), Figure::Path, |name| {
            let [start, end] = self.ends_of(edges).map(|node| name.node(node));
            if dead_ends.is_empty() {
                Phases::Path { start, end }
            } else {
                Phases::PathAfterDeadEnds { names: name.nodes(dead_ends), start, end }
            }
        });
        let flip = self.step(&format!("phase{phase}-flip{index}"), Figure::Placement, |name| {
            let (moved, total) = (edges.len() / 2, before.len() + 1);
            Phases::Flip { moved, piece: self.piece, cell: name.cell_of(edges[0]), total }
        });
        [
            Step { code: DESCEND, dead_ends: dead_ends.clone(), ..found.placing(before) },
            Step { code: FLIP, placement: flipped(before, edges), ..flip },
        ]
    }

    fn mate(&self, placement: &[EdgeId], right: NodeId) -> Option<NodeId> {
        placement
            .iter()
            .map(|&edge| &self.graph.edges[edge])
            .find(|edge| edge.right == right)
            .map(|edge| edge.left)
    }
}

messages!(
    Phases {
        Plan =>
            "Hopcroft–Karp starts from an empty board and works in rounds, called phases. In each, \
             a breadth-first search (BFS) measures how short an augmenting path can be. Then a \
             depth-first search (DFS) collects paths of that length that share no node.",
            "호프크로프트–카프는 빈 판에서 시작해 같은 일을 되풀이하며, 그 한 바퀴를 페이즈라고 합니다. \
             너비 우선 탐색(BFS)으로 가장 짧은 증가 경로의 길이를 재고, 깊이 우선 탐색(DFS)으로 그 \
             길이의 경로를 정점이 겹치지 않게 모읍니다.";
        First =>
            "Phase 1: every node is free, so the BFS ends after one step, and each single edge is \
             an augmenting path. The number beside a node is its layer: how many steps the BFS \
             took to reach it.",
            "첫 페이즈에서는 모든 정점이 비어 있어서 BFS가 한 걸음 만에 끝나고, 간선 하나하나가 모두 증가 \
             경로입니다. 정점 옆의 수는 BFS가 몇 걸음 만에 닿았는지를 뜻하며, 이를 층이라고 합니다.";
        FirstFlips { count: usize, piece: Piece } =>
            "The DFS gives each left node its first free neighbor, if there is one, and so places \
             {count} {piece}{count:|s}. The first phase is simply a greedy pass.",
            "DFS는 왼쪽 정점을 하나씩 보며 비어 있는 첫 이웃과 짝지어 {piece} {count}개를 놓습니다. 첫 \
             페이즈는 그리디와 다를 것이 없습니다.";
        Start { phase: usize, names: String } =>
            "Phase {phase}: the BFS starts from all free left nodes at once: {names}. That is \
             layer 0.",
            "{phase}번째 페이즈입니다. BFS는 비어 있는 왼쪽 정점 모두에서 동시에 출발합니다({names}). \
             여기가 0층입니다.";
        Layer { layer: usize, names: String, next: usize, mates: String } =>
            "Empty edges lead on to layer {layer}: {names}. None is free, so the search goes back \
             along the taken edges to layer {next}: {mates}.",
            "고르지 않은 간선을 따라가면 {layer}층에 닿습니다({names}). 빈 정점이 없으므로, 고른 간선을 \
             타고 왼쪽의 {next}층으로 돌아옵니다({mates}).";
        Found { layer: usize, names: String } =>
            "In layer {layer} the search finds {names} free. The BFS stops, since it now knows that \
             the shortest augmenting paths have {layer} edges.",
            "{layer}층에서 빈 정점을 만났습니다({names}). 가장 짧은 증가 경로의 간선이 {layer}개임을 \
             알았으니 BFS는 여기서 멈춥니다.";
        Path { start: String, end: String } =>
            "The DFS walks from {start} to {end}, one layer deeper at every step. It never enters a \
             node twice in a phase, so the paths stay apart.",
            "DFS는 다음 층으로만 나아가며 {start}에서 {end}까지 갑니다. 한 페이즈 안에서는 같은 정점에 두 \
             번 들어가지 않으므로 경로끼리 겹치지 않습니다.";
        PathAfterDeadEnds { names: String, start: String, end: String } =>
            "The DFS tries the free left nodes in turn. It crosses out, for this phase, each node \
             that leads nowhere: {names}. Going one layer deeper at every step, it then gets from \
             {start} to {end}.",
            "DFS는 빈 왼쪽 정점에서 차례로 출발하고, 더 갈 곳이 없는 정점({names})은 이번 페이즈에서 \
             지웁니다. 그러고는 다음 층으로만 나아가며 {start}에서 {end}까지 갑니다.";
        Flip { moved: usize, piece: Piece, cell: Cell, total: usize } =>
            "Flip the path: moving {moved} {piece}{moved:|s} makes room for a new one on {cell}. \
             That makes {total}.",
            "경로를 뒤집습니다. {piece} {moved}개를 옮기면 {cell} 칸에 하나를 더 놓을 자리가 생깁니다. \
             이제 모두 {total}개입니다.";
        WhyShortest { lengths: String } =>
            "Why shortest paths? A phase leaves no augmenting path of its length, and makes none \
             shorter, so the length rises every time. On this board, by phase: {lengths}.",
            "왜 가장 짧은 경로일까요? 페이즈가 끝나면 그 길이의 증가 경로는 남지 않고 더 짧은 경로도 생기지 \
             않아서, 길이가 매번 늘어나기 때문입니다. 이 판의 페이즈별 경로 길이: {lengths}.";
        WhyFew { nodes: usize, bound: String, phases: usize } =>
            "Let V be the number of nodes. After √V phases every path left is longer than √V, and \
             only √V such paths fit side by side, so √V more phases finish the job. Here V is \
             {nodes} and 2√V is {bound}; it took {phases} phase{phases:|s}.",
            "정점의 수를 V라고 합시다. √V번의 페이즈 뒤에 남은 경로는 모두 √V보다 길고, 그런 경로는 겹치지 \
             않게 √V개까지만 들어가므로 √V번만 더 돌면 끝납니다. 이 판은 V = {nodes}, 2√V = {bound}이고, \
             실제로는 {phases}번의 페이즈로 끝났습니다.";
    }
);
