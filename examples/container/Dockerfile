# The example service, in an image without worldreplay, whose package holds the shipped scenarios' answers.
FROM python:3.11-slim
COPY constraints.txt examples/container/requirements.txt /tmp/
RUN pip install --no-cache-dir --constraint /tmp/constraints.txt --requirement /tmp/requirements.txt \
    && useradd --create-home --uid 10001 agent
USER 10001
WORKDIR /home/agent
COPY examples/service/service.py examples/service/store.py ./
EXPOSE 8000
HEALTHCHECK --interval=5s --timeout=5s --start-period=30s \
    CMD ["python", "-c", "from socket import create_connection; create_connection(('127.0.0.1', 8000))"]
CMD ["uvicorn", "service:app", "--host", "0.0.0.0", "--port", "8000", "--no-access-log"]
