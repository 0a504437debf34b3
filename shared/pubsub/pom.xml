<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.talentwire</groupId>
    <artifactId>talentwire</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>talentwire-pubsub</artifactId>

  <dependencies>
    <dependency>
      <groupId>dev.talentwire</groupId>
      <artifactId>talentwire-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>com.google.cloud</groupId>
      <artifactId>google-cloud-pubsub</artifactId>
      <!-- Never loaded: see "Libraries left out" in docs/architecture.md. -->
      <exclusions>
        <exclusion><groupId>io.grpc</groupId><artifactId>grpc-xds</artifactId></exclusion>
        <exclusion><groupId>io.grpc</groupId><artifactId>grpc-googleapis</artifactId></exclusion>
        <exclusion><groupId>io.grpc</groupId><artifactId>grpc-grpclb</artifactId></exclusion>
        <exclusion><groupId>io.grpc</groupId><artifactId>grpc-services</artifactId></exclusion>
        <exclusion><groupId>dev.cel</groupId><artifactId>*</artifactId></exclusion>
        <exclusion><groupId>com.google.re2j</groupId><artifactId>re2j</artifactId></exclusion>
        <exclusion><groupId>org.threeten</groupId><artifactId>threeten-extra</artifactId></exclusion>
        <exclusion><groupId>org.conscrypt</groupId><artifactId>*</artifactId></exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.google.api.grpc</groupId>
      <artifactId>grpc-google-cloud-pubsub-v1</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
