//! What to do about a fault, where its cause does not say so already.

use super::Fault;
use crate::base::messages::messages;
use crate::board::BoardError;
use crate::board::limits::MAX_GRID_SIDE;

pub(super) fn advice(fault: &Fault) -> Option<Advice> {
    use Fault as F;
    Some(match *fault {
        F::Empty | F::OneRow | F::OneColumn | F::OneLine { .. } => Advice::Basics,
        F::Binary | F::Archive | F::LineTooLong => Advice::SaveAsText,
        F::TouchingCells { .. } => Advice::SeparateAll,
        F::EmptyRow | F::CommentedRow | F::StrayRow => Advice::SettleRow,
        F::TooFewRows { .. } | F::RowTooMany { .. } | F::RowAgainstHeader { .. } => {
            Advice::MendHeader
        }
        F::UnevenSpacing | F::NotAlone => Advice::HeadEach,
        F::LoneNumber => Advice::LabelAnswer,
        F::BadGzip => Advice::Unpack,
        F::TitlesOrCells => Advice::DropTitles,
        F::TitlesOrRow => Advice::SettleTitles,
        F::SizeOrRow => Advice::SettleSize,
        F::LabelsOrCells => Advice::SettleLabels,
        F::GridTooLarge | F::SideTooLong { limit: MAX_GRID_SIDE, .. } => Advice::UseList,
        F::Unbuildable { error: BoardError::ListTooLong } => Advice::UseGrid,
        F::Abridged => Advice::SaveWhole,
        F::ListNotClosed | F::NotRows | F::JsonObject => Advice::NestedForm,
        F::NotAnArray | F::ArrayType { .. } | F::ArrayNan { .. } => Advice::ArrayForm,
        _ => return None,
    })
}

messages!(
    Advice {
        Basics => "put `N` or `ROWS COLS` on a line of its own, and each row on a line below it",
            "첫 줄에 `N` 또는 `행 열`을 적고, 그 아래에 한 줄에 한 행씩 적으세요";
        SaveAsText => "save the board as UTF-8 text, CSV or `.npy`; only gzip is unpacked",
            "판을 UTF-8 텍스트, CSV 또는 `.npy` 파일로 저장하세요. 압축은 gzip만 풀 수 있습니다";
        SaveAsUtf8 => "this line is in another encoding: save the file as UTF-8",
            "이 줄은 인코딩이 다릅니다. 파일을 UTF-8로 저장하세요";
        Unpack => "unpack it with `gzip -d`, or copy it again", "`gzip -d`로 압축을 풀거나 파일을 다시 복사하세요";
        SeparateAll => "put a separator between all the cells of a row, or between none",
            "칸을 모두 띄어 쓰거나 모두 붙여 쓰세요";
        SettleRow => "this line touches a board without a header, so it may be one of its rows; \
            if it is not, remove it, or put the size above the board",
            "크기를 적지 않은 판에 붙어 있는 줄이라 판의 한 행일 수 있습니다. 행이 아니라면 이 줄을 \
            지우거나 판 위에 크기를 적으세요";
        MendHeader => "correct the rows or the header, which is `N` or `ROWS COLS`",
            "행이나 크기를 고치세요. 크기는 `N` 또는 `행 열`로 적습니다";
        HeadEach => "give each board a header (`N`, or `ROWS COLS`), or remove what separates the rows",
            "판마다 위에 크기(`N` 또는 `행 열`)를 적거나, 행 사이에 낀 줄을 지우세요";
        LabelAnswer => "if it is the answer, remove it or write `ans:` before it",
            "답을 적은 것이라면 지우거나 앞에 `답:`을 붙이세요";
        DropTitles => "save the table without titles and labels, or fill in the first cell",
            "행과 열의 제목 없이 저장하거나 첫 칸을 채우세요";
        SettleTitles => "if it holds titles, remove it; if it is a row, put the size `ROWS COLS` above it",
            "제목이라면 이 줄을 지우고, 행이라면 그 위에 크기(`행 열`)를 적으세요";
        SettleSize => "if it is the size, write it with an `x`, as in `1x2`; if it is a row, put such a size above it",
            "크기라면 `1x2`처럼 `x`를 넣어 적고, 행이라면 그 위에 같은 방식으로 크기를 적으세요";
        SettleLabels => "if it holds labels, save the table without them (`index=False` in pandas, \
            `row.names=FALSE` in R); if not, put the size right above the rows",
            "행의 이름이라면 빼고 저장하세요(pandas는 `index=False`, R은 `row.names=FALSE`). 아니라면 첫 행 \
            바로 위에 크기를 적으세요";
        UseList => "a larger board can be given as a list of cells", "더 큰 판은 칸 목록 형식으로 줄 수 있습니다";
        UseGrid => "give a dense board as a grid", "칸이 많은 판은 격자 형식으로 주세요";
        SaveWhole => "save the whole array, with `numpy.save` or `.tolist()`",
            "`numpy.save`나 `.tolist()`로 배열 전체를 저장하세요";
        NestedForm => "a board is one list of rows, and a row is a list of cells: [[1, 0], [0, 1]]",
            "[[1, 0], [0, 1]]처럼 칸의 리스트를 행으로, 행의 리스트를 판으로 적으세요";
        ArrayForm => "save a two-dimensional array of bools, integers or floats, without NaN, with `numpy.save`",
            "NaN이 없는 bool, 정수, 실수의 2차원 배열을 `numpy.save`로 저장하세요";
    }
);
