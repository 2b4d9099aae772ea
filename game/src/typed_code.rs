//! A number as a few characters that a person copies.
//!
//! It is written in Crockford's base 32, with ten check bits that bring it to a fixed remainder of
//! a prime. Changing one character or swapping two neighbours always changes that remainder.

const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_BITS: usize = 10;
const PRIME: u128 = 1021;

/// The shape of one kind of code: groups of characters, 25 at most in all.
#[derive(Debug, Clone, Copy)]
pub struct TypedCode {
    pub groups: usize,
    pub group_length: usize,
    /// Decides the remainder, so that a code with another check is refused as a slip is.
    pub check: u64,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Slip {
    /// So many characters were typed.
    Length(usize),
    Character,
}

impl TypedCode {
    /// That of a pupil's own code. No other kind has it, so that neither is taken for the other.
    pub const PRIVATE_LENGTH: usize = 12;

    fn length(self) -> usize {
        self.groups * self.group_length
    }

    fn remainder(self) -> u128 {
        u128::from(self.check) % PRIME
    }

    /// How large a number it holds.
    pub fn bits(self) -> usize {
        5 * self.length() - CHECK_BITS
    }

    pub fn write(self, number: u128) -> String {
        let body = number << CHECK_BITS;
        let checked = body + (PRIME + self.remainder() - body % PRIME) % PRIME;
        let mut code = String::new();
        for place in (0..self.length()).rev() {
            code.push(ALPHABET[(checked >> (5 * place)) as usize % 32].into());
            code.extend((place > 0 && place % self.group_length == 0).then_some('-'));
        }
        code
    }

    /// Letter case, spaces and dashes do not matter; O reads as 0, and I and L as 1.
    pub fn read(self, code: &str) -> Result<u128, Slip> {
        let characters = code.chars().filter(|character| character.is_alphanumeric());
        let digits: Vec<_> = characters.map(digit).collect();
        if digits.len() != self.length() {
            return Err(Slip::Length(digits.len()));
        }
        let checked = (digits.into_iter()).try_fold(0, |sum, it| Some(sum * 32 + it?));
        let checked = checked.filter(|it| it % PRIME == self.remainder());
        Ok(checked.ok_or(Slip::Character)? >> CHECK_BITS)
    }
}

fn digit(character: char) -> Option<u128> {
    let meant = match character.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let place = ALPHABET.iter().position(|&it| char::from(it) == meant);
    place.map(|place| place as u128)
}
