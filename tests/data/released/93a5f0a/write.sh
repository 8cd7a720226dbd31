#!/bin/sh
# Wrote the files in this folder with the release 93a5f0a, whose command is the argument.
# They must never change. A later release gets a folder of its own.
set -eu
old=$1
cd "$(dirname "$0")"
mkdir -p boards
: >boards.tsv

board() {
    name=$1 flags=$2
    shift 2
    "$old" gen "$@" >"boards/$name.txt"
    # shellcheck disable=SC2086 # the flags are several words
    "$old" "boards/$name.txt" $flags --format json >"boards/$name.json"
    printf '%s\t%s\t%s\n' "$name" "$*" "$flags" >>boards.tsv
}

board grid "" random --size 9 --cols 12 --seed 5
board rooks "--piece rook --walls" half --size 7
board walls "--walls=#" random --size 8 --wall-share 0.5
board list "" holes --size 30 --format list
for problem in 1799 2570 1574 1760 9525; do
    board "$problem" "--from boj-$problem" random --size 6 --density 0.8 --format "boj-$problem"
done

"$old" judge --cases 12 --save cases-1799 --layout kattis -- echo 1 || true
# That release wrote several boards into one input of 9525.
"$old" gen suite --out all --problem boj-9525 --max-size 5
several=$(grep -c '^[0-9]' all/*.in | grep -v ':1$' | head -n 1)
mkdir -p cases-9525
mv "${several%.in:*}".* cases-9525
rm -r all
