//! What the runs on boards with up to two allowed cells show.

use std::collections::{HashMap, HashSet};

use anstyle::AnsiColor::Red;

use super::finding::Finding;
use super::trial::{Behavior, Trial};
use crate::base::messages::{Text, messages};
use crate::board::{Board, Cell, LineKind, Piece};
use crate::formats::write::picture::{Picture, list_of};
use crate::verify::cases::posing::Shape;

pub(super) const SEARCH: &str = "search";

/// A board of this side shows a pattern. A fault that needs a larger one depends on the size.
const TELLING_SIDE: u32 = 4;
/// As many as a 4 × 4 board has cells.
const ENOUGH_FOR_A_MAP: usize = 16;
/// If the probes ran out of time, this many pairs are still enough to say that pairs pass.
const ENOUGH_PAIRS: usize = 100;

/// The runs that ended by themselves, one for each board, and the smallest boards first.
pub(super) struct Tally<'a> {
    /// With at most one allowed cell.
    singles: Vec<&'a Trial>,
    pairs: Vec<&'a Trial>,
    /// Whether some run on such a board did not end.
    has_gaps: bool,
}

impl<'a> Tally<'a> {
    pub(super) fn of(trials: &'a [Trial]) -> Self {
        let small = || trials.iter().filter(|trial| trial.board().allowed_count() <= 2);
        let mut finished: Vec<_> = small().filter(|trial| !trial.was_stopped()).collect();
        finished.sort_by_key(|trial| {
            (trial.input.side(), shape(trial), trial.board().allowed_count(), trial.has_passed())
        });
        // Two cases may hold one board. If it failed in either, that run comes first and stays.
        let mut seen: HashMap<_, Vec<&Board>> = HashMap::new();
        finished.retain(|trial| {
            let alike = seen.entry((shape(trial), trial.board().allowed_cells())).or_default();
            let is_new = !alike.contains(&trial.board());
            alike.push(trial.board());
            is_new
        });
        let (singles, pairs) =
            finished.iter().partition(|trial| trial.board().allowed_count() <= 1);
        Self { singles, pairs, has_gaps: small().any(Trial::was_stopped) }
    }

    fn all_passed(&self) -> bool {
        self.singles.iter().chain(&self.pairs).all(|trial| trial.has_passed())
    }

    /// `is_complete` says whether every probe was run.
    pub(super) fn findings(&self, is_complete: bool) -> Vec<Finding> {
        if let Some(finding) = self.single_cell() {
            return vec![finding];
        }
        if self.all_passed() {
            let all: Vec<_> = self.singles.iter().chain(&self.pairs).copied().collect();
            let sentence = Evidence::AllPassed { tried: all.len(), sizes: sizes(&all) };
            let is_shown = !self.has_gaps && (is_complete || self.pairs.len() >= ENOUGH_PAIRS);
            return Vec::from_iter(is_shown.then(|| Finding::new(SEARCH, &sentence)));
        }
        let miscounted = [self.miscounted_pairs(1), self.miscounted_pairs(2)];
        miscounted.into_iter().flatten().chain(self.other_pairs()).collect()
    }

