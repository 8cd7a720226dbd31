//! What to do about a fault. The command has flags, the page has controls, and the library calls.

use super::wording::{Advice, Fault};
use crate::base::messages::Text;
use crate::board::BoardError;
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::Problem;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Library,
    #[cfg_attr(not(any(test, feature = "cli")), expect(dead_code))]
    Command,
    #[cfg_attr(not(any(test, feature = "browser")), expect(dead_code))]
    Page,
}

/// A reading under which a refused source is whole.
#[derive(Clone, Copy, Debug)]
pub(super) enum Fit {
    /// The format that is told from the content.
    Detected,
    Problem(Problem),
    /// A list of cells, but for its first line.
    Pairs,
}

pub(super) fn advice(
    fault: &Fault,
    legend: &Text,
    fit: Option<Fit>,
    audience: Audience,
) -> impl Iterator<Item = Advice> {
    let by_audience = |library, command: Advice, page: Option<Advice>| match audience {
        Audience::Library => Some(library),
        Audience::Command => Some(command),
        Audience::Page => page,
    };
    let setting = match (fault, fit) {
        (_, Some(Fit::Detected)) => {
            by_audience(Advice::CallWithoutFormat, Advice::LeaveOutFrom, None)
        }
        (_, Some(Fit::Problem(problem))) => {
            by_audience(Advice::CallFormat { problem }, Advice::UseFrom { problem }, None)
        }
        (_, Some(Fit::Pairs)) => Some(Advice::HeadList),
        (Fault::NotACell { text }, _) if matches!(text.as_bytes(), [b'2'..=b'9']) => {
            let symbol = || text.clone();
            let (library, command) =
                (Advice::CallWall { symbol: symbol() }, Advice::UseWall { symbol: symbol() });
            by_audience(library, command, Some(Advice::DrawWall))
        }
        (Fault::WallSymbolsInList, _) => {
            by_audience(Advice::CallAllWalls, Advice::UseAllWalls, None)
        }
        _ => None,
    };
    for_anyone(fault, legend.clone()).into_iter().chain(setting)
}

fn for_anyone(fault: &Fault, legend: Text) -> Option<Advice> {
    use Fault as F;
    Some(match *fault {
        F::Empty => Advice::Basics,
        F::Binary | F::Archive => Advice::SaveAsText,
        F::GzipCutOff
        | F::GzipDamaged
        | F::NoMatrixSize
        | F::ArrayCutOff { .. }
        | F::BadArrayHeader => Advice::GetWholeCopy,
        F::FileChanged => Advice::TryAgain,
        F::LineTooLong | F::TooMuchFiller => Advice::CheckFile,
        F::NoBoard => Advice::WriteRows { legend },
        F::NotACell { .. } => Advice::Legend { legend },
        F::EmptyCell | F::ShiftedRow => Advice::FillCell { legend },
        F::MixedAlphabets { .. } => Advice::OneAlphabet { legend },
        F::TouchingCells { .. } => Advice::SeparateAll,
        F::EmptyRow | F::CommentedRow => Advice::SettleRow,
        F::Unmarked => Advice::MarkAll,
        F::RowAgainstHeader { .. } | F::RowAgainstFirst { .. } => Advice::SameWidth,
        F::TooFewRows { .. } | F::RowTooMany { .. } | F::OtherSize { .. } => Advice::MendHeader,
        F::UnevenSpacing | F::NotAlone => Advice::HeadEach,
        F::OneRow | F::OneColumn | F::OneLineTooLong { .. } | F::OneLineTooShort { .. } => {
            Advice::HeadBoard
        }
        F::LoneNumber => Advice::LabelAnswer,
        F::BoardTooMany { .. }
        | F::TooFewBoards { .. }
        | F::TooFewCells { .. }
        | F::LineTooMany { .. }
        | F::NoWallCount => Advice::MendCount,
        F::SecondBoard => Advice::OneBoard,
        F::WrongLabel { .. } | F::NoLabel => Advice::LabelAll,
        F::GridTooLarge | F::SideTooLong { limit: MAX_GRID_SIDE, .. } => Advice::UseList,
        F::SideTooLong { .. } => Advice::CheckSize,
        F::BadSize { .. } => Advice::SizeRange,
        F::BadCount { .. } => Advice::CountRange,
        F::Abridged => Advice::SaveWhole,
        F::ListNotClosed
        | F::ListWithoutRows
        | F::SecondList
        | F::NestedTooDeeply
        | F::StrayBracket
        | F::TextAfterList
        | F::MisplacedCell
        | F::EmptyList => Advice::NestedForm,
        F::Expected { .. } => Advice::OnlyValues,
        F::NoListHeader => Advice::ListForm,
        F::OffBoard { first: 0, last, ref text, .. } if *text == (last + 1).to_string() => {
            Advice::CountFromZero
        }
        F::OffBoard { .. }
        | F::BadIndex { .. }
        | F::BadBanner { .. }
        | F::UnclosedComment { .. }
        | F::Preprocessor
        | F::StrayRow
        | F::AfterArray
        | F::GapInStrict
        | F::NotStrict { .. } => Advice::MendOrRemove,
        F::NotSquare => Advice::WriteGeneral,
        F::TooFewEntries { .. } | F::EntryTooMany { .. } => Advice::MendMatrixSize,
        F::NotANumber { .. } | F::ZeroInPattern => Advice::NonzeroAllowed,
        F::NotAnArray | F::ArrayType { .. } | F::ArrayShape { .. } | F::ArrayNan { .. } => {
            Advice::ArrayForm
        }
        F::NoWallSymbol | F::AllowedAsWall { .. } | F::BadWallSymbol { .. } => Advice::WallSymbols,
        F::Unbuildable { error: BoardError::ListTooLong } => Advice::UseGrid,
        F::Unbuildable { .. } | F::Unreadable { .. } | F::WallSymbolsInList => {
            return None;
        }
    })
}
