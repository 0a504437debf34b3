package dev.talentwire.faults;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class FaultTest {
  @Test
  void aLongTrialHasEveryKindAndPoisonsTheSearchThreeTimesWellBeforeItsEnd() {
    List<Fault> deck = Fault.deal(1000, new Random(1));

    assertThat(deck).hasSize(1000).contains(Fault.values());
    assertThat(deck).filteredOn(Fault.POISON_SEARCH::equals).hasSize(3);
    assertThat(deck.lastIndexOf(Fault.POISON_SEARCH)).isLessThan(700);
  }

  @Test
  void aShortTrialPoisonsNoSearch() {
    assertThat(Fault.deal(60, new Random(7))).hasSize(60).doesNotContain(Fault.POISON_SEARCH);
  }
}
