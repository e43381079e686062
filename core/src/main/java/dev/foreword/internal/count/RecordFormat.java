package dev.foreword.internal.count;

import dev.foreword.internal.model.Layout;
import java.lang.invoke.MethodHandles;
import java.lang.invoke.VarHandle;
import java.nio.ByteOrder;

/**
 * An n-gram in a page: its ids from the newest to the oldest, each in as few bytes as the
 * vocabulary allows. Field 0 is the follower, and field {@code d} makes a context of {@code d}
 * words.
 */
record RecordFormat(int order, int idBytes) {
  private static final VarHandle INTS =
      MethodHandles.byteArrayViewVarHandle(int[].class, ByteOrder.LITTLE_ENDIAN);

  static RecordFormat of(int order, int terms) {
    return new RecordFormat(order, (Layout.bitsFor(terms) + 7) / 8);
  }

  int bytes() {
    return order * idBytes;
  }

  int get(byte[] page, int record, int field) {
    int bytes = (int) INTS.get(page, record + field * idBytes);
    return bytes & -1 >>> (Integer.SIZE - Byte.SIZE * idBytes);
  }

  /** Overwrites the start of the next field, so fields must be set in order. */
  void set(byte[] page, int record, int field, int id) {
    INTS.set(page, record + field * idBytes, id);
  }
}
