# Two nodes of onsale behind nginx, with PostgreSQL and a mail catcher, on one machine.
# docs/deploying.md lists the variables and the profiles.
name: onsale

x-confined: &confined
  read_only: true
  tmpfs: [/tmp]
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  restart: unless-stopped

x-node: &node
  <<: *confined
  build: .
  environment:
    ONSALE_LISTEN: 0.0.0.0:8080
    ONSALE_PUBLIC_URL: ${ONSALE_PUBLIC_URL:-http://127.0.0.1:${ONSALE_PORT:-8080}}
    # Always nginx, and the gateway, through which a proxy on this machine reaches nginx.
    ONSALE_TRUSTED_PROXIES: ${ONSALE_NETWORK:-172.29.80}.0/28${ONSALE_TRUSTED_PROXIES:+,}${ONSALE_TRUSTED_PROXIES:-}
    ONSALE_PAYMENTS: ${ONSALE_PAYMENTS:?name the payment processor; sandbox takes no real money}
    ONSALE_STRIPE_KEY: ${ONSALE_STRIPE_KEY:-}
    ONSALE_STRIPE_WEBHOOK_SECRET: ${ONSALE_STRIPE_WEBHOOK_SECRET:-}
    ONSALE_STRIPE_SHARE: "0.5"
    ONSALE_ADMIN_KEY: ${ONSALE_ADMIN_KEY:?set the operator key, for instance to the output of openssl rand -hex 32}
    ONSALE_SMTP_URL: ${ONSALE_SMTP_URL:-smtp://mail:1025?tls=off}
    ONSALE_MAIL_FROM: ${ONSALE_MAIL_FROM:-tickets@example.com}
    ONSALE_ALLOWED_ORIGINS: ${ONSALE_ALLOWED_ORIGINS:-}
    ONSALE_OIDC_ISSUER: ${ONSALE_OIDC_ISSUER:-}
    ONSALE_OIDC_CLIENT_ID: ${ONSALE_OIDC_CLIENT_ID:-}
    ONSALE_OIDC_CLIENT_SECRET: ${ONSALE_OIDC_CLIENT_SECRET:-}
    ONSALE_OIDC_NAME: ${ONSALE_OIDC_NAME:-}
    ONSALE_NATS_URL: ${ONSALE_NATS_URL:-}
    ONSALE_ESDB_URL: ${ONSALE_ESDB_URL:-}
    # The password stays out of the URL, where some characters would need escaping.
    ONSALE_DATABASE_URL: postgres://onsale@postgres:5432/onsale?sslmode=disable
    PGPASSWORD: &password ${POSTGRES_PASSWORD:?set the database password, for instance to the output of openssl rand -hex 32}
  depends_on:
    postgres:
      condition: service_healthy
    eventstoredb:
      condition: service_healthy
      required: false
  healthcheck:
    test: [CMD, /onsale, ready]
    interval: 10s
    timeout: 5s
    start_period: 60s
  stop_grace_period: 40s

services:
  nginx:
    <<: *confined
    image: nginx:1.28
    user: "101:101"
    entrypoint: [nginx, -e, stderr, -g, "daemon off;"]
    volumes:
      - ./docs/deploy/nginx.conf:/etc/nginx/nginx.conf:ro
    ports:
      - 127.0.0.1:${ONSALE_PORT:-8080}:8080
    networks:
      default:
        ipv4_address: ${ONSALE_NETWORK:-172.29.80}.2
    # nginx looks a name up only at its start, so the nodes keep their addresses, and it
    # is told them whether the nodes run or not.
    extra_hosts:
      node1: &node1 ${ONSALE_NETWORK:-172.29.80}.21
      node2: &node2 ${ONSALE_NETWORK:-172.29.80}.22
    depends_on: [node1, node2]
    ulimits:
      nofile: 65536

  node1:
    <<: *node
    networks:
      default:
        ipv4_address: *node1

  node2:
    <<: *node
    networks:
      default:
        ipv4_address: *node2

  postgres:
    image: postgres:17
    environment:
      POSTGRES_USER: onsale
      POSTGRES_PASSWORD: *password
    volumes:
      - postgres:/var/lib/postgresql/data
    healthcheck:
      # Over TCP, since the server that sets up a new volume listens only on a socket.
      test: [CMD, pg_isready, --host=127.0.0.1, --username=onsale]
      interval: 5s
      timeout: 5s
      start_period: 60s
    shm_size: 256mb
    restart: unless-stopped

  # It delivers nothing. Whoever reaches its port reads every ticket and sign-in code.
  mail:
    <<: *confined
    image: axllent/mailpit:v1.27
    environment:
      MP_DISABLE_VERSION_CHECK: "true"
    ports:
      - 127.0.0.1:${ONSALE_MAIL_PORT:-8025}:8025

  # With no login: whoever reaches its port reads the events.
  nats:
    <<: *confined
    profiles: [nats]
    image: nats:2.11
    command: [--jetstream, --store_dir, /data]
    ports:
      - 127.0.0.1:4222:4222
    volumes:
      - nats:/data

  # One node with no TLS and no login: whoever reaches its port can change the log.
  eventstoredb:
    profiles: [eventstoredb]
    image: kurrentplatform/kurrentdb:26.0.3
    environment:
      KURRENTDB_INSECURE: "true"
      KURRENTDB_RUN_PROJECTIONS: None
      KURRENTDB_TELEMETRY_OPTOUT: "true"
    ports:
      - 127.0.0.1:2113:2113
    volumes:
      - eventstoredb:/var/lib/kurrentdb
      - eventstoredb-logs:/var/log/kurrentdb
    healthcheck:
      test: [CMD, curl, --fail, --silent, "http://127.0.0.1:2113/health/live"]
      interval: 5s
      timeout: 5s
      start_period: 120s
    restart: unless-stopped

networks:
  default:
    ipam:
      config:
        - subnet: ${ONSALE_NETWORK:-172.29.80}.0/24
          gateway: ${ONSALE_NETWORK:-172.29.80}.1
          ip_range: ${ONSALE_NETWORK:-172.29.80}.128/25

volumes:
  postgres:
  nats:
  eventstoredb:
  eventstoredb-logs:
