//! Why a file could not be read, what to do about it, and notes on one that could.

use crate::base::messages::{Text, displayed_in_english, messages};
use crate::board::{BoardError, Cell, LineKind};
use crate::formats::Problem;

displayed_in_english!(Fault);

messages!(
    Fault {
        Empty => "the input is empty", "입력이 비어 있습니다";
        Unreadable { why: Text } => "reading failed: {why}", "읽지 못했습니다: {why}";
        FileChanged => "the file changed while it was being read", "읽는 도중에 파일이 바뀌었습니다";
        GzipCutOff => "the gzip file is cut off", "gzip 파일이 중간에 잘렸습니다";
        GzipDamaged => "the gzip file is damaged", "gzip 파일이 손상되었습니다";
        Binary => "this is binary data, not text", "텍스트가 아닌 바이너리 데이터입니다";
        Archive => "this is a zip archive, as `.xlsx` and `.npz` files are",
            "`.xlsx`나 `.npz` 같은 zip 압축 파일입니다";
        LineTooLong => "this line is far too long for a row or a title",
            "행이나 제목이라기에는 줄이 너무 깁니다";
        TooMuchFiller => "more than 32 MB of blank lines and comments start here",
            "여기부터 빈 줄과 주석이 32 MB 넘게 이어집니다";
        UnclosedComment { end: &'static str } => "the comment that starts on this line has no `{end}`",
            "이 줄에서 시작한 주석을 닫는 `{end}` 표시가 없습니다";
        Unmarked => "the board stands inside a comment, but this line does not",
            "판이 주석 안에 적혀 있는데, 이 줄만 주석 밖에 있습니다";
        Unbuildable { error: BoardError } => "{error}", "{error}";

        NoBoard => "no board found: no line is a size or a row of cells",
            "판을 찾지 못했습니다. 크기를 적은 줄도, 칸을 적은 줄도 없습니다";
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
        OneLineTooShort { side: u32, needed: u64, found: u64 } =>
            "a board of size {side} on one line needs {needed} {needed:cell|cells}, but this has {found}",
            "크기가 {side}인 판을 한 줄에 적으려면 {needed}칸이 필요한데 {found}칸뿐입니다";
        OneLineTooLong { side: u32, needed: u64 } =>
            "a board of size {side} on one line needs {needed} {needed:cell|cells}, but this has more",
            "크기가 {side}인 판을 한 줄에 적으려면 {needed}칸이어야 하는데 그보다 많습니다";
        LoneNumber => "a number follows the board, but no rows follow the number",
            "판 뒤에 수가 있는데, 그 아래에 행이 없습니다";
        BoardTooMany { line: u64, promised: u64 } =>
            "a board too many: line {line} says {promised} {promised:board|boards}",
            "판이 남습니다. {line}번째 줄에 적힌 판의 수는 {promised}개입니다";
        TooFewBoards { promised: u64, found: u64 } =>
            "this line says {promised} {promised:board|boards}, but the file ends after {found}",
            "이 줄에 적힌 판의 수는 {promised}개인데, 파일에는 {found}개뿐입니다";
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
        ListNotClosed => "the list is not closed", "리스트의 괄호가 닫히지 않았습니다";
        ListWithoutRows => "this list has no rows in it", "이 리스트 안에 행이 없습니다";
        SecondList => "a second list follows the board", "판 뒤에 리스트가 하나 더 있습니다";
        NestedTooDeeply => "the lists are nested too deeply", "리스트가 너무 깊이 중첩되었습니다";
        StrayBracket => "this bracket closes nothing", "짝이 없는 닫는 괄호입니다";
        TextAfterList => "text follows the list", "리스트 뒤에 다른 내용이 있습니다";
        MisplacedCell => "this is not one cell of a row", "행 안의 칸 하나가 와야 할 자리입니다";
        EmptyList => "this list is empty", "이 리스트는 비어 있습니다";

        Expected { fields: String } => "expected `{fields}` on this line",
            "이 줄은 `{fields}` 형식이어야 합니다";
        NoListHeader => "a list starts with `allowed ROWS COLS` or `forbidden ROWS COLS`",
            "칸 목록의 첫 줄은 `allowed ROWS COLS` 또는 `forbidden ROWS COLS`여야 합니다";
        OffBoard { kind: LineKind, text: String, first: u32, last: u32 } =>
            "{kind} {text} is off the board, whose {kind}s run from {first} to {last}",
            "{text}번 {kind}{kind:은|는} 판 밖에 있습니다. 번호는 {first}부터 {last}까지입니다";
        BadIndex { kind: LineKind, text: String } => "`{text}` is not a {kind} number",
            "{kind} 번호가 될 수 없는 값입니다: `{text}`";
        WallSymbolsInList => "only a grid has symbols that could be named as walls",
            "벽으로 지정할 기호는 격자 형식에만 있습니다";

        BadBanner { word: String, choices: String } =>
            "`{word}` does not belong here in a Matrix Market banner, only {choices}",
            "Matrix Market 첫 줄의 이 자리에 올 수 없는 말입니다: `{word}`. 올 수 있는 것은 {choices}입니다";
        NoMatrixSize => "the line with the matrix's size is missing", "행렬의 크기를 적은 줄이 없습니다";
        NotSquare => "a symmetric matrix must be square", "대칭 행렬은 정사각 행렬이어야 합니다";
        TooFewEntries { line: u64, promised: u64, found: u64 } =>
            "line {line} calls for {promised} {promised:entry|entries}, but the file ends after {found}",
            "{line}번째 줄대로라면 원소가 {promised}개여야 하는데 {found}개뿐입니다";
        EntryTooMany { line: u64, promised: u64 } =>
            "an entry too many: line {line} calls for {promised}",
            "원소가 남습니다. {line}번째 줄대로라면 {promised}개여야 합니다";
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
        TooFewCells { line: u64, promised: u64, found: u64 } =>
            "line {line} says {promised} {promised:cell|cells}, but the file ends after {found}",
            "{line}번째 줄에 적힌 칸의 수는 {promised}개인데, 파일에는 {found}개뿐입니다";
        LineTooMany { header: u64 } => "a line too many for the board that starts on line {header}",
            "{header}번째 줄에서 시작한 판이 끝났는데 줄이 더 있습니다";
        NotStrict { breach: Text } => "the format of problem 1799 is strict: {breach}",
            "1799번 문제의 입력 형식에 어긋납니다. {breach}";
        GapInStrict => "the format of problem 1799 is strict: it has no blank lines or comments",
            "1799번 문제의 입력 형식에는 빈 줄이나 주석이 올 수 없습니다";

        NoWallSymbol => "no wall symbol is named", "벽으로 쓸 기호를 적지 않았습니다";
        AllowedAsWall { symbol: char } => "`{symbol}` is an allowed cell, so it can't be a wall",
            "`{symbol}` 기호는 놓을 수 있는 칸을 뜻하므로 벽으로 쓸 수 없습니다";
        BadWallSymbol { symbol: String } => "`{symbol}` can't be a wall symbol",
            "`{symbol}` 기호는 벽으로 쓸 수 없습니다";
    }
);

messages!(
    Placed {
        At { line: u64, column: u64, cause: Text } => "line {line}, column {column}: {cause}",
            "{line}번째 줄 {column}번째 글자: {cause}";
    }
);

messages!(
    Advice {
        Basics => "a board is its size, then its rows: `1` is allowed, `0` is forbidden",
            "첫 줄에 크기를, 그 아래에 행을 적으세요. `1`은 놓을 수 있는 칸, `0`은 금지 칸입니다";
        SaveAsText => "save the board as plain text, CSV or `.npy`; only gzip is unpacked",
            "판을 텍스트, CSV 또는 `.npy` 파일로 저장하세요. 압축은 gzip만 풀 수 있습니다";
        GetWholeCopy => "get a whole copy of the file", "온전한 파일을 다시 받으세요";
        TryAgain => "try again once it has been written", "파일을 다 쓴 뒤에 다시 실행하세요";
        CheckFile => "is this the right file? A board is rows of cells, one row to a line",
            "맞는 파일인지 확인하세요. 판은 한 줄에 한 행씩 적습니다";
        MendOrRemove => "correct it, or remove it", "고치거나 지우세요";
        WriteRows { legend: Text } => "write one row to a line: {legend}",
            "한 줄에 한 행씩 적으세요. {legend}";
        Legend { legend: Text } => "{legend}", "{legend}";
        FillCell { legend: Text } => "fill it in: {legend}", "칸을 채우세요. {legend}";
        OneAlphabet { legend: Text } => "keep to one set: {legend}", "한 종류만 쓰세요. {legend}";
        SeparateAll => "put a separator between all the cells of a row, or between none",
            "칸을 모두 띄어 쓰거나 모두 붙여 쓰세요";
        SettleRow => "make it a row like the others, remove it, or put the size above the board",
            "다른 행과 같게 고치거나, 이 줄을 지우거나, 판 위에 크기를 적으세요";
        MarkAll => "put the comment mark before every line of the board, or before none",
            "주석 표시를 모든 줄에 붙이거나 모두 지우세요";
        SameWidth => "every row needs the same number of cells", "모든 행의 칸 수가 같아야 합니다";
        MendHeader => "correct the rows or the header, which is `N` or `ROWS COLS`",
            "행이나 크기를 고치세요. 크기는 `N` 또는 `행 열`로 적습니다";
        HeadEach => "give each board a header (`N`, or `ROWS COLS`), or remove what separates the rows",
            "판마다 위에 크기(`N` 또는 `행 열`)를 적거나, 행 사이에 낀 줄을 지우세요";
        HeadBoard => "put `ROWS COLS` on a line of its own, and each row on a line below it",
            "첫 줄에 `행 열`을 적고, 그 아래에 한 줄에 한 행씩 적으세요";
        LabelAnswer => "if it is the answer, remove it or write `ans:` before it",
            "답을 적은 것이라면 지우거나 앞에 `답:`을 붙이세요";
        MendCount => "make the numbers at the top agree with the lines below",
            "맨 위에 적은 수와 그 아래의 내용을 맞추세요";
        OneBoard => "keep one board, or put each in a file of its own",
            "판을 하나만 남기거나, 판마다 파일을 따로 만드세요";
        LabelAll => "label every row in order, or remove the labels and the column titles",
            "모든 행에 차례대로 붙이거나, 행과 열의 제목을 모두 지우세요";
        UseList => "check the size; a larger board can be given as a list of cells",
            "크기를 확인하세요. 더 큰 판은 칸 목록 형식으로 줄 수 있습니다";
        CheckSize => "check the size in the header", "판의 크기를 확인하세요";
        UseGrid => "give a dense board as a grid", "칸이 많은 판은 격자 형식으로 주세요";
        SizeRange => "a size is a whole number, 1 or more", "크기는 1 이상의 정수입니다";
        CountRange => "that is a whole number from 0 to 100000000", "0 이상 100000000 이하의 정수여야 합니다";
        SaveWhole => "save the whole array, with `numpy.save` or `.tolist()`",
            "`numpy.save`나 `.tolist()`로 배열 전체를 저장하세요";
        NestedForm => "a nested list is a list of rows, and a row is a list of cells: [[1, 0], [0, 1]]",
            "[[1, 0], [0, 1]]처럼 칸의 리스트를 행으로, 행의 리스트를 판으로 적으세요";
        OnlyValues => "separate the values with spaces or commas, and put nothing else on the line",
            "값을 공백이나 쉼표로 구분하고, 다른 것은 적지 마세요";
        ListForm => "add that line, and then one `row col` to a line, counted from 0",
            "그 줄 아래에 0부터 센 `행 열`을 한 줄에 하나씩 적으세요";
        HeadList => "if these lines list cells, put `allowed ROWS COLS` or `forbidden ROWS COLS` above them",
            "칸의 좌표를 나열한 것이라면 맨 위에 `allowed 행 열` 또는 `forbidden 행 열`을 적으세요";
        CountFromZero => "if this list counts from 1, subtract 1 from every number",
            "1부터 센 목록이라면 모든 수에서 1을 빼세요";
        WriteGeneral => "correct the size, or write `general` in the first line",
            "크기를 고치거나 첫 줄에 `general`을 적으세요";
        MendMatrixSize => "get a whole copy of the file, or correct its size line",
            "온전한 파일을 다시 받거나 크기를 적은 줄을 고치세요";
        NonzeroAllowed => "an entry that is not zero is an allowed cell",
            "0이 아닌 원소가 놓을 수 있는 칸입니다";
        ArrayForm => "save a two-dimensional array of bools, integers or floats of up to 64 bits, \
                      without NaN, with `numpy.save`",
            "NaN이 없는 2차원 배열을 `numpy.save`로 저장하세요. 자료형은 bool, 정수, 64비트 이하의 \
             실수만 됩니다";
        WallSymbols => "write the symbols side by side: letters, digits other than 1, or any of #*@$&+^~",
            "영문자, 1이 아닌 숫자, #*@$&+^~ 중에서 골라 붙여 쓰세요";

        LeaveOutFrom => "the file can be read without --from", "--from을 빼면 읽을 수 있는 파일입니다";
        CallWithoutFormat => "the text can be read without `Reader::format`",
            "`Reader::format`을 지정하지 않으면 읽을 수 있습니다";
        UseFrom { problem: Problem } => "the file can be read with --from {problem}",
            "--from {problem}{problem:으로|로} 지정하면 읽을 수 있는 파일입니다";
        CallFormat { problem: Problem } => "the text can be read as the `Format::Problem` of {problem}",
            "{problem}의 `Format::Problem`으로 지정하면 읽을 수 있습니다";
        UseWall { symbol: String } => "if `{symbol}` is a wall, add --walls={symbol}",
            "`{symbol}`{symbol:이|가} 벽이라면 --walls={symbol} 옵션을 붙이세요";
        CallWall { symbol: String } => "if `{symbol}` is a wall, name it with `Reader::wall_symbols`",
            "`{symbol}`{symbol:이|가} 벽이라면 `Reader::wall_symbols`로 지정하세요";
        DrawWall => "for a wall, paste `0` there, set “A cell becomes” to “wall”, and choose that cell",
            "벽이라면 그 자리를 `0`으로 바꿔 붙여 넣고, ‘누른 칸은’에서 ‘벽’을 고른 뒤 그 칸을 누르세요";
        UseAllWalls => "use --walls without a value: it makes every forbidden cell a wall",
            "값 없이 --walls만 쓰면 모든 금지 칸이 벽이 됩니다";
        CallAllWalls => "use `Reader::walls`: it makes every forbidden cell a wall",
            "`Reader::walls`를 쓰면 모든 금지 칸이 벽이 됩니다";
    }
);

messages!(
    /// What the symbols of a grid mean.
    Legend {
        Allowed { symbols: String } => "{symbols} is allowed", "놓을 수 있는 칸은 {symbols}";
        Forbidden { symbols: String } => "{symbols} is forbidden", "금지 칸은 {symbols}";
        Wall { symbols: String } => "{symbols} is a wall", "벽은 {symbols}";
        OrElse => "; or else ", " / 또는 ";
    }
);

messages!(
    Note {
        Line { line: u64, text: String } => "line {line} `{text}`", "{line}번째 줄 `{text}`";
        Skipped { lines: Text } => "skipped {lines}", "건너뛴 줄: {lines}";
        SkippedMore { lines: Text, more: u64 } => "skipped {lines} and {more} more {more:line|lines}",
            "건너뛴 줄: {lines} 외 {more}줄";
        PastProblem { side: u32, limit: u32 } => "a side of {side} is past the original problem's {limit}",
            "한 변의 길이 {side}{side:이|가} 원래 문제의 제한 {limit}{limit:을|를} 넘습니다";
    }
);
