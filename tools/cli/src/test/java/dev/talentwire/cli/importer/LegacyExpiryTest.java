package dev.talentwire.cli.importer;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Problem;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LegacyExpiryTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      2040-01-31                |     | 2040-02-01T00:00:00Z
      2040/1/2 09:30            | DMY | 2040-01-03T00:00:00Z
      2040-01-31T09:00:00+01:00 |     | 2040-01-31T08:00:00Z
      31/01/2040                |     | 2040-02-01T00:00:00Z
      1/31/2040 12:00:00 AM     |     | 2040-02-01T00:00:00Z
      05.05.2040                |     | 2040-05-06T00:00:00Z
      01/02/2040                | DMY | 2040-02-02T00:00:00Z
      01/02/2040                | MDY | 2040-01-03T00:00:00Z
      Feb 1, 2040               | DMY | 2040-02-02T00:00:00Z
      1 août 2040               |     | 2040-08-02T00:00:00Z
      1. März 2040              |     | 2040-03-02T00:00:00Z
      31/12/9999                |     | 9999-12-31T00:00:00Z
      01/02/2040                |     | Give --dates DMY or --dates MDY
      01/31/2040                | DMY | is no date in the order DMY
      31/01/40                  |     | with its whole year
      30/02/2040                |     | is no date
      51166                     |     | is no date
      """)
  void aDateIsReadOnlyIfItCanMeanOneDay(String written, LegacyExpiry.Order order, String expected)
      throws IOException {
    var read = new ArrayList<String>();
    sheet("id;expires_at\n1;" + written)
        .forEach(
            row -> {
              try {
                read.add(new LegacyExpiry(Optional.ofNullable(order)).of(row).toString());
              } catch (Problem refused) {
                read.add(refused.detail());
              }
            });

    assertThat(read).singleElement().asString().contains(expected);
  }

  @Test
  void aColumnThatMayHoldTheExpiryIsNeverPassedOver() throws IOException {
    assertThat(LegacyExpiry.headingIn(sheet("id;Gültig bis"))).contains("Gültig bis");
    assertThat(LegacyExpiry.headingIn(sheet("id;Credits expire;Password expiry")))
        .contains("Credits expire");
    assertThat(LegacyExpiry.headingIn(sheet("id;Notes"))).isEmpty();
    assertThatThrownBy(() -> LegacyExpiry.headingIn(sheet("id;Contract expiry")))
        .hasMessageContaining("may have its expiry in: Contract expiry");
    assertThatThrownBy(() -> LegacyExpiry.headingIn(sheet("id;End date;Valid till;Verfallsdatum")))
        .hasMessageContaining("may have its expiry in: End date, Valid till, Verfallsdatum");
  }

  private Sheet sheet(String text) throws IOException {
    return new Sheet(
        Files.writeString(folder.resolve("accounts.csv"), text),
        UTF_8,
        List.of("id"),
        List.of(LegacyExpiry.COLUMN),
        Map.of());
  }
}
