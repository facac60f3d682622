resources: [services, agent]
images:
  - { name: tadka, newTag: 0.1.0 }
  - { name: tadka-trainer, newTag: 0.1.0 }
