/// The choice, out of `choices`, for each of `places` that costs least in all. `cost` is told the
/// place, and its choice after those of the two places before it.
pub(super) fn cheapest(
    places: usize,
    choices: usize,
    cost: impl Fn(usize, [Option<usize>; 2], usize) -> i32,
) -> Vec<usize> {
    // A state is a place's choice and the one before it.
    let states = choices * choices;
    let mut totals = vec![0; states];
    let mut came_from = Vec::with_capacity(places);
    for place in 0..places {
        let best = |state: usize| {
            let (previous, choice) = (state / choices, state % choices);
            let through = |earlier: usize| {
                let from = earlier * choices + previous;
                let before = [
                    (place > 1).then_some(earlier),
                    (place > 0).then_some(previous),
                ];
                (totals[from] + cost(place, before, choice), from)
            };
            (0..choices).map(through).min().unwrap_or_default()
        };
        let (next, from): (Vec<i32>, Vec<usize>) = (0..states).map(best).unzip();
        totals = next;
        came_from.push(from);
    }
    let mut state = (0..states).min_by_key(|&it| totals[it]).unwrap_or(0);
    let mut path = vec![0; places];
    for (choice, from) in path.iter_mut().zip(came_from).rev() {
        (*choice, state) = (state % choices, from[state]);
    }
    path
}
