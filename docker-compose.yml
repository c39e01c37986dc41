# Landlord on one machine, with its monitoring. docs/deploying.md is the manual.
#
#     sh deploy/make-secrets.sh
#     docker compose up --build --detach --wait
#     docker compose up --detach --scale board=3 --scale gateway=2

name: landlord

x-logging: &logging
  driver: local

x-bus: &bus
  LANDLORD_NATS_URL: ${LANDLORD_NATS_URL:?run sh deploy/make-secrets.sh}
x-database: &database
  LANDLORD_DATABASE_URL: ${LANDLORD_DATABASE_URL:?run sh deploy/make-secrets.sh}
x-tokens: &tokens
  LANDLORD_SECRET: ${LANDLORD_SECRET:?run sh deploy/make-secrets.sh}

# No replica has a name or a published port of its own, so any service can be scaled.
x-replica: &replica
  build:
    context: .
    dockerfile: deploy/Dockerfile
  env_file:
    - path: landlord.env
      required: false
  environment:
    <<: [*bus, *database]
  depends_on:
    nats: {condition: service_healthy}
    postgres: {condition: service_healthy}
  networks: [services]
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging: *logging

services:
  # The one way in, which shares clients among the gateways.
  proxy:
    image: caddy:2.10-alpine
    ports:
      - ${LANDLORD_HOST:-127.0.0.1}:${LANDLORD_PORT:-8080}:8080
      - ${LANDLORD_HOST:-127.0.0.1}:${LANDLORD_GRPC_PORT:-50051}:50051
    volumes:
      - ./deploy/compose/Caddyfile:/etc/caddy/Caddyfile:ro
    depends_on: [gateway]
    networks: [services]
    restart: unless-stopped
    logging: *logging

  gateway:
    <<: *replica
    command: [serve, gateway]
    environment:
      <<: [*bus, *tokens]
      LANDLORD_PROXIES: ${LANDLORD_PROXIES:-1}

  board:
    <<: *replica
    command: [serve, board]

  trading:
    <<: *replica
    command: [serve, trading]

  ledger:
    <<: *replica
    command: [serve, ledger]

  matchmaking:
    <<: *replica
    command: [serve, matchmaking]
    environment:
      <<: [*bus, *database, *tokens]

  bots:
    <<: *replica
    command: [serve, bots]
    environment: *bus

  postgres:
    image: postgres:17-alpine
    command: [postgres, -c, max_connections=300]
    environment:
      POSTGRES_USER: landlord
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?run sh deploy/make-secrets.sh}
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets a new database up listens only on its socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=landlord]
      interval: 2s
      retries: 60
    shm_size: 256mb
    networks: [services]
    restart: unless-stopped
    stop_grace_period: 60s
    logging: *logging

  nats:
    image: nats:2.11-alpine
    command: [--config, /etc/nats/nats.conf]
    environment:
      # NATS reads a variable as part of its configuration, and would take bare digits for a number.
      QUOTED_PASSWORD: '"${NATS_PASSWORD:?run sh deploy/make-secrets.sh}"'
    volumes:
      - ./deploy/kubernetes/standalone/nats.conf:/etc/nats/nats.conf:ro
    healthcheck:
      test: [CMD, wget, -q, -O, /dev/null, "http://127.0.0.1:8222/healthz"]
      interval: 2s
      retries: 30
    networks: [services]
    restart: unless-stopped
    logging: *logging

  prometheus:
    image: prom/prometheus:v3.5.0
    ports:
      - 127.0.0.1:9090:9090
    volumes:
      - ./deploy/prometheus:/etc/prometheus:ro
      - prometheus:/prometheus
    networks: [services, monitoring]
    restart: unless-stopped
    logging: *logging

  grafana:
    image: grafana/grafana:12.1.0
    ports:
      - 127.0.0.1:3000:3000
    environment:
      GF_SECURITY_ADMIN_PASSWORD: ${GRAFANA_PASSWORD:?run sh deploy/make-secrets.sh}
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/landlord.json
    volumes:
      - ./deploy/grafana/provisioning:/etc/grafana/provisioning:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    depends_on: [prometheus]
    networks: [monitoring]
    restart: unless-stopped
    logging: *logging

networks:
  services:
  monitoring:

volumes:
  postgres:
  prometheus:
  grafana:
