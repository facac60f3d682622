# See docs/deploying.md. There is no default secret: put these three in a file named .env.
name: tadka

x-environment: &environment
  TADKA_TOKEN: ${TADKA_TOKEN:?make one with openssl rand -hex 32}
  TADKA_DATABASE_URL: postgresql://tadka:${POSTGRES_PASSWORD:?make one with openssl rand -hex 32}@postgres:5432/tadka

# Only for the services that call a model.
x-model-keys: &model-keys
  TADKA_BACKEND_KEY: ${TADKA_BACKEND_KEY:?make one with openssl rand -hex 32}
  TADKA_TEACHER_KEY: ${TADKA_TEACHER_KEY:-}
  TADKA_JUDGE_KEY: ${TADKA_JUDGE_KEY:-}
  # The model servers below share TADKA_BACKEND_KEY, whichever role they take.
  TADKA_BACKEND_KEY_SERVERS: http://vllm:8000,http://teacher:8000,http://vllm-cpu:8000,http://llama-server:8000

x-service: &service
  image: tadka:0.1.0
  pull_policy: never
  init: true
  restart: unless-stopped
  stop_grace_period: 30s
  read_only: true
  cap_drop: [ALL]
  security_opt: ["no-new-privileges:true"]
  volumes: ["home:/srv/tadka/home", "shared:/srv/tadka/shared", /tmp]
  depends_on:
    postgres: { condition: service_healthy }

x-health: &health
  interval: 10s
  start_period: 3m

x-vllm-environment: &vllm-environment
  VLLM_API_KEY: ${TADKA_BACKEND_KEY:?}
  VLLM_NO_USAGE_STATS: "1"
  HF_TOKEN: ${HF_TOKEN:-}

x-vllm: &vllm
  restart: unless-stopped
  environment: { <<: *vllm-environment, VLLM_ALLOW_RUNTIME_LORA_UPDATING: "1" }
  # Adapters are loaded by path, so the artifacts are where the services have them.
  volumes: ["shared:/srv/tadka/shared:ro", "vllm-cache:/root/.cache"]
  shm_size: 8g
  healthcheck:
    <<: *health
    start_period: 60m
    test: [CMD, python3, -c, "import urllib.request as u; u.urlopen('http://127.0.0.1:8000/health')"]

x-vllm-on-a-gpu: &vllm-on-a-gpu
  <<: *vllm
  profiles: [gpu]
  image: ${VLLM_IMAGE:-vllm/vllm-openai:v0.32.0}
  deploy:
    resources:
      reservations:
        devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]

