package dev.talentwire.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.when;

import com.google.cloud.functions.HttpRequest;
import com.google.cloud.functions.HttpResponse;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;

/** A faked HTTP request, and what a set of routes answers to it. */
final class Call {
  private final HttpRequest http = mock(HttpRequest.class);
  private final Map<String, List<String>> sent = new HashMap<>();

  Call(String method, String target) {
    String[] parts = target.split("\\?", 2);
    when(http.getMethod()).thenReturn(method);
    when(http.getUri()).thenReturn("http://jobs.example:8080" + target);
    when(http.getQuery()).thenReturn(Arrays.stream(parts).skip(1).findFirst());
    when(http.getHeaders()).thenReturn(sent);
    body("");
  }

  Call header(String name, String value) {
    sent.put(name, List.of(value));
    return this;
  }

  Call body(String text) {
    return body(new ByteArrayInputStream(text.getBytes(UTF_8)), -1);
  }

  Call body(InputStream stream, long declaredLength) {
    try {
      when(http.getInputStream()).thenReturn(stream);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    when(http.getContentLength()).thenReturn(declaredLength);
    return this;
  }

  Request request() {
    return new Request(http, new Headers(sent), Map.of());
  }

  Reply to(Routes routes) {
    var status = new AtomicInteger();
    var headers = new HashMap<String, String>();
    var body = new ByteArrayOutputStream();
    HttpResponse response =
        mock(
            HttpResponse.class,
            call -> {
              switch (call.getMethod().getName()) {
                case "setStatusCode" -> status.set(call.getArgument(0));
                case "appendHeader" -> headers.put(call.getArgument(0), call.getArgument(1));
                default -> {
                  return body;
                }
              }
              return null;
            });
    try {
      routes.serve(http, response);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return new Reply(status.get(), headers, body.toString(UTF_8));
  }

  /** The status and detail of the problem that the work throws, as "400 name is missing.". */
  static String refusal(Runnable work) {
    Problem problem = catchThrowableOfType(Problem.class, work::run);
    return problem == null ? "accepted" : problem.status() + " " + problem.detail();
  }
}