    fn single_cell(&self) -> Option<Finding> {
        let wrong: Vec<_> = self.singles.iter().copied().filter(|trial| trial.is_wrong()).collect();
        // Shrinking tries only a few cells at each size, which would make a poor map.
        let is_mapped = |trial: &&Trial| {
            self.singles.iter().filter(|other| shape(other) == shape(trial)).count()
                > ENOUGH_FOR_A_MAP
        };
        let example = wrong.iter().copied().find(is_mapped).or(example(&wrong))?;
        let by_shape = self.singles.chunk_by(|one, other| shape(one) == shape(other));
        let passing: Vec<_> =
            by_shape.filter(|alike| every_cell_passed(alike)).map(|alike| alike[0]).collect();
        let title = Evidence::SinglesFail { failed: wrong.len(), tried: self.singles.len() };
        let by_size = match sizes(&wrong) {
            failing if passing.is_empty() => Evidence::FailingSizes { failing },
            failing => Evidence::SomeSizes { failing, passing: sizes(&passing) },
        };
        let finding = Finding::new("single-cell", &title).and([by_size, instance(example)]);

        let cells = |trials: &[&Trial]| {
            let same_shape = trials.iter().filter(|trial| shape(trial) == shape(example));
            same_shape.flat_map(|trial| trial.board().allowed_cells()).collect::<Vec<_>>()
        };
        let (tried, lost, (rows, cols)) = (cells(&self.singles), cells(&wrong), shape(example));
        let map = Board::from_allowed(rows, cols, tried).ok().filter(|_| !lost.is_empty());
        let exhibit = map.map(|map| {
            let is_whole = map.allowed_count() == map.area();
            let legend = if is_whole { Legend::EveryCell } else { Legend::SomeCells };
            Picture::new(&map).marked(&lost, '!', Red).captioned(&legend)
        });
        Some(Finding { cells: lost, exhibit, ..finding })
    }

    /// The pairs that hold `right` pieces, where the program said the other of 1 and 2.
    fn miscounted_pairs(&self, right: usize) -> Option<Finding> {
        let mut tried = self.pairs.clone();
        tried.retain(|trial| trial.input.expected == right);
        let wrong: Vec<_> = tried.iter().copied().filter(|trial| is_miscounted(trial)).collect();
        let example = example(&wrong)?;

        // That the other direction passes is as telling as that one fails.
        let shares =
            explaining(if right == 1 { &tried } else { &wrong }).into_iter().map(|relation| {
                let count = |pairs: &[&Trial]| {
                    pairs.iter().filter(|pair| relations(pair).contains(&relation)).count()
                };
                Evidence::Share { failed: count(&wrong), tried: count(&tried), relation }
            });
        let shares = Text::joined(&shares.collect::<Vec<_>>(), ", ");
        let steps = wrong.iter().map(|trial| distance(trial)).min().filter(|&steps| steps > 1);
        let side =
            wrong.first().map(|trial| trial.input.side()).filter(|&side| side > TELLING_SIDE);
        let (id, title, steps) = match right {
            1 => ("attack-missed", Evidence::AttackMissed { shares }, steps),
            _ => ("attack-invented", Evidence::AttackInvented { shares }, None),
        };
        let finding = Finding::new(id, &title)
            .and(steps.map(|steps| Evidence::OnlyFarApart { steps }))
            .and(side.map(|side| Evidence::OnlyLarge { side }));
        Some(shown_on_board(finding, example))
    }

    fn other_pairs(&self) -> Option<Finding> {
        let mut wrong = self.pairs.clone();
        wrong.retain(|trial| trial.is_wrong() && !is_miscounted(trial));
        let title = Evidence::PairsFail { failed: wrong.len(), tried: self.pairs.len() };
        Some(shown_on_board(Finding::new("two-cells", &title), example(&wrong)?))
    }
}

/// For the boards of one size with at most one allowed cell.
fn every_cell_passed(singles: &[&Trial]) -> bool {
    let tried: HashSet<_> = singles.iter().flat_map(|trial| trial.board().allowed()).collect();
    tried.len() as u64 == singles[0].board().area()
        && singles.iter().all(|trial| trial.has_passed())
}

fn is_miscounted(pair: &Trial) -> bool {
    pair.is_wrong() && matches!(pair.answer(), Some(1 | 2))
}

fn shape(trial: &Trial) -> Shape {
    (trial.board().rows(), trial.board().cols())
}

fn size((rows, cols): Shape) -> String {
    format!("{rows}×{cols}")
}

fn sizes(trials: &[&Trial]) -> Text {
    let mut shapes: Vec<_> = trials.iter().map(|trial| shape(trial)).collect();
    shapes.sort_unstable();
    shapes.dedup();
    list_of(&shapes.into_iter().map(size).collect::<Vec<_>>(), ", ")
}

