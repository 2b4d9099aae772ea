pub const TURNS: usize = 10;
pub const SLOTS: usize = 4;
pub const SIGNS: [char; 6] = ['*', '+', '!', '$', '#', '>'];

/// A secret or a guess: four places among the game's sounds.
pub type Code = [usize; SLOTS];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct GuessRow {
    pub guess: Code,
    pub clue: Clue,
}

/// What a guess is told.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Clue {
    /// Right symbols in the right place.
    pub hot: usize,
    /// Right symbols in the wrong place.
    pub warm: usize,
}

impl Clue {
    /// Marks `guess` against `secret`. Nothing counts twice.
    pub(super) fn of(guess: Code, secret: Code) -> Self {
        let mut unclaimed = [0u8; SIGNS.len()];
        for symbol in secret {
            unclaimed[symbol] += 1;
        }
        let (mut hot, mut shared) = (0, 0);
        for slot in 0..SLOTS {
            hot += usize::from(guess[slot] == secret[slot]);
            if unclaimed[guess[slot]] > 0 {
                unclaimed[guess[slot]] -= 1;
                shared += 1;
            }
        }
        let warm = shared - hot;
        Self { hot, warm }
    }
}

/// Every code over the first `symbols` symbols, lowest first.
pub(super) fn all(symbols: usize) -> impl Iterator<Item = Code> {
    (0..symbols.pow(SLOTS as u32))
        .map(move |number| [3, 2, 1, 0].map(|power| number / symbols.pow(power) % symbols))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn marked(guess: &str, secret: &str) -> (usize, usize) {
        let code = |text: &str| -> Code {
            let index = |symbol| SIGNS.iter().position(|&it| it == symbol).unwrap();
            Vec::from_iter(text.chars().map(index)).try_into().unwrap()
        };
        let clue = Clue::of(code(guess), code(secret));
        (clue.hot, clue.warm)
    }

    #[test]
    fn the_originals_three_examples() {
        assert_eq!(marked("++*#", "+*!>"), (1, 1));
        assert_eq!(marked("####", "+*!>"), (0, 0));
        assert_eq!(marked("++++", "+*!>"), (1, 0));
    }

    #[test]
    fn knuths_opening_splits_the_secrets_as_he_found() {
        let count = |hot, warm| {
            let fits = |&secret: &Code| Clue::of([0, 0, 1, 1], secret) == Clue { hot, warm };
            all(6).filter(fits).count()
        };
        let counts = [count(0, 0), count(0, 1), count(1, 0), count(1, 1)];
        assert_eq!(counts, [256, 256, 256, 208]);
    }
}
