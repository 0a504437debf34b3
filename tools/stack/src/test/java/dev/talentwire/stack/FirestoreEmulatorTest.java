package dev.talentwire.stack;

import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.condition.EnabledIf;

@Tag("slow")
@EnabledIf(value = "dev.talentwire.stack.Emulators#installed", disabledReason = "No emulators")
class FirestoreEmulatorTest extends FirestoreContract {
  private static final int PORT = Loopback.freePort();
  private static Parts parts;

  @BeforeAll
  static void start() {
    parts =
        Parts.assemble(
            owner -> {
              DataFolder folder = owner.own(DataFolder.open(Optional.empty()));
              owner.start(Emulators.require(System.getenv()).firestore(PORT, folder));
              return owner;
            });
  }

  @AfterAll
  static void stop() {
    parts.close();
  }

  @Override
  int port() {
    return PORT;
  }
}
