import re
from graphlib import TopologicalSorter

from tests.support.bundle import PAGE, sources


def imported_by(script):
    paths = re.findall(r'\b(?:from |import |import\()"(\.[^"]+)"', script.read_text("utf-8"))
    return {(script.parent / path).resolve() for path in paths}


def test_the_pages_imports_run_one_way():
    page = PAGE.resolve()
    imports = {script.resolve(): imported_by(script) for script in sources()}
    assert page / "texts.js" in imports[page / "main.js"]
    TopologicalSorter(imports).prepare()  # its CycleError names the circle
