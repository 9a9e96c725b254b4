"""Runs one skynet node: node.py SERVICE.lua [KEY=VALUE ...]

The node is the one built in $SKYNET, or else the one in the pyskynet package. It finds the module
in $QIPAI_DIST, as `make dist` lays it out. Each KEY=VALUE goes into its config.
"""

import importlib.util
import json
import os
import signal
import sys
import tempfile
import time
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
# Where LuaRocks and Debian put dkjson, which is plain Lua and so serves Lua 5.5 too.
SYSTEM_LUA = "/usr/local/share/lua/5.4/?.lua;/usr/share/lua/5.4/?.lua"


def configure(skynet: Path, service: Path, settings: list[str]) -> dict[str, str]:
    dist = os.environ["QIPAI_DIST"]
    folders = [service.parent, PROJECT / "examples/skynet", PROJECT / "tests/skynet/services"]
    ours = ";".join(f"{folder}/?.lua" for folder in folders)
    libraries = f"{dist}/lualib/?.lua;{skynet}/lualib/?.lua;{skynet}/lualib/?/init.lua"
    config = {
        "thread": "4",
        "harbor": "0",
        "bootstrap": "snlua bootstrap",
        "logservice": "logger",
        "start": "boot",
        "first_service": service.stem,
        "cpath": f"{skynet}/cservice/?.so",
        "lualoader": f"{skynet}/lualib/loader.lua",
        "luaservice": f"{ours};{PROJECT}/scripts/?.lua;{skynet}/service/?.lua",
        "lua_path": f"{ours};{libraries};{SYSTEM_LUA}",
        "lua_cpath": f"{dist}/luaclib/?.so;{skynet}/luaclib/?.so",
    }
    return config | dict(setting.split("=", 1) for setting in settings)


def run_upstream(skynet: Path, config: dict[str, str]) -> None:
    # The file has no name, so nothing is left behind however the node ends.
    with tempfile.TemporaryFile("w+") as file:
        for key, value in config.items():
            file.write(f"{key} = {json.dumps(value, ensure_ascii=False)}\n")
        file.seek(0)
        os.set_inheritable(file.fileno(), True)
        os.execv(skynet / "skynet", ["skynet", f"/dev/fd/{file.fileno()}"])


def run_pyskynet(config: dict[str, str]) -> None:
    """Boots skynet's own loader and bootstrap, not pyskynet's, so that Python takes no part."""
    import pyskynet

    def threads() -> int:
        return len(os.listdir("/proc/self/task"))

    for key, value in (config | {"cservice": config["cpath"]}).items():
        pyskynet.setenv(key, value)
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    before = threads()
    pyskynet.skynet_py_main.start(thread=int(config["thread"]), profile=0)
    while threads() > before:
        time.sleep(0.1)
    os._exit(0)


def main() -> None:
    if len(sys.argv) < 2 or not all("=" in setting for setting in sys.argv[2:]):
        sys.exit(__doc__)
    service, settings = Path(sys.argv[1]).resolve(), sys.argv[2:]
    if os.environ.get("SKYNET"):
        skynet = Path(os.environ["SKYNET"]).resolve()
        run_upstream(skynet, configure(skynet, service, settings))
    else:
        package = importlib.util.find_spec("pyskynet")
        if not (package and package.origin):
            sys.exit("this Python has no pyskynet: install it, or set SKYNET")
        skynet = Path(package.origin).parent.parent / "skynet"
        run_pyskynet(configure(skynet, service, settings))


if __name__ == "__main__":
    main()
