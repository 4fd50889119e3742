<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>org.ibid</groupId>
    <artifactId>ibid</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>ibid-engine</artifactId>
  <description>The Ibid library: storage, linking, text analysis, ranking and evaluation.</description>

  <dependencies>
    <dependency>
      <groupId>org.ibid</groupId>
      <artifactId>ibid-core</artifactId>
    </dependency>
    <dependency>
      <groupId>org.ibid</groupId>
      <artifactId>ibid-formats</artifactId>
    </dependency>
    <dependency>
      <groupId>org.xerial</groupId>
      <artifactId>sqlite-jdbc</artifactId>
      <version>3.54.1.0</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-core</artifactId>
      <version>${lucene.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-common</artifactId>
      <version>${lucene.version}</version>
    </dependency>
    <dependency>
      <groupId>org.apache.lucene</groupId>
      <artifactId>lucene-analysis-icu</artifactId>
      <version>${lucene.version}</version>
    </dependency>
    <dependency>
      <groupId>de.bwaldvogel</groupId>
      <artifactId>liblinear</artifactId>
      <version>2.44</version>
    </dependency>
    <dependency>
      <groupId>nl.cwts</groupId>
      <artifactId>networkanalysis</artifactId>
      <version>1.3.0</version>
    </dependency>
  </dependencies>
</project>
