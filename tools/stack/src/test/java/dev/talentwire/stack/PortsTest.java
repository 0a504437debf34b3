package dev.talentwire.stack;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class PortsTest {
  @Test
  void aClosedFrontDoorCanBeOpenedAgainAtOnce() {
    int port = Loopback.freePort();

    for (int i = 0; i < 200; i++) {
      try (var door = new FrontDoor(port)) {
        assertThat(new Http(door.url(), "none").once("GET", "/", "").status()).isEqualTo(503);
      }
    }
  }

  @Test
  void aPortThatWasGivenOutIsReservedBeforeAnythingListensOnIt() {
    int port = Loopback.freePort();

    assertThat(Loopback.isFree(port)).isTrue();
    assertThat(Loopback.tryReserve(port)).isFalse();
  }
}
