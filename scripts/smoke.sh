#!/usr/bin/env bash
# Tries a built program as a user would, from a folder whose name has spaces and accents.
#
#   scripts/smoke.sh PROGRAM [LAUNCHER...]
#   scripts/smoke.sh agentsolve.exe wine
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
server=
trap '[ -z "$server" ] || { kill "$server" && wait "$server"; } 2>/dev/null || true; cd / && rm -rf "$work"' EXIT

home="$work/Zoë's jeux d'été"
mkdir -p "$home/Mes écrans"
cp "$1" "$root/tools/sandbox/testdata/lp/queens.go" "$home"
cp "$root"/examples/*.png "$home/Mes écrans"
program=("${@:2}" "$home/$(basename "$1")")
cd "$home"

# expect WHAT COUNT TEXT COMMAND... wants COMMAND to succeed, and to print COUNT lines that hold TEXT.
expect() {
	local out
	if ! out=$("${@:4}") || [ "$(grep -c -F -e "$3" <<<"$out")" != "$2" ]; then
		printf 'smoke: %s: wanted %s of %s in:\n%s\n' "$1" "$2" "$3" "$out" >&2
		exit 1
	fi
	echo "smoke: ok: $1"
}

pictures=("Mes écrans"/*.png)
count=${#pictures[@]}
if [[ $1 == *.exe ]]; then pictures=("Mes écrans\\*.PNG"); fi # The program expands it.

expect "screenshots" "$count" '"answer"' "${program[@]}" solve "${pictures[@]}" --json --out "Réponses 1/"
expect "drawn answers" "$count" .png ls "Réponses 1"
expect "a hint" 1 '"technique"' "${program[@]}" hint "Mes écrans/tango.png" --level 3 --json
expect "the sandbox" 1 '"solved_by":"program"' "${program[@]}" exec queens.go "Mes écrans/queens.png" --json
"${program[@]}" eval smoke --out "Résultats 1" >/dev/null
expect "a suite" 1 report.html ls "Résultats 1"
expect "MCP" 1 '"serverInfo"' "${program[@]}" mcp < <(
	echo '{"jsonrpc":"2.0","id":1,"method":"initialize","params":{"protocolVersion":"2025-06-18","capabilities":{},"clientInfo":{"name":"smoke","version":"1"}}}'
	sleep 5
)

"${program[@]}" serve --port 0 --no-open >serve.txt &
server=$!
until address=$(grep -Eo -m 1 'http://127\.0\.0\.1:[0-9]+' serve.txt); do
	kill -0 "$server"
	sleep 0.2
done
get=(curl --silent --show-error --fail --noproxy '*' --max-time 60)
expect "the page" 1 '<title>' "${get[@]}" "$address/"
expect "the API" 1 '"game":"zip"' "${get[@]}" --data-binary @- "$address/api/v1/solve" <"Mes écrans/zip.png"
