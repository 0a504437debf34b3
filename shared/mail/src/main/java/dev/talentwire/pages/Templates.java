package dev.talentwire.pages;

import com.github.mustachejava.DefaultMustacheFactory;
import com.github.mustachejava.MustacheResolver;
import com.github.mustachejava.reflect.MapObjectHandler;
import dev.talentwire.runtime.Forms;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Resources;
import dev.talentwire.runtime.Settings;
import java.io.IOException;
import java.io.StringReader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Map;

/**
 * Fills the Mustache templates under {@code templates/}. Double braces escape a value in HTML, and
 * keep it on one line in plain text.
 */
public final class Templates {
  private final DefaultMustacheFactory html;
  private final DefaultMustacheFactory plainText;
  private final Map<String, String> operator;

  /** A mail's words. */
  public record Letter(String subject, String text, String html) {}

  /** Every template can show the operator's name and logo, and use their {@link Wording}. */
  public Templates(Settings settings) {
    var wording = new Wording(settings);
    MustacheResolver files =
        name ->
            new StringReader(
                wording.fill(
                    Resources.text(Templates.class, "/templates/" + name), name.endsWith(".html")));
    html = new DefaultMustacheFactory(files);
    plainText =
        new DefaultMustacheFactory(files) {
          @Override
          public void encode(String value, Writer writer) {
            try {
              writer.write(Forms.oneLine(value));
            } catch (IOException e) {
              throw new UncheckedIOException(e);
            }
          }
        };
    html.setObjectHandler(new MapObjectHandler());
    plainText.setObjectHandler(new MapObjectHandler());
    operator =
        Map.of(
            "operator",
            settings.text("OPERATOR_NAME"),
            "logo",
            settings.optional("OPERATOR_LOGO").orElse(""));
  }

  /**
   * Fills NAME.txt, whose first line is the subject, and NAME.html, which gets that as its title.
   */
  public Letter letter(String name, Object model) {
    Object values = Json.plain(Json.tree(model));
    String text = fill(name + ".txt", operator, values);
    String subject = text.lines().findFirst().orElseThrow();
    return new Letter(
        subject, text, fill(name + ".html", operator, values, Map.of("title", subject)));
  }

  /** The model is anything that {@link Json} can write. */
  public String render(String template, Object model) {
    return fill(template, operator, Json.plain(Json.tree(model)));
  }

  /** A later scope's value hides an earlier one's. */
  private String fill(String template, Object... scopes) {
    return (template.endsWith(".html") ? html : plainText)
        .compile(template)
        .execute(new JoiningWriter(), scopes)
        .toString();
  }
}
