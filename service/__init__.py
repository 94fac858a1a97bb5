from importlib.metadata import version

VERSION = version("pontoon-referee")
