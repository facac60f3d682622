spring.application.name: counting
tadka.schema: counting