services:
  postgres:
    image: postgres:17.10
    restart: unless-stopped
    environment:
      POSTGRES_USER: tadka
      POSTGRES_PASSWORD: ${POSTGRES_PASSWORD:?}
    volumes: ["database:/var/lib/postgresql/data"]
    mem_limit: 1g
    healthcheck: { <<: *health, test: [CMD, pg_isready, --host=127.0.0.1, --username=tadka] }

  serve-gateway:
    <<: *service
    command: [serve-gateway]
    environment:
      <<: [*environment, *model-keys]
      TADKA_JAVA_OPTIONS: -Xmx512m
      TADKA_GATEWAY_ORIGINS: ${TADKA_GATEWAY_ORIGINS:-}
      TADKA_SERVICES_INGEST: http://ingest-service:8081
    ports: ["${TADKA_FORM_ADDRESS:-127.0.0.1}:8080:8080"]
    # Each open stream has a thread, whose stack lies outside the heap.
    mem_limit: 1280m
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8080"] }

  ingest-service:
    <<: *service
    command: [ingest-service]
    environment:
      <<: *environment
      TADKA_JAVA_OPTIONS: -Xmx1g
      TADKA_INGEST_FETCH_CONTACT: ${TADKA_INGEST_FETCH_CONTACT:-}
    ports: ["127.0.0.1:8081:8081"]
    mem_limit: 1536m
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8081"] }

  gen-service:
    <<: *service
    command: [gen-service]
    environment: { <<: [*environment, *model-keys], TADKA_JAVA_OPTIONS: -Xmx512m }
    ports: ["127.0.0.1:8082:8082"]
    mem_limit: 896m
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8082"] }

  train-coordinator:
    <<: *service
    image: tadka-trainer:0.1.0
    command: [train-coordinator]
    environment: { <<: *environment, TADKA_JAVA_OPTIONS: -Xmx384m, HF_TOKEN: "${HF_TOKEN:-}" }
    ports: ["127.0.0.1:8083:8083"]
    # The trainer runs in this container. deploy/compose-gpu.yaml gives it the GPU.
    mem_limit: ${TADKA_TRAINER_MEMORY:-16g}
    shm_size: 2g
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8083"] }

  eval-service:
    <<: *service
    command: [eval-service]
    environment: { <<: [*environment, *model-keys], TADKA_JAVA_OPTIONS: -Xmx512m }
    ports: ["127.0.0.1:8084:8084"]
    mem_limit: 896m
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8084"] }

  ops-console:
    <<: *service
    command: [ops-console]
    environment:
      <<: [*environment, *model-keys]
      TADKA_JAVA_OPTIONS: -Xmx384m
      TADKA_SERVICES_SERVE: http://serve-gateway:8080
      TADKA_SERVICES_INGEST: http://ingest-service:8081
      TADKA_SERVICES_GENERATE: http://gen-service:8082
      TADKA_SERVICES_TRAIN: http://train-coordinator:8083
      TADKA_SERVICES_EVALUATE: http://eval-service:8084
    ports: ["127.0.0.1:8085:8085"]
    mem_limit: 768m
    healthcheck: { <<: *health, test: [CMD, /srv/tadka/entrypoint, ready, "8085"] }

  # The model servers are not published: only the services reach them, each by its name, on port 8000.
  # The shares of these two leave a third of a 24 GB card to the trainer.
  vllm:
    <<: *vllm-on-a-gpu
    command:
      - ${VLLM_MODEL:-Qwen/Qwen3-1.7B}
      - --enable-lora
      - --max-lora-rank=64
      - --max-model-len=4096
      - --max-num-seqs=32
      - --load-format=fastsafetensors
      - --gpu-memory-utilization=${VLLM_MEMORY_SHARE:-0.25}

  teacher:
    <<: *vllm-on-a-gpu
    command:
      - ${TEACHER_MODEL:-Qwen/Qwen3-4B}
      - --max-model-len=4096
      - --max-num-seqs=32
      - --load-format=fastsafetensors
      - --gpu-memory-utilization=${TEACHER_MEMORY_SHARE:-0.42}
    environment: *vllm-environment
    volumes: ["vllm-cache:/root/.cache"]
    # vLLM measures the card as it starts, and would count another's load as its own.
    depends_on:
      vllm: { condition: service_healthy }

  vllm-cpu:
    <<: *vllm
    profiles: [cpu]
    image: vllm/vllm-openai-cpu:v0.32.0
    command:
      - ${VLLM_CPU_MODEL:-HuggingFaceTB/SmolLM2-360M-Instruct}
      - --enable-lora
      - --max-lora-rank=64
      - --max-model-len=2048
      - --max-num-seqs=8
    environment: { <<: *vllm-environment, VLLM_ALLOW_RUNTIME_LORA_UPDATING: "1", VLLM_CPU_KVCACHE_SPACE: "2" }
    mem_limit: 10g

  llama-server:
    profiles: [cpu]
    image: ghcr.io/ggml-org/llama.cpp:server-b9282
    restart: unless-stopped
    command:
      - --hf-repo
      - ${LLAMA_GGUF:-HuggingFaceTB/SmolLM2-1.7B-Instruct-GGUF}
      - --alias
      - ${LLAMA_MODEL:-HuggingFaceTB/SmolLM2-1.7B-Instruct}
      - --host
      - 0.0.0.0
      - --port
      - "8000"
      - --parallel
      - "8"
      - --ctx-size
      - "8192"
      - --metrics
    environment:
      LLAMA_API_KEY: ${TADKA_BACKEND_KEY:?}
    volumes: ["llama-cache:/root/.cache"]
    mem_limit: 6g
    healthcheck: { <<: *health, test: [CMD, curl, --fail, "http://127.0.0.1:8000/health"] }

  # Runs once, so that neither Prometheus nor Grafana is given the operator's token.
  monitoring-secrets:
    profiles: [monitoring]
    image: tadka:0.1.0
    pull_policy: never
    network_mode: none
    read_only: true
    cap_drop: [ALL]
    environment: { TADKA_TOKEN: "${TADKA_TOKEN:?}" }
    entrypoint:
      - sh
      - -ec
      - |
        cd /srv/tadka/shared
        /srv/tadka/entrypoint tadka-cli measurement-key >measurement-key
        test -s grafana-password || head -c 24 /dev/urandom | base64 >grafana-password
    volumes: ["monitoring-secrets:/srv/tadka/shared", /tmp]

  prometheus:
    profiles: [monitoring]
    image: prom/prometheus:v3.5.0
    restart: unless-stopped
    depends_on:
      monitoring-secrets: { condition: service_completed_successfully }
    volumes:
      - monitoring-secrets:/run/tadka:ro
      - ./deploy/monitoring/prometheus.yaml:/etc/prometheus/prometheus.yml:ro
      - ./deploy/monitoring/alerts.yaml:/etc/prometheus/alerts.yaml:ro
      - prometheus:/prometheus
    mem_limit: 1g

  grafana:
    profiles: [monitoring]
    image: grafana/grafana:12.1.0
    restart: unless-stopped
    depends_on:
      monitoring-secrets: { condition: service_completed_successfully }
    environment:
      GF_SECURITY_ADMIN_PASSWORD__FILE: /run/tadka/grafana-password
    volumes:
      - monitoring-secrets:/run/tadka:ro
      - ./deploy/monitoring/grafana-source.yaml:/etc/grafana/provisioning/datasources/tadka.yaml:ro
      - ./deploy/monitoring/grafana-dashboards.yaml:/etc/grafana/provisioning/dashboards/tadka.yaml:ro
      - ./deploy/monitoring/dashboard.json:/etc/grafana/dashboards/tadka.json:ro
    ports: ["127.0.0.1:3000:3000"]
    mem_limit: 512m

volumes: { database: {}, home: {}, shared: {}, vllm-cache: {}, llama-cache: {}, prometheus: {}, monitoring-secrets: {} }
