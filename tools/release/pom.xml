<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <parent>
    <groupId>dev.talentwire</groupId>
    <artifactId>talentwire</artifactId>
    <version>0.1.0</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>talentwire-release</artifactId>
  <description>Makes the release archive, in the root's target folder.</description>

  <properties>
    <archive>${root}/target/talentwire-${project.version}.zip</archive>
  </properties>

  <dependencies>
    <!-- These only order the build. The acceptance module comes after every function. -->
    <dependency>
      <groupId>dev.talentwire</groupId>
      <artifactId>talentwire-acceptance</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.talentwire</groupId>
      <artifactId>talentwire-cli</artifactId>
      <version>${project.version}</version>
      <type>pom</type>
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
      <plugin>
        <artifactId>maven-install-plugin</artifactId>
        <configuration>
          <skip>true</skip>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-antrun-plugin</artifactId>
        <version>3.2.0</version>
        <executions>
          <execution>
            <id>archive</id>
            <phase>package</phase>
            <goals>
              <goal>run</goal>
            </goals>
            <configuration>
              <target>
                <delete file="${archive}"/>
                <!-- Nearly every byte is in a zip or a jar already. -->
                <zip destfile="${archive}" compress="false" encoding="UTF-8">
                  <zipfileset dir="${root}" includes="talentwire" filemode="755"/>
                  <fileset dir="${root}" includes="README.md CHANGELOG.md docs/**"/>
                  <!-- Named, so that an operator's state, variables and keys stay out. -->
                  <zipfileset dir="${root}/terraform" prefix="terraform"
                      includes="*.tf modules/*/*.tf terraform.tfvars.example wiring.json prices.json firestore.json"
                      excludes="backend.tf *override.tf"/>
                  <zipfileset dir="${root}/shared/mail/src/main/resources/dev/talentwire/pages" prefix="terraform"/>
                  <mappedresources>
                    <fileset dir="${root}/functions" includes="*/target/*.zip"/>
                    <chainedmapper>
                      <flattenmapper/>
                      <globmapper from="*" to="functions/*"/>
                    </chainedmapper>
                  </mappedresources>
                  <zipfileset dir="${root}/tools/cli/target" prefix="lib" includes="talentwire.jar libs/*.jar"/>
                  <zipfileset dir="${root}/tools/stack/target/invokers" prefix="lib" includes="*-1.4.1.jar"/>
                </zip>
              </target>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <executions>
          <execution>
            <id>default-test</id>
            <phase>integration-test</phase>
            <configuration>
              <systemPropertyVariables>
                <talentwire.archive>${archive}</talentwire.archive>
              </systemPropertyVariables>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
