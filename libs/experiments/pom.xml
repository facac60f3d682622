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

  <artifactId>tadka-experiments</artifactId>
  <description>Short, real pieces of each stage, for the console's experiments and the benchmarks.</description>

  <dependencies>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-engines</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>dev.tadka</groupId>
      <artifactId>tadka-ingestion</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
