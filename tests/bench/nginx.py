"""Two replicas behind nginx, as the manual sets them up."""

import re
import socket
import subprocess
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.support import ROOT
from tests.support.servers import eventually, referee


@contextmanager
def behind_nginx(prefix="", limited=False):
    """The configuration of docs/running.md, with our own ports and files.

    It has its limit on requests only if it is `limited`.
    """
    documented = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/running.md").read_text(), re.S)[1]
    if prefix:  # as the docs say to
        documented = re.sub(
            r"location (\S+) (\{ proxy_pass [^;]+)", r"location \1 \2\1", documented
        )
        documented = documented.replace("location /", f"location {prefix}/")
        header = f"proxy_set_header X-Forwarded-Prefix {prefix};"
        documented = documented.replace("proxy_http_version", f"{header} proxy_http_version")
    with referee() as one, referee() as other, tempfile.TemporaryDirectory() as folder:
        Path(folder).chmod(0o755)  # for nginx's workers
        with socket.create_server(("127.0.0.1", 0)) as spare:
            port = spare.getsockname()[1]
        for old, new in {
            ":8001": f":{one.port}",
            ":8002": f":{other.port}",
            "listen 443": f"listen 127.0.0.1:{port}",
            "/etc/ssl/pontoon": folder,
            "/var/log/nginx": folder,
            "50r/s": "50r/s" if limited else "1000000r/s",
        }.items():
            documented = documented.replace(old, new)
        temporary = "".join(
            f"{each}_temp_path {each};"
            for each in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        Path(folder, "nginx.conf").write_text(
            f"daemon off; pid pid; events {{}} http {{ {temporary} {documented} }}"
        )
        certificate = "req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
        certificate += " -keyout key.pem -out fullchain.pem"
        subprocess.run(
            ["openssl", *certificate.split()], cwd=folder, check=True, capture_output=True
        )
        with subprocess.Popen(["nginx", "-p", folder, "-c", "nginx.conf", "-e", "errors"]) as nginx:
            try:
                eventually(Path(folder, "pid").exists)
                yield f"https://127.0.0.1:{port}{prefix}", one, other, Path(folder)
            finally:
                nginx.terminate()
