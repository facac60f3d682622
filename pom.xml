<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.springframework.boot</groupId>
    <artifactId>spring-boot-starter-parent</artifactId>
    <version>4.2.0</version>
    <relativePath/>
  </parent>

  <groupId>dev.tadka</groupId>
  <artifactId>tadka</artifactId>
  <version>0.1.0</version>
  <packaging>pom</packaging>
  <description>Turns a pile of recipes into a tuned model of one's own.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
    </license>
  </licenses>

  <modules>
    <module>libs/diet</module>
    <module>libs/cookbook</module>
    <module>libs/telemetry</module>
    <module>libs/planner</module>
    <module>libs/yaml</module>
    <module>libs/ingestion</module>
    <module>libs/launch</module>
    <module>libs/inference</module>
    <module>libs/platform</module>
    <module>libs/engines</module>
    <module>ingest-service</module>
    <module>gen-service</module>
    <module>train-coordinator</module>
    <module>eval-service</module>
    <module>serve-gateway</module>
    <module>ops-console</module>
    <module>cli</module>
    <module>bench</module>
  </modules>

  <properties>
    <java.version>25</java.version>
    <project.build.outputTimestamp>2026-01-01T00:00:00Z</project.build.outputTimestamp>
    <!-- Every module and dependency lands in one folder; each runnable jar names its own class path there. -->
    <dist.directory>${maven.multiModuleProjectDirectory}/target/dist</dist.directory>
    <!-- The long run of the tests clears this. -->
    <excludedGroups>long</excludedGroups>
    <!-- StringSplitter asks for Guava, which this project does not use.
         MissingSummary asks a comment that explains one parameter to restate the signature as well. -->
    <error-prone.checks>-Xep:StringSplitter:OFF -Xep:MissingSummary:OFF</error-prone.checks>

    <archunit.version>1.5.1</archunit.version>
    <commonmark.version>0.33.0</commonmark.version>
    <commons-compress.version>1.28.0</commons-compress.version>
    <commons-csv.version>1.14.1</commons-csv.version>
    <db-scheduler.version>16.7.1</db-scheduler.version>
    <error-prone.version>2.53.0</error-prone.version>
    <fabric8.version>8.0.0</fabric8.version>
    <hash4j.version>0.31.0</hash4j.version>
    <jqwik.version>1.9.3</jqwik.version>
    <jsoup.version>1.24.1</jsoup.version>
    <lucene.version>10.6.1</lucene.version>
    <nullaway.version>0.14.4</nullaway.version>
    <palantir-java-format.version>2.103.0</palantir-java-format.version>
    <picocli.version>4.7.7</picocli.version>
    <playwright.version>1.64.0</playwright.version>
    <resilience4j.version>2.4.0</resilience4j.version>
    <spotless.version>3.11.0</spotless.version>
    <springdoc.version>3.2.0</springdoc.version>
    <xz.version>1.12</xz.version>
    <zxing.version>3.5.4</zxing.version>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>io.fabric8</groupId>
        <artifactId>kubernetes-client</artifactId>
        <version>${fabric8.version}</version>
        <exclusions>
          <!-- The JDK's HTTP client serves in place of Vert.x and Netty. -->
          <exclusion>
            <groupId>io.fabric8</groupId>
            <artifactId>kubernetes-httpclient-vertx-5</artifactId>
          </exclusion>
        </exclusions>
      </dependency>
      <dependency>
        <groupId>io.fabric8</groupId>
        <artifactId>kubernetes-httpclient-jdk</artifactId>
        <version>${fabric8.version}</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <outputDirectory>${dist.directory}</outputDirectory>
          <archive>
            <manifest>
              <addClasspath>true</addClasspath>
            </manifest>
            <manifestEntries>
              <!-- Lucene tells the kernel how its index will be read. -->
              <Enable-Native-Access>ALL-UNNAMED</Enable-Native-Access>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <executions>
          <execution>
            <id>fill-dist</id>
            <phase>package</phase>
            <goals>
              <goal>copy-dependencies</goal>
            </goals>
            <configuration>
              <outputDirectory>${dist.directory}</outputDirectory>
              <includeScope>runtime</includeScope>
              <excludeGroupIds>dev.tadka</excludeGroupIds>
              <silent>true</silent>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Tests and static checks. -Dmaven.test.skip leaves all of it out, so a user's first build downloads none of it. -->
    <profile>
      <id>checks</id>
      <activation>
        <property>
          <name>!maven.test.skip</name>
        </property>
      </activation>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <modules>
        <module>tests/kit</module>
        <module>tests/architecture</module>
        <module>tests/engines</module>
      </modules>
      <dependencies>
        <dependency>
          <groupId>org.junit.jupiter</groupId>
          <artifactId>junit-jupiter</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.assertj</groupId>
          <artifactId>assertj-core</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>org.awaitility</groupId>
          <artifactId>awaitility</artifactId>
          <scope>test</scope>
        </dependency>
        <dependency>
          <groupId>net.jqwik</groupId>
          <artifactId>jqwik</artifactId>
          <version>${jqwik.version}</version>
          <scope>test</scope>
        </dependency>
      </dependencies>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                <arg>--should-stop=ifError=FLOW</arg>
                <arg>-Xplugin:ErrorProne ${error-prone.checks} -Xep:NullAway:ERROR -XepOpt:NullAway:AnnotatedPackages=dev.tadka</arg>
              </compilerArgs>
              <annotationProcessorPaths>
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>${error-prone.version}</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>${nullaway.version}</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs>
                    <arg>-XDcompilePolicy=simple</arg>
                    <arg>-XDaddTypeAnnotationsToSymbol=true</arg>
                    <arg>--should-stop=ifError=FLOW</arg>
                    <arg>-Xplugin:ErrorProne ${error-prone.checks} -Xep:NullAway:OFF</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-surefire-plugin</artifactId>
            <configuration>
              <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC -Xmx1g --enable-native-access=ALL-UNNAMED</argLine>
              <redirectTestOutputToFile>true</redirectTestOutputToFile>
              <systemPropertyVariables>
                <tadka.root>${maven.multiModuleProjectDirectory}</tadka.root>
              </systemPropertyVariables>
            </configuration>
          </plugin>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <version>${spotless.version}</version>
            <configuration>
              <java>
                <palantirJavaFormat>
                  <version>${palantir-java-format.version}</version>
                </palantirJavaFormat>
              </java>
            </configuration>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
