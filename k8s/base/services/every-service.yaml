apiVersion: apps/v1
kind: Deployment
metadata:
  name: every-service
spec:
  template:
    spec:
      enableServiceLinks: false
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        fsGroup: 10001
        fsGroupChangePolicy: OnRootMismatch
        seccompProfile: { type: RuntimeDefault }
      containers:
        - name: main
          envFrom: [{ configMapRef: { name: tadka-settings } }]
          env:
            - { name: TADKA_TOKEN, valueFrom: { secretKeyRef: { name: tadka, key: token } } }
            - { name: POSTGRES_PASSWORD, valueFrom: { secretKeyRef: { name: tadka, key: database-password } } }
            - { name: TADKA_DATABASE_URL, value: "postgresql://tadka:$(POSTGRES_PASSWORD)@postgres:5432/tadka" }
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities: { drop: [ALL] }
          startupProbe:
            httpGet: { path: /actuator/health/liveness, port: http }
            periodSeconds: 3
            failureThreshold: 100
          livenessProbe:
            httpGet: { path: /actuator/health/liveness, port: http }
            timeoutSeconds: 5
          readinessProbe:
            httpGet: { path: /actuator/health/readiness, port: http }
            timeoutSeconds: 5
          volumeMounts:
            - { name: shared, mountPath: /srv/tadka/shared }
            - { name: home, mountPath: /srv/tadka/home }
            - { name: tmp, mountPath: /tmp }
      volumes:
        - { name: shared, persistentVolumeClaim: { claimName: tadka-shared } }
        - { name: home, emptyDir: {} }
        - { name: tmp, emptyDir: {} }
