#!/usr/bin/env bash
# Builds pbdump's archives, and their checksums, in DIR.
#
#   cmd/pbdump/release.sh VERSION DIR [OS/ARCH...]
#
# One commit and one version of Go give the same bytes. It needs Go, git, GNU
# tar and coreutils, gzip and zip.
set -euo pipefail

if (($# < 2)) || [[ ! $1 =~ ^v[0-9]+\.[0-9]+\.[0-9]+[-+.0-9A-Za-z]*$ ]]; then
	echo "usage: $0 VERSION DIR [OS/ARCH...], with a version such as v1.2.3" >&2
	exit 2
fi
version=$1
mkdir -p "$2"
out=$(realpath "$2")
shift 2
(($#)) || set -- {linux,darwin,windows}/{amd64,arm64}

cd "$(dirname "$0")/../.."
# Nothing of this machine may reach the archives: its settings, clock or users.
export CGO_ENABLED=0 GOENV=off GOFLAGS='' GOWORK=off GOEXPERIMENT='' GOAMD64=v1 GOARM64=v8.0 LC_ALL=C TZ=UTC
unset GZIP TAR_OPTIONS ZIPOPT
committed=$(git log -1 --format=%ct)
ldflags="-s -w -buildid= -X $(go list ./cmd/pbdump/internal/cli).Version=$version"
stage=$(mktemp -d)
trap 'rm -rf "$stage"' EXIT

archives=()
for target; do
	name=pbdump-$version-${target/\//-}
	mkdir "$stage/$name"
	GOOS=${target%/*} GOARCH=${target#*/} go build -trimpath -buildvcs=false -ldflags "$ldflags" -o "$stage/$name/" ./cmd/pbdump
	cp docs/pbdump*.md "$stage/$name"
	chmod -R u=rwX,go=rX "$stage/$name"
	touch -d "@$committed" "$stage/$name"/* "$stage/$name"
	if [[ $target == windows/* ]]; then
		archives+=("$name.zip")
		(cd "$stage" && zip -qX9 "$name.zip" "$name"/*)
	else
		archives+=("$name.tar.gz")
		tar -C "$stage" --format=ustar --sort=name --owner=0 --group=0 --numeric-owner -c "$name" | gzip -9n >"$stage/$name.tar.gz"
	fi
done

cd "$stage"
sha256sum "${archives[@]}" | tee SHA256SUMS
mv "${archives[@]}" SHA256SUMS "$out"
