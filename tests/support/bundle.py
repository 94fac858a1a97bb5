"""`make page`: joins the page's scripts into one file and its styles into another.

Both are committed, so that running the service needs no Node.js. Each begins with a digest of the
sources, by which a test can tell that it is out of date without building it.
"""

import subprocess
from hashlib import sha256

from tests.support import ROOT

PAGE = ROOT / "service/page"
BUILT = PAGE / "built"
ENTRIES = ["main.js", "main.css"]
OLDEST_BROWSERS = "chrome98,firefox121,safari15.4"


def sources():
    """Every script and style of the page as it is written."""
    paths = [path for path in PAGE.rglob("*") if path.suffix in (".js", ".css")]
    return sorted(path for path in paths if path.parent != BUILT)


def banner():
    written = "".join(path.read_text(encoding="utf-8") for path in sources())
    digest = sha256(written.encode()).hexdigest()[:16]
    return f"/* Built by `make page` from the sources {digest}. Do not edit. */"


if __name__ == "__main__":
    options = [
        "--bundle",
        "--minify",
        "--format=esm",
        "--charset=utf8",
        "--log-level=warning",
        f"--target={OLDEST_BROWSERS}",
        f"--banner:js={banner()}",
        f"--banner:css={banner()}",
        f"--outdir={BUILT}",
    ]
    esbuild = ROOT / "tests/clients/node_modules/.bin/esbuild"
    subprocess.run([esbuild, *ENTRIES, *options], cwd=PAGE, check=True)
