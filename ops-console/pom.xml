<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tadka</groupId>
    <artifactId>tadka</artifactId>
    <version>0.1.0</version>
    <relativePath>../pom.xml</relativePath>
  </parent>

  <artifactId>ops-console</artifactId>
  <description>Pipeline runs, their model servers, and the scorecard.</description>

  <properties>
    <start-class>dev.tadka.console.OpsConsole</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-yaml</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-platform</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-engines</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-planner</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>tools.jackson.dataformat</groupId>
      <artifactId>jackson-dataformat-yaml</artifactId>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-data-jpa</artifactId>
      <exclusions>
        <exclusion>
          <groupId>org.springframework</groupId>
          <artifactId>spring-aspects</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>org.springframework.boot</groupId>
      <artifactId>spring-boot-starter-thymeleaf</artifactId>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>htmx.org</artifactId>
      <version>${htmx.version}</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <dependencies>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-yaml</artifactId>
      <version>${project.version}</version>
    </dependency>
        <dependency>
          <groupId>dev.tadka</groupId>
          <artifactId>tadka-testkit</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>playwright</artifactId>
          <version>${playwright.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
