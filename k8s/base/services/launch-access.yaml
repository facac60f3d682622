apiVersion: v1
kind: ServiceAccount
metadata:
  name: train-coordinator
---
apiVersion: v1
kind: ServiceAccount
metadata:
  name: ops-console
---
# A training or a model server is a Job, a headless Service, and a Secret with its environment. No verb reads a Secret.
apiVersion: rbac.authorization.k8s.io/v1
kind: Role
metadata:
  name: launch
rules:
  - { apiGroups: [batch], resources: [jobs], verbs: [create, get, list, patch, delete] }
  - { apiGroups: [""], resources: [secrets, services], verbs: [create, update, delete] }
  - { apiGroups: [""], resources: [pods], verbs: [get, list, delete] }
  - { apiGroups: [""], resources: [pods/log, persistentvolumeclaims], verbs: [get] }
---
apiVersion: rbac.authorization.k8s.io/v1
kind: RoleBinding
metadata:
  name: launch
roleRef: { apiGroup: rbac.authorization.k8s.io, kind: Role, name: launch }
subjects: [{ kind: ServiceAccount, name: train-coordinator }, { kind: ServiceAccount, name: ops-console }]
