# From the repository's root: docker build -f deploy/Dockerfile -t sayso .
FROM python:3.11-slim AS build
WORKDIR /source
COPY pyproject.toml README.md LICENSE requirements/run.txt ./
COPY app app
COPY alembic alembic
RUN python -m venv /opt/sayso && /opt/sayso/bin/pip install --no-cache-dir --constraint run.txt .

FROM python:3.11-slim
RUN useradd --uid 10001 --no-create-home sayso && install -d -o sayso -m 700 /data
COPY --from=build /opt/sayso /opt/sayso
ENV PATH=/opt/sayso/bin:$PATH SAYSO_HOST=0.0.0.0 SAYSO_DATA_DIR=/data
USER 10001
VOLUME /data
EXPOSE 8420
HEALTHCHECK --start-period=30s \
    CMD ["python", "-c", "import urllib.request; urllib.request.urlopen('http://127.0.0.1:8420/readyz', timeout=5)"]
ENTRYPOINT ["sayso"]
CMD ["serve"]
