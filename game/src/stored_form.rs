//! How a type is stored, said apart from how it is written in Rust.

/// Makes types storable under names of their own, so that renaming a field or a variant cannot
/// change what is in people's files and projects. The build fails until the form matches its type.
///
/// ```
/// struct Tooth {
///     rows_left: u8,
///     is_lit: bool,
/// }
///
/// game::stored_form! {
///     struct Tooth {
///         "rows" => rows_left: u8,
///         // What is left out starts at its default.
///         without is_lit: bool,
///     }
/// }
///
/// let tooth = Tooth { rows_left: 3, is_lit: true };
/// assert_eq!(serde_json::to_string(&tooth).unwrap(), r#"{"rows":3}"#);
/// ```
///
/// A variant is `"id" => Name`, `"id" => Name(Type)` or `"id" => Name { "id" => field: Type }`.
/// Serde's attributes work as usual.
#[macro_export]
macro_rules! stored_form {
    () => {};
    (
        $(#[$outer:meta])* struct $name:ident {
            $($(#[$inner:meta])* $id:literal => $field:ident: $type:ty,)*
            $(without $($passing:ident: $passing_type:ty,)+)?
        }
        $($rest:tt)*
    ) => {
        $crate::stored_form!(@derive $name $(#[$outer])* struct Mirror {
            $($(#[$inner])* #[serde(rename = $id)] $field: $type,)*
            $($(#[serde(skip)] $passing: $passing_type,)+)?
        });
        $crate::stored_form!($($rest)*);
    };
    (
        $(#[$outer:meta])* enum $name:ident {$(
            $id:literal => $variant:ident
            $(($held:ty))?
            $({ $($(#[$inner:meta])* $field_id:literal => $field:ident: $type:ty),+ $(,)? })?,
        )*}
        $($rest:tt)*
    ) => {
        $crate::stored_form!(@derive $name $(#[$outer])* enum Mirror {$(
            #[serde(rename = $id)] $variant
            $(($held))?
            $({ $($(#[$inner])* #[serde(rename = $field_id)] $field: $type),+ })?,
        )*});
        $crate::stored_form!($($rest)*);
    };
    (@derive $name:ident $($form:tt)*) => {
        const _: () = {
            type Stored = $name;

            #[derive(serde::Serialize, serde::Deserialize)]
            #[serde(remote = "Stored", bound = "")]
            $($form)*

            impl serde::Serialize for $name {
                fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                    Mirror::serialize(self, to)
                }
            }

            impl<'de> serde::Deserialize<'de> for $name {
                fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                    Mirror::deserialize(from)
                }
            }
        };
    };
}

/// Stores types as the text that their `Display` writes and their `FromStr` reads.
#[macro_export]
macro_rules! stored_as_text {
    ($($type:ty),+) => {$(
        impl serde::Serialize for $type {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                to.serialize_str(&self.to_string())
            }
        }

        impl<'de> serde::Deserialize<'de> for $type {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                let text = String::deserialize(from)?;
                text.parse().map_err(serde::de::Error::custom)
            }
        }
    )+};
}
