#!/usr/bin/env bash
# Runs the example skynet server. Arguments are its settings, such as web_port=9000.
source "$(dirname "$0")/common.sh"

need_rust
need_skynet
need_dkjson
mkdir -p build
# The usual limit of 1,024 open files would hold max_connections down.
ulimit -Sn hard 2>/dev/null || true
# The saves are then private without a shell for each.
umask 077
exec "$SKYNET_PYTHON" scripts/node.py examples/skynet/main.lua saves=build/saves "$@"
