FROM python:3.11-slim AS build
# Optional dependencies, such as "cluster,llm".
ARG EXTRAS=cluster
WORKDIR /source
COPY . .
RUN python -m venv /opt/venv \
    && /opt/venv/bin/pip install --no-cache-dir --constraint constraints.txt ".[${EXTRAS}]"

FROM python:3.11-slim
COPY --from=build /opt/venv /opt/venv
ENV PATH=/opt/venv/bin:$PATH PYTHONUNBUFFERED=1
# A volume takes its owner from the folder that it covers, so runs/ must exist.
RUN useradd --create-home --uid 10001 worldreplay \
    && install -d -o worldreplay -g worldreplay /home/worldreplay/runs
USER 10001
WORKDIR /home/worldreplay
EXPOSE 8750
HEALTHCHECK --interval=10s --timeout=5s --start-period=60s \
    CMD ["python", "-c", "from urllib.request import urlopen; urlopen('http://127.0.0.1:8750/api/health')"]
ENTRYPOINT ["worldreplay"]
CMD ["serve", "quarter", "--host", "0.0.0.0"]
