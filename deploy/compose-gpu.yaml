# Gives the trainer the GPU, which a machine without one would refuse in the main file:
# docker compose -f docker-compose.yml -f deploy/compose-gpu.yaml --profile gpu up --wait
services:
  train-coordinator:
    deploy:
      resources:
        reservations:
          devices: [{ driver: nvidia, count: 1, capabilities: [gpu] }]
