#!/bin/sh
# Fails if a Go program written against a release would no longer compile.
#
#   scripts/apidiff.sh APIDIFF COMMIT
set -eu
apidiff=$1 release=$2

if [ "$(git rev-parse --is-shallow-repository 2>/dev/null)" != false ] && ! git cat-file -e "$release" 2>/dev/null; then
	echo "apidiff: skipped, since this copy has no history; use a full clone to compare with $release" >&2
	exit 0
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
mkdir "$work/release"
git archive "$release" | tar -x -C "$work/release"

# Both builds export the same names, and this one needs no C compiler.
export CGO_ENABLED=0
(cd "$work/release" && "$apidiff" -m -w "$work/old" agentsolve 2>"$work/log") || { cat "$work/log" >&2; exit 1; }
"$apidiff" -m -incompatible "$work/old" agentsolve >"$work/breaks" 2>"$work/log" || { cat "$work/log" >&2; exit 1; }
if [ -s "$work/breaks" ]; then
	echo "apidiff: these changes break programs written against $release:" >&2
	cat "$work/breaks" >&2
	exit 1
fi
echo "apidiff: compatible with $release"
