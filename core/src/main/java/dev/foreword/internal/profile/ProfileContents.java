package dev.foreword.internal.profile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * All that a profile holds. Learning adds to the writing and the receipts; any other change makes
 * new contents.
 *
 * @param id a random number that tells this profile from others, or 0 until one is needed
 */
public record ProfileContents(
    WordRules rules, LearnedText text, UpdateLog receipts, SerialNumbers serialNumbers, long id) {
  public static ProfileContents empty() {
    return new ProfileContents(
        WordRules.DEFAULT, new LearnedText(), new UpdateLog(), SerialNumbers.INITIAL, 0);
  }

  public ProfileContents withRules(WordRules changed) {
    return new ProfileContents(changed, text, receipts, serialNumbers, id);
  }

  /** The other writing must have each of this one's tokens, or its replacement, in its place. */
  public ProfileContents withText(LearnedText changed) {
    return new ProfileContents(rules, changed, receipts, serialNumbers, id);
  }

  public ProfileContents withId(long changed) {
    return new ProfileContents(rules, text, receipts, serialNumbers, changed);
  }

  /** A copy without the tokens at these positions. Adding to it leaves these contents unchanged. */
  public ProfileContents without(BitSet positions) {
    return new ProfileContents(
        rules,
        text.without(positions, word -> false),
        receipts.copy(),
        serialNumbers.without(positions, text.size()),
        id);
  }

  /** The first record of a file. */
  public byte[] rulesRecord() {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(rules.record());
    if (id != 0 || !serialNumbers.isInitial()) {
      RecordFields.putLong(out, id);
      serialNumbers.write(out);
    }
    return out.toByteArray();
  }

  public static ProfileContents ofRulesRecord(ByteBuffer record) {
    WordRules rules = WordRules.read(record);
    if (!record.hasRemaining()) {
      return empty().withRules(rules);
    }
    long id = record.getLong();
    return new ProfileContents(
        rules, new LearnedText(), new UpdateLog(), SerialNumbers.read(record), id);
  }

  /** The record that adds a lesson and its receipts to these contents. */
  public byte[] textRecord(LearnedText lesson, UpdateLog added) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(lesson.recordAfter(text));
    added.write(out);
    return out.toByteArray();
  }

  public void addTextRecord(ByteBuffer record) {
    text.read(record);
    receipts.read(record);
  }

  public void add(LearnedText lesson, UpdateLog added) {
    addTextRecord(ByteBuffer.wrap(textRecord(lesson, added)));
  }
}
