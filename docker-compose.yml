# onsale and PostgreSQL on one machine. docs/eventstoredb.md lists the variables,
# and shows how to keep the log in EventStoreDB.
name: onsale

services:
  app:
    build: .
    environment:
      ONSALE_LISTEN: 0.0.0.0:8080
      ONSALE_PUBLIC_URL: ${ONSALE_PUBLIC_URL:-http://127.0.0.1:${ONSALE_PORT:-8080}}
      ONSALE_PAYMENTS: ${ONSALE_PAYMENTS:?name the payment processor; sandbox takes no real money}
      ONSALE_STRIPE_KEY: ${ONSALE_STRIPE_KEY:-}
      ONSALE_STRIPE_WEBHOOK_SECRET: ${ONSALE_STRIPE_WEBHOOK_SECRET:-}
      ONSALE_ADMIN_KEY: ${ONSALE_ADMIN_KEY:?set the operator key, for instance to the output of openssl rand -hex 32}
      ONSALE_ESDB_URL: ${ONSALE_ESDB_URL:-}
      # The password stays out of the URL, where some characters would need escaping.
      ONSALE_DATABASE_URL: postgres://onsale@postgres:5432/onsale?sslmode=disable
      PGPASSWORD: &password ${POSTGRES_PASSWORD:?set the database password, for instance to the output of openssl rand -hex 32}
    ports:
      - 127.0.0.1:${ONSALE_PORT:-8080}:8080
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
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 40s
    restart: unless-stopped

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

volumes:
  postgres:
  eventstoredb:
  eventstoredb-logs:
