package dev.foreword.internal.profile;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.BitSet;

/**
 * All that a profile holds. Learning appends to the text and the update log; any other change makes
 * new contents.
 *
 * @param id a random number that tells this profile from others, or 0 until one is needed
 */
public record ProfileContents(
    WordRules rules, LearnedText text, UpdateLog updates, SerialNumbers serialNumbers, long id) {
  public static ProfileContents empty() {
    return new ProfileContents(
        WordRules.DEFAULT, new LearnedText(), new UpdateLog(), SerialNumbers.INITIAL, 0);
  }

  public ProfileContents withRules(WordRules changed) {
    return new ProfileContents(changed, text, updates, serialNumbers, id);
  }

  /** The new text must keep every position, so that the serial numbers stay true. */
  public ProfileContents withText(LearnedText changed) {
    return new ProfileContents(rules, changed, updates, serialNumbers, id);
  }

  public ProfileContents withId(long changed) {
    return new ProfileContents(rules, text, updates, serialNumbers, changed);
  }

  /** A copy without the tokens at these positions. Adding to it leaves these contents unchanged. */
  public ProfileContents without(BitSet positions) {
    return new ProfileContents(
        rules,
        text.without(positions, word -> false),
        updates.copy(),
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

  /** The record that appends text and update results to these contents. */
  public byte[] textRecord(LearnedText addedText, UpdateLog addedUpdates) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    out.writeBytes(addedText.recordAfter(text));
    addedUpdates.write(out);
    return out.toByteArray();
  }

  public void addTextRecord(ByteBuffer record) {
    text.read(record);
    updates.read(record);
  }

  public void add(LearnedText addedText, UpdateLog addedUpdates) {
    addTextRecord(ByteBuffer.wrap(textRecord(addedText, addedUpdates)));
  }
}
