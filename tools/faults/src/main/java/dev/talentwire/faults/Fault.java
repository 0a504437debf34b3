package dev.talentwire.faults;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** What goes wrong, and how many of each hundred faults it makes up. */
public enum Fault {
  KILL_FUNCTION(16),
  RESTART_POSTGRES(1),
  CRASH_POSTGRES(1),
  HANG_POSTGRES(1),
  STOP_PUBSUB(2),
  HANG_PUBSUB(2),
  STOP_FIRESTORE(2),
  HANG_FIRESTORE(2),
  STOP_SMTP(2),
  HANG_SMTP(2),
  LOSE_SMTP_ANSWER(2),
  DUPLICATE_MESSAGE(17),
  DELAY_MESSAGE(16),
  REORDER_MESSAGES(17),
  DROP_ACKNOWLEDGEMENT(17),
  /** It is slow, so it only comes once in each 300. */
  RESTART_STACK(0),
  /** It lasts over two minutes, so it starts each full 300, and a shorter trial has none. */
  POISON_SEARCH(0);

  private static final int PER_RESTART = 300;
  private static final int PER_POISONING = 300;

  private final int share;

  Fault(int share) {
    this.share = share;
  }

  /**
   * Every other kind at least once, and then each by its share, in an order that the seed decides.
   * The poisonings have fixed places.
   */
  static List<Fault> deal(int count, Random random) {
    List<Fault> hundred =
        Stream.of(values())
            .flatMap(fault -> Collections.nCopies(fault.share, fault).stream())
            .toList();
    var deck = new ArrayList<>(List.of(values()));
    deck.remove(POISON_SEARCH);
    int poisonings = count / PER_POISONING;
    while (deck.size() < count - poisonings) {
      deck.add(
          deck.size() % PER_RESTART == 0
              ? RESTART_STACK
              : hundred.get(random.nextInt(hundred.size())));
    }
    Collections.shuffle(deck, random);
    for (int i = 0; i < poisonings; i++) {
      deck.add(i * PER_POISONING, POISON_SEARCH);
    }
    return deck;
  }
}
