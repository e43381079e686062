package dev.foreword.internal.profile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * Numbers each token by its place among all that the profile ever learned. Unlike a position, that
 * stays the same when any process removes earlier sentences, so undo can rely on it. Immutable.
 */
public final class SerialNumbers {
  static final SerialNumbers INITIAL = new SerialNumbers(new TreeMap<>());

  /** From each of these positions on, how far the serial number is ahead of the position. */
  private final NavigableMap<Integer, Long> offsets;

  private SerialNumbers(NavigableMap<Integer, Long> offsets) {
    this.offsets = offsets;
  }

  boolean isInitial() {
    return offsets.isEmpty();
  }

  long at(int position) {
    Map.Entry<Integer, Long> offset = offsets.floorEntry(position);
    return position + (offset == null ? 0 : offset.getValue());
  }

  /**
   * The position of the token with this number, in a text of this size, or -1 if it was removed.
   */
  int positionOf(long serialNumber, int size) {
    int low = 0;
    for (int high = size; low < high; ) {
      int middle = (low + high) >>> 1;
      if (at(middle) < serialNumber) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low < size && at(low) == serialNumber ? low : -1;
  }

  SerialNumbers without(BitSet removed, int size) {
    NavigableMap<Integer, Long> moved = new TreeMap<>();
    int kept = 0;
    // One past the end counts too, since the next token to be learned goes there.
    for (int start = removed.nextClearBit(0); start <= size; ) {
      int next = removed.nextSetBit(start);
      int end = next < 0 ? size + 1 : next;
      if (at(start) != kept) {
        moved.put(kept, at(start) - kept);
      }
      for (int position : offsets.subMap(start, false, end, false).keySet()) {
        int newPosition = kept + position - start;
        moved.put(newPosition, at(position) - newPosition);
      }
      kept += end - start;
      start = removed.nextClearBit(end);
    }
    return new SerialNumbers(moved);
  }

  void write(ByteArrayOutputStream out) {
    RecordFields.putVarints(out, offsets.size());
    offsets.forEach(
        (position, offset) -> {
          RecordFields.putVarints(out, position);
          RecordFields.putLong(out, offset);
        });
  }

  static SerialNumbers read(ByteBuffer in) {
    NavigableMap<Integer, Long> offsets = new TreeMap<>();
    for (int left = RecordFields.getCount(in); left > 0; left--) {
      offsets.put(RecordFields.getVarint(in), in.getLong());
    }
    return new SerialNumbers(offsets);
  }
}
