#!/bin/sh
# Fills dist/ with the files of a release, and lists their checksums in dist/SHA256SUMS.
#
#   scripts/dist.sh VERSION [TARGET...]
#
# A target is SYSTEM/ARCH for an archive of the portable build, or "deb" for a Debian
# package of the full build. By default it makes all that this machine can.
set -eu
cd "$(dirname "$0")/.."

version=$1
shift
if [ $# = 0 ]; then
	set -- windows/amd64 windows/arm64 darwin/amd64 darwin/arm64 linux/amd64 linux/arm64
	if [ "${CGO_ENABLED:-1}" != 0 ] && command -v dpkg-shlibdeps >/dev/null; then set -- "$@" deb; fi
fi

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
umask 022

# notices prints the licences of Go and of each module that is linked in.
notices() {
	{
		go env GOROOT | sed 's/^/Go /'
		go list -deps -f '{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}' ./cmd/agentsolve | sort -u
	} | while read -r module folder; do
		for file in "$folder"/LICEN[CS]E* "$folder"/COPYING* "$folder"/NOTICE*; do
			if [ -f "$file" ]; then printf '\n======== %s\n\n' "$module" && cat "$file"; fi
		done
	done
	printf '\n======== The word list\n\n' && cat puzzle/words/NOTICE
}

archive() (
	export CGO_ENABLED=0 GOOS="${1%/*}" GOARCH="${1#*/}"
	name=agentsolve_${version}_$(echo "$GOOS" | sed s/darwin/macos/)_$GOARCH
	folder=$work/$name
	mkdir -p "$folder/examples"
	go build -trimpath -ldflags "-s -w -X main.version=$version" -o "$folder/" ./cmd/agentsolve
	cp -R README.md LICENSE docs "$folder"
	cp examples/*.png "$folder/examples"
	notices >"$folder/NOTICES.txt"
	if [ "$GOOS" = windows ]; then
		file=$PWD/dist/$name.zip
		rm -f "$file" # zip would add to it
		(cd "$work" && zip -q -r -X "$file" "$name")
	else
		file=dist/$name.tar.gz
		COPYFILE_DISABLE=1 tar -c -z -f "$file" --owner=0 --group=0 --numeric-owner -C "$work" "$name"
	fi
	rm -r "$folder"
)

mkdir -p dist
for target; do
	echo "dist: $target" >&2
	case $target in
	deb) scripts/deb.sh "$version" ;;
	*/*) archive "$target" ;;
	*) echo "dist: $target is neither deb nor SYSTEM/ARCH, such as windows/amd64" >&2 && exit 2 ;;
	esac
done

cd dist
if command -v sha256sum >/dev/null; then sum=sha256sum; else sum="shasum -a 256"; fi
$sum "agentsolve_${version}_"* >SHA256SUMS
cat SHA256SUMS
