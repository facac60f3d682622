namespace: tadka-nodes
resources: [agent.yaml]
