//! The graph for Graphviz: matched edges are bold, and the cover's nodes are filled.

use std::collections::HashSet;
use std::io::{self, Write};

use petgraph::dot::{Config, Dot};
use petgraph::graph::{EdgeReference, NodeIndex};

use super::Pieces;
use crate::base::messages::{Language, Say, messages};
use crate::board::{Board, Cell, Line, LineKind};
use crate::reduction::diagonal_graph;
use crate::solve::Solution;

pub(crate) fn write(
    out: &mut impl Write,
    board: &Board,
    solution: &Solution,
    language: Language,
) -> io::Result<()> {
    let graph = diagonal_graph(board).map_err(io::Error::other)?;
    let cover: HashSet<&Line> = solution.cover().unwrap_or_default().iter().collect();

    let edge_style = |_, edge: EdgeReference<Cell>| {
        let matched = solution.placement().binary_search(edge.weight()).is_ok();
        let style =
            if matched { r##"color = "#0072b2" fontcolor = "#0072b2" penwidth = 3"## } else { "" };
        format!(r#"label = "{}" {style}"#, edge.weight())
    };
    let node_style = |_, (_, line): (NodeIndex, &Line)| {
        let style = if cover.contains(line) {
            r##"style = "rounded,filled" fillcolor = "#ffd98a""##
        } else {
            ""
        };
        format!(r#"label = "{}" {style}"#, label(board, line))
    };
    let config = [Config::GraphContentOnly, Config::NodeNoLabel, Config::EdgeNoLabel];

    let pieces = Pieces::new(solution.count(), board.piece());
    let caption =
        if cover.is_empty() { Caption::Graph { pieces } } else { Caption::CoveredGraph { pieces } };
    let caption = caption.say(language);
    writeln!(out, "graph {{")?;
    writeln!(
        out,
        r#"    graph [ rankdir = LR ranksep = 1.2 fontname = "sans-serif" label = "{caption}" ]"#
    )?;
    writeln!(out, r#"    node [ shape = box style = rounded fontname = "sans-serif" ]"#)?;
    writeln!(
        out,
        r#"    edge [ color = gray60 fontcolor = gray40 fontname = "sans-serif" fontsize = 10 ]"#
    )?;
    write!(out, "{}", Dot::with_attr_getters(&graph, &config, &edge_style, &node_style))?;
    writeln!(out, "}}")
}

fn label(board: &Board, &Line { start, end, kind }: &Line) -> String {
    let number = kind.number(start);
    let equation = match kind {
        LineKind::Anti => format!("row + col = {number}"),
        LineKind::Main => format!("row - col = {number}"),
        LineKind::Row => format!("row {number}"),
        LineKind::Col => format!("col {number}"),
    };
    if board.has_walls() { format!("{equation}\\n{start}-{end}") } else { equation }
}

messages!(
    Caption {
        Graph { pieces: Pieces } => "{pieces}, on the bold edges", "굵은 간선이 {pieces}입니다";
        CoveredGraph { pieces: Pieces } =>
            "{pieces}, on the bold edges; the filled nodes touch every edge",
            "굵은 간선이 {pieces}입니다. 색칠한 정점이 모든 간선에 닿습니다";
    }
);
