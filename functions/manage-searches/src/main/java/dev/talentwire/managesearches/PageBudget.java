package dev.talentwire.managesearches;

import dev.talentwire.runtime.Page;
import java.util.List;

/** Ends a page early where its items are large, before their text is read. */
final class PageBudget {
  private static final long MAX_BYTES = 512 * 1024;

  private PageBudget() {}

  /** The page with as low a limit as items of these sizes need. The first always fits. */
  static Page fit(Page page, List<Long> itemBytes) {
    long bytes = 0;
    for (int i = 0; i < Math.min(itemBytes.size(), page.limit()); i++) {
      bytes += itemBytes.get(i);
      if (i > 0 && bytes > MAX_BYTES) {
        return new Page(i, page.cursor());
      }
    }
    return page;
  }
}
