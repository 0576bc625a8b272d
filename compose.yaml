services:
  tablekeeper:
    build: .
    restart: unless-stopped
    environment:
      DISCORD_TOKEN: ${DISCORD_TOKEN:?Set DISCORD_TOKEN in .env}
      TABLEKEEPER_LOG_LEVEL: ${TABLEKEEPER_LOG_LEVEL:-INFO}
    volumes:
      - data:/data

volumes:
  data:
