#!/bin/sh
# Packs what "make install" installs as dist/agentsolve_VERSION_ARCH.deb.
#
#   scripts/deb.sh VERSION
#
# The package depends on the OpenCV of the release that it was built on.
set -eu

version=$1
arch=$(dpkg --print-architecture)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
root=$work/debian/agentsolve

umask 022
make --no-print-directory install DESTDIR="$root" PREFIX=/usr VERSION="$version" >/dev/null
mkdir -p "$root/DEBIAN" dist

echo "Source: agentsolve" >"$work/debian/control" # dpkg-shlibdeps wants one
libraries=$(cd "$work" && dpkg-shlibdeps --warnings=0 -O "$root/usr/bin/agentsolve")

cat >"$root/DEBIAN/control" <<CONTROL
Package: agentsolve
Version: $version
Architecture: $arch
Maintainer: $(git log -1 --format='%an <%ae>' 2>/dev/null || echo "The agentsolve authors")
Section: games
Priority: optional
Installed-Size: $(du -sk "$root/usr" | cut -f1)
Depends: ${libraries#shlibs:Depends=}, tesseract-ocr, tesseract-ocr-eng, ca-certificates
Recommends: xclip | wl-clipboard
Description: solver of daily logic and word puzzles from screenshots
 Reads Queens, Tango, Sudoku, Zip, Patches, Wend, Pinpoint and Crossclimb from a
 screenshot or the screen, solves them natively or with a language model, and
 evaluates models and prompts on them.
CONTROL

dpkg-deb --root-owner-group --build "$root" "dist/agentsolve_${version}_$arch.deb"
