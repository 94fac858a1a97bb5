"""`service.wsgi:app`, for any WSGI server. It is the only Python interface on offer."""

import os

from service.server.assembly import Service
from service.server.settings import read_setting

app = Service(read_setting("cors_origins", os.environ), read_setting("log_level", os.environ)).flask
