#!/usr/bin/env bash
# Installs the npm package's tarball in an empty project, and tests it there: test_js.sh FOLDER
# The folder is dist/js, which gets the long runs, or the build/js of `js.sh --quick`.
source "$(dirname "$0")/common.sh"

need_node_modules || fail "this needs Node.js 20.19 or later"
need_debian lua5.4 lua-cjson
have chromium || need_debian chromium
need_python test
need_module lua54 "${SHIPPED_BUILD[@]}"

export QIPAI_PROJECT=$PWD QIPAI_OFFLINE=$PWD/$1/offline QIPAI_FULL=false
if [[ $1 == dist/js ]]; then QIPAI_FULL=true; fi
QIPAI_INSTALLED=$(mktemp -d)
export QIPAI_INSTALLED
trap 'rm -rf "$QIPAI_INSTALLED"' EXIT

(
  cd "$QIPAI_INSTALLED"
  echo '{ "type": "module" }' > package.json
  npm install --silent --offline --cache npm-cache "$QIPAI_PROJECT/$1"/qipai-*.tgz
  cp "$QIPAI_PROJECT"/tests/javascript/*.js .
  LUA_PATH="$QIPAI_DIST/lualib/?.lua;;" LUA_CPATH="$QIPAI_DIST/luaclib/?.so;;" \
    node --expose-gc --test --test-reporter=spec ./*.test.js
)
"$CACHE/test/bin/pytest" tests/javascript
