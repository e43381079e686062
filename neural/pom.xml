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

  <artifactId>foreword-neural</artifactId>
  <name>Foreword Neural</name>
  <description>Trains a model's neural part. Using that model needs only foreword-core.</description>

  <properties>
    <openblas.version>0.3.31-1.5.13</openblas.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.foreword</groupId>
      <artifactId>foreword-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.bytedeco</groupId>
      <artifactId>openblas</artifactId>
      <version>${openblas.version}</version>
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

  <profiles>
    <!-- A checkout, whose .mvn/maven.config sets the property, fetches one platform's OpenBLAS. -->
    <profile>
      <id>one-platform</id>
      <activation>
        <property>
          <name>foreword.checkout</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>${openblas.classifier}</classifier>
        </dependency>
      </dependencies>
    </profile>
    <!-- A program that depends on this module may be built on one platform and run on another. -->
    <profile>
      <id>all-platforms</id>
      <activation>
        <property>
          <name>!foreword.checkout</name>
        </property>
      </activation>
      <dependencies>
        <!-- Named one by one, since openblas-platform would add those of phones too. -->
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>linux-x86_64</classifier>
        </dependency>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>linux-arm64</classifier>
        </dependency>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>macosx-x86_64</classifier>
        </dependency>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>macosx-arm64</classifier>
        </dependency>
        <dependency>
          <groupId>org.bytedeco</groupId>
          <artifactId>openblas</artifactId>
          <version>${openblas.version}</version>
          <classifier>windows-x86_64</classifier>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
