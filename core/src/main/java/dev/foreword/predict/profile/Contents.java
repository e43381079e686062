package dev.foreword.predict.profile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * All that a profile holds. Learning adds to the writing and the receipts; any other change makes
 * new contents.
 *
 * @param id a random number that tells this profile from others, or 0 until one is needed
 */
public record Contents(
    Rules rules, Writing writing, Receipts receipts, SerialNumbers serialNumbers, long id) {
  public static Contents empty() {
    return new Contents(Rules.DEFAULT, new Writing(), new Receipts(), SerialNumbers.INITIAL, 0);
  }

  public Contents withRules(Rules changed) {
    return new Contents(changed, writing, receipts, serialNumbers, id);
  }

  /** The other writing must have each of this one's tokens, or its replacement, in its place. */
  public Contents withWriting(Writing changed) {
    return new Contents(rules, changed, receipts, serialNumbers, id);
  }

  public Contents withId(long changed) {
    return new Contents(rules, writing, receipts, serialNumbers, changed);
  }

  /** A copy without the tokens at these positions. Adding to it leaves these contents unchanged. */
  public Contents without(BitSet positions) {
    return new Contents(
        rules,
        writing.without(positions, word -> false),
        receipts.copy(),
        serialNumbers.without(positions, writing.size()),
        id);
  }

  /** The first record of a file. */
  byte[] rulesRecord() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(rules.record());
    if (id != 0 || !serialNumbers.isInitial()) {
      Records.putLong(out, id);
      serialNumbers.write(out);
    }
    return out.toByteArray();
  }

  static Contents ofRulesRecord(ByteBuffer record) {
    Rules rules = Rules.read(record);
    if (!record.hasRemaining()) {
      return empty().withRules(rules);
    }
    long id = record.getLong();
    return new Contents(rules, new Writing(), new Receipts(), SerialNumbers.read(record), id);
  }

  /** The record that adds a lesson and its receipts to these contents. */
  byte[] lessonRecord(Writing lesson, Receipts added) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(lesson.recordAfter(writing));
    added.write(out);
    return out.toByteArray();
  }

  void addLessonRecord(ByteBuffer record) {
    writing.read(record);
    receipts.read(record);
  }

  void add(Writing lesson, Receipts added) {
    addLessonRecord(ByteBuffer.wrap(lessonRecord(lesson, added)));
  }
}
