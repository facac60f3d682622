spring.application.name: ops-console
tadka:
  schema: console
  port-offset: 5
  # Runs take turns, since they share the model servers and the machine's memory.
  jobs.threads: 1
