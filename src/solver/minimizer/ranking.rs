//! The variants of one class, in ascending cost, visited one tier of equal cost at a time.

use std::ops::Range;

struct Tier {
    cost: i16,
    /// The indices of its variants in `Ranking::order`.
    variants: Range<usize>,
}

#[derive(Default)]
pub struct Ranking {
    order: Vec<u32>,
    /// The unvisited tiers, in descending cost.
    tiers: Vec<Tier>,
    /// Scratch space for the sort.
    tier_ends: Vec<usize>,
}

impl Ranking {
    /// Replaces the ranking with a counting sort of `costs`, which has one for each variant.
    pub fn rank_variants(&mut self, costs: &[i16]) {
        let lowest = costs.iter().copied().fold(i16::MAX, i16::min);
        let highest = costs.iter().copied().fold(i16::MIN, i16::max);
        // A press changes a cost by two.
        let get_tier_index = |cost: i16| (cost - lowest) as usize / 2;
        self.tier_ends.clear();
        self.tier_ends.resize(get_tier_index(highest) + 1, 0);
        for &cost in costs {
            self.tier_ends[get_tier_index(cost)] += 1;
        }

        self.tiers.clear();
        let mut start = 0;
        for (cost, end) in (lowest..).step_by(2).zip(&mut self.tier_ends) {
            let variants = start..start + *end;
            *end = start;
            start = variants.end;
            if !variants.is_empty() {
                self.tiers.push(Tier { cost, variants });
            }
        }
        self.tiers.reverse();

        self.order.resize(costs.len(), 0);
        for (variant, &cost) in (0..).zip(costs) {
            let end = &mut self.tier_ends[get_tier_index(cost)];
            self.order[*end] = variant;
            *end += 1;
        }
    }

    /// The lowest cost of an unvisited variant.
    pub fn next_cost(&self) -> Option<i16> {
        Some(self.tiers.last()?.cost)
    }

    /// The fraction of all variants that has been visited.
    pub fn visited_fraction(&self) -> f64 {
        let visited_count = self
            .tiers
            .last()
            .map_or(self.order.len(), |tier| tier.variants.start);
        visited_count as f64 / self.order.len() as f64
    }

    /// The fraction of all variants that the next tier has, for each unit by which visiting it
    /// raises the lower bound. The last tier ends the search, so it gains `required_gain`.
    pub fn compute_cost_per_bound_gain(&self, required_gain: i16) -> f64 {
        let (next, gain) = match &self.tiers[..] {
            [] => return f64::INFINITY,
            [last] => (last, required_gain),
            [.., after, next] => (next, required_gain.min(after.cost - next.cost)),
        };
        next.variants.len() as f64 / self.order.len() as f64 / f64::from(gain)
    }

    /// Removes the next tier, which must exist, and returns its cost and its variants.
    pub fn pop_tier(&mut self) -> (i16, &[u32]) {
        let tier = self.tiers.pop().expect("a tier");
        (tier.cost, &self.order[tier.variants])
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranking_pops_tiers_in_ascending_cost() {
        let mut ranking = Ranking::default();
        ranking.rank_variants(&[3, -5, 3, 1]);
        assert_eq!(ranking.pop_tier(), (-5, &[1][..]));
        assert_eq!(ranking.pop_tier(), (1, &[3][..]));
        assert_eq!(
            (ranking.next_cost(), ranking.visited_fraction()),
            (Some(3), 0.5)
        );
        assert_eq!(ranking.pop_tier(), (3, &[0, 2][..]));
        assert_eq!(ranking.next_cost(), None);
    }
}
