package dev.talentwire.manageaccounts;

import dev.talentwire.runtime.Reply;

/** What the database holds after a request to create it, and whether that request made it. */
record CreatedOrFound<T>(T value, boolean isNew) {
  Reply reply() {
    return Reply.json(isNew ? 201 : 200, value);
  }
}
