//! Enums by the names that flags, JSON and `FromStr` have for their values.

use std::fmt;

use super::messages::shortened;

/// The text is not the name of any value of the enum.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct UnknownName {
    pub(crate) given: String,
    pub(crate) known: Vec<&'static str>,
}

impl fmt::Display for UnknownName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "`{}` is not one of: {}", shortened(&self.given), self.known.join(", "))
    }
}

impl std::error::Error for UnknownName {}

/// Gives an enum `ALL`, `name`, `FromStr` and serde's traits. It prints as its name too, unless it
/// has a `Display` of its own.
macro_rules! named {
    ($kind:ident $names:tt) => {
        $crate::base::names::named!(own Display, $kind $names);
        $crate::base::messages::said_as_displayed!($kind);

        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(self.name())
            }
        }
    };
    (own Display, $kind:ident { $($variant:ident $(($inner:path))? => $name:literal,)+ }) => {
        impl $kind {
            pub(crate) const ALL: [Self; [$($name),+].len()] = [$(Self::$variant $(($inner))?),+];

            pub(crate) const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant $(($inner))? => $name,)+
                }
            }
        }

        /// Reads the name that the command line or the JSON output has for a value. What `Display`
        /// prints is accepted too, and case does not matter.
        impl std::str::FromStr for $kind {
            type Err = $crate::UnknownName;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                let is_meant = |value: &Self| {
                    [value.name(), &value.to_string()].iter().any(|it| it.eq_ignore_ascii_case(text))
                };
                let unknown = || Self::Err { given: text.into(), known: vec![$($name),+] };
                Self::ALL.into_iter().find(is_meant).ok_or_else(unknown)
            }
        }

        #[cfg(feature = "serde")]
        impl serde::Serialize for $kind {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name())
            }
        }

        #[cfg(feature = "serde")]
        impl<'de> serde::Deserialize<'de> for $kind {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }
    };
}

pub(crate) use named;
