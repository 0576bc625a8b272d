# On SQLite:      docker compose up -d
# On PostgreSQL:  docker compose --profile postgres up -d    (with POSTGRES_PASSWORD in .env)
x-bot: &bot
  build: .
  restart: unless-stopped
  env_file:
    - path: .env
      required: false
  working_dir: /  # so that a path such as data/tablekeeper.db is on the volume
  volumes:
    - data:/data

# These win over the file. One without a value is taken from the shell, or else from .env.
x-settings: &settings
  DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
  TABLEKEEPER_DATABASE: ${TABLEKEEPER_DATABASE:-data/tablekeeper.db}
  TABLEKEEPER_MONITOR_PORT: ${TABLEKEEPER_MONITOR_PORT:-9464}  # the health check needs one
  TABLEKEEPER_BACKUPS:
  TABLEKEEPER_BACKUP_FOLDER:
  TABLEKEEPER_WORKERS:
  TABLEKEEPER_SHARD_COUNT:
  TABLEKEEPER_SHARDS:
  TABLEKEEPER_GLOBAL_LIMIT:
  TABLEKEEPER_LOG_LEVEL:
  TABLEKEEPER_DISCORD_API:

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
  TABLEKEEPER_BACKUP_FOLDER: ${TABLEKEEPER_BACKUP_FOLDER:-data/backups}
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
