package dev.talentwire.alerts;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.talentwire.runtime.Fields;
import dev.talentwire.runtime.Json;
import dev.talentwire.runtime.Problem;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SlotTest {
  @ParameterizedTest
  @EnumSource(Slot.class)
  void aSlotIsReadFromItsLabel(Slot slot) {
    assertThat(Slot.of(Fields.parse(Json.write(Map.of("slot", slot.label()))))).isEqualTo(slot);
  }

  @Test
  void anyOtherWordIsRefusedWithTheChoices() {
    assertThatThrownBy(() -> Slot.of(Fields.parse("{\"slot\": \"noon\"}")))
        .isInstanceOf(Problem.class)
        .hasMessageContaining("morning or afternoon");
  }
}
