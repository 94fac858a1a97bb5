ARG BASE=python:3.13-slim

# hadolint ignore=DL3006
FROM ${BASE} AS build
WORKDIR /source
COPY pyproject.toml requirements.lock README.md openapi.yaml ./
COPY service service
COPY schemas schemas
RUN python3 -m venv /opt/pontoon \
    && /opt/pontoon/bin/pip install --no-cache-dir --constraint requirements.lock .

# hadolint ignore=DL3006
FROM ${BASE}
COPY --from=build /opt/pontoon /opt/pontoon
# The workers share their metrics through TMPDIR, and /dev/shm stays writable under --read-only.
ENV PATH=/opt/pontoon/bin:$PATH PONTOON_HOST=0.0.0.0 PORT=8000 TMPDIR=/dev/shm
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=30s --timeout=5s --start-period=10s \
    CMD ["python3", "-m", "service.server.health_check"]
CMD ["pontoon", "serve"]
