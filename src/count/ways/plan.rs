//! From the counts of the connected parts to those of the board. The whole cost is added up first,
//! so that a board past a limit is refused before any counting.

use std::ops::RangeInclusive;

use num_bigint::BigUint;

use super::graph::{Component, Graph, Sides};
use super::sweep::Sweep;
use super::{Error, Goal, MAX_WORK, few, nested};
use crate::base::memory;
use crate::matching::store::{Sparse, Store};

/// What one operation on a [`BigUint`] costs beside its words, in additions of words.
const CALL_WORK: u64 = 40;

/// The number of best placements.
pub(super) fn count_best(graph: Graph) -> Result<BigUint, Error> {
    let plans = plan_all(&graph.without_unusable_cells(), Goal::Best)?;
    check_work(plans.iter().map(|plan| plan.work))?;
    let mut factors = Vec::new();
    for plan in &plans {
        factors.extend(plan.count()?.last().map(|ways| ways.pow(plan.copies)));
    }
    // Factors of like size multiply much faster than a long one by many short ones.
    while factors.len() > 1 {
        factors = factors.chunks(2).map(|pair| pair.iter().product()).collect();
    }
    Ok(factors.iter().product())
}

/// The number of placements of k pieces, for each k that is `wanted`. None is past the maximum.
pub(super) fn count_each(
    graph: &Graph,
    wanted: &RangeInclusive<usize>,
) -> Result<Vec<BigUint>, Error> {
    let plans = plan_all(graph, Goal::UpTo(*wanted.end()))?;
    let products = products(&plans, wanted);
    let most_bits = bits_for_pieces(graph.sides[0].edge_count(), *wanted.end());
    let (mut bits, mut held) = (0, 1);
    let multiplying = products.clone().map(|(index, kept)| {
        let (plan, kept) = (&plans[index], kept.count() as u64);
        let pairs = kept.min(held) * (plan.most as u64 + 1);
        // The counts of most k have about half the words of the largest.
        let pair_work = CALL_WORK + (bits / 128 + 1) * (plan.bits / 128 + 1);
        (bits, held) = (most_bits.min(bits + plan.bits), kept);
        pairs.saturating_mul(pair_work)
    });
    check_work(plans.iter().map(|plan| plan.work).chain(multiplying))?;

    let factors = plans.iter().map(CountPlan::count).collect::<Result<Vec<_>, _>>()?;
    let (mut fewest, mut ways) = (0, vec![BigUint::from(1_u8)]);
    for (index, kept) in products {
        let with_pieces = |pieces: usize| {
            let shares = factors[index].iter().zip((0..=pieces - fewest).rev());
            shares.filter_map(|(here, elsewhere)| Some(here * ways.get(elsewhere)?)).sum()
        };
        (fewest, ways) = (*kept.start(), kept.map(with_pieces).collect());
    }
    Ok(ways)
}

/// The plan of each copy of each part, and the numbers of pieces on the parts up to that one
/// which can still lead to a `wanted` number.
fn products(
    plans: &[CountPlan],
    wanted: &RangeInclusive<usize>,
) -> impl Iterator<Item = (usize, RangeInclusive<usize>)> + Clone {
    let total: usize = plans.iter().map(|plan| plan.most * plan.copies as usize).sum();
    let copies =
        (0..plans.len()).flat_map(|index| std::iter::repeat_n(index, plans[index].copies as usize));
    copies.scan(0, move |so_far, index| {
        *so_far += plans[index].most;
        Some((index, wanted.start().saturating_sub(total - *so_far)..=*wanted.end().min(so_far)))
    })
}

fn check_work(mut work: impl Iterator<Item = u64>) -> Result<(), Error> {
    let left = work.try_fold(MAX_WORK, u64::checked_sub);
    left.map(drop).ok_or(Error::TooMuchWork { limit: MAX_WORK })
}

fn plan_all(graph: &Graph, goal: Goal) -> Result<Vec<CountPlan>, Error> {
    graph.components().iter().map(|component| CountPlan::new(component, goal)).collect()
}

/// How one shape of connected part will be counted.
struct CountPlan {
    method: Counter,
    copies: u32,
    /// No placement that is counted has more pieces.
    most: usize,
    /// No count has more bits.
    bits: u64,
    work: u64,
}

enum Counter {
    Nested(Vec<usize>),
    Few(Box<Sides>),
    Sweep(Sweep),
}

impl CountPlan {
    fn new(component: &Component, goal: Goal) -> Result<Self, Error> {
        let sides = component.sides();
        let mut most = sides[0].left_len().min(sides[1].left_len()) as usize;
        let mut bits = bits_for_choices(&sides[0]).min(bits_for_choices(&sides[1]));
        if let Goal::UpTo(pieces) = goal {
            most = most.min(pieces);
            // A sweep's table also counts the pieces on its open lines.
            bits = bits.min(bits_for_pieces(sides[0].edge_count(), most + u32::BITS as usize));
        }
        let (work, method) = if let Some(lengths) = nested::lengths(&sides[0]) {
            let operations: usize = lengths.iter().map(|&length| length.min(most)).sum();
            (operations as u64 * (CALL_WORK + bits / 64), Counter::Nested(lengths))
        } else {
            let few = few::work(&sides, most);
            match Sweep::plan(&sides, goal, bits) {
                Some(sweep) if sweep.fits() && sweep.work <= few => {
                    (sweep.work, Counter::Sweep(sweep))
                }
                _ if few <= MAX_WORK => (few, Counter::Few(Box::new(sides))),
                Some(sweep) if sweep.work > MAX_WORK => {
                    return Err(Error::TooMuchWork { limit: MAX_WORK });
                }
                _ => return Err(Error::TooWide { cell: component.cell }),
            }
        };
        Ok(Self { method, copies: component.copies, most, bits, work })
    }

    /// The counts by number of pieces. For the best placements, only the last has a meaning.
    fn count(&self) -> Result<Vec<BigUint>, Error> {
        match &self.method {
            Counter::Nested(lengths) => Ok(nested::count(lengths, self.most)),
            Counter::Few(sides) => Ok(few::count(sides, self.most)),
            Counter::Sweep(sweep) => {
                // Closing a line copies the table.
                memory::ensure(2 * sweep.table_bytes)?;
                Ok(sweep.count())
            }
        }
    }
}

/// Bounds any count: each left line has a piece on one of its cells, or none.
fn bits_for_choices(graph: &Sparse) -> u64 {
    /// Logarithms are rounded up to this fraction of a bit.
    const STEPS: u32 = 5;
    let choices = (0..graph.left_len()).map(|left| graph.neighbors(left).len() as u128 + 1);
    let steps: u64 = choices.map(|choices| u64::from(choices.pow(STEPS).ilog2() + 1)).sum();
    steps.div_ceil(STEPS.into())
}

/// Bounds the placements of up to so many pieces: each is on one of the cells, or absent.
fn bits_for_pieces(cells: usize, pieces: usize) -> u64 {
    pieces as u64 * u64::from((cells + 1).ilog2() + 1)
}
