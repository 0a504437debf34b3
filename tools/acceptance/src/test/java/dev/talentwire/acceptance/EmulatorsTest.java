package dev.talentwire.acceptance;

import java.io.IOException;
import org.junit.platform.suite.api.AfterSuite;
import org.junit.platform.suite.api.BeforeSuite;
import org.junit.platform.suite.api.ConfigurationParameter;
import org.junit.platform.suite.api.IncludeEngines;
import org.junit.platform.suite.api.SelectPackages;
import org.junit.platform.suite.api.Suite;

/**
 * The same features on Google's emulators, which keeps the stand-ins honest. They run backwards,
 * which shows that none leans on an earlier one.
 */
@Suite
@IncludeEngines("cucumber")
@SelectPackages("features")
@ConfigurationParameter(key = "cucumber.execution.order", value = "reverse")
class EmulatorsTest {
  @BeforeSuite
  static void useEmulators() {
    SharedStack.useEmulators();
  }

  @AfterSuite
  static void keepLogs() throws IOException {
    SharedStack.keepLogs("emulators");
  }
}
