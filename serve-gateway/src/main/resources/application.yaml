spring:
  application:
    name: serve-gateway
  mvc:
    formcontent:
      filter:
        enabled: false

tadka:
  schema: gateway
  port-offset: 0
