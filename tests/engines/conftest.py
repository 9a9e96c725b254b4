"""Firefox and WebKit, which Playwright drives only in builds of its own.

`make test ARGS=engines` sets up what this needs.
"""

import os
import shutil
from pathlib import Path

import pytest
from nodes import node  # noqa: F401
from selenium import webdriver
from web_server import web_server  # noqa: F401


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    options.set_preference("intl.accept_languages", "en")
    # The page is at an IP address, and Firefox then asks no other host for anything.
    options.set_preference("network.dns.disabled", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(os.environ["QIPAI_GECKODRIVER"]))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(shutil.which("WebKitWebDriver")))


@pytest.fixture(params=[firefox, webkit])
def driver(request):
    with request.param() as started:
        started.set_window_size(500, 860)
        yield started
