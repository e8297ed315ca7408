//! Stable sorting, for everything but the searches' inner loops.
//!
//! The standard sort is compiled afresh for each closure and each type of item. With a copy for
//! every call, it is a tenth of this crate's machine code, and lengthens the build as much. These
//! methods share one copy, which sorts indices.

use std::cmp::Ordering;
use std::vec;

pub(crate) trait OrderBy<T> {
    /// As `sort_by_cached_key`.
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K);
}

impl<T> OrderBy<T> for [T] {
    fn order_by<K: Ord>(&mut self, key: impl FnMut(&T) -> K) {
        let keys: Vec<K> = self.iter().map(key).collect();
        swap_each(self, &swaps_to_sort(keys.len(), &|a, b| keys[a].cmp(&keys[b])));
    }
}

pub(crate) trait Ordered: Iterator + Sized {
    /// As itertools' `sorted`.
    fn ordered(self) -> vec::IntoIter<Self::Item>
    where
        Self::Item: Ord,
    {
        let mut items: Vec<_> = self.collect();
        let swaps = swaps_to_sort(items.len(), &|a, b| items[a].cmp(&items[b]));
        swap_each(&mut items, &swaps);
        items.into_iter()
    }

    /// As itertools' `sorted_by_cached_key`.
    fn ordered_by<K: Ord>(self, key: impl FnMut(&Self::Item) -> K) -> vec::IntoIter<Self::Item> {
        let mut items: Vec<_> = self.collect();
        items.order_by(key);
        items.into_iter()
    }
}

impl<I: Iterator> Ordered for I {}

/// For each place in turn, the place to swap it with. `c a b` gives `[1, 2, 2]`.
#[inline(never)]
fn swaps_to_sort(count: usize, compare: &dyn Fn(usize, usize) -> Ordering) -> Vec<usize> {
    let mut swaps: Vec<usize> = (0..count).collect();
    swaps.sort_by(|&a, &b| compare(a, b));
    for place in 0..count {
        // An item that started before `place` has been swapped away since, perhaps several times.
        while swaps[place] < place {
            swaps[place] = swaps[swaps[place]];
        }
    }
    swaps
}

fn swap_each<T>(items: &mut [T], swaps: &[usize]) {
    for (place, &other) in swaps.iter().enumerate() {
        items.swap(place, other);
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases(200))]

        #[test]
        fn the_order_is_that_of_the_standard_stable_sort(items: Vec<u8>) {
            let last_digit = |item: &&u8| *item % 10;
            let expected = items.iter().sorted_by_key(last_digit).collect_vec();
            prop_assert_eq!(items.iter().ordered_by(last_digit).collect_vec(), expected);
            let expected = items.iter().sorted().collect_vec();
            prop_assert_eq!(items.iter().ordered().collect_vec(), expected);
        }
    }
}
