<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ibid</groupId>
    <artifactId>ibid</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>ibid-bench</artifactId>
  <description>Benchmarks of Ibid beside its peers. Never shipped.</description>

  <dependencies>
    <dependency>
      <groupId>org.ibid</groupId>
      <artifactId>ibid-app</artifactId>
    </dependency>
    <dependency>
      <groupId>cc.mallet</groupId>
      <artifactId>mallet</artifactId>
      <version>2.1.0</version>
    </dependency>
  </dependencies>
</project>
