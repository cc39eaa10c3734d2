# Two servers on one database, one bucket and one Trino. docs/servers.md says what to set.
x-server: &server
  build: .
  restart: unless-stopped
  depends_on:
    database:
      condition: service_healthy
    files:
      condition: service_started
    trino:
      condition: service_healthy
  environment:
    TESSERA_DATABASE_URL: postgres://tessera:${STORE_PASSWORD:?}@database/tessera
    TESSERA_S3_URL: http://tessera:${STORE_PASSWORD:?}@files:9000/tessera
    TESSERA_TRINO_URL: http://trino:8080/tessera
    TESSERA_PUBLIC_URL: ${TESSERA_PUBLIC_URL:-http://localhost:3000}
    TESSERA_SMTP_URL: ${TESSERA_SMTP_URL:-}

services:
  first:
    <<: *server
    ports: ['127.0.0.1:3000:3000']
  second:
    <<: *server
    ports: ['127.0.0.1:3001:3000']

  database:
    image: postgres:17
    restart: unless-stopped
    environment:
      POSTGRES_USER: tessera
      POSTGRES_PASSWORD: ${STORE_PASSWORD:?}
    healthcheck:
      test: [CMD, pg_isready, --host=127.0.0.1, --username=tessera]
      interval: 2s
      retries: 30
    volumes: ['database:/var/lib/postgresql/data']

  files:
    image: minio/minio
    restart: unless-stopped
    entrypoint: [sh, -c, 'mkdir -p /data/tessera && exec minio server /data']
    environment:
      MINIO_ROOT_USER: tessera
      MINIO_ROOT_PASSWORD: ${STORE_PASSWORD:?}
      MINIO_UPDATE: 'off'
    volumes: ['files:/data']

  # It asks for no password, so its port is not published.
  trino:
    image: trinodb/trino:434
    restart: unless-stopped
    depends_on: [files]
    environment:
      STORE_PASSWORD: ${STORE_PASSWORD:?}
      AWS_EC2_METADATA_DISABLED: 'true'
    volumes:
      - ./trino/config.properties:/etc/trino/config.properties:ro
      - ./trino/catalog:/etc/trino/catalog:ro

volumes:
  database:
  files:
