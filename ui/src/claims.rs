//! The keys that the screen has a use for. In a DAW all others are the host's.
//!
//! Whatever reads a key claims it, in every frame in which it would.

use egui::{Context, Id, Key};

/// These move the focus, press what has it and go back, on every screen.
const NAVIGATION: [Key; 7] = [
    Key::Tab,
    Key::Enter,
    Key::Escape,
    Key::ArrowLeft,
    Key::ArrowRight,
    Key::ArrowUp,
    Key::ArrowDown,
];

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Claim {
    Key(Key),
    /// Whichever key types this.
    Sign(char),
    /// The shortcuts for undo and redo.
    Undo,
}

#[derive(Clone, Default)]
struct Claims {
    pass: u64,
    made: Vec<Claim>,
}

pub(crate) fn claim_keys(ctx: &Context, keys: impl IntoIterator<Item = Key>) {
    with_claims(ctx, |made| made.extend(keys.into_iter().map(Claim::Key)));
}

pub(crate) fn claim_signs(ctx: &Context, signs: impl IntoIterator<Item = char>) {
    with_claims(ctx, |made| made.extend(signs.into_iter().map(Claim::Sign)));
}

pub(crate) fn claim_undo(ctx: &Context) {
    with_claims(ctx, |made| made.push(Claim::Undo));
}

/// Ask once the screens are drawn. `None` is every key, for a text field.
pub fn claimed_keys(ctx: &Context) -> Option<Vec<Claim>> {
    claim_keys(ctx, NAVIGATION);
    (!ctx.text_edit_focused()).then(|| with_claims(ctx, |made| made.clone()))
}

fn with_claims<R>(ctx: &Context, act: impl FnOnce(&mut Vec<Claim>) -> R) -> R {
    let pass = ctx.cumulative_pass_nr();
    ctx.data_mut(|data| {
        let claims = data.get_temp_mut_or_default::<Claims>(Id::NULL);
        if std::mem::replace(&mut claims.pass, pass) != pass {
            claims.made.clear();
        }
        act(&mut claims.made)
    })
}
