"""`service.wsgi:app`, for any WSGI server. It is the only Python interface on offer."""

import os

from service.server.assembly import assemble
from service.server.settings import read_setting

app = assemble(read_setting("cors_origins", os.environ), read_setting("log_level", os.environ))
