//! Which store suits a board, and how much memory it will take. Only the board's cells decide,
//! never the way that they were given.

use super::{Part, tiles};
use crate::base::bits::{self, BitMatrix};
use crate::base::memory::{self, OutOfMemory};
use crate::base::messages::{displayed_in_english, wording};
use crate::board::limits::MAX_LISTED_CELLS;
use crate::board::{Board, Layout, LineKind, Piece, longest_list};

/// With no more cells than this on an average line, most of a word of bits would be empty.
const SPARSE_UP_TO_DEGREE: u64 = 8;
/// Lists also win if at most one cell in this many is allowed, and at most this many on an average line.
const THIN: u64 = 32;
/// Between walls, a row of bits has one bit for each stretch of each line that it crosses. Up to
/// this many bits for each edge, that beats a list.
const BITS_PER_EDGE: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StoreKind {
    Sparse,
    Groups,
    BitRows,
    Intervals,
}

/// The store for a board's graph, and the graph's size. Both colors are counted together.
pub(super) struct StorePlan {
    pub(super) store: StoreKind,
    /// At least the number of vertices on the left, and on the right.
    pub(super) sides: [u64; 2],
    /// The bytes of the store, while it is built or searched.
    store_bytes: u64,
}

impl StorePlan {
    pub(super) fn new(board: &Board) -> Self {
        let (rows, cols) = (u64::from(board.rows()), u64::from(board.cols()));
        let (edges, holes) = (board.allowed_count(), board.area() - board.allowed_count());
        let lines = if board.piece() == Piece::Rook { [rows, cols] } else { [rows + cols - 1; 2] };
        let (short_list, grid) = (
            longest_list(board.rows(), board.cols()),
            BitMatrix::bytes(board.rows(), board.cols()),
        );
        let has_short_lines =
            |sides: [u64; 2]| edges <= sides[0].max(sides[1]) * SPARSE_UP_TO_DEGREE;
        let is_thin = edges <= (board.area() / THIN).min(lines[0].max(lines[1]) * THIN);

        let (store, sides, store_bytes) = if let Some(walls) = board.walls() {
            let sides = board.piece().line_kinds().map(|kind| stretch_count(walls, kind));
            let row_bits = board.area() * sides[1].div_ceil(lines[1]).max(1);
            // The sweep reads the cells and the walls line by line, and keeps each stretch's ends.
            let sweep =
                |[lefts, rights]: [u64; 2]| 2 * grid + 64 * lines[0] + 12 * (lefts + rights);
            if has_short_lines(sides) || row_bits > edges * BITS_PER_EDGE {
                let sides = sides.map(|stretches| stretches.min(edges));
                let groups = tiles::usual_groups(sides[0].max(sides[1]), grid / 8);
                (StoreKind::Groups, sides, sweep(sides) + 8 * grid + 100 * lines[1] + 24 * groups)
            } else {
                (StoreKind::BitRows, sides, sweep(sides) + row_bits / 4 + 32 * sides[0])
            }
        } else if edges <= short_list || has_short_lines(lines) || is_thin {
            (StoreKind::Sparse, lines.map(|lines| lines.min(2 * edges)), 16 * edges)
        } else if holes <= short_list {
            (StoreKind::Intervals, lines, 12 * holes)
        } else {
            (StoreKind::BitRows, lines, grid + 40 * lines[0])
        };
        Self { store, sides, store_bytes }
    }
}

