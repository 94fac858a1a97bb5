import re
from graphlib import TopologicalSorter

from tests.support import ROOT


def imported_by(script):
    paths = re.findall(r'\b(?:from |import |import\()"(\.[^"]+)"', script.read_text("utf-8"))
    return {(script.parent / path).resolve() for path in paths}


def test_the_pages_imports_run_one_way():
    page = (ROOT / "service/page").resolve()
    imports = {script: imported_by(script) for script in page.rglob("*.js")}
    assert page / "texts.js" in imports[page / "main.js"]
    TopologicalSorter(imports).prepare()  # its CycleError names the circle
