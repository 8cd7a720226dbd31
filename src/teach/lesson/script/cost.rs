//! What each method costs, and where pruning stops winning.

use super::LineNoun;
use crate::base::messages::{Text, messages};
use crate::teach::graph::EdgeId;
use crate::teach::lesson::cost::{Cost, CostedMethod, Curve, SEEDS};
use crate::teach::lesson::step::{Figure, Step, joined};

pub(crate) fn cost(
    costs: &[Cost],
    growth: &[Curve; 4],
    best: &[EdgeId],
    line: LineNoun,
) -> Vec<Step> {
    let work = |kind| costs.iter().find(|cost| cost.kind == kind).map(|cost| cost.work);
    let verdict =
        work(CostedMethod::Pruned).zip(work(CostedMethod::Matching)).map(|(one, other)| {
            let (pruned, matching) = (one.text(), other.text());
            Text::of(&if one < other {
                Costs::PruningWins { pruned, matching }
            } else {
                Costs::PruningLoses { pruned, matching }
            })
        });
    let here = joined(&[&Costs::Units { line }, &verdict.unwrap_or_default()]);

    let [whole, split, pruned, matching] = growth.each_ref().map(|curve| &curve.points);
    let (plain, last) = (whole.len() - 1, pruned.len() - 1);
    let wins = pruned.iter().zip(matching).filter(|(one, other)| one.work < other.work);
    let split = Costs::Growth {
        boards: SEEDS,
        size: whole[plain].size,
        whole: whole[plain].work.text(),
        split: split[plain].work.text(),
    };
    let crossing = Costs::Crossing {
        until: wins.map(|(point, _)| point.size).max().unwrap_or(0),
        size: pruned[last].size,
        pruned: pruned[last].work.text(),
        matching: matching[last].work.text(),
    };
    let steps = [
        Step::saying("cost", Figure::Costs, &here),
        Step { is_unnumbered: true, ..Step::saying("cost-growth", Figure::Growth, &split) },
        Step { is_unnumbered: true, ..Step::saying("cost-pruning", Figure::Growth, &crossing) },
    ];
    steps.map(|step| step.placing(best)).into()
}

messages!(
    Costs {
        Units { line: LineNoun } =>
            "One unit of work is one call of a search, or one move of the BFS or DFS. Pruning means: \
             cut by the bound, never skip a {line} that has a safe cell, and never enter a {line} \
             twice with the same entries marked.",
            "탐색의 호출 한 번, 또는 BFS나 DFS의 이동 한 번을 계산량 1로 셉니다. 가지치기란 상한으로 \
             자르고, 안전한 칸이 있는 {line}{line:은|는} 건너뛰지 않고, 배열의 표시가 같은 채로 같은 \
             {line}{line:을|를} 다시 탐색하지 않는 것입니다.";
        PruningWins { pruned: Text, matching: Text } =>
            "Here it beats Hopcroft–Karp, with {pruned} against {matching}.",
            "이 판에서는 {pruned} 대 {matching}{matching:으로|로} 호프크로프트–카프를 이깁니다.";
        PruningLoses { pruned: Text, matching: Text } =>
            "Here it does not beat Hopcroft–Karp: {pruned} against {matching}.",
            "이 판에서는 {pruned} 대 {matching}{matching:으로|로} 호프크로프트–카프를 이기지 못합니다.";
        Growth { boards: u64, size: u32, whole: Text, split: Text } =>
            "Now let the board grow. Each point is the median of {boards} random N × N boards of \
             bishops, half allowed. At N = {size}, splitting the colors lowers the work from \
             {whole} to {split}. Both still grow exponentially.",
            "이제 판을 키워 봅시다. 각 점은 절반이 열린 무작위 N × N 비숍 판 {boards}개의 중앙값입니다. \
             N = {size}에서 색을 나누면 계산량이 {whole}에서 {split}{split:으로|로} 줄어듭니다. 그래도 둘 다 \
             지수적으로 늘어납니다.";
        Crossing { until: u32, size: u32, pruned: Text, matching: Text } =>
            "Pruning does less work than Hopcroft–Karp up to N = {until}. Then it stops winning: at \
             N = {size} it needs {pruned}, against {matching}. Hopcroft–Karp never turns exponential: \
             it needs about E√V moves at worst, for E edges and V nodes.",
            "N = {until}까지는 가지치기의 계산량이 호프크로프트–카프보다 적습니다. 그 뒤로는 역전되어 \
             N = {size}에서는 {pruned} 대 {matching}입니다. 호프크로프트–카프는 간선 E개, 정점 V개일 때 \
             최악에도 E√V번 정도만 이동한다는 보장이 있습니다.";
    }
);
