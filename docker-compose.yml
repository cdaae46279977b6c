# See docs/docker.md.
name: worldreplay

x-confined: &confined
  init: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]

x-worldreplay: &worldreplay
  <<: *confined
  build: .

services:
  # The apps and the viewer, for you and for clients on this machine. Its log gives the URLs and the key.
  apps:
    <<: *worldreplay
    command: serve ${SCENARIO:-quarter} --host 0.0.0.0 --port 8750
    ports: ["127.0.0.1:8750:8750"]

  # Serves the apps to the agent, wakes it for each session, and prints its score. It has no control API.
  runner:
    <<: *worldreplay
    command: >-
      run ${SCENARIO:-quarter} --agent-url http://agent:8000/wake
      --host 0.0.0.0 --port 8750 --public-url http://runner:8750
    healthcheck: {disable: true}
    depends_on:
      agent: {condition: service_healthy}
    networks: [agent]
    volumes: ["runs:/home/worldreplay/runs"]

  # It shares no image, volume or variable with the others, and reaches only the runner.
  agent:
    <<: *confined
    build: {context: ., dockerfile: examples/container/Dockerfile}
    networks: [agent]

  scheduler:
    <<: *worldreplay
    profiles: [cluster]
    entrypoint: [dask]
    command: scheduler --host 0.0.0.0 --port 8786 --dashboard-address 0.0.0.0:8787 --no-dashboard
    healthcheck:
      test: [CMD, python, -c, "from urllib.request import urlopen; urlopen('http://127.0.0.1:8787/health')"]
    networks: [cluster]

  worker:
    <<: *worldreplay
    profiles: [cluster]
    entrypoint: [dask]
    command: worker tcp://scheduler:8786 --nthreads 2 --no-dashboard
    healthcheck: {disable: true}
    deploy: {replicas: 2}
    depends_on:
      scheduler: {condition: service_healthy}
    networks: [cluster]

  cluster:
    <<: *worldreplay
    profiles: [cluster]
    command: run ${SCENARIO:-quarter} --agent keyword --repeat 8 --scheduler tcp://scheduler:8786
    healthcheck: {disable: true}
    depends_on: [worker]
    networks: [cluster]
    volumes: ["runs:/home/worldreplay/runs"]

networks:
  # Neither has a way out. Remove `internal` for an agent that calls a hosted model.
  agent: {internal: true}
  # Dask runs whatever its clients send, so the agent's container is not on this one.
  cluster: {internal: true}

volumes:
  runs:
