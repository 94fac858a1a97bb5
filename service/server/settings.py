"""How the service is run: read from the environment and flags, and checked before it starts."""

import re
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from service.server.cpus import available_cpus

LOG_LEVELS: Final = ("debug", "info", "warning", "error")


class BadSetting(ValueError):
    pass


class Settings(NamedTuple):
    host: str
    port: int
    workers: int
    cors_origins: tuple[str, ...]
    log_level: str


class Option(NamedTuple):
    variable: str
    default: str
    read: Callable[[str], Any]
    help: str


def _host(text: str) -> str:
    host = text.strip("[]")
    if not re.fullmatch(r"[\w.-]+|[0-9a-fA-F.]*:[0-9a-fA-F.]*:[0-9a-fA-F:.]*", host, re.ASCII):
        raise ValueError("a host name or an IP address, without a port")
    return host


def _whole(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,6}", text) and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def _origins(text: str) -> tuple[str, ...]:
    origins = tuple(origin.rstrip("/") for origin in text.lower().replace(",", " ").split())
    if origins == ("none",):
        return ()
    if not all(re.fullmatch(r"\*|[a-z][a-z+-]*://[a-z0-9.:\[\]-]+", each) for each in origins):
        raise ValueError("*, none, or origins such as https://app.example, divided by commas")
    # A browser leaves out the scheme's own port.
    return tuple(re.sub(r"^(http://.*):80$|^(https://.*):443$", r"\1\2", each) for each in origins)


def _log_level(text: str) -> str:
    if text.lower() not in LOG_LEVELS:
        raise ValueError(f"one of {', '.join(LOG_LEVELS)}")
    return text.lower()


_CPUS: Final = str(min(available_cpus(), 256))

OPTIONS: Final = {
    "host": Option("PONTOON_HOST", "127.0.0.1", _host, "the address to listen on"),
    "port": Option("PORT", "8000", _whole(0, 65535), "the port to listen on; 0 picks a free one"),
    "workers": Option("PONTOON_WORKERS", _CPUS, _whole(1, 256), "processes; one for each CPU"),
    "cors_origins": Option("PONTOON_CORS_ORIGINS", "*", _origins, "origins that may call the API"),
    "log_level": Option("PONTOON_LOG_LEVEL", "info", _log_level, "how much to log"),
}


def flag(name: str) -> str:
    return "--" + name.replace("_", "-")


def read_setting(name: str, environ: Mapping[str, str], flagged: str | None = None) -> Any:
    """A flag outranks the environment, where an empty variable counts as unset."""
    option = OPTIONS[name]
    if flagged is None:
        source = option.variable
        text = environ.get(option.variable, "").strip() or option.default
    else:
        source = flag(name)
        text = flagged
    try:
        return option.read(text.strip())
    except ValueError as wanted:
        raise BadSetting(f"{source} is {text!r}, but must be {wanted}") from None


def read_settings(environ: Mapping[str, str], flags: Mapping[str, str | None]) -> Settings:
    return Settings(**{name: read_setting(name, environ, flags.get(name)) for name in OPTIONS})
