//! Everything that the project says, in English and in Korean.
//!
//! A message is a value: a variant of an enum, with its fields. Code passes such values around,
//! and only [`catalog`] holds sentences. [`template`] describes how a sentence is written.

pub(crate) mod catalog;
mod particle;
pub(crate) mod template;
mod user_text;

pub(crate) use user_text::{CONTEXT, printable, printable_path, shortened};

/// A language of the catalog.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize, serde::Deserialize, clap::ValueEnum))]
#[cfg_attr(feature = "cli", serde(rename_all = "lowercase"))]
pub(crate) enum Language {
    /// English
    En,
    /// 한국어
    Ko,
}

/// A message, or a field of one.
pub(crate) trait Say {
    fn say(&self, language: Language) -> String;
}

/// A message put into both languages. A field of this type takes a message of any kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(serde::Serialize))]
pub(crate) struct Text {
    en: String,
    ko: String,
}

impl Text {
    pub(crate) fn of(message: &(impl Say + ?Sized)) -> Self {
        Self::from_fn(|language| message.say(language))
    }

    pub(crate) fn from_fn(say: impl Fn(Language) -> String) -> Self {
        Self { en: say(Language::En), ko: say(Language::Ko) }
    }

    /// The parts that are not empty, with `separator` between them.
    pub(crate) fn joined(parts: &[impl Say], separator: &str) -> Self {
        Self::from_fn(|language| {
            let said = parts.iter().map(|part| part.say(language));
            said.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(separator)
        })
    }

    pub(crate) fn get(&self, language: Language) -> &str {
        match language {
            Language::En => &self.en,
            Language::Ko => &self.ko,
        }
    }
}

impl Say for Text {
    fn say(&self, language: Language) -> String {
        self.get(language).to_owned()
    }
}

impl<T: Say + ?Sized> Say for &T {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

impl<T: Say + ?Sized> Say for Box<T> {
    fn say(&self, language: Language) -> String {
        (**self).say(language)
    }
}

/// Lets types stand in a message as they print, which is the same in both languages.
macro_rules! said_as_displayed {
    ($($kind:ty),+) => {$(
        impl $crate::messages::Say for $kind {
            fn say(&self, _: $crate::messages::Language) -> String {
                self.to_string()
            }
        }
    )+};
}

said_as_displayed!(str, String, char, u8, u16, u32, u64, u128, usize, i32, i64);

/// Gives each variant of an existing enum its English and its Korean template, and adds a test
/// that both use exactly the fields named.
macro_rules! wording {
    ($kind:ident {$(
        $variant:ident $({ $($field:ident),* })? $(( $($item:ident),* ))? => $en:literal, $ko:literal;
    )+}) => {
        impl $crate::messages::Say for $kind {
            fn say(&self, language: $crate::messages::Language) -> String {
                match self {$(
                    Self::$variant $({ $($field,)* .. })? $(( $($item,)* .. ))? => {
                        $crate::messages::template::fill([$en, $ko], language, &[
                            $($((stringify!($field), $field),)*)?
                            $($((stringify!($item), $item),)*)?
                        ])
                    }
                )+}
            }
        }

        #[test]
        #[allow(non_snake_case, reason = "the test is named for its enum")]
        fn $kind() {$(
            $crate::messages::template::assert_complete(
                [$en, $ko],
                &[$($(stringify!($field),)*)? $($(stringify!($item),)*)?],
            );
        )+}
    };
}

/// Declares an enum of messages together with its [`wording`].
macro_rules! messages {
    ($(#[$attribute:meta])* $kind:ident {$(
        $variant:ident $({ $($field:ident: $type:ty),* })? => $en:literal, $ko:literal;
    )+}) => {
        $(#[$attribute])*
        #[derive(Clone, Debug, PartialEq)]
        #[allow(clippy::enum_variant_names, reason = "related messages start alike")]
        pub(crate) enum $kind {
            $($variant $({ $($field: $type),* })?,)+
        }

        $crate::messages::wording!($kind { $($variant $({ $($field),* })? => $en, $ko;)+ });
    };
}

/// The library's public errors print in English.
macro_rules! displayed_in_english {
    ($($kind:ty),+) => {$(
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::messages::Say::say(self, $crate::messages::Language::En))
            }
        }
    )+};
}

pub(crate) use {displayed_in_english, messages, said_as_displayed, wording};
