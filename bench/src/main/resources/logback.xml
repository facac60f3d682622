<!-- Standard output holds the results alone. -->
<configuration>
  <appender name="errors" class="ch.qos.logback.core.ConsoleAppender">
    <target>System.err</target>
    <encoder>
      <pattern>%msg%n</pattern>
    </encoder>
  </appender>
  <root level="warn">
    <appender-ref ref="errors"/>
  </root>
</configuration>
