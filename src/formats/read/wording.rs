//! Why a file could not be read, and notes on one that could.

use crate::base::messages::{Text, displayed_in_english, messages};
use crate::board::{BoardError, Cell, LineKind};

displayed_in_english!(Fault);

messages!(
    Fault {
        Empty => "the input is empty", "입력이 비어 있습니다";
        Unreadable { why: Text } => "reading failed: {why}", "읽지 못했습니다: {why}";
        FileChanged => "the file changed while it was being read", "읽는 도중에 파일이 바뀌었습니다";
        BadGzip => "the gzip file is cut off or damaged, or other bytes follow it",
            "gzip 파일이 잘렸거나 손상되었거나, 뒤에 다른 바이트가 붙어 있습니다";
        Binary => "this is binary data, not text", "텍스트가 아닌 바이너리 데이터입니다";
        Archive => "this is a zip archive, as `.xlsx` and `.npz` files are",
            "`.xlsx`나 `.npz` 같은 zip 압축 파일입니다";
        LineTooLong => "this line is far too long for a row or a title",
            "행이나 제목이라기에는 줄이 너무 깁니다";
        UnclosedComment { end: &'static str } => "the comment that starts on this line has no `{end}`",
            "이 줄에서 시작한 주석을 닫는 `{end}` 표시가 없습니다";
        TooMuchFiller => "more than 32 MB of text that is no board start here",
            "여기부터 판이 아닌 내용이 32 MB 넘게 이어집니다";
        Unmarked => "each line of the board starts with a comment mark or an empty column, but this one does not",
            "판의 다른 줄은 모두 주석 표시나 빈 열로 시작하는데, 이 줄은 그렇지 않습니다";
        Unbuildable { error: BoardError } => "{error}", "{error}";

        NoBoard => "no board found: the input ends before any row of cells",
            "판을 찾지 못했습니다. 칸을 적은 행이 나오기 전에 입력이 끝납니다";
        NoRow { why: Text } => "no board found: this line is the most like a row, but {why}",
            "판을 찾지 못했습니다. 이 줄이 가장 행처럼 보이지만, {why}";
        LateFormat => "this line starts a list or a matrix, but cells or numbers stand above it",
            "칸 목록이나 행렬이 시작되는 줄인데, 그 위에 칸이나 수가 있습니다";
        TitlesOrCells => "these may be a table's titles and labels, but they look like cells",
            "표의 행과 열 제목일 수 있지만, 칸과 구별되지 않습니다";
        TitlesOrRow => "this line may be the titles of the columns, or a row of cells",
            "이 줄은 열의 제목일 수도 있고, 판의 한 행일 수도 있습니다";
        SizeOrRow => "this line may be the size of the board, or a row of cells",
            "이 줄은 판의 크기일 수도 있고, 판의 한 행일 수도 있습니다";
        LabelsOrCells => "the first column may be the labels of the rows, and not cells",
            "첫 열은 칸이 아니라 행의 이름일 수 있습니다";
        NotACell { text: String } => "`{text}` is not a cell", "칸 자리에 올 수 없는 값입니다: `{text}`";
        EmptyCell => "this cell is empty", "이 칸이 비어 있습니다";
        MixedAlphabets { text: String } => "`{text}` mixes two sets of symbols in one grid",
            "한 판에 두 종류의 기호가 섞여 있습니다: `{text}`";
        TouchingCells { text: String } => "`{text}` is not one cell",
            "여러 칸이 붙어 있습니다: `{text}`";
        EmptyRow => "this row is empty, or else it is no part of the board",
            "이 줄은 칸이 모두 빈 행인지, 판과 상관없는 줄인지 알 수 없습니다";
        CommentedRow => "this comment may be a row of the board next to it",
            "이 주석은 바로 옆에 있는 판의 한 행일 수도 있습니다";
        StrayRow => "this line looks like a row, but stands outside the board",
            "행처럼 보이는 줄이 판 밖에 있습니다";
        ShiftedRow => "this row starts in another column than the first: a cell is empty",
            "이 행은 첫 행과 다른 열에서 시작합니다. 빈 칸이 있습니다";
        RowAgainstHeader { found: usize, cols: u32, header: u64 } =>
            "this row has {found} {found:cell|cells}, but the header on line {header} says {cols}",
            "이 행은 {found}칸인데, {header}번째 줄에 적힌 크기로는 {cols}칸이어야 합니다";
        RowAgainstFirst { found: usize, cols: u32 } =>
            "this row has {found} {found:cell|cells}, but the first row has {cols}",
            "이 행은 {found}칸인데, 첫 행은 {cols}칸입니다";
        TooFewRows { header: u64, rows: u32, found: u32 } =>
            "too few rows: the header on line {header} says {rows} {rows:row|rows}, but the board \
             ends after {found}",
            "행이 모자랍니다. {header}번째 줄에 적힌 크기로는 {rows}행이어야 하는데 {found}행뿐입니다";
        RowTooMany { header: u64, rows: u32 } =>
            "a row too many: the header on line {header} says {rows} {rows:row|rows}",
            "행이 남습니다. {header}번째 줄에 적힌 크기로는 {rows}행이어야 합니다";
        OtherSize { header: u64, said: String, found: String } =>
            "the board is {found}, but line {header} says {said}",
            "판의 크기는 {found}인데, {header}번째 줄에는 {said}{said:으로|로} 적혀 있습니다";
        UnevenSpacing => "some rows have a blank line between them and some do not: is this one board or two?",
            "행 사이에 빈 줄이 있는 곳과 없는 곳이 섞여 있어, 판이 하나인지 둘인지 알 수 없습니다";
        NotAlone => "a board without a header must be alone in its file, but more cells follow it",
            "크기를 적지 않은 판은 파일에 하나만 둘 수 있는데, 뒤에 칸이 더 있습니다";
        OneRow => "a board of one row needs a header", "행이 하나인 판에는 크기를 적어야 합니다";
        OneColumn => "a board of one column needs a header", "열이 하나인 판에는 크기를 적어야 합니다";
        OneLine { side: u32, needed: u64, found: u64 } =>
            "a board of size {side} on one line needs {needed} {needed:cell|cells}, but this has {found}",
            "크기가 {side}인 판을 한 줄에 적으려면 {needed}칸이 필요한데 {found}칸이 있습니다";
        TooFewBoards { promised: u64, found: u64 } =>
            "{promised} is neither the size of a board nor the number of boards, which is {found}",
            "{promised}{promised:은|는} 판의 크기도, 판의 수({found}개)도 아닙니다";
        LoneNumber => "a number follows the board, but no rows follow the number",
            "판 뒤에 수가 있는데, 그 아래에 행이 없습니다";
        BoardTooMany { line: u64, promised: u64 } =>
            "a board too many: line {line} says {promised} {promised:board|boards}",
            "판이 남습니다. {line}번째 줄에 적힌 판의 수는 {promised}개입니다";
        SecondBoard => "a second board starts here, but only one can be used",
            "판은 하나만 쓸 수 있는데, 여기서 두 번째 판이 시작됩니다";
        WrongLabel { number: u64 } => "the rows are numbered, and this one should start with {number}",
            "행마다 번호가 붙어 있으므로, 이 행은 {number}{number:으로|로} 시작해야 합니다";
        NoLabel => "the rows have names, but this one has none",
            "행마다 이름이 붙어 있는데, 이 행에는 없습니다";
        GridTooLarge => "the grid is past the limit of 100000 cells a side",
            "격자의 한 변이 한도인 100000칸을 넘습니다";
        SideTooLong { side: String, limit: u32 } => "a side of {side} is past the limit of {limit}",
            "한 변의 길이 {side}{side:이|가} 한도 {limit}{limit:을|를} 넘습니다";
        BadSize { text: String } => "`{text}` can't be a board's size",
            "판의 크기가 될 수 없는 값입니다: `{text}`";
        BadCount { text: String } => "`{text}` can't be the number of listed cells",
            "칸의 개수가 될 수 없는 값입니다: `{text}`";

        Abridged => "`...` stands for cells that were left out in printing",
            "`...` 자리의 칸들은 출력할 때 생략되었습니다";
        Preprocessor => "`#if` may leave rows out, and which ones can't be told",
            "`#if` 때문에 어느 행이 빠지는지 알 수 없습니다";
        NotRows => "this does not belong here in a list of rows", "행의 리스트에서 이 자리에 올 수 없는 내용입니다";
        JsonObject => "this is a JSON object, not a bare list", "리스트가 아니라 JSON 객체입니다";
        ListNotClosed => "the list is not closed", "리스트의 괄호가 닫히지 않았습니다";

        Expected { fields: String } => "expected `{fields}` on this line",
            "이 줄은 `{fields}` 형식이어야 합니다";
        NoListHeader => "a list starts with `allowed ROWS COLS` or `forbidden ROWS COLS`",
            "칸 목록의 첫 줄은 `allowed ROWS COLS` 또는 `forbidden ROWS COLS`여야 합니다";
        OffBoard { kind: LineKind, text: String, first: u32, last: u32 } =>
            "{kind} {text} is off the board, whose {kind}s run from {first} to {last}",
            "{text}번 {kind}{kind:은|는} 판 밖에 있습니다. 번호는 {first}부터 {last}까지입니다";
        BadIndex { kind: LineKind, text: String } => "`{text}` is not a {kind} number",
            "{kind} 번호가 될 수 없는 값입니다: `{text}`";

        BadBanner { word: String, choices: String } =>
            "`{word}` does not belong here in a Matrix Market banner, only {choices}",
            "Matrix Market 첫 줄의 이 자리에 올 수 없는 말입니다: `{word}`. 올 수 있는 것은 {choices}입니다";
        NoMatrixSize { fields: &'static str } => "the matrix has no size line `{fields}`",
            "행렬의 크기를 적은 `{fields}` 줄이 없습니다";
        LineTooMany { line: u64 } => "a line too many for the board that line {line} describes",
            "{line}번째 줄에 적힌 판이 끝났는데 줄이 더 있습니다";
        PastTriangle { entries: u64 } =>
            "a symmetric array lists one triangle, which here has {entries} {entries:entry|entries}",
            "대칭 배열은 한쪽 삼각형만 적으므로, 원소가 {entries}개여야 합니다";
        NotSquare => "a symmetric matrix must be square", "대칭 행렬은 정사각 행렬이어야 합니다";
        TooFewEntries { line: u64, promised: u64, found: u64 } =>
            "line {line} calls for {promised} {promised:entry|entries}, but the file ends after {found}",
            "{line}번째 줄대로라면 원소가 {promised}개여야 하는데 {found}개뿐입니다";
        NotANumber { text: String } => "`{text}` is not a number", "수가 아닙니다: `{text}`";
        ZeroInPattern => "a `pattern` matrix lists nonzero entries, but this one is zero",
            "`pattern` 행렬에는 0이 아닌 원소만 적는데, 이 원소는 0입니다";

        NotAnArray => "this is not a `.npy` file", "`.npy` 파일이 아닙니다";
        BadArrayHeader => "the header of the `.npy` file is damaged", "`.npy` 파일의 헤더가 손상되었습니다";
        ArrayType { name: String } => "the array's type is `{name}`, which can't hold cells",
            "칸을 담을 수 없는 배열 자료형입니다: `{name}`";
        ArrayShape { dimensions: usize } =>
            "the array has {dimensions} {dimensions:dimension|dimensions}, and a board has 2",
            "판은 2차원이어야 하는데, 이 배열은 {dimensions}차원입니다";
        ArrayNan { cell: Cell } => "the cell {cell} is NaN", "{cell} 칸의 값이 NaN입니다";
        ArrayCutOff { cell: Cell } => "the `.npy` file is cut off before the cell {cell}",
            "`.npy` 파일이 {cell} 칸 앞에서 잘렸습니다";
        AfterArray => "other data follows the array", "배열 뒤에 다른 데이터가 있습니다";

        NoWallCount => "the number of walls is missing", "벽의 개수를 적은 줄이 없습니다";

        SymbolsInList => "only a grid has symbols that could be named", "기호를 지정할 수 있는 것은 격자 형식뿐입니다";
        BadAllowed { symbol: String } => "`{symbol}` can't be a cell, which has no spaces, separators, quotes or brackets",
            "`{symbol}`{symbol:은|는} 칸이 될 수 없습니다. 칸에는 공백, 구분자, 따옴표, 괄호를 쓸 수 없습니다";
        BadWalls { symbols: String } => "`{symbols}` can't be walls, which are letters, digits or any of #*@$&+^~",
            "`{symbols}`{symbols:은|는} 벽이 될 수 없습니다. 벽은 영문자, 숫자, #*@$&+^~ 중에서 고릅니다";
        AllowedAsWall { symbol: char } => "`{symbol}` is an allowed cell, so it can't be a wall",
            "`{symbol}` 기호는 놓을 수 있는 칸을 뜻하므로 벽으로 쓸 수 없습니다";
    }
);

messages!(
    Placed {
        At { line: u64, column: u64, cause: Text } => "line {line}, column {column}: {cause}",
            "{line}번째 줄 {column}번째 글자: {cause}";
    }
);

messages!(
    /// What the symbols of a grid mean.
    Legend {
        Allowed { symbols: String } => "{symbols} is allowed", "놓을 수 있는 칸은 {symbols}";
        Forbidden { symbols: String } => "{symbols} is forbidden", "금지 칸은 {symbols}";
        Wall { symbols: String } => "{symbols} is a wall", "벽은 {symbols}";
    }
);

messages!(
    Note {
        Line { line: u64, text: String } => "line {line} `{text}`", "{line}번째 줄 `{text}`";
        Skipped { lines: Text } => "skipped {lines}", "건너뛴 줄: {lines}";
        SkippedMore { lines: Text, more: u64 } => "skipped {lines} and {more} more {more:line|lines}",
            "건너뛴 줄: {lines} 외 {more}줄";
        MayBeTitles { line: u64 } => "line {line} was read as part of the board, but may be the titles of its columns",
            "{line}번째 줄을 판의 일부로 읽었지만, 열의 제목일 수도 있습니다";
        PastProblem { side: u32, limit: u32 } => "a side of {side} is past the original problem's {limit}",
            "한 변의 길이 {side}{side:이|가} 원래 문제의 제한 {limit}{limit:을|를} 넘습니다";
    }
);
