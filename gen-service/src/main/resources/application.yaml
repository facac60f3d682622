spring:
  application:
    name: gen-service
tadka:
  schema: gen
  port-offset: 2
