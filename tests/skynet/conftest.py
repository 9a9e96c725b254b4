from nodes import node, port  # noqa: F401
from web_server import web_server  # noqa: F401