/// The first on a board that is large enough to show a pattern, or else on the largest.
fn example<'a>(wrong: &[&'a Trial]) -> Option<&'a Trial> {
    let side = wrong.last()?.input.side().min(TELLING_SIDE);
    wrong.iter().copied().find(|trial| trial.input.side() >= side)
}

/// One run in a sentence.
fn instance(trial: &Trial) -> Evidence {
    let (size, behavior, expected) = (size(shape(trial)), trial.behavior(), trial.input.expected);
    match trial.board().allowed_cells()[..] {
        [one, other] => Evidence::OnPair { size, one, other, behavior, expected },
        [cell] => Evidence::OnCell { size, cell, behavior },
        _ => Evidence::OnEmpty { size, behavior },
    }
}

fn shown_on_board(finding: Finding, pair: &Trial) -> Finding {
    let cells = pair.board().allowed_cells();
    let picture = Picture::new(pair.board()).marked(&cells, '!', Red).captioned(&Legend::ThePair);
    Finding { cells, exhibit: Some(picture), ..finding.and([instance(pair)]) }
}

fn ends(pair: &Trial) -> [Cell; 2] {
    pair.board().allowed_cells().try_into().expect("a pair has two cells")
}

fn distance(pair: &Trial) -> u32 {
    let [one, other] = ends(pair);
    one.row.abs_diff(other.row).max(one.col.abs_diff(other.col))
}

/// All that hold of a pair, and at least one.
fn relations(pair: &Trial) -> Vec<Relation> {
    let ([one, other], piece) = (ends(pair), pair.board().piece());
    let attacks = pair.input.expected == 1;
    let shared = LineKind::ALL.into_iter().find(|kind| kind.number(one) == kind.number(other));
    let on_line = shared.map(|kind| match kind {
        _ if !attacks && piece.line_kinds().contains(&kind) => Relation::BehindWall,
        LineKind::Anti => Relation::AntiDiagonal,
        LineKind::Main => Relation::MainDiagonal,
        LineKind::Row => Relation::Row,
        LineKind::Col => Relation::Column,
    });
    let [first, second] = [one, other].map(|cell| LineKind::Main.number(cell));
    let is_mirrored = !attacks && piece == Piece::Bishop && first != 0 && first == -second;
    let mirrored = is_mirrored.then_some(Relation::Mirrored);
    on_line.or(Some(Relation::Other)).into_iter().chain(mirrored).collect()
}

/// One relation that holds of all the pairs, or else the first relation of each.
fn explaining(pairs: &[&Trial]) -> Vec<Relation> {
    let all: Vec<_> = pairs.iter().map(|pair| relations(pair)).collect();
    let is_common = |relation: &&Relation| all.iter().all(|held| held.contains(relation));
    if let Some(common) = all.first().and_then(|held| held.iter().rfind(is_common)) {
        return vec![common.clone()];
    }
    all.into_iter().fold(Vec::new(), |mut firsts, held| {
        firsts.extend(held.into_iter().next().filter(|first| !firsts.contains(first)));
        firsts
    })
}

