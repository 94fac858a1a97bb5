"""Prints openapi.yaml. `make generate` keeps the committed copy fresh."""

import sys

from service.web.spec.document import spec_yaml

sys.stdout.buffer.write(spec_yaml().encode())
