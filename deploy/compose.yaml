# Two nodes behind Caddy. Set DOMAIN, and DB_PASSWORD to letters and digits: it becomes part of a URL.
name: dama

x-node: &node
  build:
    context: ..
    dockerfile: deploy/Dockerfile
  restart: unless-stopped
  environment:
    DAMA_DATABASE_URL: postgres://dama:${DB_PASSWORD:?}@db/dama
    DAMA_BUS_URL: redis://bus:6379
    DAMA_PUBLIC_URL: https://${DOMAIN:?}
    DAMA_TRUSTED_PROXIES: 1
  depends_on:
    db:
      condition: service_healthy
    bus:
      condition: service_started

services:
  node1: *node
  node2: *node

  db:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: dama
      POSTGRES_PASSWORD: ${DB_PASSWORD:?}
    volumes:
      - database:/var/lib/postgresql/data
    healthcheck:
      test: pg_isready --host 127.0.0.1 --username dama
      interval: 5s
      retries: 12

  bus:
    image: valkey/valkey:8
    restart: unless-stopped
    command: [valkey-server, --save, '']

  proxy:
    image: caddy:2
    restart: unless-stopped
    environment:
      DOMAIN: ${DOMAIN:?}
    ports:
      - 80:80
      - 443:443
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  database:
  certificates:
