FROM python:3.11-slim

# With FriBiDi, Pillow joins and orders the letters of Arabic, Hebrew and Indic names.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends libfribidi0 \
    && rm -rf /var/lib/apt/lists/*

WORKDIR /source
COPY pyproject.toml constraints.txt README.md LICENSE ./
COPY assets assets
COPY bot bot
COPY engines engines
COPY tablekeeper tablekeeper
RUN pip install --no-cache-dir --constraint constraints.txt ".[postgres]" \
    && useradd --system --no-create-home tablekeeper \
    && install --directory --owner tablekeeper /data

USER tablekeeper
WORKDIR /data
VOLUME /data
ENV TABLEKEEPER_DATABASE=/data/tablekeeper.db TABLEKEEPER_MONITOR_PORT=9464
HEALTHCHECK --interval=60s --timeout=15s --start-period=60s CMD ["tablekeeper", "health"]
CMD ["tablekeeper", "run"]
