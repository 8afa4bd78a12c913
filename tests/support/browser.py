"""The machine's own Chromium, for Playwright. No browser is downloaded."""

import os
import shutil

_NAMES = (
    # The same engine with no browser window around it, which takes a quarter less time.
    "chromium-headless-shell",
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
_FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    # This replaces Playwright's own list, so it repeats those that a page would notice. The last four
    # draw the window's toolbar as web pages, which is a quarter of a test's CPU.
    "--disable-features=HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,MediaRouter,"
    "OptimizationHints,NetworkTimeServiceQuerying,ThirdPartyStoragePartitioning,Translate,LensOverlay,"
    "AvoidUnnecessaryBeforeUnloadCheckSync,DestroyProfileOnBrowserClose,AimEnabled,"
    "WebUIReloadButton,InitialWebUI,WebUIOmniboxPopup,WebUIOmniboxAimPopup",
]


async def launch(playwright, *flags):
    program = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, _NAMES)), None)
    assert program, "The tests need Chromium: `make programs` installs it, or CHROMIUM names its program."
    return await playwright.chromium.launch(executable_path=program, args=[*_FLAGS, *flags])
