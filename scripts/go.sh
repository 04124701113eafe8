#!/bin/sh
# Runs the go command, or with "exec" any other command, with the lean OpenCV link.
#
# gocv's own link names every OpenCV module, which loads some 260 libraries at
# each start, and every sandbox child starts the program again. The lean link
# keeps core and imgproc and lets the linker drop gocv's wrappers for the rest.
# A call into any other module fails only when it is reached, so the tests run
# on this link too. The flags are GNU ld's: other systems get gocv's own link.
set -eu

if [ "$(uname -s)" = Linux ] && [ "${CGO_ENABLED:-1}" != 0 ] && pkg-config --exists opencv4 2>/dev/null; then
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
