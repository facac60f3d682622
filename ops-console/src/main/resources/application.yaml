spring.application.name: ops-console
# It would read the body of a PUT that the relay has to pass on.
spring.mvc.formcontent.filter.enabled: false
# Uploads are passed on as they arrive, and never parsed or stored here.
spring.servlet.multipart.enabled: false
tadka:
  schema: console
  port-offset: 5
  # How often the engines, and the student in service, are looked at.
  watch-interval: 1s
  # Runs take turns, since they share the model servers and the machine's memory.
  jobs.fixed-threads: 1
