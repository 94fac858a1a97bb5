"""The release that this code is.

gunicorn's master must not import it. Its workers would inherit the number, and keep it after an
upgrade and a reload.
"""

from typing import Final

VERSION: Final = "3.0.0"
