# POSTGRES_PASSWORD=... SAYSO_ADMIN_KEY=... docker compose -f deploy/compose.yaml up
# Make each with `openssl rand -hex 24`. The password goes into a URL, so keep it to letters and digits.
name: sayso
services:
  sayso:
    build: {context: .., dockerfile: deploy/Dockerfile}
    environment:
      SAYSO_DATABASE_URL: postgresql://sayso:${POSTGRES_PASSWORD:?set a password}@postgres/sayso
      SAYSO_ADMIN_KEY: ${SAYSO_ADMIN_KEY:?set a key of 32 characters or more}
      SAYSO_PUBLIC_URL: ${SAYSO_PUBLIC_URL:-http://127.0.0.1:8420}
    # Loopback only: put a proxy with TLS in front.
    ports: ["127.0.0.1:8420:8420"]
    volumes: ["keys:/data"]
    read_only: true
    tmpfs: [/tmp]
    cap_drop: [ALL]
    stop_grace_period: 30s
    restart: unless-stopped
    depends_on:
      postgres: {condition: service_healthy}
  postgres:
    image: postgres:15
    environment:
      POSTGRES_USER: sayso
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?set a password}
    volumes: ["database:/var/lib/postgresql/data"]
    restart: unless-stopped
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=sayso]
      interval: 2s
      retries: 30
volumes:
  keys:
  database:
