#!/bin/sh
# Adds this copy of Cardtable to the menu, and opens its files with it. --remove undoes that.
# Run as root, it does so for every user.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
share=$HOME/.local/share
[ "$(id -u)" != 0 ] || share=/usr/local/share
share=${XDG_DATA_HOME:-$share}
entry=$share/applications/cardtable.desktop
icon=$share/icons/hicolor/256x256/apps/cardtable.png
types=$share/mime/packages/cardtable.xml

mkdir -p "${entry%/*}" "${icon%/*}" "${types%/*}"
case ${1:-} in
--remove)
  rm -f "$entry" "$icon" "$types"
  ;;
"")
  cp "$here/cardtable.png" "$icon"
  cp "$here/cardtable.xml" "$types"
  # A desktop entry escapes twice: once for the command, and once for the file.
  # shellcheck disable=SC2016
  program=$(printf %s "$here/cardtable" | sed 's/["`$\\]/\\&/g; s/\\/\\\\/g; s/%/%%/g')
  {
    grep -v '^Exec=' "$here/cardtable.desktop"
    printf 'Exec="%s" %%f\n' "$program"
  } >"$entry"
  ;;
*)
  echo "Usage: $0 [--remove]" >&2
  exit 2
  ;;
esac
if command -v update-mime-database >/dev/null; then update-mime-database "$share/mime"; fi
if command -v update-desktop-database >/dev/null; then update-desktop-database "${entry%/*}"; fi
