"""The PostgreSQL backend, which needs asyncpg."""
