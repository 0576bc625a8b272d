# On SQLite:      docker compose up -d
# On PostgreSQL:  docker compose --profile postgres up -d    (with POSTGRES_PASSWORD in .env)
x-bot: &bot
  build: .
  restart: unless-stopped
  volumes:
    - data:/data

x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
  TABLEKEEPER_LOG_LEVEL: ${TABLEKEEPER_LOG_LEVEL:-INFO}

x-shard: &shard
  <<: *bot
  profiles: [postgres]
  depends_on:
    postgres:
      condition: service_healthy

x-shared-settings: &shared-settings
  <<: *settings
  TABLEKEEPER_DATABASE: postgresql://tablekeeper@postgres/tablekeeper
  PGPASSWORD: ${POSTGRES_PASSWORD:-}
  TABLEKEEPER_BACKUP_FOLDER: /data/backups
  TABLEKEEPER_SHARD_COUNT: 2

services:
  tablekeeper:
    <<: *bot
    profiles: [""]  # only while no profile is named
    environment: *settings

  shard-0:
    <<: *shard
    environment:
      <<: *shared-settings
      TABLEKEEPER_SHARDS: 0

  shard-1:
    <<: *shard
    environment:
      <<: *shared-settings
      TABLEKEEPER_SHARDS: 1

  postgres:
    image: postgres:15
    profiles: [postgres]
    restart: unless-stopped
    environment:
      POSTGRES_USER: tablekeeper
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:-}
    healthcheck:
      test: [CMD, pg_isready, --host, 127.0.0.1, --username, tablekeeper]
      interval: 5s
      retries: 12
    volumes:
      - postgres:/var/lib/postgresql/data

volumes:
  data:
  postgres:
