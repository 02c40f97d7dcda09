# shellcheck shell=bash
# The banking messages are not ours, so the repository holds only their checksums. Source this after tools.sh.

# Puts them in static/banking, which git ignores. Without them the site still works, so this never fails.
place_banking() {
  local joined=static/banking/folds.json shared=../shared/data/banking sum
  sum=$(sed -n 's| *banking/folds.json$||p' www/fetched.sha256)
  [ -f "$joined" ] && [ "$(checksum <"$joined")" = "$sum" ] && return
  if banking_folds "$shared/origin" >"$joined" && [ "$(checksum <"$joined")" = "$sum" ]; then
    [ ! -f "$shared/LICENSE.txt" ] || install -m 644 "$shared/LICENSE.txt" static/banking
  else
    rm -f "$joined"
    say "The banking messages could not be fetched. The pages will ask their origin, or else show our own sample."
  fi
}

# banking_folds FOLDER prints the twenty files as one list, from the folder if it has them, or else from their origin.
banking_folds() {
  local origin fold before='['
  origin=$(sed -n 's|^# \(.*/nlupp/data\)/{set}/{file}$|\1/banking|p' www/fetched.sha256)
  for fold in fold{0..19}.json; do
    printf %s "$before"
    cat "$1/$fold" 2>/dev/null || curl --proto '=https' -fsL --max-time 20 "$origin/$fold" || return
    before=,
  done
  printf ']'
}
