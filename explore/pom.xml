<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0"
         xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.foreword</groupId>
    <artifactId>foreword</artifactId>
    <version>0.1.0-SNAPSHOT</version>
  </parent>

  <artifactId>foreword-explore</artifactId>
  <name>Foreword explore</name>
  <description>Statistics, samples, cleaning, n-gram tables and the HTML report.</description>

  <dependencies>
    <dependency>
      <groupId>dev.foreword</groupId>
      <artifactId>foreword-core</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.foreword</groupId>
      <artifactId>foreword-english</artifactId>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>9.12.3</version>
    </dependency>
    <dependency>
      <groupId>com.ibm.icu</groupId>
      <artifactId>icu4j</artifactId>
      <version>79.1</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>d3</artifactId>
      <!-- ReportPage names this version too. -->
      <version>7.9.0</version>
      <exclusions>
        <!-- d3.min.js already holds its modules. -->
        <exclusion>
          <groupId>*</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.foreword</groupId>
      <artifactId>foreword-testkit</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
