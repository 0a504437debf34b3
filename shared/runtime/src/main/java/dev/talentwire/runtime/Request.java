package dev.talentwire.runtime;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.cloud.functions.HttpRequest;
import com.google.gson.JsonObject;
import java.io.DataInputStream;
import java.io.IOException;
import java.net.URLDecoder;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;

/** An HTTP request that has matched a route. */
public final class Request {
  /** The body limit of every route that states no other. */
  public static final int DEFAULT_MAX_BYTES = 64 * 1024;

  /** The limit on fields and list items, in all, of every route that states no other. */
  public static final int DEFAULT_MAX_VALUES = 2_000;

  /** The longest id that a board may give to something of its own. */
  public static final int MAX_EXTERNAL_ID_LENGTH = 200;

  private final HttpRequest http;
  private final Headers headers;
  private final Map<String, String> pathValues;

  Request(HttpRequest http, Headers headers, Map<String, String> pathValues) {
    this.http = http;
    this.headers = headers;
    this.pathValues = pathValues;
  }

  /** The decoded path segment that matched {@code {name}}. */
  public String path(String name) {
    return decode(Objects.requireNonNull(pathValues.get(name)).replace("+", "%2B"));
  }

  /** A path segment that holds the id of a thing; any other text names no such thing. */
  public UUID pathId(String name, String thing) {
    return Forms.uuid(path(name)).orElseThrow(() -> Problem.notFound(thing));
  }

  /** The address in the segment {@code {email}}. */
  public String pathEmail() {
    return Forms.email(path("email"))
        .orElseThrow(
            () -> new Problem(400, "email must be one email address such as ann@example.com."));
  }

  /** A board's own id in the segment {@code {externalId}}. */
  public String pathExternalId() {
    return externalId(path("externalId"));
  }

  /** Refuses an id that could not stand in a path, since it could never be read back or erased. */
  public static String externalId(String id) {
    Problem.require(
        id.length() <= MAX_EXTERNAL_ID_LENGTH,
        "externalId is longer than " + MAX_EXTERNAL_ID_LENGTH + " characters.");
    Problem.require(!id.equals(".") && !id.equals(".."), "externalId " + id + " is reserved.");
    Problem.require(
        id.matches("[^/\\\\%\\p{Cc}]+"), "externalId must hold no /, \\, % or control character.");
    Problem.require(
        !id.contains("\uFFFD"), "externalId holds a damaged character, such as half an emoji.");
    return id;
  }

  /** The query string as an object of texts, without the parameters that are empty. */
  public Fields query() {
    return pairs(http.getQuery().orElse(""));
  }

  /** The same, for the body that a page's form sends. */
  public Fields form() {
    return pairs(text(DEFAULT_MAX_BYTES));
  }

  /** A parameter of the query string that is true or false. */
  public boolean queryFlag(String name, boolean ifAbsent) {
    String flag = query().optionalText(name, 5).orElse(String.valueOf(ifAbsent));
    Problem.require(flag.equals("true") || flag.equals("false"), name + " must be true or false.");
    return flag.equals("true");
  }

  private static Fields pairs(String encoded) {
    var values = new JsonObject();
    String[] pairs = encoded.split("&", DEFAULT_MAX_VALUES + 1);
    Problem.require(
        pairs.length <= DEFAULT_MAX_VALUES,
        "There are more parameters than the limit of " + DEFAULT_MAX_VALUES + ".");
    for (String pair : pairs) {
      String[] parts = pair.split("=", 2);
      if (parts.length == 2 && !parts[1].isEmpty()) {
        String name = decode(parts[0]);
        Problem.require(!values.has(name), name + " is given twice.");
        values.addProperty(name, decode(parts[1]));
      }
    }
    return Fields.of(values, "");
  }

  /** Whether the Accept header names this media type. */
  public boolean accepts(String type) {
    return headers.first("Accept").orElse("").contains(type);
  }

  /** The Content-Type header, or else empty text. */
  public String contentType() {
    return headers.first("Content-Type").orElse("");
  }

  /** The key or token that the caller sent. */
  public Optional<String> credential() {
    return headers
        .first("Authorization")
        .filter(value -> value.regionMatches(true, 0, "Bearer ", 0, 7))
        .map(value -> value.substring(7))
        .or(() -> headers.first("X-Api-Key"))
        .map(String::strip);
  }

  /** The password of HTTP Basic, whatever the user name. */
  Optional<String> basicPassword() {
    try {
      return headers
          .first("Authorization")
          .filter(value -> value.regionMatches(true, 0, "Basic ", 0, 6))
          .map(value -> new String(Base64.getDecoder().decode(value.substring(6).strip()), UTF_8))
          .filter(pair -> pair.contains(":"))
          .map(pair -> pair.substring(pair.indexOf(':') + 1));
    } catch (IllegalArgumentException notBase64) {
      return Optional.empty();
    }
  }

  /** The body as a JSON object within the default limits. */
  public Fields json() {
    return Fields.parse(text(DEFAULT_MAX_BYTES), DEFAULT_MAX_VALUES);
  }

  /** For a route that takes no body: allows none or {@code {}}, and refuses any field. */
  public void requireNoFields() {
    String body = text(DEFAULT_MAX_BYTES);
    Problem.require(
        body.isBlank() || Fields.parse(body, DEFAULT_MAX_VALUES).json().isEmpty(),
        "The body has fields, and this route takes none.");
  }

  /** The body as UTF-8 text. One past the limit gets 413 before it is read whole. */
  public String text(int maxBytes) {
    return utf8(ByteBuffer.wrap(bytes(maxBytes)));
  }

  /** A part of a body as text, or a 400 if it is not UTF-8. */
  public static String utf8(ByteBuffer bytes) {
    try {
      return UTF_8.newDecoder().decode(bytes).toString();
    } catch (CharacterCodingException e) {
      throw new Problem(400, "The body is not UTF-8. Save or send it as UTF-8.");
    }
  }

  /** The body. One of a known length is read without a second copy. */
  public byte[] bytes(int maxBytes) {
    try {
      long length = http.getContentLength();
      if (length > DEFAULT_MAX_BYTES && length <= maxBytes) {
        byte[] body = new byte[(int) length];
        new DataInputStream(http.getInputStream()).readFully(body);
        return body;
      }
      if (length <= maxBytes) {
        byte[] body = http.getInputStream().readNBytes(maxBytes + 1);
        if (body.length <= maxBytes) {
          return body;
        }
      }
      throw new Problem(413, "The body is larger than the limit of " + maxBytes + " bytes.")
          .coded("too-large");
    } catch (IOException e) {
      throw new Problem(400, "The body ended before it was complete.");
    }
  }

  /** The most that reading the body can come to. */
  int length(int maxBytes) {
    return http.getContentLength() < 0
        ? maxBytes
        : (int) Math.min(http.getContentLength(), maxBytes);
  }

  private static String decode(String encoded) {
    try {
      String text = URLDecoder.decode(encoded, UTF_8);
      Problem.require(
          Forms.isStorable(text) && text.indexOf('\uFFFD') < 0,
          "The address holds a NUL, or bytes that are not UTF-8.");
      return text;
    } catch (IllegalArgumentException e) {
      throw new Problem(400, "The address holds a % that is not followed by two hex digits.");
    }
  }
}