messages!(
    /// What the probes showed.
    Evidence {
        SinglesFail { failed: usize, tried: usize } =>
            "It fails on {failed} of the {tried} boards tried that have at most one allowed cell.",
            "놓을 수 있는 칸이 하나뿐이거나 아예 없는 판에서도 틀립니다. 그런 판 {tried}개 중 {failed}개에서 \
             틀렸습니다.";
        FailingSizes { failing: Text } => "Sizes with failures: {failing}.", "틀린 판의 크기는 {failing}입니다.";
        SomeSizes { failing: Text, passing: Text } =>
            "Sizes with failures: {failing}. Sizes at which every cell passed: {passing}.",
            "{failing} 판에서는 틀리는 경우가 있고, {passing} 판에서는 어느 칸이든 맞습니다.";
        AttackMissed { shares: Text } =>
            "It counts both of two cells that attack each other. Of the pairs tried, that happened to \
             {shares}.",
            "서로 공격하는 두 칸에 말을 둘 다 놓습니다. {shares}에서 그랬습니다.";
        AttackInvented { shares: Text } =>
            "It counts only one of two cells that do not attack each other. Of the pairs tried, that \
             happened to {shares}.",
            "서로 공격하지 않는 두 칸인데도 말을 하나만 놓습니다. {shares}에서 그랬습니다.";
        Share { failed: usize, tried: usize, relation: Relation } => "{failed} of {tried} {relation}",
            "{relation} {tried}쌍 중 {failed}쌍";
        OnlyFarApart { steps: u32 } => "The cells of each such pair are at least {steps} steps apart.",
            "틀린 쌍은 모두 {steps}칸 이상 떨어져 있습니다.";
        OnlyLarge { side: u32 } => "The smallest board on which it happened has N={side}.",
            "시험한 판 중에서는 N={side}부터 이렇게 틀립니다.";
        PairsFail { failed: usize, tried: usize } =>
            "On {failed} of the {tried} boards tried that have two allowed cells, it crashes or prints \
             neither 1 nor 2.",
            "놓을 수 있는 칸이 둘인 판 {tried}개 중 {failed}개에서 비정상 종료하거나 1도 2도 아닌 것을 \
             출력합니다.";
        AllPassed { tried: usize, sizes: Text } =>
            "It is right on all {tried} boards tried that have up to two allowed cells (sizes {sizes}).",
            "놓을 수 있는 칸이 두 개 이하인 판은 {tried}개를 넣어 보았는데 모두 맞혔습니다(크기 {sizes}).";
        OnEmpty { size: String, behavior: Behavior } =>
            "On the {size} board with no allowed cell the answer is 0, but it {behavior}.",
            "예를 들어 놓을 칸이 없는 {size} 판(정답 0)에서 {behavior}.";
        OnCell { size: String, cell: Cell, behavior: Behavior } =>
            "On the {size} board with only {cell} allowed the answer is 1, but it {behavior}.",
            "예를 들어 {cell}에만 놓을 수 있는 {size} 판(정답 1)에서 {behavior}.";
        OnPair { size: String, one: Cell, other: Cell, expected: usize, behavior: Behavior } =>
            "On the {size} board with only {one} and {other} allowed the answer is {expected}, but it \
             {behavior}.",
            "예를 들어 {one}, {other} 두 칸에만 놓을 수 있는 {size} 판(정답 {expected})에서 {behavior}.";
    }
);

messages!(
    /// How two cells lie to each other.
    Relation {
        AntiDiagonal => "on an anti-diagonal (/)", "같은 / 대각선 위의";
        MainDiagonal => "on a main diagonal (\\)", "같은 \\ 대각선 위의";
        Row => "in one row", "같은 행의";
        Column => "in one column", "같은 열의";
        BehindWall => "on one line with a wall between", "같은 선 위에서 벽을 사이에 둔";
        Mirrored => "with opposite values of row - col", "(행 - 열) 값이 부호만 반대인";
        Other => "on no common line", "행도 열도 대각선도 다른";
    }
);

messages!(
    /// The line under a picture of evidence.
    Legend {
        EveryCell => "! fails when it is the only allowed cell, and . passes",
            "한 칸씩만 열어 놓고 실행한 결과입니다. ! 틀림, . 맞음";
        SomeCells => "! fails when it is the only allowed cell, . passes, and x was not tried",
            "한 칸씩만 열어 놓고 실행한 결과입니다. ! 틀림, . 맞음, x 시험하지 않음";
        ThePair => "! marks the two allowed cells", "!로 표시한 곳이 그 두 칸입니다";
    }
);
