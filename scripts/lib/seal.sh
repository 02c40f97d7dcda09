#!/usr/bin/env bash
# seal.sh FOLDER names the release in it by its contents, writes that name into the page, and writes the
# service worker that keeps the release for offline use.
set -euo pipefail
root=$(cd "$(dirname "$0")/../.." && pwd)
# shellcheck source=scripts/lib/tools.sh
source "$root/scripts/lib/tools.sh"
cd "$1"

files=$(find . -type f | cut -c 3- | LC_ALL=C sort)
release=$(xargs cat "$root/www/service-worker.js" <<<"$files" | checksum | cut -c 1-16)

listed=
for file in $files; do
  case $file in
    index.html) continue ;;
    multi-label-lab-* | words-*) address=$file ;;
    *) address="$file?v=$release" ;;
  esac
  listed+="\"$address\": \"$(checksum <"$file")\", "
done

page=$(sed -e "s/?v=unreleased/?v=$release/g" -e "s/content=\"unreleased\"/content=\"$release\"/" index.html)
printf '%s\n' "$page" >index.html
sed "s|{ id: \"unreleased\", files: {} }|{ id: \"$release\", files: { $listed} }|" \
  "$root/www/service-worker.js" >service-worker.js
