# The agent must see the node's processes and network, which the restricted profile forbids. So it lives apart.
apiVersion: v1
kind: Namespace
metadata:
  name: tadka-nodes
  labels:
    pod-security.kubernetes.io/enforce: privileged
---
apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: agent
spec:
  selector:
    matchLabels: { app: agent }
  template:
    metadata:
      labels: { app: agent }
    spec:
      hostPID: true
      hostNetwork: true
      automountServiceAccountToken: false
      tolerations: [{ key: nvidia.com/gpu, operator: Exists }]
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          image: tadka
          args: [tadka-cli, agent, --bind=$(NODE_ADDRESS)]
          ports: [{ name: http, containerPort: 8087 }]
          env:
            - { name: NODE_ADDRESS, valueFrom: { fieldRef: { fieldPath: status.hostIP } } }
            - { name: TADKA_MEASUREMENT_KEY, valueFrom: { secretKeyRef: { name: tadka, key: measurement-key } } }
            # NVIDIA's runtime then adds nvidia-smi, and takes no GPU from the scheduler.
            - { name: NVIDIA_VISIBLE_DEVICES, value: all }
            - { name: NVIDIA_DRIVER_CAPABILITIES, value: utility }
            - { name: TADKA_JAVA_OPTIONS, value: -Xmx64m }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          readinessProbe:
            httpGet: { path: /actuator/health, port: http }
          resources:
            requests: { cpu: 10m, memory: 96Mi }
            limits: { memory: 192Mi }
