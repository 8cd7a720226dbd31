//! Seeded randomness that gives the same draws on every platform and in every release.
//!
//! It takes only raw words from ChaCha, and uses only floating-point operations that IEEE 754
//! defines exactly. A logarithm would not be one.

use std::collections::HashSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{RngCore, SeedableRng};

pub(crate) struct Random(ChaCha8Rng);

impl Random {
    pub(crate) fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number in `0..bound`.
    pub(crate) fn below(&mut self, bound: u64) -> u64 {
        ((u128::from(self.0.next_u64()) * u128::from(bound)) >> 64) as u64
    }

    /// A number in `0.0..1.0`.
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.0.next_u64() >> 11) as f64 / (1_u64 << 53) as f64
    }

    /// 64 bits, each set with the given probability.
    pub(super) fn bits(&mut self, mut probability: f64) -> u64 {
        if probability >= 1.0 {
            return u64::MAX;
        }
        // Compares 64 random fractions with the probability, one binary digit at a time.
        let (mut smaller, mut undecided) = (0, u64::MAX);
        while undecided != 0 && probability > 0.0 {
            let digits = self.0.next_u64();
            probability *= 2.0;
            if probability >= 1.0 {
                probability -= 1.0;
                smaller |= undecided & !digits;
                undecided &= digits;
            } else {
                undecided &= !digits;
            }
        }
        smaller
    }

    /// Each number in `0..len` with the given probability, rising, at a cost that follows the
    /// numbers drawn.
    pub(super) fn scatter(&mut self, len: u64, probability: f64) -> impl Iterator<Item = u64> {
        // The chance of a hit within 1, 2, 4, … numbers.
        let doubled =
            std::iter::successors(Some(probability), |chance| Some(chance * (2.0 - chance)));
        let within: Vec<f64> =
            doubled.take(62).take_while(|&chance| chance < 1.0 - f64::EPSILON).collect();
        let mut next = 0;
        std::iter::from_fn(move || {
            let (drawn, mut so_far) = (self.fraction(), 0.0);
            for (power, chance) in within.iter().enumerate().rev() {
                let longer = so_far + chance * (1.0 - so_far);
                if longer <= drawn {
                    so_far = longer;
                    next += 1 << power;
                }
            }
            next += 1;
            (next <= len).then(|| next - 1)
        })
    }

    /// `count` different numbers in `0..len`, rising, by Floyd's method.
    pub(super) fn sample(&mut self, len: u64, count: u64) -> Vec<u64> {
        let mut chosen = HashSet::new();
        for last in len - count..len {
            if !chosen.insert(self.below(last + 1)) {
                chosen.insert(last);
            }
        }
        let mut chosen = Vec::from_iter(chosen);
        chosen.sort_unstable();
        chosen
    }

    /// The numbers `0..len` in a random order.
    pub(crate) fn permutation(&mut self, len: u32) -> Vec<u32> {
        let mut numbers: Vec<u32> = (0..len).collect();
        for last in (1..numbers.len()).rev() {
            numbers.swap(last, self.below(last as u64 + 1) as usize);
        }
        numbers
    }
}
