<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.rubric</groupId>
    <artifactId>rubric-parent</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>rubric-consumers</artifactId>
  <description>Builds and runs users' projects against the published artifacts.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <lombok.version>1.18.48</lombok.version>
    <private.repository>${project.build.directory}/repository</private.repository>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.rubric</groupId>
      <artifactId>rubric-testing</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rubric</groupId>
      <artifactId>rubric-processor</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.rubric</groupId>
      <artifactId>rubric-catalog-tool</artifactId>
      <version>${project.version}</version>
    </dependency>
    <!-- Named here so that the projects find it in the cache. -->
    <dependency>
      <groupId>org.projectlombok</groupId>
      <artifactId>lombok</artifactId>
      <version>${lombok.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <!-- Installs this module's dependencies, with their poms, into the private repository. -->
      <plugin>
        <artifactId>maven-invoker-plugin</artifactId>
        <version>3.10.1</version>
        <executions>
          <execution>
            <phase>process-test-classes</phase>
            <goals>
              <goal>install</goal>
            </goals>
            <configuration>
              <localRepositoryPath>${private.repository}</localRepositoryPath>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <systemPropertyVariables>
            <lombok.version>${lombok.version}</lombok.version>
            <maven.home>${maven.home}</maven.home>
            <maven.cache>${settings.localRepository}</maven.cache>
            <private.repository>${private.repository}</private.repository>
            <rubric.version>${project.version}</rubric.version>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <groupId>com.diffplug.spotless</groupId>
        <artifactId>spotless-maven-plugin</artifactId>
        <configuration>
          <java>
            <includes>
              <include>src/**/*.java</include>
              <include>projects/**/*.java</include>
            </includes>
          </java>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
