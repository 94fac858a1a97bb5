"""Whether a request is refused for its doubts, or lets them stand."""

from collections.abc import Mapping
from types import MappingProxyType
from typing import NamedTuple

from service.engine.basics.notes import Note
from service.engine.basics.rulings import Fault, Path


class Strictness(NamedTuple):
    """What `strict` is for the whole request, and for each deal of an evening that has its own."""

    whole: bool
    of_deals: Mapping[Path, bool] = MappingProxyType({})  # by the deal's path

    def objects_to(self, finding: Fault) -> bool:
        """A fault always stops the answer, an assumption never does, and a doubt may."""
        if not isinstance(finding, Note):
            return True
        return finding.is_doubt and self.of_deals.get(finding.path[:2], self.whole)
