package dev.foreword.internal.profile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;

/** The fields of a profile's records. Reading past a record's end throws as its buffer does. */
final class RecordFields {
  private static final int MAX_VARINT_BYTES = 4;

  private RecordFields() {}

  /** Seven bits a byte, lowest first; the top bit says that more follow. */
  static void putVarints(ByteArrayOutputStream out, int... numbers) {
    // The stream takes a lock for each write.
    byte[] bytes = new byte[MAX_VARINT_BYTES * numbers.length];
    int size = 0;
    for (int number : numbers) {
      int rest = number;
      for (; rest >= 0x80; rest >>>= 7) {
        bytes[size++] = (byte) (rest | 0x80);
      }
      bytes[size++] = (byte) rest;
    }
    out.write(bytes, 0, size);
  }

  static void putLong(ByteArrayOutputStream out, long number) {
    out.writeBytes(ByteBuffer.allocate(Long.BYTES).putLong(number).array());
  }

  static int getVarint(ByteBuffer in) {
    int number = 0;
    for (int shift = 0; shift < 7 * MAX_VARINT_BYTES; shift += 7) {
      byte next = in.get();
      number |= (next & 0x7F) << shift;
      if (next >= 0) {
        return number;
      }
    }
    throw new BufferUnderflowException();
  }

  /** The length of a list, checked against the bytes that remain. */
  static int getCount(ByteBuffer in) {
    int count = getVarint(in);
    if (count > in.remaining()) {
      throw new BufferUnderflowException();
    }
    return count;
  }

  static void putStrings(ByteArrayOutputStream out, Collection<String> strings) {
    putVarints(out, strings.size());
    for (String string : strings) {
      byte[] bytes = string.getBytes(UTF_8);
      putVarints(out, bytes.length);
      out.writeBytes(bytes);
    }
  }

  static List<String> getStrings(ByteBuffer in) {
    List<String> strings = new ArrayList<>();
    for (int left = getCount(in); left > 0; left--) {
      byte[] bytes = new byte[getCount(in)];
      in.get(bytes);
      strings.add(new String(bytes, UTF_8));
    }
    return strings;
  }
}
