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

  <artifactId>tadka-bench</artifactId>
  <description>Benchmarks, side by side with their peers.</description>

  <properties>
    <start-class>dev.tadka.bench.command.Bench</start-class>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-contract</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-ingestion</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-telemetry</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-engines</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-experiments</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-scripted</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>${picocli.version}</version>
    </dependency>
    <dependency>
      <groupId>ch.qos.logback</groupId>
      <artifactId>logback-classic</artifactId>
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
          <artifactId>tadka-testkit</artifactId>
          <version>${project.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