/// Checks that there is memory to build the board's graph, match it and check the proof. Returns the
/// bytes that this takes.
pub(crate) fn ensure_room_to_solve(board: &Board) -> Result<u64, OutOfMemory> {
    /// Its mate, and its place in the lists and searches.
    const PER_VERTEX: u64 = 16;
    /// The piece and its line of the cover, and half as much again to sort and join them.
    const PER_PIECE: u64 = 42;
    let StorePlan { store, sides, store_bytes } = StorePlan::new(board);
    let ensure = |[lefts, rights]: [u64; 2]| {
        let most_pieces = lefts.min(rights).min(board.allowed_count());
        let bytes = store_bytes + PER_VERTEX * (lefts + rights) + PER_PIECE * most_pieces;
        memory::ensure(bytes).map(|()| bytes)
    };
    match ensure(sides) {
        // Before refusing, it is worth a pass over the cells to count the lines more closely.
        Err(_) if store == StoreKind::Sparse && matches!(board.layout(), Layout::Allowed(_)) => {
            let used = lines_spanned(board);
            ensure([0, 1].map(|side| sides[side].min(used[side])))
        }
        result => result,
    }
}

/// On each side, the number of lines from the first to the last that holds an allowed cell.
fn lines_spanned(board: &Board) -> [u64; 2] {
    let mut total = [0; 2];
    for part in Part::all_of(board) {
        let mut spans = [(u32::MAX, 0); 2];
        board.for_each_allowed(part.color, |cell| {
            for ((first, past), line) in spans.iter_mut().zip(<[u32; 2]>::from(part.edge(cell))) {
                (*first, *past) = (line.min(*first), (line + 1).max(*past));
            }
        });
        for (total, (first, past)) in total.iter_mut().zip(spans) {
            *total += u64::from(past.saturating_sub(first));
        }
    }
    total
}

/// The number of stretches of one kind on the whole board.
fn stretch_count(walls: &BitMatrix, kind: LineKind) -> u64 {
    let (down, across) = kind.step();
    let whole_row = bits::ones_below(walls.cols());
    let [mut open, mut open_above, mut continued] = [(); 3].map(|()| bits::zeros(walls.cols()));
    let mut count = 0;
    for row in 0..walls.rows() {
        std::mem::swap(&mut open, &mut open_above);
        for ((open, cells), walls) in open.iter_mut().zip(&whole_row).zip(walls.row(row)) {
            *open = cells & !walls;
        }
        continued.fill(0);
        bits::copy_from(
            if down == 0 { &open } else { &open_above },
            (-across).into(),
            &mut continued,
        );
        let first_cells = open.iter().zip(&continued).map(|(open, continued)| open & !continued);
        count += first_cells.map(|cells| u64::from(cells.count_ones())).sum::<u64>();
    }
    count
}

/// At least the number of lines that hold an allowed cell.
pub(crate) fn vertex_bound(board: &Board) -> u64 {
    StorePlan::new(board).sides.iter().sum()
}

/// The board has too many allowed cells to list: more than 10⁸, or more than fit in memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TooManyEdges {
    edges: u64,
    /// What listing them would take.
    pub(crate) memory: OutOfMemory,
}

impl TooManyEdges {
    /// Whether the board's graph can be listed at this many bytes for each edge and each vertex.
    pub(crate) fn check(board: &Board, per_edge: usize, per_vertex: usize) -> Result<(), Self> {
        let edges = board.allowed_count();
        let bytes = edges * per_edge as u64 + vertex_bound(board) * per_vertex as u64;
        let fits = edges <= MAX_LISTED_CELLS && memory::ensure(bytes).is_ok();
        if fits { Ok(()) } else { Err(Self { edges, memory: OutOfMemory { bytes } }) }
    }
}

impl std::error::Error for TooManyEdges {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        (self.edges <= MAX_LISTED_CELLS).then_some(&self.memory)
    }
}

displayed_in_english!(TooManyEdges);

wording!(TooManyEdges {
    Self { edges: ..=MAX_LISTED_CELLS, memory } => (memory) "{memory}", "{memory}";
    Self { edges, .. } => (edges, limit = MAX_LISTED_CELLS)
        "{edges} allowed cells are too many to list as edges; the limit is {limit}",
        "놓을 수 있는 칸 {edges}개는 간선으로 나열하기에 너무 많습니다. 한도는 {limit}개입니다";
});
