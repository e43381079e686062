package dev.foreword.internal.profile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The results of the latest updates that had an idempotency key. Each is committed with its text,
 * so an update that is sent again after a crash is still learned once.
 */
public final class UpdateLog {
  private static final int MAX_UPDATES = 10_000;

  /** How many words an update learned, and how many older ones it dropped. */
  public record UpdateResult(int words, int dropped) {}

  /** By a hash of the key, which a client may have made from the text. Oldest first. */
  private final Map<Long, UpdateResult> byKey = new LinkedHashMap<>();

  public static UpdateLog of(@Nullable String key, UpdateResult result) {
    UpdateLog log = new UpdateLog();
    if (key != null) {
      log.byKey.put(hash(key), result);
    }
    return log;
  }

  public @Nullable UpdateResult find(@Nullable String key) {
    return key == null ? null : byKey.get(hash(key));
  }

  UpdateLog copy() {
    UpdateLog copy = new UpdateLog();
    copy.byKey.putAll(byKey);
    return copy;
  }

  void write(ByteArrayOutputStream out) {
    byKey.forEach(
        (key, result) -> {
          RecordFields.putLong(out, key);
          RecordFields.putVarints(out, result.words(), result.dropped());
        });
  }

  /** Adds the results in the rest of the record. */
  void read(ByteBuffer record) {
    while (record.hasRemaining()) {
      byKey.put(
          record.getLong(),
          new UpdateResult(RecordFields.getVarint(record), RecordFields.getVarint(record)));
      if (byKey.size() > MAX_UPDATES) {
        byKey.remove(byKey.keySet().iterator().next());
      }
    }
  }

  private static long hash(String key) {
    return Sha256.first64Bits(new byte[0], key);
  }
}
