package dev.talentwire.runtime;

import java.lang.reflect.Field;
import java.lang.reflect.InaccessibleObjectException;
import java.util.Map;

/**
 * Keeps invoker 1.4 from starting a timer thread for each request, which it does when it finds
 * Cloud Run's timeout in the environment. Cloud Run enforces that timeout itself.
 */
final class InvokerTimer {
  private static final String VARIABLE = "CLOUD_RUN_TIMEOUT_SECONDS";

  private InvokerTimer() {}

  /**
   * Must run in the function's constructor, after which the invoker looks. Java offers no way to
   * unset a variable, so this reaches into its copy of the environment, which the wiring file's
   * {@code --add-opens} allows.
   */
  static void turnOff() {
    Map<String, String> readOnly = System.getenv();
    if (!readOnly.containsKey(VARIABLE)) {
      return;
    }
    try {
      Field wrapped = readOnly.getClass().getDeclaredField("m");
      wrapped.setAccessible(true);
      ((Map<?, ?>) wrapped.get(readOnly)).remove(VARIABLE);
    } catch (ReflectiveOperationException | InaccessibleObjectException e) {
      Log.warning("the invoker will start a thread for each request", Map.of(), e);
    }
  }
}
