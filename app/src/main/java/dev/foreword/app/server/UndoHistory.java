package dev.foreword.app.server;

import static java.util.concurrent.TimeUnit.MILLISECONDS;
import static org.eclipse.jetty.http.HttpStatus.GONE_410;

import dev.foreword.predict.ForgottenWords;
import java.time.Duration;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;

/** The latest forgotten words, held in memory for a while so that forgetting can be undone. */
final class UndoHistory {
  private final Duration lifetime;

  /** Oldest first. */
  private final Map<String, ForgottenWords> byKey = new LinkedHashMap<>();

  UndoHistory(Duration lifetime) {
    this.lifetime = lifetime;
  }

  /** Returns the key that undoes it. The newest is kept however many uses it has. */
  synchronized String add(ForgottenWords forgotten) {
    long uses = forgotten.uses() + byKey.values().stream().mapToLong(ForgottenWords::uses).sum();
    Iterator<ForgottenWords> oldest = byKey.values().iterator();
    while (oldest.hasNext() && (byKey.size() >= Limits.UNDO_STEPS || uses > Limits.UNDO_USES)) {
      uses -= oldest.next().uses();
      oldest.remove();
    }
    String key = UUID.randomUUID().toString();
    byKey.put(key, forgotten);
    CompletableFuture.delayedExecutor(lifetime.toMillis(), MILLISECONDS, Runnable::run)
        .execute(() -> remove(key));
    return key;
  }

  /** Returns the number of uses put back. If the profile cannot be written, the key still works. */
  synchronized int undo(String key) {
    ForgottenWords forgotten = byKey.get(key);
    if (forgotten == null) {
      throw new HttpError(
          GONE_410,
          "This cannot be undone: it was undone already, or the server no longer holds the removed"
              + " text. Unblocking the word lets it be suggested and learned again, but brings no"
              + " text back.");
    }
    int uses = forgotten.undo();
    remove(key);
    return uses;
  }

  private synchronized void remove(String key) {
    byKey.remove(key);
  }
}
