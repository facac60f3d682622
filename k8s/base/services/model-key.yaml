# Only for the services that call a model.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: model-key
spec:
  template:
    spec:
      containers:
        - name: main
          env:
            - { name: TADKA_BACKEND_KEY, valueFrom: { secretKeyRef: { name: tadka, key: backend-key } } }
