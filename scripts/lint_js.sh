#!/bin/sh
# Runs ESLint on the JavaScript, and checks the JSDoc types of all but its tests.
#
#   scripts/lint_js.sh NODE_MODULES
#
# "make lint-js" installs the tools and runs this. A folder's scripts are type
# checked together, with its .d.ts files, as code for a browser's window. A folder
# that needs other settings, as a service worker does, gives them in one or more
# files named tsconfig*.json.
set -eu

export NODE_PATH="$1"
cd "$(dirname "$0")/.."

# The scripts of the first release are not checked.
unchecked='^\./evals/internal/report/page/(charts|detail|dom|scores|trials)\.js$'
unchecked="$unchecked"'|^\./internal/practice/page/(board|crossclimb|dom|main|patches|pinpoint|queens|sudoku|tango|wend|zip)\.js$'

scripts=$(find . \( -name '.?*' -o -name node_modules -o -name testdata \) -prune -o -type f \
	\( -name '*.js' -o -name '*.mjs' -o -name '*.cjs' \) -print | grep -Ev "$unchecked" | sort)
sources=$(echo "$scripts" | grep -Ev '[._]test\.[cm]?js$|^\./eslint\.config\.cjs$' || true)

echo "$scripts" | xargs "$NODE_PATH/.bin/eslint" --max-warnings 0

check_types() { "$NODE_PATH/.bin/tsc" --allowJs --checkJs --strict --noEmit "$@"; }

for folder in $(echo "$sources" | sed 's|/[^/]*$||' | sort -u); do
	projects=$(find "$folder" -maxdepth 1 -name 'tsconfig*.json')
	for project in $projects; do
		check_types --project "$project"
	done
	if [ -z "$projects" ]; then
		# shellcheck disable=SC2046 # one word a file
		check_types --target es2023 --module es2022 --moduleResolution bundler --lib es2023,dom,dom.iterable --skipDefaultLibCheck \
			$(echo "$sources" | grep "^$folder/[^/]*$") $(find "$folder" -maxdepth 1 -name '*.d.ts')
	fi
done
