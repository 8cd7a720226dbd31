//! What each method costs, and where pruning stops winning.

use crate::lesson::cost::{Cost, Curve, SEEDS};
use crate::lesson::graph::EdgeId;
use crate::lesson::step::{Figure, Step, joined};
use crate::messages::Text;
use crate::messages::catalog::lesson::{CostedMethod, Costs};

pub(in crate::lesson) fn cost(costs: &[Cost], growth: &[Curve; 4], best: &[EdgeId]) -> Vec<Step> {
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
    let here = joined(&[&Costs::Units, &verdict.unwrap_or_default()]);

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
