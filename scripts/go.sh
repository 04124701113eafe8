#!/bin/sh
# Runs the go command, or with "exec" any other command, set up for this machine's OpenCV.
# Where the full build's libraries are missing it picks the portable build, unless
# CGO_ENABLED says which to make.
#
# On Linux it uses a lean link. gocv's own names every OpenCV module, which loads some
# 260 libraries at each start, and every sandbox child starts the program again. The lean
# link keeps core and imgproc and lets the linker drop gocv's wrappers for the rest.
# A call into any other module fails only when it is reached, so the tests run
# on this link too. The flags are GNU ld's: other systems get gocv's own link.
set -eu

system=$(uname -s)
libraries="opencv4 libdeflate libjpeg libwebp"
if [ "$system" != Darwin ]; then
	libraries="$libraries x11 xtst"
elif homebrew=$(brew --prefix 2>/dev/null); then
	# Homebrew's "opencv" is version 5, which gocv can't use, and it keeps version 4 out of the way.
	export PKG_CONFIG_PATH="$homebrew/opt/opencv@4/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}"
fi

# setup.sh leaves this file where the libraries are there, but the full build fails.
# shellcheck disable=SC2086 # one word a library
if [ -e "$(dirname "$0")/../bin/.portable" ] || ! pkg-config --exists $libraries 2>/dev/null; then
	export CGO_ENABLED="${CGO_ENABLED:-0}"
fi

if [ "$system" = Linux ] && [ "${CGO_ENABLED:-1}" != 0 ] && pkg-config --exists opencv4 2>/dev/null; then
	CGO_CPPFLAGS="$(pkg-config --cflags opencv4)"
	CGO_CXXFLAGS="-std=c++11 -O2 -w -ffunction-sections -fdata-sections"
	CGO_LDFLAGS="$(pkg-config --libs-only-L opencv4) -Wl,--as-needed -Wl,--gc-sections -Wl,--unresolved-symbols=ignore-all -lopencv_imgproc -lopencv_core"
	GOFLAGS="$(go env GOFLAGS) -tags=customenv${TAGS:+,$TAGS}"
	export CGO_CPPFLAGS CGO_CXXFLAGS CGO_LDFLAGS GOFLAGS
elif [ -n "${TAGS:-}" ]; then
	GOFLAGS="$(go env GOFLAGS) -tags=$TAGS"
	export GOFLAGS
fi

if [ "${1:-}" = exec ]; then
	shift
	exec "$@"
fi
exec go "$@"
