#!/bin/sh
# Installs the missing system packages, and says which.
#
#   scripts/setup.sh [GROUP...]
#
# The packages to build and run the program are always included. Groups add to
# them: test (browsers and a display), lint (Python, Node), bench, dist.
#
# On macOS, and on systems without apt, a full build that can't be had gives way to
# the portable one, which needs only Go. CGO_ENABLED=1 makes that an error.
set -eu

scripts=$(dirname "$0")

has() { command -v "$1" >/dev/null 2>&1; }

fail() {
	echo "setup: $*" >&2
	exit 1
}

debian_packages() {
	echo ca-certificates g++ pkg-config libopencv-dev libdeflate-dev libjpeg-dev libwebp-dev
	echo libx11-dev libxtst-dev tesseract-ocr tesseract-ocr-eng
	for group in "$@"; do
		case $group in
		test)
			echo xvfb xclip dbus-daemon fonts-dejavu-core fonts-liberation
			# Ubuntu has the browsers only as snaps; there the browser tests use those
			# that are already installed, or skip.
			if grep -q '^ID=debian' /etc/os-release; then echo chromium firefox-esr; fi
			;;
		lint)
			echo python3-venv shellcheck
			has npm || echo nodejs npm # a Node from elsewhere has its own npm, and conflicts with these
			;;
		dist) echo dpkg-dev zip ;;
		bench) echo python3-opencv python3-pulp python3-venv coinor-cbc time ;;
		*) fail "unknown group $group" ;;
		esac
	done
}

setup_debian() {
	wanted=$(debian_packages "$@")
	missing=
	for package in $wanted; do
		dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing="$missing $package"
	done
	[ -n "$missing" ] || return 0

	as_root=
	if [ "$(id -u)" != 0 ]; then
		has sudo || fail "as root, run: apt-get install$missing; or set CGO_ENABLED=0 for the portable build, which needs only Go"
		as_root=sudo
	fi
	echo "setup: installing${as_root:+ with sudo}:$missing" >&2
	# One broken extra source should not stop an install that doesn't need it.
	$as_root apt-get update -qq || echo "setup: apt-get update failed; trying the lists at hand" >&2
	# shellcheck disable=SC2086 # one word a package
	$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# fall_back CURE says that the build will be the portable one, and how to get the full one.
fall_back() {
	[ -z "${CGO_ENABLED:-}" ] || fail "for the full build, $*"
	echo "setup: using the portable build, which does all but capture the screen and play on it." >&2
	echo "setup: for the full build, $*" >&2
}

has_libraries() { [ "$(unset CGO_ENABLED && "$scripts/go.sh" env CGO_ENABLED)" = 1 ]; }

install_formulae() {
	missing=
	for formula in pkgconf opencv@4 libdeflate jpeg-turbo webp tesseract; do
		brew list --versions "$formula" >/dev/null 2>&1 || missing="$missing $formula"
	done
	[ -n "$missing" ] || return 0
	echo "setup: installing with Homebrew:$missing" >&2
	# shellcheck disable=SC2086 # one word a formula
	brew install $missing || echo "setup: Homebrew could not install them all" >&2
}

setup_macos() {
	marker=$scripts/../bin/.portable # go.sh looks for it
	rm -f "$marker"
	if has brew; then install_formulae; fi
	if ! has_libraries; then
		fall_back "install Homebrew (https://brew.sh) and run: brew install pkgconf opencv@4 libdeflate jpeg-turbo webp tesseract"
	elif ! (cd "$scripts/.." && scripts/go.sh build -o /dev/null ./cmd/agentsolve); then
		# Homebrew and Apple's compiler move on by themselves.
		fall_back "mend the errors above"
		mkdir -p "$(dirname "$marker")"
		: >"$marker"
	fi
}

has go || fail "Go is not on the PATH; get it from https://go.dev/dl"

if [ "${CGO_ENABLED:-1}" = 0 ]; then
	exit 0 # The portable build needs only Go.
elif [ "$(uname -s)" = Darwin ]; then
	setup_macos
elif has apt-get; then
	setup_debian "$@"
elif ! has_libraries; then
	fall_back "install a C++ compiler, pkg-config, Tesseract, and the development files of OpenCV 4, libdeflate, libjpeg, libwebp, libX11 and libXtst"
fi
