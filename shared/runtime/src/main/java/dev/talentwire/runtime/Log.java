package dev.talentwire.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonArray;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonPrimitive;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.time.Instant;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Writes one JSON object a line, as Cloud Logging reads it. Pass ids and counts, never a person's
 * text or a key. Email addresses, which mail servers echo in their errors, are blanked.
 */
public final class Log {
  private static final Pattern ADDRESS =
      Pattern.compile("(?U)[\\w.!#$%&'*+/=?^`{|}~-]{1,64}+@[\\w-]+\\.[\\w.-]+");
  private static final Pattern TRACE = Pattern.compile("\\p{XDigit}{2}-(\\p{XDigit}{32})-.*");
  private static final Pattern CORRELATION_ID = Pattern.compile("[\\w.:-]{1,128}");
  private static final ThreadLocal<Context> CONTEXT = new ThreadLocal<>();

  private static volatile String function = "";
  private static volatile String project = "";

  private Log() {}

  /** A step worth counting or tracing. */
  public static void info(String message, Map<String, ?> fields) {
    write("INFO", message, fields, null);
  }

  /** A failure that a retry is expected to mend. */
  public static void warning(String message, Map<String, ?> fields, @Nullable Throwable cause) {
    write("WARNING", message, fields, cause);
  }

  /** A failure that the operator should look at. */
  public static void error(String message, Map<String, ?> fields, @Nullable Throwable cause) {
    write("ERROR", message, fields, cause);
  }

  /** The id that follows the current request across topics. */
  public static Optional<String> correlationId() {
    return Optional.ofNullable(CONTEXT.get()).map(Context::correlationId);
  }

  /** The task, for another thread, with the current request's ids on what it logs. */
  public static Runnable forThisRequest(Runnable task) {
    Context context = CONTEXT.get();
    return () -> {
      CONTEXT.set(context);
      try {
        task.run();
      } finally {
        leave();
      }
    };
  }

  /** Takes over the libraries' logging, since the invoker's handler writes invalid JSON. */
  static void start(String functionName, String projectId) {
    function = functionName;
    project = projectId;
    Logger root = Logger.getLogger("");
    Arrays.stream(root.getHandlers()).forEach(root::removeHandler);
    root.addHandler(new LibraryHandler());
    root.setLevel(Level.WARNING);
  }

  static String enter(Optional<String> traceparent, Optional<String> correlationId) {
    Optional<String> trace =
        traceparent.map(TRACE::matcher).filter(Matcher::matches).map(m -> m.group(1));
    String id =
        correlationId
            .filter(CORRELATION_ID.asMatchPredicate())
            .orElseGet(() -> HexFormat.of().toHexDigits(ThreadLocalRandom.current().nextLong()));
    CONTEXT.set(new Context(trace, id));
    return id;
  }

  static void follow(Optional<String> correlationId) {
    correlationId
        .filter(CORRELATION_ID.asMatchPredicate())
        .ifPresent(id -> CONTEXT.set(new Context(CONTEXT.get().trace(), id)));
  }

  static void leave() {
    CONTEXT.remove();
  }

  private static void write(
      String severity, String message, Map<String, ?> fields, @Nullable Throwable cause) {
    var line = new LinkedHashMap<String, Object>();
    line.put("time", Instant.now());
    line.put("severity", severity);
    line.put("message", blanked(message));
    line.put("function", function);
    Context context = CONTEXT.get();
    if (context != null) {
      line.put("correlationId", context.correlationId());
      context
          .trace()
          .ifPresent(
              id ->
                  line.put(
                      "logging.googleapis.com/trace", "projects/" + project + "/traces/" + id));
    }
    fields.forEach((name, value) -> line.putIfAbsent(name, blanked(Json.tree(value))));
    if (cause != null) {
      var trace = new StringWriter();
      cause.printStackTrace(new PrintWriter(trace));
      line.put("stack_trace", blanked(trace.toString()));
    }
    System.out.writeBytes((Json.write(line) + "\n").getBytes(UTF_8));
    System.out.flush();
  }

  private static JsonElement blanked(JsonElement value) {
    if (value instanceof JsonArray array) {
      array.asList().replaceAll(Log::blanked);
    } else if (value instanceof JsonObject object) {
      object.entrySet().forEach(member -> member.setValue(blanked(member.getValue())));
    } else if (value instanceof JsonPrimitive text && text.isString()) {
      return new JsonPrimitive(blanked(text.getAsString()));
    }
    return value;
  }

  private static String blanked(String text) {
    return text.indexOf('@') < 0 ? text : ADDRESS.matcher(text).replaceAll("[address]");
  }

  private record Context(Optional<String> trace, String correlationId) {}

  private static final class LibraryHandler extends Handler {
    @Override
    public void publish(LogRecord entry) {
      write(
          entry.getLevel().equals(Level.SEVERE) ? "ERROR" : "WARNING",
          // The web server quotes a request's whole address, which can hold the token of a link.
          String.valueOf(entry.getLoggerName()).startsWith("org.eclipse.jetty")
              ? "the invoker's web server reported a failure"
              : String.valueOf(new SimpleFormatter().formatMessage(entry)),
          Map.of("logger", String.valueOf(entry.getLoggerName())),
          entry.getThrown());
    }

    @Override
    public void flush() {}

    @Override
    public void close() {}
  }
}
