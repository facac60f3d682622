spring:
  application:
    name: serve-gateway
  mvc:
    formcontent:
      filter:
        enabled: false
  # A file that the cook adds goes on to ingest as it arrives.
  servlet.multipart.enabled: false

management.metrics.distribution.slo.tadka.gateway.answers: 1s,2s,5s,10s,20s,40s,60s,120s,300s,600s

tadka:
  schema: gateway
  port-offset: 0
  model-servers.pause: ${tadka.gateway.breaker-pause:5s}
