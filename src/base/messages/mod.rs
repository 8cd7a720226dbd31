//! How things are said, in English and in Korean. The wording itself stands beside its code.
//!
//! A message is a value: a variant of an enum, with its fields. [`template`] describes how its
//! sentence is written. The Korean is in the polite 합니다 style, and advice ends in -세요.
//!
//! | English | Korean | English | Korean |
//! |---|---|---|---|
//! | board | 판 | row, column | 행, 열 |
//! | allowed cell | 놓을 수 있는 칸 | line and column of a file | 줄, 글자 |
//! | forbidden cell | 금지 칸 | placement | 배치 |
//! | wall | 벽 | cover | 덮개 |
//! | test case | 케이스 | run | 실행 |

mod particle;
pub(crate) mod template;
mod user_text;

use std::io;

#[cfg(feature = "cli")]
pub(crate) use user_text::printable_path;
pub(crate) use user_text::{CONTEXT, printable, shortened};

use super::names::named;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Language {
    En,
    Ko,
}

named!(Language { En => "en", Ko => "ko", });

/// A message, or a field of one.
pub(crate) trait Say {
    fn say(&self, language: Language) -> String;
}

/// A message put into both languages. A field of this type takes a message of any kind.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "browser", derive(serde::Serialize))]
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
        impl $crate::base::messages::Say for $kind {
            fn say(&self, _: $crate::base::messages::Language) -> String {
                self.to_string()
            }
        }
    )+};
}

said_as_displayed!(str, String, char, u8, u16, u32, u64, u128, usize, i32, i64);

/// Gives each case of a type its English and its Korean template, and adds a test that both use
/// exactly the fields in brackets.
macro_rules! wording {
    ($kind:ident {$(
        $case:pat => $(($($field:ident $(= $value:expr)?),+))? $en:literal, $ko:literal;
    )+}) => {
        impl $crate::base::messages::Say for $kind {
            fn say(&self, language: $crate::base::messages::Language) -> String {
                match self {$(
                    $case => $crate::base::messages::template::fill(
                        [$en, $ko],
                        language,
                        &[$($((stringify!($field), { $(let $field = $value;)? $field.say(language) })),+)?],
                    ),
                )+}
            }
        }

        #[test]
        #[allow(non_snake_case, reason = "the test is named for its type")]
        fn $kind() {$(
            $crate::base::messages::template::assert_complete([$en, $ko], &[$($(stringify!($field)),+)?]);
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

        $crate::base::messages::wording!($kind {$(
            Self::$variant $({ $($field),* })? => $(($($field),*))? $en, $ko;
        )+});
    };
}

/// The library's public errors print in English.
macro_rules! displayed_in_english {
    ($($kind:ty),+) => {$(
        impl std::fmt::Display for $kind {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.pad(&$crate::base::messages::Say::say(self, $crate::base::messages::Language::En))
            }
        }
    )+};
}

pub(crate) use {displayed_in_english, messages, said_as_displayed, wording};

messages!(
    /// The system's errors that people meet most.
    SystemError {
        NotFound => "no such file or folder", "그런 파일이나 폴더가 없습니다";
        Denied => "permission denied", "권한이 없습니다";
        Folder => "this is a folder", "파일이 아니라 폴더입니다";
        Full => "the disk is full", "디스크에 남은 공간이 없습니다";
    }
);

impl Say for io::Error {
    fn say(&self, language: Language) -> String {
        match self.kind() {
            io::ErrorKind::NotFound => SystemError::NotFound.say(language),
            io::ErrorKind::PermissionDenied => SystemError::Denied.say(language),
            io::ErrorKind::IsADirectory => SystemError::Folder.say(language),
            io::ErrorKind::StorageFull => SystemError::Full.say(language),
            _ => self.to_string(),
        }
    }
}
