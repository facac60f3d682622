<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.tadka</groupId>
    <artifactId>tadka</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>tadka-engines</artifactId>
  <description>Fetches and converts models, and starts and watches their servers.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-inference</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-launch</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-contract</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-api</artifactId>
    </dependency>
    <dependency>
      <groupId>jakarta.validation</groupId>
      <artifactId>jakarta.validation-api</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-yaml</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.fabric8</groupId>
      <artifactId>kubernetes-client</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
