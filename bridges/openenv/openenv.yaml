spec_version: 1
name: worldreplay
type: space
runtime: fastapi
app: worldreplay_openenv:app
port: 8000
