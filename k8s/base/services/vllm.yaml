apiVersion: apps/v1
kind: Deployment
metadata:
  name: vllm
spec:
  replicas: 1
  strategy: { type: Recreate }
  selector:
    matchLabels: { app: vllm }
  template:
    metadata:
      labels: { app: vllm }
    spec:
      automountServiceAccountToken: false
      # A link would set VLLM_PORT, which vLLM reads as its own setting.
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          image: vllm/vllm-openai
          args: [$(MODEL), --load-format=$(LOADER), --enable-lora, --max-lora-rank=64, --max-model-len=4096]
          ports: [{ name: http, containerPort: 8000 }]
          env:
            - { name: MODEL, value: Qwen/Qwen3-8B }
            - { name: LOADER, value: runai_streamer }
            - { name: VLLM_API_KEY, valueFrom: { secretKeyRef: { name: tadka, key: backend-key } } }
            - { name: VLLM_ALLOW_RUNTIME_LORA_UPDATING, value: "1" }
            - { name: VLLM_NO_USAGE_STATS, value: "1" }
            - { name: HF_HUB_CACHE, value: /srv/tadka/shared/cache/models }
            - { name: HOME, value: /tmp }
            - { name: USER, value: tadka }
          securityContext:
            allowPrivilegeEscalation: false
            capabilities: { drop: [ALL] }
          startupProbe:
            httpGet: { path: /health, port: http }
            failureThreshold: 180
          readinessProbe:
            httpGet: { path: /health, port: http }
          resources:
            requests: { cpu: "2", memory: 16Gi }
            limits: { memory: 48Gi, nvidia.com/gpu: 1 }
          volumeMounts:
            - { name: shared, mountPath: /srv/tadka/shared }
            - { name: memory, mountPath: /dev/shm }
      volumes:
        - { name: shared, persistentVolumeClaim: { claimName: tadka-shared } }
        - { name: memory, emptyDir: { medium: Memory } }
---
apiVersion: v1
kind: Service
metadata:
  name: vllm
spec:
  selector: { app: vllm }
  ports: [{ name: http, port: 8000 }]
