spring:
  application:
    name: eval-service
tadka:
  schema: eval
  port-offset: 4
  model-servers.pause: ${tadka.eval.retry-pause}
  eval:
    # The wait before a failed call to a model is repeated. It doubles with each try.
    retry-pause: 2s
