#!/usr/bin/env bash
# Runs the example skynet server. Arguments are its settings, such as port=9000.
source "$(dirname "$0")/common.sh"

need_rust
need_skynet
mkdir -p build/saves
exec "$SKYNET_PYTHON" scripts/node.py examples/skynet/main.lua saves=build/saves "$@"
