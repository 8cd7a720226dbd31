//! Boards written in every form, whole or with one row changed. The fuzz target uses this file too,
//! so it knows nothing of the reader.

/// The source of every choice: a seeded test's bytes, or a fuzzer's.
pub(crate) struct Choices<'a>(pub(crate) &'a [u8]);

impl Choices<'_> {
    fn below(&mut self, limit: usize) -> usize {
        let (&byte, rest) = self.0.split_first().unwrap_or((&0, &[]));
        self.0 = rest;
        usize::from(byte) % limit
    }

    fn pick<T: Copy>(&mut self, options: &[T]) -> T {
        options[self.below(options.len())]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Plain,
    /// With column titles and a number before each row.
    Table,
    /// Each row in brackets.
    Lists,
    /// The same, with brackets around them all.
    Nested,
}

#[derive(Debug)]
pub(crate) struct Written {
    /// `true` for an allowed cell.
    pub(crate) cells: Vec<Vec<bool>>,
    style: Style,
    /// Forbidden and allowed.
    symbols: [&'static str; 2],
    separator: &'static str,
    margin: &'static str,
    ending: &'static str,
    header: Option<String>,
    /// Above and below the board.
    text: [&'static str; 2],
}

impl Written {
    pub(crate) fn new(choices: &mut Choices<'_>) -> Self {
        let most = choices.pick(&[2, 3, 5, 12, 70]);
        let (rows, cols) = (2 + choices.below(most.min(12)), 2 + choices.below(most));
        let symbols = choices.pick(&[
            ["0", "1"],
            ["0", "1"],
            ["#", "."],
            ["x", "."],
            ["X", "O"],
            ["0.0", "1.0"],
            ["\"0\"", "\"1\""],
            ["FALSE", "TRUE"],
        ]);
        let style = match choices.pick(&[
            Style::Plain,
            Style::Plain,
            Style::Plain,
            Style::Table,
            Style::Lists,
            Style::Nested,
        ]) {
            // Titles and labels that are all 0 and 1 could be cells.
            Style::Table if rows == 2 && cols == 2 => Style::Plain,
            style => style,
        };
        let separator = match (style, choices.pick(&[" ", "\t", ",", ", ", ";", "", "\u{3000}"])) {
            (Style::Lists | Style::Nested, ";" | "") => ", ",
            (_, "") if style == Style::Table || symbols[0].len() > 1 => " ",
            (_, separator) => separator,
        };
        let header = match choices.below(6) {
            0 if rows == cols => Some(rows.to_string()),
            0 | 1 => Some(format!("{rows} {cols}")),
            2 if rows == cols => Some(format!("N={rows}")),
            _ => None,
        };
        let margin = choices.pick(&["", "", "", "", "  ", "// ", "# "]);
        let margin = if margin == "# " && [".", "O"].contains(&symbols[1]) { "% " } else { margin };
        let ending = choices.pick(&["\n", "\n", " \n", "\r\n", "\r", "\n\n"]);
        let text = choices.pick(&[
            ["", ""],
            ["", ""],
            ["Input:", "ans: 4"],
            ["```", "```"],
            ["예제 입력 1", "Output"],
        ]);
        let mut state = choices.below(256) as u32 * 256 + choices.below(256) as u32;
        let mut cell = || {
            state = state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            state >> 29 > 2
        };
        let cells: Vec<Vec<_>> = (0..rows).map(|_| (0..cols).map(|_| cell()).collect()).collect();
        // Circles are known by their number at the top, which titles and labels can outdo.
        let shows_circles = style != Style::Table
            && cols > 2
            && cells.iter().filter(|row| row.contains(&true)).count() > 1;
        let symbols = if symbols[1] == "O" && !shows_circles { ["X", "."] } else { symbols };
        // Only a size tells the row `0,1` from the titles that pandas writes.
        let is_like_titles = style == Style::Plain
            && cells[0] == [false, true]
            && ["0", "\"0\""].contains(&symbols[0])
            && separator.contains([',', ';', '\t']);
        let header = header.or_else(|| is_like_titles.then(|| format!("{rows} {cols}")));
        Self { cells, style, symbols, separator, margin, ending, header, text }
    }

    pub(crate) fn whole(&self) -> String {
        self.file((0..self.cells.len()).map(|row| self.line(row, &self.symbols_of(row))).collect())
    }

    /// The file with the first, the last or a middle row annotated or damaged.
    pub(crate) fn changed(&self, choices: &mut Choices<'_>) -> String {
        let rows = self.cells.len();
        let middle = choices.below(rows);
        let row = choices.pick(&[0, rows - 1, middle]);
        let mut symbols = self.symbols_of(row);
        let [before, after] = match choices.below(6) {
            0 => choices.pick(&[
                ["", " // answer 3"],
                ["", " # top"],
                ["/* 1 */ ", ""],
                ["", " % 1 0"],
                ["", "  <- this is the last row"],
            ]),
            1 => choices.pick(&[
                ["row: ", ""],
                ["Input: ", ""],
                ["1) ", ""],
                ["첫 행 ", ""],
                ["", " (end)"],
                ["- ", ""],
                ["Row ", "."],
                ["", " end"],
                ["", "."],
                ["a ", " b"],
            ]),
            2 => choices.pick(&[
                ["<pre id=\"sample-input-1\">", ""],
                ["", "<br>"],
                ["<b>", "</b>"],
                ["", "</pre>"],
            ]),
            3 => choices.pick(&[["\"", "\""], ["> ", ""], ["`", "`"], ["“", "”"], ["'", ""]]),
            _ => {
                let word = choices.pick(&[
                    "nan", "NaN", "null", "#N/A", "#DIV/0!", "foo", "yes", "없음", "O", "?", "-",
                    "*", "#", "2", "0.5", "",
                ]);
                // Without any cell or separator left, no trace of the row remains.
                let leaves_trace = !word.is_empty() && !self.separator.is_empty()
                    || self.separator.contains([',', ';', '\t']);
                let kept = choices.below(symbols.len());
                let share = choices.below(3);
                for (col, symbol) in symbols.iter_mut().enumerate() {
                    let is_replaced = if share == 0 {
                        col == kept
                    } else {
                        col != kept || share == 2 && leaves_trace
                    };
                    if is_replaced && !self.is_cell(word) {
                        *symbol = word;
                    }
                }
                ["", ""]
            }
        };
        let mut lines: Vec<_> =
            (0..rows).map(|row| self.line(row, &self.symbols_of(row))).collect();
        let line = [before, &self.line(row, &symbols)].concat();
        // `## end` is a whole comment, and no reader could know better.
        let is_comment = line.starts_with('#') && after.contains("end");
        lines[row] = if is_comment { line } else { line + after };
        self.file(lines)
    }

    /// Whether `other` is what the file says if its first row is a header: `1 1` or `001` above
    /// `1`, or `2 2` above two rows. Or a `2` has made titles, `0 1 2`, or a column of labels. Such
    /// a file is whole, and no reader could know better.
    pub(crate) fn may_become(&self, other: &[Vec<bool>]) -> bool {
        let is_short = other.len() * other[0].len() <= 2;
        let (top, rest) = (&self.cells[0][..], &self.cells[1..]);
        let is_small_size = top.len() == 2 || !top[..top.len() - 1].contains(&true);
        let has_header = is_small_size && is_short && rest.len() <= 2
            || top.len() == 2 && other.len() == 2 && other == rest;
        let has_titles = matches!(top, [false, true, _]) && other == rest;
        let has_labels =
            top == [false, true] && rest.len() == 3 && rest.iter().map(|row| &row[1..]).eq(other);
        self.header.is_none() && (has_header || has_titles || has_labels)
    }

    /// Whether `word` is a cell, not damage, beside these symbols.
    fn is_cell(&self, word: &str) -> bool {
        matches!((word, self.symbols), ("*" | "#", [_, "."]) | ("O", ["x" | "X", _]))
    }

    fn symbols_of(&self, row: usize) -> Vec<&'static str> {
        self.cells[row].iter().map(|&cell| self.symbols[usize::from(cell)]).collect()
    }

    fn line(&self, row: usize, symbols: &[&str]) -> String {
        let cells = symbols.join(self.separator);
        match self.style {
            Style::Plain => cells,
            Style::Table => format!("{row}{}{cells}", self.separator),
            Style::Lists => format!("[{cells}]"),
            Style::Nested => format!("  {{{cells}}},"),
        }
    }

    fn file(&self, mut lines: Vec<String>) -> String {
        if self.style == Style::Table {
            let titles = (0..self.cells[0].len()).map(|col| format!("{}{col}", self.separator));
            lines.insert(0, titles.collect());
        } else if self.style == Style::Nested {
            lines.insert(0, "int board[][] = {".to_owned());
            lines.push("};".to_owned());
        }
        let lines = self
            .header
            .iter()
            .chain(&lines)
            .map(|line| format!("{}{line}{}", self.margin, self.ending));
        [self.text[0], self.ending, &lines.collect::<String>(), self.text[1]].concat()
    }
}
