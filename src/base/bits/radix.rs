//! Sorting by the bits of a key, without comparisons.

/// Few enough buckets that the places they are written to stay in the cache.
const MAX_DIGIT_BITS: u32 = 11;
/// Below this, comparing is faster than counting.
const MIN_LEN: usize = 512;

/// A stable sort, in one to three passes. It borrows as much memory again as the items take.
pub(crate) fn radix_sort<T: Copy>(items: &mut Vec<T>, key: impl Fn(&T) -> u32) {
    if items.len() < MIN_LEN || items.is_sorted_by_key(&key) {
        return items.sort_by_key(key);
    }
    let bits = items.iter().fold(1, |all, item| all | key(item)).ilog2() + 1;
    let digit_bits = bits.div_ceil(bits.div_ceil(MAX_DIGIT_BITS));
    let mut sorted = items.clone();
    for shift in (0..bits).step_by(digit_bits as usize) {
        let digit = |item: &T| (key(item) >> shift) as usize % (1 << digit_bits);
        let mut next_slot = vec![0; 1 << digit_bits];
        for item in items.iter() {
            next_slot[digit(item)] += 1;
        }
        let mut total = 0;
        for slot in &mut next_slot {
            total += std::mem::replace(slot, total);
        }
        for item in items.iter() {
            let slot = &mut next_slot[digit(item)];
            sorted[*slot] = *item;
            *slot += 1;
        }
        std::mem::swap(items, &mut sorted);
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(64))]

        #[test]
        fn sorts_as_the_standard_library_does(mut items in vec(any::<u32>(), 0..2000), shift in 0..32) {
            let mut expected = items.clone();
            expected.sort_by_key(|item| item >> shift);
            radix_sort(&mut items, |item| item >> shift);
            prop_assert_eq!(items, expected);
        }
    }
}
