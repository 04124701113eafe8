#!/bin/sh
# Installs the missing system packages, and says which.
#
#   scripts/setup.sh [GROUP...]
#
# The packages to build and run the program are always included. Groups add to
# them: test (a browser and a display), lint (Python, Node), bench, dist.
set -eu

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
			echo xvfb xclip fonts-dejavu-core fonts-liberation
			# Ubuntu has Chromium only as a snap; there the browser tests use one
			# that is already installed, or skip.
			if grep -q '^ID=debian' /etc/os-release; then echo chromium; fi
			;;
		lint)
			echo python3-venv shellcheck
			has npm || echo nodejs npm # a Node from elsewhere has its own npm, and conflicts with these
			;;
		bench) echo python3-opencv python3-pulp coinor-cbc time ;;
		dist) echo dpkg-dev ;;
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
		has sudo || fail "as root, run: apt-get install$missing"
		as_root=sudo
	fi
	echo "setup: installing${as_root:+ with sudo}:$missing" >&2
	# One broken extra source should not stop an install that doesn't need it.
	$as_root apt-get update -qq || echo "setup: apt-get update failed; trying the lists at hand" >&2
	# shellcheck disable=SC2086 # one word a package
	$as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

setup_macos() {
	has brew || fail "install Homebrew (https://brew.sh), or OpenCV 4, pkg-config and Tesseract by other means"
	missing=
	for formula in pkgconf opencv libdeflate jpeg-turbo webp tesseract; do
		brew list --versions "$formula" >/dev/null 2>&1 || missing="$missing $formula"
	done
	[ -n "$missing" ] || return 0
	echo "setup: installing with Homebrew:$missing" >&2
	# shellcheck disable=SC2086 # one word a formula
	brew install $missing
}

has go || fail "Go is not on the PATH; get it from https://go.dev/dl"

if [ "${CGO_ENABLED:-1}" = 0 ]; then
	exit 0 # a build without pictures or the screen needs only Go
elif [ "$(uname -s)" = Darwin ]; then
	setup_macos
elif has apt-get; then
	setup_debian "$@"
elif ! pkg-config --exists opencv4 libdeflate libjpeg libwebp x11 xtst 2>/dev/null; then
	fail "install a C++ compiler, pkg-config, Tesseract, and the development files of OpenCV 4, libdeflate, libjpeg, libwebp, libX11 and libXtst"
fi
