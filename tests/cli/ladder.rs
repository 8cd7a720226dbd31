//! The worked examples that end the tutorials, solved by each puzzle's own rules and brute force.

type Cell = (i32, i32);

fn subsets<T: Clone>(items: &[T]) -> impl Iterator<Item = Vec<T>> {
    (0..1_u32 << items.len()).map(|set| {
        items
            .iter()
            .zip(0..)
            .filter(|(_, at)| set >> at & 1 == 1)
            .map(|(it, _)| it.clone())
            .collect()
    })
}

/// The fewest straight strokes that reach every cell. A stroke may jump gaps, or must stop at them.
fn fewest_strokes(cells: &[Cell], jumps: bool) -> usize {
    let stroke = |(row, col): Cell, (down, across): Cell| -> Vec<Cell> {
        let line = (0..9).map(|at| (row + at * down, col + at * across));
        line.take_while(|cell| jumps || cells.contains(cell)).collect()
    };
    let strokes: Vec<_> =
        cells.iter().flat_map(|&cell| [(0, 1), (1, 0)].map(|step| stroke(cell, step))).collect();
    let reach_all = |set: &Vec<Vec<Cell>>| cells.iter().all(|cell| set.concat().contains(cell));
    subsets(&strokes).filter(reach_all).map(|set| set.len()).min().unwrap()
}

fn most_apart<T: Clone>(items: &[T], clash: impl Fn(&T, &T) -> bool) -> usize {
    let are_apart =
        |set: &Vec<T>| (0..set.len()).all(|at| set[..at].iter().all(|it| !clash(it, &set[at])));
    subsets(items).filter(are_apart).map(|set| set.len()).max().unwrap()
}

fn most_dominoes(cells: &[Cell]) -> usize {
    let pairs = cells.iter().flat_map(|&(row, col)| {
        [(row + 1, col), (row, col + 1)].map(|neighbor| [(row, col), neighbor])
    });
    let dominoes: Vec<_> = pairs.filter(|pair| cells.contains(&pair[1])).collect();
    most_apart(&dominoes, |one, other| one.iter().any(|cell| other.contains(cell)))
}

#[test]
fn each_worked_example_has_the_number_that_its_rules_give() {
    let rules: [fn(&[Cell]) -> usize; 4] = [
        |stones| fewest_strokes(stones, true),
        |holes| fewest_strokes(holes, false),
        most_dominoes,
        |seats| most_apart(seats, |a, b| a.1.abs_diff(b.1) == 1 && a.0.abs_diff(b.0) <= 1),
    ];
    for page in [include_str!("../../docs/tutorial.md"), include_str!("../../docs/tutorial.ko.md")]
    {
        let rungs: Vec<_> = page.rsplit("\n## ").next().unwrap().split("\n### ").skip(1).collect();
        assert_eq!(rungs.len(), rules.len());
        for (rung, rule) in rungs.into_iter().zip(rules) {
            let rows = rung.split("```").nth(1).unwrap().lines().skip(1).zip(0..);
            let marked = rows.flat_map(|(text, row)| {
                text.split(' ')
                    .zip(0..)
                    .filter(|&(mark, _)| mark == "o")
                    .map(move |(_, col)| (row, col))
            });
            let answer = rule(&marked.collect::<Vec<_>>()).to_string();
            assert_eq!(rung.split("**").nth(1), Some(&*answer), "{rung}");
        }
    }
}
