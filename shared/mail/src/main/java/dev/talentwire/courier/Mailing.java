package dev.talentwire.courier;

import dev.talentwire.postgres.Sql;
import dev.talentwire.work.Lease;
import java.util.List;

/** What differs between the kinds of mail that a {@link Courier} delivers. */
public interface Mailing {
  /**
   * Decides each lease from how things stand now, and records under the fence what its mail will
   * show. It leaves out a lease that it finds lost. A courier makes one such call at a time.
   *
   * @param keepLeases to be run now and then during long work, without the connection
   */
  List<Draft> compose(List<Lease> leases, Runnable keepLeases);

  /** Does what follows from these endings, in the transaction that records them. */
  void conclude(Sql tx, List<Ending> endings);

  /** Whether {@link #conclude} has anything to do for this ending. If not, it may be left out. */
  boolean concludes(Ending ending);
}
