"""The mutants, as mutmut makes them, and two ways to bring one to life."""

import difflib
import gc
import re
import sys
from importlib.machinery import SourceFileLoader
from types import CodeType, FunctionType

from libcst import FunctionDef
from mutmut.mutation.file_mutation import create_mutations


class Mutant:
    def __init__(self, path, module, mutation):
        self.path, self._module, self._mutation = path, module, mutation
        self.line = mutation.source_span.start_line

    def source(self):
        mutated = self._module.deep_replace(
            self._mutation.original_node, self._mutation.mutated_node
        )
        return mutated.code.replace("#@", "@")

    def __str__(self):
        lines = difflib.ndiff(self.path.read_text("utf-8").splitlines(), self.source().splitlines())
        return "\n".join(f"{line[0]} {line[2:].strip()}" for line in lines if line[0] in "+-")

    def replace_functions(self, functions):
        """Swap the code of the functions that are already imported. False where that cannot be."""
        old, new = (
            list(_code_in(compile(source, str(self.path), "exec")))
            for source in (self.path.read_text("utf-8"), self.source())
        )
        swaps = dict(zip(old, new, strict=False))
        if any(code.co_freevars != swap.co_freevars for code, swap in swaps.items()):
            return False
        for each in functions:
            if each.__code__.co_filename == str(self.path):
                each.__code__ = swaps.get(each.__code__, each.__code__)
        return True

    def replace_module(self):
        """Have our code imported anew, with this mutant in it."""
        for name in list(sys.modules):
            if name.partition(".")[0] in ("service", "schemas", "tests"):
                del sys.modules[name]
        get_code = SourceFileLoader.get_code

        def get_mutated_code(loader, name):
            if loader.path == str(self.path):
                return compile(self.source(), loader.path, "exec")
            return get_code(loader, name)

        SourceFileLoader.get_code = get_mutated_code


def imported_functions(paths):
    names = {*map(str, paths)}
    functions = (each for each in gc.get_objects() if type(each) is FunctionType)
    return [each for each in functions if each.__code__.co_filename in names]


def _code_in(code):
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield constant
            yield from _code_in(constant)


def mutants_of(path):
    """Like mutmut, this changes functions, and not the tables and declarations round them."""
    # mutmut passes over decorated functions, such as hooks and properties, so hide the decorators.
    source = re.sub(r"^( *)@", r"\1#@", path.read_text("utf-8"), flags=re.MULTILINE)
    module, mutations, *_ = create_mutations(str(path), source)
    return [
        Mutant(path, module, mutation)
        for mutation in mutations
        if isinstance(mutation.contained_by_top_level_function, FunctionDef)
    ]
