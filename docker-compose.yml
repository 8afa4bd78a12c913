# The game on http://localhost:3000 and its dashboard on http://localhost:3001. See docs/deploy.md.
name: iconix

x-restricted: &restricted
  restart: unless-stopped
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  logging:
    driver: local

x-iconix: &iconix
  <<: *restricted
  build: .
  # Process 1 ignores a SIGTERM that comes before Python has set its handler.
  init: true
  stop_grace_period: 30s
  # Uploads wait here, on disk. Each replica gets a volume of its own.
  volumes: [/tmp]
  env_file:
    - path: .env
      required: false
  depends_on:
    redis:
      condition: service_healthy
  deploy:
    replicas: 2

x-health: &health
  interval: 10s
  timeout: 5s
  start_period: 30s

services:
  balancer:
    <<: *restricted
    image: haproxy:3.2.23-alpine
    ports: ["${GAME_PORT:-3000}:3000"]
    environment:
      ICONIX_PROXY_HOPS: ${ICONIX_PROXY_HOPS:-1}
    volumes: ["./deploy/haproxy:/usr/local/etc/haproxy:ro"]
    networks: [front]
    depends_on:
      gateway:
        condition: service_healthy

  gateway:
    <<: *iconix
    command: [iconix, gateway, --port, "3000", --metrics-port, "9100"]
    environment:
      REDIS_URL: redis://redis:6379/0
      ICONIX_PROXY_HOPS: ${ICONIX_PROXY_HOPS:-1}
    networks: [front, back, store]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:3000/readyz')"]

  caller:
    <<: *iconix
    command: [iconix, caller, --port, "9100"]
    environment:
      REDIS_URL: redis://redis:6379/0
    # `outside` is its way to a picture store elsewhere.
    networks: [back, store, outside]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/readyz')"]

  probe:
    <<: *restricted
    build: .
    init: true
    stop_grace_period: 30s
    command: [iconix, probe, "${PROBE_URL:-${ICONIX_PUBLIC_URL:-http://balancer:3000}}", --every, "30", --port, "9100"]
    environment:
      ICONIX_STAFF_PASSPHRASE: ${ICONIX_STAFF_PASSPHRASE:-}
    networks: [front, monitoring]
    depends_on: [balancer]
    healthcheck:
      <<: *health
      test: [CMD, python, -c, "import urllib.request as r; r.urlopen('http://127.0.0.1:9100/metrics')"]

  # A picture store, with COMPOSE_PROFILES=s3 and the settings in docs/deploy.md. Its first write makes the bucket.
  s3:
    <<: *restricted
    profiles: [s3]
    image: chrislusf/seaweedfs:4.18
    user: seaweed
    entrypoint: [weed]
    command: [server, -dir=/data, -ip=s3, -s3, -master.telemetry=false, -master.volumeSizeLimitMB=256, -volume.max=0]
    environment:
      AWS_ACCESS_KEY_ID: ${AWS_ACCESS_KEY_ID:-}
      AWS_SECRET_ACCESS_KEY: ${AWS_SECRET_ACCESS_KEY:-}
    volumes: ["s3:/data"]
    tmpfs: [/tmp]
    networks: [store]

  redis:
    <<: *restricted
    image: redis:8.8.0-alpine
    user: redis
    command:
      [redis-server, --appendonly, "yes", --save, "", --maxmemory, "${REDIS_MEMORY:-256mb}", --maxmemory-policy, noeviction]
    volumes: ["redis:/data"]
    networks: [back]
    healthcheck:
      <<: *health
      interval: 2s
      test: [CMD, redis-cli, -e, ping]

  prometheus:
    <<: *restricted
    image: prom/prometheus:v3.13.4
    ports: ["127.0.0.1:${PROMETHEUS_PORT:-9090}:9090"]
    volumes: ["./deploy/prometheus:/etc/prometheus:ro", "prometheus:/prometheus"]
    networks: [back, monitoring]

  grafana:
    <<: *restricted
    image: grafana/grafana:12.4.11
    # Anyone who reaches it may look and nobody may log in, so it has no password to leave unchanged.
    ports: ["127.0.0.1:${GRAFANA_PORT:-3001}:3000"]
    environment:
      PROMETHEUS_HOST: prometheus
      GF_AUTH_ANONYMOUS_ENABLED: "true"
      GF_AUTH_DISABLE_LOGIN_FORM: "true"
      GF_SECURITY_DISABLE_INITIAL_ADMIN_CREATION: "true"
      GF_DASHBOARDS_DEFAULT_HOME_DASHBOARD_PATH: /etc/grafana/dashboards/iconix.json
    volumes:
      - ./deploy/grafana/provisioning/datasources:/etc/grafana/provisioning/datasources:ro
      - ./deploy/grafana/provisioning/dashboards:/etc/grafana/provisioning/dashboards:ro
      - ./deploy/grafana/dashboards:/etc/grafana/dashboards:ro
      - grafana:/var/lib/grafana
    tmpfs: [/tmp]
    networks: [monitoring]

networks:
  front:
  back:
    internal: true
  store:
    internal: true
  outside:
  monitoring:

volumes:
  s3:
  redis:
  prometheus:
  grafana:
