spring.application.name: train-coordinator
tadka.schema: train
tadka.port-offset: 3
