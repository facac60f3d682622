spring:
  application:
    name: gen-service
tadka:
  schema: gen
  port-offset: 2
  model-servers.pause: 250ms
