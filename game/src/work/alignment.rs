//! Pairs what was asked with what was given, in order, so that one slip does not shift the rest.

/// How a pair stands to what is before it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Follows {
    /// The two before these are a pair too.
    APair,
    AGap,
}

/// For each of `asked` things, the one of `given` that it is paired with, so that the pairs are
/// worth most in all. Two whose `worth` is `None` cannot be a pair.
pub(super) fn align(
    asked: usize,
    given: usize,
    worth: impl Fn(usize, usize, Follows) -> Option<i64>,
) -> Vec<Option<usize>> {
    const NEVER: i64 = i64::MIN / 2;
    // The best for the first so many of each: of any that end in a pair, and of all.
    let width = given + 1;
    let mut paired = vec![(NEVER, Follows::AGap); (asked + 1) * width];
    let mut best = vec![0; (asked + 1) * width];
    for (a, g) in (0..asked).flat_map(|a| (0..given).map(move |g| (a, g))) {
        let (before, here) = (a * width + g, (a + 1) * width + g + 1);
        let after =
            |total: i64, follows| (worth(a, g, follows).map_or(NEVER, |it| total + it), follows);
        let ways = [
            after(best[before], Follows::AGap),
            match a > 0 && g > 0 {
                true => after(paired[before].0, Follows::APair),
                false => (NEVER, Follows::APair),
            },
        ];
        paired[here] = ways[usize::from(ways[1].0 >= ways[0].0)];
        best[here] = paired[here].0.max(best[here - 1]).max(best[here - width]);
    }

    let (mut pairs, mut must_pair) = (vec![None; asked], false);
    let (mut a, mut g) = (asked, given);
    while a > 0 && g > 0 {
        let here = a * width + g;
        if must_pair || best[here] == paired[here].0 {
            (a, g) = (a - 1, g - 1);
            (pairs[a], must_pair) = (Some(g), paired[here].1 == Follows::APair);
        } else if best[here] == best[here - 1] {
            g -= 1;
        } else {
            a -= 1;
        }
    }
    pairs
}
